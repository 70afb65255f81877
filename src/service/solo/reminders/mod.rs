//! Reminders of the daily puzzle, for the players who ask for one.

mod reminder;
mod service;
pub(super) mod sql;

pub use reminder::{Hour, Reminder, ReminderChange, ReminderState};
pub use service::{DueReminder, ReminderOutcome, Reminders};
