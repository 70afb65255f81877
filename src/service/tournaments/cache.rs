//! The tournaments that are not closed, in memory, each with a lock.

use std::sync::Arc;

use dashmap::DashMap;
use tokio::sync::{Mutex, Notify};

use super::{change::TournamentChange, sql, tournament::Tournament};
use crate::{
    db::{Database, DbError},
    service::{IdGenerator, PlayerId, TournamentId, TournamentRefusal, commit::Watchers},
};

pub struct TournamentCache {
    db: Arc<Database>,
    ids: Arc<IdGenerator>,
    watchers: Arc<Watchers>,
    entries: DashMap<TournamentId, Entry>,
    /// This is notified whenever a tournament changes, to wake the scheduler.
    pub changed: Notify,
}

struct Entry {
    tournament: Arc<Tournament>,
    lock: Arc<Mutex<()>>,
}

impl TournamentCache {
    pub fn new(db: Arc<Database>, ids: Arc<IdGenerator>, watchers: Arc<Watchers>) -> Self {
        Self { db, ids, watchers, entries: DashMap::new(), changed: Notify::new() }
    }

    pub fn get(&self, id: TournamentId) -> Option<Arc<Tournament>> {
        self.entries.get(&id).map(|entry| Arc::clone(&entry.tournament))
    }

    /// As [`Self::get`], but a closed tournament is read from the database.
    pub async fn get_or_read(&self, id: TournamentId) -> Result<Option<Arc<Tournament>>, DbError> {
        match self.get(id) {
            None => Ok(sql::tournament(&self.db, id).await?.map(Arc::new)),
            cached => Ok(cached),
        }
    }

    pub fn all(&self) -> Vec<Arc<Tournament>> {
        self.entries.iter().map(|entry| Arc::clone(&entry.tournament)).collect()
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
        let lock = self.entries.get(&id).map(|entry| Arc::clone(&entry.lock));
        let lock = lock.ok_or(TournamentRefusal::Over)?.lock_owned().await;
        let tournament = self.get(id).ok_or(TournamentRefusal::Over)?;
        Ok(TournamentChange::new(lock, Tournament::clone(&tournament), Arc::clone(&self.ids)))
    }

    /// Caches a tournament's committed state, and tells the watchers.
    pub fn publish(&self, tournament: Tournament) {
        let (id, tournament) = (tournament.info.id, Arc::new(tournament));
        if tournament.closed {
            self.entries.remove(&id);
        } else {
            let new_entry = || Entry { tournament: Arc::clone(&tournament), lock: Arc::default() };
            self.entries.entry(id).or_insert_with(new_entry).tournament = Arc::clone(&tournament);
        }
        self.changed.notify_one();
        self.watchers.each(|watcher| watcher.tournament_changed(&tournament));
    }

    /// Publishes the tournament as the database has it. If it is cached, the caller must hold its lock.
    pub async fn reload(&self, id: TournamentId) -> Result<(), DbError> {
        if let Some(stored) = sql::tournament(&self.db, id).await? {
            self.publish(stored);
        }
        Ok(())
    }

    /// Call this after a player is forgotten, which changes their tournaments without a step.
    pub async fn reload_those_of(&self, player: PlayerId) -> Result<(), DbError> {
        for id in self.involving(player) {
            if let Ok(_locked) = self.open(id).await {
                self.reload(id).await?;
            }
        }
        Ok(())
    }
}
