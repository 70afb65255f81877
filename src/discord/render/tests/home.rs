//! The home screen, and the daily puzzle's archive and reminder.

use jiff::{Timestamp, tz::TimeZone};

use super::{fixtures::outcome, snapshot::assert_snapshot};
use crate::{
    chat::{DailyReply, Reply, screens::daily},
    rules::{Day, LadderStage},
    service::{
        achievements::EarnedAchievements,
        home::Progress,
        ladder::LadderSummary,
        solo::{ArchivePage, DailyRecord, Hour, PastDay, Reminder, ReminderState},
        training::TrainingSummary,
    },
};

fn record() -> DailyRecord {
    let bars = [0, 1, 3, 14, 9, 2, 0, 1];
    DailyRecord { played: 30, solved: 29, streak: 3, best_streak: 21, bars, marked_bar: None }
}

fn newcomer() -> Progress {
    Progress {
        is_newcomer: true,
        attempt: None,
        training: TrainingSummary { rating: None, due_mistakes: 0, best_run: 0, solved: 0 },
        ladder: LadderSummary { won: 0, stars: 0, next: LadderStage::all().next() },
        daily: DailyRecord::default(),
        achievements: EarnedAchievements { earned: Vec::new() },
    }
}

fn regular() -> Progress {
    Progress {
        is_newcomer: false,
        daily: record(),
        training: TrainingSummary { rating: Some(1240), due_mistakes: 2, best_run: 9, solved: 80 },
        ladder: LadderSummary { won: 4, stars: 9, next: LadderStage::all().nth(4) },
        ..newcomer()
    }
}

#[test]
fn the_home_screen() {
    assert_snapshot("home", |ctx| {
        [newcomer(), regular()]
            .map(|progress| outcome(ctx, &Ok(Reply::Home(progress.into(), None))))
            .into()
    });
}

#[test]
fn the_archive_and_the_reminder() {
    use PastDay::*;
    assert_snapshot("archive_and_reminder", |ctx| {
        let days = [Closed, Solved(4), UnderWay, Unsolved, SolvedLater(1)];
        let days = (0..).map(|ago| Day(20_000 - ago)).zip(days).collect();
        let settings = |state| {
            let zone = TimeZone::get("Asia/Tokyo").unwrap();
            let now = "2026-01-15T12:00Z".parse().unwrap();
            DailyReply::Reminder(Reminder { hour: Hour::EVENING, zone, state }, now)
        };
        let replies = [
            DailyReply::Archive(ArchivePage { page: 1, days }, record()),
            settings(ReminderState::Off),
            settings(ReminderState::Due(Timestamp::UNIX_EPOCH)),
        ];
        let screens = replies.map(|reply| outcome(ctx, &Ok(Reply::Dailies(reply))));
        let dms = [daily::reminder(ctx.loc, 12, false), daily::reminder(ctx.loc, 0, true)];
        screens.into_iter().chain(dms).collect()
    });
}
