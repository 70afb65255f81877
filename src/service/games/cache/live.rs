//! The cached games with their indexes, and the locks that put each game's changes in order.

use std::{hash::Hash, sync::Arc};

use dashmap::DashMap;

use crate::service::{
    GameId, KeyedLock, KeyedLocks, PlayerId, RoomId, Venue, games::record::GameRecord,
};

/// The cache decides nothing. If it is out of date, the database refuses the change that was based on
/// it, and the games concerned are read again.
#[derive(Default)]
pub struct LiveGames {
    games: DashMap<GameId, Arc<GameRecord>>,
    by_venue: Index<u64>,
    /// The duels that are played apart, by the rooms that show them.
    apart_by_room: Index<RoomId>,
    /// This index includes guests who are only invited.
    by_player: Index<PlayerId>,
    locks: KeyedLocks<GameId>,
}

/// While this exists, nothing else in this process changes the game.
pub type GameLock = KeyedLock<GameId>;

impl LiveGames {
    /// Whoever needs two locks must take the older game's first, so that no two tasks wait for each other.
    pub async fn lock(&self, game: GameId) -> GameLock {
        self.locks.lock(game).await
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, id: GameId) -> Option<Arc<GameRecord>> {
        self.games.get(&id).map(|record| Arc::clone(&record))
    }

    /// The venue's live games, oldest first.
    pub fn in_venue(&self, venue: Venue) -> impl Iterator<Item = Arc<GameRecord>> + use<'_> {
        self.with_ids(self.by_venue.get(venue.key()))
    }

    /// The live games whose venue is this room, oldest first, and then the duels that are played
    /// apart by someone in it.
    pub fn in_room(&self, room: RoomId) -> impl Iterator<Item = Arc<GameRecord>> + use<'_> {
        self.with_ids([self.by_venue.get(room.0.get()), self.apart_by_room.get(room)].concat())
    }

    /// The player's live games, oldest first, with the invitations that name them.
    pub fn of_player(&self, player: PlayerId) -> impl Iterator<Item = Arc<GameRecord>> + use<'_> {
        self.with_ids(self.by_player.get(player))
    }

    pub fn ids_where(&self, wanted: impl Fn(&GameRecord) -> bool) -> Vec<GameId> {
        self.games.iter().filter(|game| wanted(game)).map(|game| game.id).collect()
    }

    /// Caches a game's new state, or removes the game if it is over.
    pub fn put(&self, record: &Arc<GameRecord>) {
        let (id, venue) = (record.id, record.venue.key());
        if record.game.ending().is_some() {
            return self.remove(id);
        }
        let old = self.games.insert(id, Arc::clone(record));
        if let Some(old) = old.filter(|old| old.venue.key() != venue) {
            self.by_venue.remove(old.venue.key(), id);
        }
        self.by_venue.add(venue, id);
        for place in record.places.iter().filter(|_| record.is_apart()) {
            self.apart_by_room.add(place.room.id, id);
        }
        for player in record.players.people() {
            self.by_player.add(player, id);
        }
    }

    pub fn remove(&self, id: GameId) {
        let Some((_, old)) = self.games.remove(&id) else { return };
        self.by_venue.remove(old.venue.key(), id);
        for place in old.places.iter().filter(|_| old.is_apart()) {
            self.apart_by_room.remove(place.room.id, id);
        }
        for player in old.players.people() {
            self.by_player.remove(player, id);
        }
    }

    fn with_ids(&self, ids: Vec<GameId>) -> impl Iterator<Item = Arc<GameRecord>> + use<'_> {
        ids.into_iter().filter_map(|id| self.get(id))
    }
}

/// The ids of the live games under each key, in the order in which they were added.
struct Index<K>(DashMap<K, Vec<GameId>>);

impl<K: Eq + Hash> Default for Index<K> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Copy + Eq + Hash> Index<K> {
    fn get(&self, key: K) -> Vec<GameId> {
        self.0.get(&key).map(|ids| ids.clone()).unwrap_or_default()
    }

    fn add(&self, key: K, id: GameId) {
        let mut ids = self.0.entry(key).or_default();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }

    fn remove(&self, key: K, id: GameId) {
        self.0.remove_if_mut(&key, |_, ids| {
            ids.retain(|&other| other != id);
            ids.is_empty()
        });
    }
}
