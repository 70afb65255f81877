//! Applies the other processes' changes to this process's caches, in order, and publishes them to the
//! watchers as if they had been made here.

use std::{
    collections::VecDeque,
    sync::{Arc, atomic::Ordering},
    time::Duration,
};

use futures_util::future::join_all;
use tokio::time::{Instant, sleep, sleep_until};

use super::cache_sync::CacheSync;
use crate::{
    db::{Cluster, Result},
    service::{
        GameId, HEARTBEAT, IdGenerator, TournamentId,
        commit::{
            ChangeEvent, Committer, GameChange, GameCommit, Notification, TimedAction, Watchers,
        },
        games::{GameLock, GameOutline, GameRecord, GameRepository},
        players::ChosenLanguages,
        tournaments::{TournamentCache, TournamentStep},
    },
};

const RETRY_AFTER: Duration = Duration::from_millis(100);
/// Once this many callers wait at a time, reads begin [`BUSY_INTERVAL`] apart, so that more callers
/// share each one.
const BUSY_CALLERS: u64 = 8;
const BUSY_INTERVAL: Duration = Duration::from_millis(10);
/// Games that must be read from the database are read together, for this many changes at a time.
const READ_AHEAD: usize = 32;

pub struct ChangeFeed {
    pub(in crate::service) cache_sync: Arc<CacheSync>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) watchers: Arc<Watchers>,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) tournament_cache: Arc<TournamentCache>,
    pub(in crate::service) languages: Arc<ChosenLanguages>,
}

impl ChangeFeed {
    /// Reads whenever a caller waits, a notification arrives or a second has passed. It never returns.
    pub async fn run(&self, cluster: &Cluster) {
        let CacheSync { asked, wake_feed, served, .. } = &*self.cache_sync;
        let mut pending = VecDeque::new();
        loop {
            let (asked, began) = (asked.load(Ordering::Acquire), Instant::now());
            let is_busy = asked - served.borrow().0 >= BUSY_CALLERS;
            let outcome = self.read_and_apply(cluster, &mut pending).await;
            let has_failed = outcome.is_err();
            if let (Err(error), Ok(())) = (&outcome, &served.borrow().1) {
                tracing::warn!(%error, "the other processes' changes cannot be read");
            }
            served.send_modify(|served| *served = (asked, outcome));
            if is_busy {
                sleep_until(began + BUSY_INTERVAL).await;
            }
            tokio::select! {
                () = wake_feed.notified(), if !has_failed => {}
                () = cluster.changes_arrived() => {}
                () = sleep(if has_failed { RETRY_AFTER } else { HEARTBEAT }) => {}
            }
        }
    }

    /// After a failure, the changes that were not applied stay in `pending` for the next call.
    async fn read_and_apply(
        &self,
        cluster: &Cluster,
        pending: &mut VecDeque<ChangeEvent>,
    ) -> Result<()> {
        // A line that cannot be parsed comes from a newer release, and is of no use to this one.
        let lines = cluster.read_changes().await?;
        pending.extend(lines.iter().filter_map(|line| serde_json::from_str(line).ok()));
        while !pending.is_empty() {
            let read_ahead = async |event: &ChangeEvent| match event {
                ChangeEvent::Game(change)
                    if change.actions.is_none() && self.follows(&change.game) =>
                {
                    self.games.read(change.game.id, Some(change.revision)).await.ok()?
                }
                _ => None,
            };
            for record in
                join_all(Vec::from_iter(pending.iter().take(READ_AHEAD).map(read_ahead))).await
            {
                match self.apply(&pending[0], record).await {
                    Err(error) if error.is_unreadable() => {
                        tracing::error!(%error, "a change is skipped")
                    }
                    outcome => outcome?,
                }
                pending.pop_front();
            }
        }
        Ok(())
    }

    async fn apply(&self, event: &ChangeEvent, read_ahead: Option<GameRecord>) -> Result<()> {
        match *event {
            ChangeEvent::Game(ref change) => self.apply_to_game(change, read_ahead).await?,
            ChangeEvent::Tournament { id, revision, ref steps } => {
                self.apply_to_tournament(id, revision, steps.as_deref()).await?
            }
            ChangeEvent::Announcement(ref announcement) => {
                self.ids.skip_past(announcement.id.0);
                let _publishing = self.committer.publishing.read().await;
                self.watchers.each(|watcher| watcher.announcement_added(announcement));
            }
            ChangeEvent::Timer(game, timer) => {
                let _lock = self.lock_changed(game).await;
                self.games.timers.mirror(game, timer);
            }
            ChangeEvent::Seen(game, progress) => {
                let _lock = self.lock_changed(game).await;
                self.games.timers.mark_shown_elsewhere(game, progress);
            }
            ChangeEvent::Told(game, seat, progress) => {
                let _lock = self.lock_changed(game).await;
                self.games.timers.mark_told_elsewhere(game, seat, progress);
            }
            ChangeEvent::Notification(ref notification) => {
                match *notification {
                    Notification::Forgotten(player) => {
                        self.languages.reload(player).await?;
                        self.tournament_cache.reload_those_of(player).await?;
                    }
                    Notification::LanguageChosen(player) => self.languages.reload(player).await?,
                    _ => {}
                }
                self.watchers.each(|watcher| watcher.notified(notification));
            }
        }
        Ok(())
    }

    /// Locks a game that another process has changed. That process may have seen a commit of this one
    /// that is not yet in our own cache, and taking the lock waits for that commit.
    async fn lock_changed(&self, game: GameId) -> GameLock {
        let lock = self.games.live.lock(game).await;
        self.games.ongoing_reads.note_change(game);
        lock
    }

    /// Whether this process applies the game's changes to its cache.
    fn follows(&self, game: &GameOutline) -> bool {
        self.games.scope.includes(game) || self.games.live.get(game.id).is_some()
    }

    async fn apply_to_game(
        &self,
        change: &GameChange,
        read_ahead: Option<GameRecord>,
    ) -> Result<()> {
        self.ids.skip_past(change.game.id.0);
        for notice in &change.notices {
            self.ids.skip_past(notice.id.0);
        }
        let _lock = self.lock_changed(change.game.id).await;
        if self.follows(&change.game) {
            self.cache_and_publish(change, read_ahead).await?;
        }
        self.watchers.each(|watcher| watcher.any_game_changed(&change.game, change.cause));
        Ok(())
    }

    async fn cache_and_publish(
        &self,
        change: &GameChange,
        read_ahead: Option<GameRecord>,
    ) -> Result<()> {
        let GameChange {
            game: GameOutline { id: game, .. },
            revision,
            advanced,
            cause,
            claimed,
            ..
        } = *change;
        let cached = self.games.live.get(game);
        let record = match read_ahead.or_else(|| replayed(cached.as_deref()?, change)) {
            None => self.games.read(game, Some(revision)).await?,
            record => record,
        };
        let Some(record) = record.map(Arc::new) else {
            self.games.uncache(game);
            return Ok(());
        };
        // A game may be missing from the cache because it has ended. A change from before its end must
        // not cache it again. A spectator's prediction can arrive that late, because it conflicts with no move.
        let is_outdated = cached.is_none()
            && record.game.ending().is_none()
            && !self.games.is_live_in_database(game).await?;
        if cached.is_none() && !advanced && !is_outdated {
            self.games.cache_with_stored_clock(&record).await?;
        }
        let _publishing = self.committer.publishing.read().await;
        if !is_outdated
            && self.games.live.get(game).is_none_or(|cached| cached.game.revision() <= revision)
        {
            self.games.cache(&record);
        }
        let (game_view, notices) = (self.games.view(&record), change.notices.clone());
        let commit = GameCommit { game_view, advanced, notices, cause, claimed };
        self.watchers.each(|watcher| watcher.game_changed(&commit));
        Ok(())
    }

    async fn apply_to_tournament(
        &self,
        id: TournamentId,
        revision: u32,
        steps: Option<&[TournamentStep]>,
    ) -> Result<()> {
        // Opening a change takes the tournament's lock, which is held until the end of this function.
        let Ok(mut locked) = self.tournament_cache.open(id).await else {
            return self.tournament_cache.lock_and_reload(id).await;
        };
        let missing = revision.saturating_sub(locked.tournament.revision) as usize;
        match steps {
            _ if missing == 0 => {}
            Some(steps) if steps.len() == missing => {
                for step in steps {
                    locked.tournament.apply(step);
                }
                self.tournament_cache.publish(locked.tournament.clone());
            }
            _ => self.tournament_cache.reload(id).await?,
        }
        Ok(())
    }
}

/// The cached game after the change's actions. `None` unless those follow on from its revision.
fn replayed(cached: &GameRecord, change: &GameChange) -> Option<GameRecord> {
    let mut record = cached.clone();
    for &TimedAction(at, action) in change.actions.as_ref()? {
        record.apply(action, at).ok()?;
    }
    (record.game.revision() == change.revision).then_some(record)
}
