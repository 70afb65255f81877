//! The daily puzzle, its archive and its reminder.

use jiff::civil::date;

use super::{
    data::*,
    sheet::{Sheet, named},
};
use crate::{
    chat::{DailyReply, Reply, screens::daily},
    rules::{Day, PuzzleKind},
    service::solo::{
        ArchivePage, DailyRecord, DailyReport, DailyResult, DailyRow, Hour, PastDay, Reminder,
        ReminderState,
    },
};

pub fn add(sheet: &mut Sheet) {
    let today = Day::of(date(2026, 3, 14));
    let yesterday = Day(today.0 - 1);
    for (name, day, kind) in [
        ("today", today, PuzzleKind::Daily(today)),
        ("yesterday", yesterday, PuzzleKind::Daily(yesterday)),
        ("archived", yesterday, PuzzleKind::Archived(yesterday)),
    ] {
        let game = SampleGame::begun(puzzle(kind));
        let report = |game: &SampleGame, result| {
            Box::new(DailyReport { day, today, game_view: game.shared(), result })
        };
        let solved = || report(&game.calls("793 739"), Some(result()));
        sheet.reply(name, Reply::Daily(report(&game, None)));
        sheet.reply(format!("{name}-solved"), Reply::Daily(solved()));
        sheet.reply(format!("{name}-shared"), Reply::Shared(solved()));
    }

    use PastDay::*;
    let days = [Closed, Solved(4), UnderWay, Unsolved, SolvedLater(1)];
    let days = (1..).map(|ago| Day(today.0 - ago)).zip(days).collect();
    let archive = DailyReply::Archive(ArchivePage { page: 1, days }, result().record);
    sheet.reply("archive", Reply::Dailies(archive));

    let mut add_settings = |name: String, state| {
        let reminder = Reminder { hour: Hour::EVENING, zone: zone("Asia/Tokyo"), state };
        sheet.reply(name, Reply::Dailies(DailyReply::Reminder(reminder, NOW)));
    };
    add_settings("reminder-on".into(), ReminderState::Due(NOW));
    for state in [ReminderState::Off, ReminderState::Ignored, ReminderState::Closed] {
        add_settings(format!("reminder-{}", named(state)), state);
    }
    sheet.screen("reminder-dm", daily::reminder(sheet.loc, 12, false));
    sheet.screen("reminder-last-dm", daily::reminder(sheet.loc, 0, true));
}

fn result() -> DailyResult {
    let rows = [(AKI, Some(2)), (BEN, None)].map(|(player, calls)| DailyRow { player, calls });
    let (bars, marked_bar) = ([2, 0, 3, 14, 9, 1, 0, 1], Some(0));
    let record =
        DailyRecord { played: 30, solved: 29, streak: 3, best_streak: 21, bars, marked_bar };
    DailyResult { streak: 3, par: 5, rows: rows.into(), next: Some(NOW), record }
}
