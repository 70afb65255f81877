//! Works out who is ahead in a tournament.

mod arena;
mod dropouts;
mod standings;
mod tie_breaks;

pub use arena::arena_points;
pub use standings::{StandingsRow, podium, standings, tables};
