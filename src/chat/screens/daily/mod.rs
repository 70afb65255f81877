//! The daily puzzle: an attempt, the archive and the reminder.

mod archive;
mod attempt;
mod distribution;
mod reminder;
mod zones;

pub use archive::archive;
pub use attempt::{attempt, morning, shared};
pub use reminder::{reminder, reminder_settings};
pub use zones::{ZONE_MENUS, zone_choices};
