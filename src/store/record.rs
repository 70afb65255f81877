//! A game with its people and its place.

use crate::{
    id::{ChannelId, GameId, GuildId, UserId},
    language::Language,
    rules::{BySeat, Game, Seat},
};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub id: GameId,
    pub venue: Venue,
    /// The language of its public messages.
    pub language: Language,
    pub players: BySeat<Player>,
    /// The first game of the series, if this is a rematch.
    pub series: Option<GameId>,
    pub game: Game,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Venue {
    pub channel: ChannelId,
    /// `None` in a DM.
    pub guild: Option<GuildId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Player {
    Member(UserId),
    Bot,
    /// The free seat of an open challenge.
    Anyone,
    /// A member who had their data deleted.
    Forgotten,
}

impl Player {
    pub fn member(self) -> Option<UserId> {
        match self {
            Self::Member(user) => Some(user),
            _ => None,
        }
    }
}

impl Record {
    pub fn seat_of(&self, user: UserId) -> Option<Seat> {
        Seat::BOTH.into_iter().find(|&seat| self.players[seat] == Player::Member(user))
    }

    pub fn members(&self) -> impl Iterator<Item = UserId> {
        Seat::BOTH.into_iter().filter_map(|seat| self.players[seat].member())
    }

    /// The id that this game shares with its rematches.
    pub fn series_id(&self) -> GameId {
        self.series.unwrap_or(self.id)
    }
}
