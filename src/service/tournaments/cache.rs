//! The tournaments that are not closed, in memory, each with a lock.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::Notify;

use super::{
    change::TournamentChange, corrections::Correction, sql, step::TournamentStep,
    tournament::Tournament,
};
use crate::{
    db::{Database, DbError},
    service::{
        IdGenerator, KeyedLocks, PlayerId, Refusal, TournamentId, TournamentRefusal,
        commit::Watchers,
    },
};

pub struct TournamentCache {
    db: Arc<Database>,
    ids: Arc<IdGenerator>,
    watchers: Arc<Watchers>,
    entries: DashMap<TournamentId, Arc<Tournament>>,
    locks: KeyedLocks<TournamentId>,
    /// This is notified whenever a tournament changes, to wake the scheduler.
    pub changed: Notify,
}

impl TournamentCache {
    pub fn new(db: Arc<Database>, ids: Arc<IdGenerator>, watchers: Arc<Watchers>) -> Self {
        Self {
            db,
            ids,
            watchers,
            entries: DashMap::new(),
            locks: KeyedLocks::default(),
            changed: Notify::new(),
        }
    }

    pub fn get(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.entries.get(&id).map(|entry| Arc::clone(&entry))
    }

    /// As [`Self::get`], but a closed tournament is read from the database.
    pub async fn get_or_read(&self, id: TournamentId) -> Result<Option<Arc<Tournament>>, DbError> {
        match self.get(id) {
            None => Ok(sql::tournament(&self.db, id).await?.map(Arc::new)),
            cached => Ok(cached),
        }
    }

    pub fn all(&self) -> Vec<Arc<Tournament>> {
        self.entries.iter().map(|entry| Arc::clone(&entry)).collect()
    }

    /// The tournaments that the player has entered, hosts or co-hosts.
    pub fn involving(&self, player: PlayerId) -> Vec<TournamentId> {
        let mut all = self.all();
        all.retain(|tournament| {
            tournament.entrant(player).is_some()
                || tournament.info.cohosts.contains(&player)
                || tournament.info.host.person() == Some(player)
        });
        all.iter().map(|tournament| tournament.info.id).collect()
    }

    /// Locks the tournament, and begins a change of it. To avoid deadlocks, lock any games first.
    pub async fn open(&self, id: TournamentId) -> Result<TournamentChange, TournamentRefusal> {
        let lock = self.locks.lock(id).await;
        let tournament = self.get(id).ok_or(TournamentRefusal::Over)?;
        Ok(TournamentChange::new(lock, Tournament::clone(&tournament), Arc::clone(&self.ids)))
    }

    /// As [`Self::open`], even if the tournament is closed. The change then begins by reopening it, so
    /// that its commit brings the tournament back into the cache of every process.
    pub async fn reopen(&self, id: TournamentId) -> Result<TournamentChange, Refusal> {
        let lock = self.locks.lock(id).await;
        let tournament = self.get_or_read(id).await?.ok_or(TournamentRefusal::Over)?;
        let mut change =
            TournamentChange::new(lock, Arc::unwrap_or_clone(tournament), Arc::clone(&self.ids));
        if change.tournament.closed {
            change.step(TournamentStep::Correct(Correction::Reopen));
        }
        Ok(change)
    }

    /// Caches a tournament's committed state, and tells the watchers.
    pub fn publish(&self, tournament: Tournament) {
        let (id, tournament) = (tournament.info.id, Arc::new(tournament));
        if tournament.closed {
            self.entries.remove(&id);
        } else {
            self.entries.insert(id, Arc::clone(&tournament));
        }
        self.changed.notify_one();
        self.watchers.each(|watcher| watcher.tournament_changed(&tournament));
    }

    /// Publishes the tournament as the database has it. The caller must hold its lock.
    pub async fn reload(&self, id: TournamentId) -> Result<(), DbError> {
        if let Some(stored) = sql::tournament(&self.db, id).await? {
            self.publish(stored);
        }
        Ok(())
    }

    pub async fn lock_and_reload(&self, id: TournamentId) -> Result<(), DbError> {
        let _lock = self.locks.lock(id).await;
        self.reload(id).await
    }

    /// Call this after a player is forgotten, which changes their tournaments without a step.
    pub async fn reload_those_of(&self, player: PlayerId) -> Result<(), DbError> {
        for id in self.involving(player) {
            self.lock_and_reload(id).await?;
        }
        Ok(())
    }
}
