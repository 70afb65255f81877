//! What players' finished games add up to.

use jiff::Timestamp;

use super::{GameId, PlayerId};
use crate::{
    competition::Rating,
    rules::{BySeat, Digits, Level, Seat},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// How many calls a player's hits took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    pub digits: Digits,
    pub calls: f64,
    pub hits: u32,
}

/// Hinted games, numbered puzzles and duels outside servers are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub duels: Tally,
    /// Most played first.
    pub opponents: Vec<(PlayerId, Tally)>,
    pub levels: Vec<(Level, Tally)>,
    pub means: Vec<Mean>,
}

/// A game that counts towards a player's skill.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkillSample {
    pub game: GameId,
    pub seat: Seat,
    /// `None` until the game is judged, and `Some(None)` if it had no move to judge.
    pub skill: Option<Option<u8>>,
}

/// One player in one server's ratings.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct RatedPlayer {
    /// As it was after their latest duel.
    pub rating: Rating,
    pub played_at: Timestamp,
    /// When the rating turns provisional for want of games. `None` while it is provisional.
    pub established_until: Option<Timestamp>,
    /// It grows with each change, so it is also the row's revision.
    pub games: u32,
}

/// What the rating of a duel starts from.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingBasis {
    pub players: BySeat<RatedPlayer>,
    /// How many duels of this pair were rated lately.
    pub recent_duels: u32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub player: PlayerId,
    /// From 1. Every established rating ranks above every provisional one.
    pub rank: u32,
    pub points: f64,
    pub provisional: bool,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub standings: Vec<Standing>,
    /// From 0.
    pub page: u32,
    pub pages: u32,
}

impl Leaderboard {
    pub const PAGE_LENGTH: u32 = 20;
}
