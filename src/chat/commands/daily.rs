//! What players ask of the daily puzzle's archive and reminder, and what comes of it.

use jiff::Timestamp;

use crate::{
    rules::Day,
    service::solo::{ArchivePage, DailyRecord, Reminder, ReminderChange},
};

#[derive(Clone, PartialEq, Eq)]
pub enum DailyCommand {
    /// Shows this page of the archive.
    Archive(u32),
    PlayArchived(Day),
    /// Shows the player's reminder, after making the change if there is one.
    Reminder(Option<ReminderChange>),
}

pub enum DailyReply {
    Archive(ArchivePage, DailyRecord),
    /// The reminder, and the present time.
    Reminder(Reminder, Timestamp),
}
