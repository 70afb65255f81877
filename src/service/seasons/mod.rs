//! A server's seasons: a table of points from its rated duels and its tournaments' places,
//! with a champion at the end.

pub mod places;
mod season;
mod service;
pub mod sql;

pub use season::{GameResult, Season, SeasonRow, Title};
pub use service::{DailySummary, SeasonTable, Seasons};
