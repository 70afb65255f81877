//! Whom a game concerns, and where.

use serde::{Deserialize, Serialize};

use crate::{
    rules::BySeat,
    service::{DareId, GameId, Player, Room, Venue, cluster::Partition, games::record::GameRecord},
};

/// What every process learns of a game that has changed. From it a process can tell whether it runs
/// the game, and which of its pages show it, without reading the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameOutline {
    pub id: GameId,
    pub venue: Venue,
    rooms: [Option<Room>; 2],
    pub players: BySeat<Player>,
    /// The dare at which this game is an attempt.
    pub dare: Option<DareId>,
    pub is_private: bool,
    pub has_had_a_turn: bool,
    pub is_over: bool,
}

impl GameOutline {
    pub fn of(record: &GameRecord) -> Self {
        let mut rooms = record.places.iter().map(|place| place.room);
        Self {
            id: record.id,
            venue: record.venue,
            rooms: [rooms.next(), rooms.next()],
            players: record.players,
            dare: record.game.format().dare().map(DareId),
            is_private: record.is_private(),
            has_had_a_turn: record.game.play().is_some(),
            is_over: record.game.ending().is_some(),
        }
    }

    /// The rooms where the game is shown.
    pub fn rooms(&self) -> impl Iterator<Item = Room> + use<> {
        self.rooms.into_iter().flatten()
    }

    /// Whether the partition may have to run the game's clock or send its messages.
    pub fn is_in(&self, partition: Partition) -> bool {
        partition.covers(self.venue) || self.rooms().any(|room| partition.covers(room))
    }
}
