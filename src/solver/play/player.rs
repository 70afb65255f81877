//! Whoever can sit at the arena's table.

use std::fmt::Display;

use anyhow::Result;

use crate::rules::{BySeat, Hand, Move, Rules, Seat, Secret, View};

/// A player keeps nothing between questions: `game` is the same in all those of one game. What
/// it answers is legal, and only an outside program can fail to answer.
pub trait Player: Display + Sync {
    fn draft(&self, rules: Rules, game: u64) -> Result<Hand>;

    fn hide(&self, rules: Rules, hands: Hands, game: u64) -> Result<Secret>;

    /// `view.seat` must be the one to act.
    fn choose(&self, view: &View, game: u64) -> Result<Move>;
}

/// Both hands, seen from one seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Hands {
    pub own: Hand,
    pub rival: Hand,
}

impl Hands {
    pub fn of(seat: Seat, hands: BySeat<Hand>) -> Self {
        Self { own: hands[seat], rival: hands[seat.other()] }
    }
}
