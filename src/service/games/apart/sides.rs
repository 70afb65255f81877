//! Where each player of a duel that is played apart sits, and what they are called.

use crate::{
    rules::{BySeat, Seat, Terms},
    service::{
        Name, PlayerId, RoomId,
        games::place::{ChatPlace, Places},
    },
};

/// A duel between two people who each play where they asked. Nobody has to accept it.
#[derive(Clone, Debug)]
pub struct ApartDuel {
    pub players: BySeat<ApartPlayer>,
    /// The duel is a single game, whatever `best_of` says.
    pub terms: Terms,
}

#[derive(Clone, Debug)]
pub struct ApartPlayer {
    pub id: PlayerId,
    /// `None` for someone who plays on the web alone.
    pub place: Option<ChatPlace>,
    /// All that the opponent is told of this player.
    pub name: Name,
}

/// What a game keeps of an [`ApartPlayer`]. A forgotten player's side has neither place nor name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Side {
    pub place: Option<ChatPlace>,
    pub name: Option<Name>,
}

pub type Sides = BySeat<Side>;

impl Sides {
    /// Two players who sit in one room share the host's place, and so its language.
    pub fn of(players: BySeat<ApartPlayer>) -> Self {
        let mut sides = players.map(|player| Side { place: player.place, name: Some(player.name) });
        if let Some((host, guest)) = sides.host.place.zip(sides.guest.place)
            && host.room.id == guest.room.id
        {
            sides.guest.place = Some(host);
        }
        sides
    }

    /// Whether the player in this seat plays in the room.
    pub fn sits_in(&self, seat: Seat, room: RoomId) -> bool {
        self[seat].place.is_some_and(|place| place.room.id == room)
    }

    pub fn places(&self) -> Places {
        Places::both(self.host.place, self.guest.place)
    }
}
