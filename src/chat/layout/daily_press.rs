//! The buttons and menus of the daily puzzle's archive and reminder.

use crate::rules::Day;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyPress {
    /// Opens the archive in a new message, or with a page turns this message to that page.
    Archive(Option<u32>),
    /// Plays this day from the archive, or else the day that was picked from the menu.
    PlayArchived(Option<Day>),
    /// Opens the reminder's settings.
    Reminder,
    /// Turns the reminder on, at the hour that was picked from the menu or else at its last hour.
    Remind,
    /// Sets the reminder's zone to the one that was picked from the menu with this index.
    Zone(usize),
    StopReminding,
}
