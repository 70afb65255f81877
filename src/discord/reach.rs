//! Where on Discord people can play at this moment.

use std::{
    collections::HashSet,
    sync::{PoisonError, RwLock},
};

use crate::{
    app::Reach,
    model::{GuildId, Room, RoomId, RoomKind},
    rules::Access,
};

#[derive(Default)]
pub struct Coverage(RwLock<Known>);

#[derive(Default)]
struct Known {
    /// Whether each shard hears Discord. There are none until the gateway is first tried.
    shards: Vec<bool>,
    obstacles: HashSet<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Obstacle {
    /// The bot's answers fail, so no form opens and no move is seen.
    Api,
    Outage(GuildId),
    LockedThread(RoomId),
}

impl Coverage {
    pub fn set_hearing(&self, shards: Vec<bool>) {
        self.0.write().unwrap_or_else(PoisonError::into_inner).shards = shards;
    }

    /// Gives whether that is news.
    pub fn set(&self, obstacle: Obstacle, present: bool) -> bool {
        let obstacles = &mut self.0.write().unwrap_or_else(PoisonError::into_inner).obstacles;
        if present { obstacles.insert(obstacle) } else { obstacles.remove(&obstacle) }
    }
}

impl Reach for Coverage {
    fn access(&self, room: Room) -> Access {
        let Known { shards, obstacles } = &*self.0.read().unwrap_or_else(PoisonError::into_inner);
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
        let own = [Obstacle::Api, Obstacle::LockedThread(room.id)];
        let mut own = own.into_iter().chain(room.server().map(Obstacle::Outage));
        match heard {
            false => Access::Unheard,
            true if own.any(|obstacle| obstacles.contains(&obstacle)) => Access::Closed,
            true => Access::Open,
        }
    }
}
