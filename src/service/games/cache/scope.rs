//! Which live games this process keeps in memory.

use std::{
    sync::{Arc, PoisonError, RwLock, RwLockReadGuard},
    time::Duration,
};

use dashmap::{DashMap, Entry};

use super::outline::GameOutline;
use crate::service::{GameId, Time, Venue, cluster::Partition};

/// How long a game of another process stays cached after its last use here. It must outlast any
/// answer that shows the game, since reporting that answer needs the game's timer.
const KEPT_FOR: Duration = Duration::from_secs(60);

pub struct CacheScope {
    time: Arc<dyn Time>,
    partitions: RwLock<Partitions>,
    /// When each game was last used. `None` outside a cluster, where no live game leaves the cache.
    last_used: Option<DashMap<GameId, Duration>>,
}

struct Partitions {
    /// The partitions whose games are cached, or are being read.
    own: Vec<Partition>,
    /// Those of `own` whose games are all cached.
    loaded: Vec<Partition>,
}

impl CacheScope {
    /// A process in a cluster begins with no partition. Any other has all the games from its start.
    pub fn new(time: Arc<dyn Time>, is_in_a_cluster: bool) -> Self {
        let own = if is_in_a_cluster { Vec::new() } else { vec![Partition::Whole] };
        let partitions = RwLock::new(Partitions { loaded: own.clone(), own });
        Self { time, partitions, last_used: is_in_a_cluster.then(DashMap::new) }
    }

    /// Whether the game must be cached, whether or not anybody asks for it.
    pub fn includes(&self, game: &GameOutline) -> bool {
        self.partitions().own.iter().any(|&partition| game.is_in(partition))
    }

    /// Whether the game is in a partition whose games are all cached.
    pub fn has_loaded_game(&self, game: &GameOutline) -> bool {
        self.partitions().loaded.iter().any(|&partition| game.is_in(partition))
    }

    /// Whether all the games that were started or are shown in the venue are cached.
    pub fn has_loaded_venue(&self, venue: Venue) -> bool {
        self.partitions().loaded.iter().any(|partition| partition.covers(venue))
    }

    pub fn has_loaded(&self, partition: Partition) -> bool {
        self.partitions().loaded.contains(&partition)
    }

    /// Replaces the partitions whose games are to be cached. Returns those that are not loaded yet.
    pub fn set_partitions(&self, own: &[Partition]) -> Vec<Partition> {
        let partitions = &mut *self.partitions.write().unwrap_or_else(PoisonError::into_inner);
        partitions.own = own.to_vec();
        partitions.loaded.retain(|partition| own.contains(partition));
        own.iter().copied().filter(|partition| !partitions.loaded.contains(partition)).collect()
    }

    pub fn mark_loaded(&self, partition: Partition) {
        self.partitions.write().unwrap_or_else(PoisonError::into_inner).loaded.push(partition);
    }

    /// Call this before looking for the game in the cache.
    pub fn mark_used(&self, game: GameId) {
        if let Some(last_used) = &self.last_used {
            last_used.insert(game, self.time.steady());
        }
    }

    /// Forgets the uses that are too old to keep a game in the cache.
    pub fn forget_old_uses(&self) {
        let now = self.time.steady();
        if let Some(last_used) = &self.last_used {
            last_used.retain(|_, &mut used| now < used + KEPT_FOR);
        }
    }

    /// Calls `evict` unless a use of the game is remembered. No use is marked while it runs.
    pub fn unless_used(&self, game: GameId, evict: impl FnOnce()) {
        if let Some(Entry::Vacant(_locked)) = self.last_used.as_ref().map(|used| used.entry(game)) {
            evict();
        }
    }

    fn partitions(&self) -> RwLockReadGuard<'_, Partitions> {
        self.partitions.read().unwrap_or_else(PoisonError::into_inner)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::tests::Rig;

    #[tokio::test]
    async fn a_game_may_be_evicted_only_a_minute_after_its_last_use() {
        let rig = Rig::new().await;
        let (scope, game) =
            (CacheScope::new(rig.world.clone(), true), GameId(1.try_into().unwrap()));
        let is_evicted = || {
            let mut is_evicted = false;
            scope.forget_old_uses();
            scope.unless_used(game, || is_evicted = true);
            is_evicted
        };
        for _ in 0..2 {
            scope.mark_used(game);
            rig.pass(59).await;
            assert!(!is_evicted());
        }
        rig.pass(1).await;
        assert!(is_evicted());
    }
}
