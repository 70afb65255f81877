//! What every command's handler is given.

use crate::{
    chat::Origin,
    service::{App, Caller, RoomKind, games::GameView},
};

/// One command of one person, in one room.
pub struct Request<'a> {
    pub app: &'a App,
    pub origin: Origin,
    pub caller: &'a Caller,
}

impl Request<'_> {
    /// Whether the game is shown in the room where the command was given. For a player of a duel that
    /// is played apart, the opponent's room does not count.
    pub fn is_in_room_of(&self, game_view: &GameView) -> bool {
        let room = self.origin.room.id;
        match game_view.sides.as_ref().zip(game_view.players.seat_of(self.origin.player)) {
            Some((sides, seat)) => sides.sits_in(seat, room),
            None => game_view.places.in_room(room).is_some(),
        }
    }

    /// As [`Self::is_in_room_of`], or this is a DM and the game is a duel that is played apart. Such a
    /// duel goes on by DM if its player's own place is lost.
    pub fn can_play_here(&self, game_view: &GameView) -> bool {
        let in_dm = self.origin.room.kind == RoomKind::Direct;
        self.is_in_room_of(game_view) || in_dm && game_view.is_apart()
    }
}
