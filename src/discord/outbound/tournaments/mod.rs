//! Keeps each tournament's standings message up to date, and provides the threads in which its
//! games are played.

mod standings;
mod threads;
mod updaters;

pub use standings::StandingsMessage;
pub use threads::{TournamentThreads, find_threads};
pub use updaters::TournamentUpdaters;
