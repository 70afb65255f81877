//! Reads what people type: moves, keywords, names, times and time zones.

mod attempt;
mod keywords;
mod moves;
mod name;
pub mod when;

pub use attempt::{ITEMS_IN_KATAKANA, attempt};
pub use keywords::{asks_for_help, asks_for_none, asks_for_random, guess_language};
pub use moves::TypedMove;
pub use name::{MAX_TEAM_NAME_LENGTH, name, teams};
