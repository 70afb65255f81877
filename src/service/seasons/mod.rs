//! A server's seasons: a table of points from its rated duels and its tournaments' places,
//! with a champion at the end.

mod corrections;
pub mod places;
mod rollover;
mod season;
mod service;
pub mod sql;

pub use corrections::review_champions;
pub use rollover::{MAX_EMPTY_SEASONS, Rollover, SeasonPeriod};
pub use season::{GameResult, Season, SeasonRow, Title};
pub use service::{DailySummary, SeasonTable, Seasons};
