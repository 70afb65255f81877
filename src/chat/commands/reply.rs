//! What comes of a command that succeeded. A reply carries all that its screen needs.

use std::sync::Arc;

use super::{
    across_bot::AcrossBotReply,
    command::{Form, HelpPage, ReviewPart},
    daily::DailyReply,
    dare::DareReply,
    ladder::LadderReply,
    problem::Problem,
    season::SeasonReply,
    setup::SetupReply,
    tournament::TournamentReply,
    training::TrainingReply,
};
use crate::{
    rules::{Hand, Item, Secret},
    service::{
        PlayerId,
        achievements::EarnedAchievements,
        games::{GameUpdate, GameView, SeatView, SpectatorView, notes::Notepad},
        home::Progress,
        my_games::MyGames,
        players::{Preferences, Profile, Tally},
        queue::SearchStatus,
        ratings::Leaderboard,
        servers::{GameDefaults, ServerSettings},
        sharing::WebLink,
        solo::{DailyReport, ReviewedGame},
        tournaments::NextEvent,
    },
    solver::play::Hint,
    view::tutorial::Lesson,
};

pub type Outcome = Result<Reply, Problem>;

/// Only `News`, `Amended`, `Board`, `Shared`, `Leaderboard`, a shared streak run, and a dare's
/// message or shared grid are meant for the whole room.
/// Any other reply may hold a secret, and is for the asker alone.
pub enum Reply {
    /// The game has moved on, and the room's notice of that serves as the reply.
    News(GameUpdate),
    /// An invitation's terms have changed.
    Amended(Arc<GameView>),
    /// The game is shown again, with its controls.
    Board(Arc<GameView>),
    /// The game is shown without controls, to someone who cannot play it in this room.
    Watching(Arc<GameView>),
    /// A move was made from outside the game's room, which gets its own notice.
    Sent(Arc<GameView>),
    Drafted(Hand),
    /// The player's secret is set.
    Hidden {
        secret: Secret,
        game_view: Arc<GameView>,
    },
    MySecret(Secret),
    /// The player used SHUFFLE or CHANGE, and now has this secret.
    Defended {
        item: Item,
        secret: Secret,
        bluff: bool,
        game_view: Arc<GameView>,
    },
    Form {
        form: Form,
        view: SeatView,
    },
    Notes {
        notepad: Box<Notepad>,
        /// Whether the notepad's call repeats an earlier one, and so waits for confirmation.
        confirm_repeat: bool,
    },
    Spectating(SpectatorView),
    Seal(Arc<GameView>),
    /// A link to the web board. The front end adds the board's address.
    Link(WebLink),
    /// The player must confirm a resignation, or choose among these games.
    ConfirmResign(Vec<Arc<GameView>>),
    Daily(Box<DailyReport>),
    Dailies(DailyReply),
    Dare(DareReply),
    Home(Box<Progress>, Option<NextEvent>),
    /// The player shares their result in the daily puzzle.
    Shared(Box<DailyReport>),
    Ladder(LadderReply),
    Queue(SearchStatus),
    Nudge(Hint, Arc<GameView>),
    Hint(Hint),
    Review {
        reviewed: ReviewedGame,
        part: ReviewPart,
    },
    Stats(PlayerId, Box<Profile>),
    Achievements(EarnedAchievements),
    /// The asker's tally against this rival, in duels outside servers.
    HeadToHead(PlayerId, Tally),
    Leaderboard(Leaderboard),
    AcrossBot(AcrossBotReply),
    /// All that the player has running, and the page to show.
    MyGames(Box<MyGames>, u32),
    Help(HelpPage),
    /// The player wrote something that asks for nothing.
    Greeting,
    Tutorial(Lesson),
    Training(TrainingReply),
    Preferences(Preferences),
    ConfirmForget(PlayerId),
    Forgotten,
    Settings(GameDefaults, ServerSettings),
    Setup(Box<SetupReply>),
    Tournament(TournamentReply),
    Season(SeasonReply),
    RatingReset(PlayerId),
}
