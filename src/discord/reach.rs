//! Where on Discord people can play at this moment.

use std::sync::{PoisonError, RwLock};

use crate::{
    app::Reach,
    model::{Room, RoomKind},
    rules::Access,
};

/// Whether each shard hears Discord. There are none until the gateway is first tried.
#[derive(Default)]
pub struct Coverage(RwLock<Vec<bool>>);

impl Coverage {
    pub fn set_hearing(&self, shards: &[bool]) {
        shards.clone_into(&mut self.0.write().unwrap_or_else(PoisonError::into_inner));
    }
}

impl Reach for Coverage {
    fn access(&self, room: Room) -> Access {
        let shards = self.0.read().unwrap_or_else(PoisonError::into_inner);
        let heard = match room.kind {
            _ if shards.is_empty() => false,
            RoomKind::Server(guild) => {
                shards[((guild.0.get() >> 22) % shards.len() as u64) as usize]
            }
            RoomKind::Direct => shards[0],
            // Such a room may be in a server, and which one is not kept.
            RoomKind::Foreign => shards.iter().all(|&hearing| hearing),
            RoomKind::Local => false,
        };
        if heard { Access::Open } else { Access::Unheard }
    }
}
