//! A server's seasons, and the titles that players hold.

use jiff::Timestamp;

use super::{GuildId, Language, Name, Player, RoomId, SeasonId, Tally};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Season {
    pub id: SeasonId,
    pub guild: GuildId,
    /// Where it was started, and where its end is told.
    pub room: RoomId,
    pub language: Language,
    pub name: Name,
    pub began: Timestamp,
    /// When it ends by itself, if it does.
    pub ends: Option<Timestamp>,
    pub ended: Option<Timestamp>,
    /// Once it has ended, unless nobody played.
    pub champion: Option<Player>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SeasonRow {
    pub player: Player,
    pub points: u32,
    pub tally: Tally,
}

impl Season {
    /// What a rated duel adds to a player's row.
    pub fn points(result: Tally) -> u32 {
        3 * result.wins + result.draws
    }
}

/// A tournament or a season that a player has won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Title {
    pub name: Name,
    pub is_season: bool,
    pub at: Timestamp,
}
