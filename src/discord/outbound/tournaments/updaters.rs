//! Runs one task for each open tournament, and passes the tournament's latest state to that task.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use dashmap::{DashMap, Entry};
use tokio::sync::watch;

use super::{standings::StandingsMessage, threads::TournamentThreads};
use crate::{
    discord::tasks::Tasks,
    service::{App, TournamentId, tournaments::Tournament},
};

pub struct TournamentUpdaters {
    app: Arc<App>,
    standings: StandingsMessage,
    threads: TournamentThreads,
    tasks: Tasks,
    running: DashMap<TournamentId, Updater>,
}

struct Updater {
    latest: watch::Sender<Arc<Tournament>>,
    /// Whether the standings message is to be edited even if its text has not changed.
    force_edit: Arc<AtomicBool>,
}

impl TournamentUpdaters {
    pub fn new(
        app: Arc<App>,
        standings: StandingsMessage,
        threads: TournamentThreads,
        tasks: Tasks,
    ) -> Self {
        Self { app, standings, threads, tasks, running: DashMap::new() }
    }

    /// Passes the tournament's new state to its task, and starts the task if there is none.
    /// `resumed` says that the tournament comes from an earlier run, which may have created a
    /// thread without storing it.
    pub fn update(self: &Arc<Self>, tournament: &Arc<Tournament>, resumed: bool) {
        let id = tournament.info.id;
        match self.running.entry(id) {
            Entry::Occupied(updater) if tournament.closed => drop(updater.remove()),
            Entry::Occupied(updater) => drop(updater.get().latest.send_replace(tournament.clone())),
            Entry::Vacant(_) if tournament.closed => {}
            Entry::Vacant(slot) => {
                let (sender, latest) = watch::channel(tournament.clone());
                let force_edit = Arc::new(AtomicBool::new(false));
                slot.insert(Updater { latest: sender, force_edit: force_edit.clone() });
                let updaters = self.clone();
                self.tasks.spawn_until_closing(async move {
                    let (handled, shown) = watch::channel(None);
                    tokio::join!(
                        updaters.standings.keep_current(latest.clone(), &force_edit, handled),
                        updaters.manage_until_closed(latest, shown, resumed)
                    );
                });
            }
        }
    }

    /// Looks after the threads, and closes the tournament once they are archived and its standings
    /// message has reached its last revision. A correction in between makes it start over.
    async fn manage_until_closed(
        &self,
        latest: watch::Receiver<Arc<Tournament>>,
        mut shown: watch::Receiver<Option<u32>>,
        resumed: bool,
    ) {
        loop {
            self.threads.manage(latest.clone(), resumed).await;
            let tournament = Arc::clone(&latest.borrow());
            let (id, revision) = (tournament.info.id, tournament.revision);
            let is_shown = shown.wait_for(|&shown| shown >= Some(revision)).await.is_ok();
            // The watch has ended if another process has closed the tournament.
            if !is_shown || latest.has_changed().is_err() {
                return;
            }
            // If closing fails, the next start finds nothing left to do and closes the tournament then.
            if self.app.tournaments.close(id, revision).await != Ok(false) {
                return;
            }
        }
    }

    /// Has the standings message posted again if it was deleted. The bot receives no event for a
    /// deleted message, so only an edit can find out.
    pub fn check_standings_message(&self, id: TournamentId) {
        if let Some(updater) = self.running.get(&id) {
            updater.force_edit.store(true, Ordering::Relaxed);
            updater.latest.send_modify(|_| ());
        }
    }
}
