//! The home screen, from which one press starts anything.

use super::queue;
use crate::{
    chat::layout::{
        Button, DailyPress, DarePress, LadderPress, Press, Screen, Tone, TrainingPress,
    },
    service::{Room, home::Progress, queue::Wish},
    view::{
        Localiser,
        home::{self, Activity},
        rich,
        tutorial::Lesson,
    },
};

const OPEN_TRAINING: Press = Press::Training(TrainingPress::Open(None));

/// The rows are what keeps a player's progress, single games, their records, and help. Discord
/// allows one more, which the server's next event takes.
pub fn screen(loc: Localiser, room: Room, progress: &Progress) -> Screen {
    let suggested = home::suggestion(progress);
    let start = |activity, key, press| {
        Button::new(loc, key, press, if activity == suggested { Tone::Main } else { Tone::Plain })
    };
    let plain = |key, press| Button::new(loc, key, press, Tone::Plain);
    let tutorial = start(Activity::Tutorial, "button-tutorial", Press::Tutorial(Lesson::default()));
    let (first, later) =
        if progress.is_newcomer { (Some(tutorial), None) } else { (None, Some(tutorial)) };
    let tracked = [
        start(Activity::Daily, "button-daily", Press::Daily),
        start(Activity::Training, "home-training-name", OPEN_TRAINING),
        start(Activity::Ladder, "ladder-name", Press::Ladder(LadderPress::Open)),
    ];
    let games = [plain("button-practice", Press::Practice), plain("button-puzzle", Press::Puzzle)];
    let duel = room.is_shared().then(|| plain("button-open-challenge", Press::OpenChallenge));
    let my_games = plain("my-games-button", Press::MyGames(None));
    let new_dare = Press::Dare(DarePress::Ask(Default::default()));
    let dare = room.is_shared().then(|| plain("button-dare", new_dare));
    let about = [
        plain("button-own-stats", Press::OwnStats),
        plain("achievements-button", Press::Achievements),
        plain("button-archive", Press::Dailies(DailyPress::Archive(None))),
        plain("button-reminder", Press::Dailies(DailyPress::Reminder)),
    ];
    Screen::of(loc.rich(if progress.is_newcomer { "home-welcome" } else { "home-title" }))
        .line(rich!(loc, "home-daily", status = home::daily_status(loc, progress)))
        .line(rich!(loc, "home-training", status = home::training_status(loc, progress)))
        .line(rich!(loc, "home-ladder", status = home::ladder_status(loc, progress)))
        .line(home::achievements(loc, progress))
        .buttons(first.into_iter().chain(tracked))
        .buttons(
            games
                .into_iter()
                .chain(duel)
                .chain(dare)
                .chain([queue::find_button(loc, Wish::default())]),
        )
        .buttons(about)
        .buttons([my_games].into_iter().chain(later).chain([plain("button-help", Press::Help)]))
}

/// The button with which any other screen leads here.
pub fn button(loc: Localiser) -> Button {
    Button::new(loc, "button-home", Press::Home, Tone::Plain)
}

/// The button with which a result leads on to training.
pub fn training_button(loc: Localiser) -> Button {
    Button::new(loc, "home-training-name", OPEN_TRAINING, Tone::Main)
}
