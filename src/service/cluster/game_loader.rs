//! Keeps the games of this process's partitions in its cache, and lets the others go.
//!
//! This runs beside the lease manager, whose heartbeats must go on however long the reading takes.

use std::time::Duration;

use tokio::{sync::watch, time::sleep};

use super::partition::Partition;
use crate::service::{HEARTBEAT, games::GameRepository};

const EVICT_EVERY: Duration = Duration::from_secs(10);

/// Loads the games of the `wanted` partitions, and calls `on_loaded` as each is done. It returns when
/// the sender is dropped.
pub async fn load_games(
    games: &GameRepository,
    mut wanted: watch::Receiver<Vec<Partition>>,
    on_loaded: impl Fn() + Sync,
) {
    loop {
        let partitions = wanted.borrow_and_update().clone();
        tokio::select! {
            biased;
            never = keep_loaded(games, &partitions, &on_loaded) => never,
            changed = wanted.changed() => if changed.is_err() { return },
        }
    }
}

async fn keep_loaded(
    games: &GameRepository,
    partitions: &[Partition],
    on_loaded: &(impl Fn() + Sync),
) {
    let mut is_failing = false;
    while let Err(error) = games.load(partitions, on_loaded).await {
        if !std::mem::replace(&mut is_failing, true) {
            tracing::warn!(%error, "a shard's games cannot be read");
        }
        sleep(HEARTBEAT).await;
    }
    loop {
        games.evict_unused().await;
        sleep(EVICT_EVERY).await;
    }
}
