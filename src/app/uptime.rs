//! The time that counts against players: while the bot hears them and can save their moves.

use std::{
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::{Duration, Instant},
};

use super::App;
use crate::{rules::Uptime, store::Write};

const HEARTBEAT: Duration = Duration::from_secs(1);
/// How far up-time runs on one heartbeat. A frozen process or a failing disk costs no more.
const LEASE: Duration = Duration::from_millis(1500);

pub struct Clock(Mutex<State>);

struct State {
    base: Uptime,
    /// When the lease began, or `None` while the bot is cut off.
    since: Option<Instant>,
}

impl State {
    fn now(&self) -> Uptime {
        self.base + self.since.map_or(Duration::ZERO, |since| since.elapsed().min(LEASE))
    }

    fn restart(&mut self, running: bool) {
        *self = Self { base: self.now(), since: running.then(Instant::now) };
    }
}

impl Clock {
    pub fn new(base: Uptime) -> Self {
        Self(Mutex::new(State { base, since: None }))
    }

    pub fn now(&self) -> Uptime {
        self.state().now()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    /// Says whether every player's commands can reach the bot.
    pub fn set_hearing(&self, hearing: bool) {
        self.clock.state().restart(hearing && !self.closing.is_cancelled());
    }

    pub fn is_hearing(&self) -> bool {
        self.clock.state().since.is_some()
    }

    /// Stores the up-time each second, and lets it run on only if that worked.
    pub async fn keep_time(self: Arc<Self>) {
        while self.closing.run_until_cancelled(tokio::time::sleep(HEARTBEAT)).await.is_some() {
            self.limits.sweep();
            let idle = self.is_writable() && (self.live.len() == 0 || !self.is_hearing());
            if idle || self.store.commit(vec![Write::Heartbeat(self.clock.now())]).await.is_ok() {
                let mut state = self.clock.state();
                let running = state.since.is_some();
                state.restart(running);
            }
        }
    }
}
