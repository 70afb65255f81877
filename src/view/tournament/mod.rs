//! What is said about a tournament.

pub mod cohosts;
pub mod edits;
pub mod labels;
mod rounds;
mod standings;

pub use rounds::{MeetingView, PairingView, RoundView, Slot};
pub use standings::{RankingRow, RankingView, StandingsView};
