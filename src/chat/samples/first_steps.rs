//! The greeting, the help, the tutorial, the home screen and the preferences.

use std::sync::Arc;

use strum::VariantArray;

use super::{data::*, sheet::Sheet};
use crate::{
    chat::{HelpPage, Reply, screens::help},
    competition::System,
    rules::{Day, LadderStage, PuzzleKind, Seat, Stop},
    service::{
        achievements::EarnedAchievements,
        games::GameView,
        home::Progress,
        ladder::LadderSummary,
        players::{Preference, Preferences},
        solo::{CurrentAttempt, DailyRecord},
        tournaments::NextEvent,
        training::TrainingSummary,
    },
    view::tutorial::Lesson,
};

pub fn add(sheet: &mut Sheet) {
    sheet.reply("greeting", Reply::Greeting);
    for &page in HelpPage::VARIANTS {
        sheet.reply(format!("help-{page}"), Reply::Help(page));
    }
    let privacy = help::privacy_link(sheet.loc, "https://example.com/privacy");
    sheet.screen("help-with-privacy-link", help::page(sheet.loc, HelpPage::Start).line(privacy));

    sheet.reply("tutorial", Reply::Tutorial(Lesson::default()));
    for step in 0..Lesson::STEPS {
        for (choice, lesson) in (1..).zip((0..).map_while(|choice| Lesson::after(step, choice))) {
            sheet.reply(format!("tutorial-{}-choice-{choice}", step + 1), Reply::Tutorial(lesson));
        }
    }

    add_home(sheet);

    for (name, is_on) in [("preferences-on", true), ("preferences-off", false)] {
        let set = |chosen: Preferences, &preference| chosen.with(preference, is_on);
        let chosen = Preference::VARIANTS.iter().fold(Preferences::default(), set);
        sheet.reply(name, Reply::Preferences(chosen));
    }
    let mut chosen = Preferences::default();
    chosen.language = Some(sheet.loc.language);
    sheet.reply("preferences-with-language", Reply::Preferences(chosen));
    sheet.reply("confirm-forget", Reply::ConfirmForget(long_person(0)));
    sheet.reply("forgotten", Reply::Forgotten);
}

fn add_home(sheet: &mut Sheet) {
    let newcomer = || Progress {
        is_newcomer: true,
        attempt: None,
        training: TrainingSummary::default(),
        ladder: LadderSummary { won: 0, stars: 0, next: Some(LadderStage::FIRST) },
        daily: DailyRecord::default(),
        achievements: EarnedAchievements { earned: Vec::new() },
    };
    let regular = |attempt: GameView| Progress {
        is_newcomer: false,
        attempt: Some(CurrentAttempt { game_view: attempt.into(), next: None, until_next: None }),
        daily: DailyRecord { streak: 3, best_streak: 21, ..DailyRecord::default() },
        training: TrainingSummary { rating: Some(1240), due_mistakes: 2, best_run: 9, solved: 80 },
        ladder: LadderSummary { won: 4, stars: 9, next: LadderStage::new(5) },
        ..newcomer()
    };
    let event = |is_entered, must_check_in| {
        let tournament = Arc::new(signed_up(plan(System::Swiss), 4));
        Some(NextEvent { tournament, is_entered, must_check_in })
    };
    let daily = SampleGame::begun(puzzle(PuzzleKind::Daily(Day(0)))).calls("123");
    for (name, progress, event) in [
        ("home-newcomer", newcomer(), None),
        ("home-daily-under-way", regular(daily.view()), event(false, false)),
        ("home-daily-solved", regular(daily.calls("739").view()), event(true, false)),
        ("home-daily-unsolved", regular(daily.stopped(Stop::Quit(Seat::Host))), event(true, true)),
    ] {
        sheet.reply(name, Reply::Home(Box::new(progress), event));
    }
}
