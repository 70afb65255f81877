//! What is said about a player's attempts at the daily puzzle, its archive and its reminder.

use super::{Localiser, Medium, RichText, plain, rich};
use crate::{
    rules::{Clue, Ending, Seat},
    service::{
        display_name,
        solo::{BAR_STARTS, DailyRecord, DailyReport, Hour, PastDay, Reminder, ReminderState},
    },
};

pub fn title(loc: Localiser, report: &DailyReport) -> RichText {
    rich!(loc, key_for(report, "daily-title"), date = loc.date(report.day.date()))
}

/// What an unfinished attempt asks of its player.
pub fn prompt(loc: Localiser, report: &DailyReport) -> RichText {
    loc.rich(&key_for(report, "daily-prompt"))
}

fn key_for(report: &DailyReport, key: &str) -> String {
    match (report.is_archived(), report.is_earlier()) {
        (true, _) => format!("{key}-archived"),
        (false, true) => format!("{key}-earlier"),
        (false, false) => key.into(),
    }
}

/// The lines that follow a finished attempt: its par, the streak, and when the next puzzle comes.
pub fn summary(loc: Localiser, report: &DailyReport) -> Option<RichText> {
    let result = report.result.as_ref()?;
    if report.is_archived() {
        return Some(rich!(loc, "daily-par-archived", par = result.par));
    }
    let next = if report.is_earlier() {
        Some(loc.rich("daily-ready"))
    } else {
        let next = result.next.filter(|_| loc.medium != Medium::Terminal);
        next.map(|next| rich!(loc, "daily-next", when = RichText::relative_time(next)))
    };
    Some(rich!(loc, "daily-par", par = result.par, streak = result.streak).line(next))
}

/// The finished attempt as a heading and rows of squares, for sharing. A row shows how many EAT and
/// BITE a call got, but not where. `None` if no call was made.
pub fn grid(loc: Localiser, report: &DailyReport) -> Option<Vec<String>> {
    let state = &report.game_view.state;
    let result = report.result.as_ref()?;
    let clues = state.clues_for(Seat::Host);
    let rows = squares(&clues);
    let calls =
        if state.ending()? == Ending::Solved { clues.len().to_string() } else { "X".into() };
    let date = loc.date(report.day.date());
    let key = if report.is_archived() { "daily-share-archived" } else { "daily-share" };
    let heading = plain!(loc, key, date = date, calls = calls, par = result.par);
    (!clues.is_empty()).then(|| [heading].into_iter().chain(rows).collect())
}

/// A row of squares for each call.
pub fn squares(clues: &[Clue]) -> Vec<String> {
    let rows = clues.iter().filter_map(|clue| {
        let Clue::Call(call, heard) = clue else { return None };
        let (eat, bite) = (usize::from(heard.eat), usize::from(heard.bite));
        let misses = call.digits().count() - eat - bite;
        Some("🟩".repeat(eat) + &"🟨".repeat(bite) + &"⬜".repeat(misses))
    });
    rows.collect()
}

pub fn totals(loc: Localiser, record: &DailyRecord) -> RichText {
    rich!(
        loc,
        "daily-totals",
        played = record.played,
        solved = record.solved,
        best = record.best_streak
    )
}

/// One bar of the distribution of a player's calls.
pub struct Bar {
    /// The numbers of calls that the bar stands for, or `X` for the unsolved days.
    pub label: String,
    pub days: u32,
    /// Whether the bar has the attempt that the player is looking at.
    pub is_marked: bool,
}

pub fn distribution(record: &DailyRecord) -> Vec<Bar> {
    let label = |index: usize| match (BAR_STARTS.get(index), BAR_STARTS.get(index + 1)) {
        (None, _) => "X".into(),
        (Some(start), None) => format!("{start}+"),
        (Some(start), Some(next)) if *next == start + 1 => start.to_string(),
        (Some(start), Some(next)) => format!("{start}-{}", next - 1),
    };
    let bar = |(index, &days)| Bar {
        label: label(index),
        days,
        is_marked: record.marked_bar == Some(index),
    };
    record.bars.iter().enumerate().map(bar).collect()
}

/// The symbol for a day of the archive, and the same in words.
pub fn past_day(loc: Localiser, past: PastDay) -> (&'static str, String) {
    match past {
        PastDay::Closed => ("🔒", loc.plain("archive-closed")),
        PastDay::Unsolved => ("⬜", loc.plain("archive-unsolved")),
        PastDay::UnderWay => ("▶️", loc.plain("archive-under-way")),
        PastDay::Solved(calls) => ("🟩", plain!(loc, "archive-solved", calls = calls)),
        PastDay::SolvedLater(calls) => ("✅", plain!(loc, "archive-solved-later", calls = calls)),
    }
}

pub fn hour_label(hour: Hour) -> String {
    format!("{:02}:00", hour.get())
}

/// Whether the reminder is on, and if it has stopped by itself, why.
pub fn reminder_status(loc: Localiser, reminder: &Reminder) -> RichText {
    match reminder.state {
        ReminderState::Due(at) => rich!(
            loc,
            "reminder-on",
            hour = hour_label(reminder.hour),
            zone = display_name(&reminder.zone),
            when = RichText::relative_time(at)
        ),
        ReminderState::Off => loc.rich("reminder-off"),
        ReminderState::Ignored => loc.rich("reminder-ignored"),
        ReminderState::Closed => loc.rich("reminder-closed"),
    }
}
