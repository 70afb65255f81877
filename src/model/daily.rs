//! The daily puzzle's secret and its tables.

use super::PlayerId;
use crate::rules::{Day, Salt, Secret};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub secret: Secret,
    /// Hides who has had their attempt.
    pub salt: Salt,
}

/// One finished attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRow {
    pub player: PlayerId,
    /// `None` if the player did not solve it.
    pub calls: Option<u32>,
}
