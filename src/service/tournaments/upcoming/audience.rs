//! Who can see a tournament's channel, which only a front end can find out.

use std::sync::{Arc, PoisonError, RwLock};

use async_trait::async_trait;

use crate::service::{GuildId, Room, RoomId, tournaments::info::TournamentInfo};

#[async_trait]
pub trait Audiences: Send + Sync {
    /// Whether it is certain that everyone who can see the channel `here` can see `there` too. `None`
    /// if the platform cannot be asked just now.
    async fn can_all_see(&self, guild: GuildId, here: RoomId, there: RoomId) -> Option<bool>;
}

/// Decides in which rooms a tournament may be shown and joined.
#[derive(Default)]
pub struct Visibility(RwLock<Option<Arc<dyn Audiences>>>);

impl Visibility {
    /// Until this is called, a tournament is shown only in its own channel.
    pub fn ask(&self, audiences: Arc<dyn Audiences>) {
        *self.0.write().unwrap_or_else(PoisonError::into_inner) = Some(audiences);
    }

    /// Whether everyone in the room can see the tournament's channel. `None` if that cannot be found
    /// out just now.
    pub async fn is_visible_from(&self, room: Room, info: &TournamentInfo) -> Option<bool> {
        let here = room.parent.unwrap_or(room.id);
        let audiences = self.0.read().unwrap_or_else(PoisonError::into_inner).clone();
        match audiences {
            _ if here == info.channel => Some(true),
            Some(audiences) => audiences.can_all_see(info.guild, here, info.channel).await,
            None => Some(false),
        }
    }
}
