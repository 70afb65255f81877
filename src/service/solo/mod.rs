//! What a player does alone: the daily puzzle with its archive and its reminder, and asking the coach.
//!
//! Practice games and other puzzles start in `games`, like duels.

mod archive;
mod calendar;
mod coach;
mod contests;
mod dailies;
mod daily;
mod daily_record;
mod reminders;
pub mod sql;

pub use archive::{ARCHIVE_PAGES, Archive, ArchivePage, PastDay};
pub(in crate::service) use calendar::daily_calendar;
pub use coach::{Coach, ReviewedGame};
pub(in crate::service) use contests::Contests;
pub use dailies::{CurrentAttempt, Dailies, DailyReport, DailyResult};
pub use daily::{Daily, DailyRow};
pub use daily_record::{BAR_STARTS, DailyRecord};
pub use reminders::{
    DueReminder, Hour, Reminder, ReminderChange, ReminderOutcome, ReminderState, Reminders,
};
