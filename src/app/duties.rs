//! What happens without a command: the bot's turns, warnings and deadlines.
//!
//! A duty is never stored. It follows from the game, so a restart finds it again.

use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::sync::Notify;

use super::{App, Refusal, change::Change, thinking::Effort};
use crate::{
    id::GameId,
    rules::{Action, Format, Level, Play, Seat, Stop, Uptime, View},
    solver::play::choose_move,
    store::Record,
};

pub const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How late a warning or a deadline may be noticed.
const TICK: Duration = Duration::from_millis(100);

/// Each live game's next duty, soonest first.
#[derive(Default)]
pub struct Agenda {
    entries: Mutex<BTreeSet<(Uptime, GameId)>>,
    /// The bot's turn does not wait for a tick.
    urgent: Notify,
}

impl Agenda {
    pub fn replace(&self, before: Option<&Record>, after: &Record) {
        let mut entries = self.entries();
        if let Some(entry) = before.and_then(entry) {
            entries.remove(&entry);
        }
        entries.extend(entry(after));
        if bots_level(after).is_some() {
            self.urgent.notify_one();
        }
    }

    fn take_due(&self, now: Uptime) -> Option<GameId> {
        let mut entries = self.entries();
        entries.first().filter(|&&(due, _)| due <= now)?;
        entries.pop_first().map(|(_, game)| game)
    }

    fn entries(&self) -> MutexGuard<'_, BTreeSet<(Uptime, GameId)>> {
        self.entries.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn entry(record: &Record) -> Option<(Uptime, GameId)> {
    let at_once = bots_level(record).map(|_| Uptime::default());
    Some((at_once.or(record.game.warning()).or(record.game.deadline())?, record.id))
}

/// The bot's level, if it is the one to move.
fn bots_level(record: &Record) -> Option<Level> {
    match (record.game.format(), record.game.actor()) {
        (Format::Practice { level, .. }, Some(Seat::Guest)) => Some(level),
        _ => None,
    }
}

/// All that the bot's strategy is given.
fn bots_view(record: &Record) -> Option<(Level, View)> {
    let Play::Duel(duel) = record.game.play()? else { return None };
    Some((bots_level(record)?, duel.view(Seat::Guest)))
}

impl App {
    /// Carries out each duty as it falls due, until the app winds down.
    pub async fn keep_duties(self: Arc<Self>) {
        while !self.closing.is_cancelled() {
            while let Some(game) = self.agenda.take_due(self.clock.now()) {
                let app = Arc::clone(&self);
                self.tasks.spawn(async move {
                    let attempt = Arc::clone(&app);
                    let done = tokio::spawn(async move { attempt.do_duty(game).await }).await;
                    if !matches!(done, Ok(Ok(()))) {
                        app.closing.run_until_cancelled(tokio::time::sleep(RETRY_AFTER)).await;
                        if let Some((_lock, record)) = app.live.lock_game(game).await {
                            app.agenda.replace(None, &record);
                        }
                    }
                });
            }
            let _ = tokio::time::timeout(TICK, self.agenda.urgent.notified()).await;
        }
    }

    /// Carries out what is due now, one duty after another, for a caller that waits its turn.
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        while let Some(game) = self.agenda.take_due(self.clock.now()) {
            self.do_duty(game).await?;
        }
        Ok(())
    }

    /// A game that has moved on has its next duty on the agenda already, and needs nothing here.
    async fn do_duty(&self, game: GameId) -> Result<(), Refusal> {
        let Some(seen) = self.live.get(game) else { return Ok(()) };
        let mut chosen = None;
        if let Some((level, view)) = bots_view(&seen) {
            let effort = if level >= Level::Hard { Effort::Deep } else { Effort::Quick };
            let think =
                self.thinking.run(effort, move || choose_move(level, &view, &mut rand::rng()));
            let Some(mv) = self.closing.run_until_cancelled(think).await else { return Ok(()) };
            chosen = Some(Action::Move(Seat::Guest, mv?));
        }
        let Some((lock, record)) = self.live.lock_game(game).await else { return Ok(()) };
        let is_due = |at: Option<Uptime>| at.is_some_and(|at| at <= self.clock.now());
        let action = match chosen {
            _ if record.game.progress() != seen.game.progress() => return Ok(()),
            Some(action) => action,
            None if is_due(record.game.warning()) => Action::Warn,
            None if is_due(record.game.deadline()) => Action::Stop(Stop::Expire),
            None => return Ok(()),
        };
        Change::of(self, &lock, record).act(action)?.commit(None).await.map(drop)
    }
}
