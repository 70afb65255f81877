//! Who and what occupies a venue, for the checks before a game begins there.

use std::sync::Arc;

use super::record::{GameRecord, Reservation};
use crate::service::{GameId, LobbyRefusal, PlayerId};

/// A venue's live games. They are read once for all of a request's checks, because that takes a query
/// on a process that does not run the venue.
pub struct Occupancy(pub(super) Vec<Arc<GameRecord>>);

impl Occupancy {
    /// The player's own open invitation.
    pub fn invitation_of(&self, player: PlayerId) -> Option<GameId> {
        self.games_of(player).find(|record| record.is_invitation()).map(|record| record.id)
    }

    pub fn check_no_duel(&self) -> Result<(), LobbyRefusal> {
        let is_busy = self.0.iter().any(|record| record.has(Reservation::Duel));
        if is_busy { Err(LobbyRefusal::RoomBusy) } else { Ok(()) }
    }

    pub fn check_free(&self, player: PlayerId) -> Result<(), LobbyRefusal> {
        if self.invitation_of(player).is_some() {
            return Err(LobbyRefusal::AlreadyInviting);
        }
        self.check_not_playing(player)
    }

    /// As [`Self::check_free`], but the player may have an open invitation.
    pub fn check_not_playing(&self, player: PlayerId) -> Result<(), LobbyRefusal> {
        let is_playing = self.games_of(player).any(|record| !record.is_invitation());
        if is_playing { Err(LobbyRefusal::AlreadyPlaying) } else { Ok(()) }
    }

    fn games_of(&self, player: PlayerId) -> impl Iterator<Item = &Arc<GameRecord>> {
        self.0.iter().filter(move |record| record.reserves(player))
    }
}
