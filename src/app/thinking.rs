//! Bounded pools for the solver, off the runtime's workers.

use std::{num::NonZero, sync::Arc};

use dashmap::DashSet;
use tokio::sync::Semaphore;

use super::Refusal;
use crate::id::UserId;

/// Each kind of work has its own queue, so that a slow kind delays no other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Effort {
    /// The weaker levels' turns, and the daily's par.
    Quick,
    /// The stronger levels' turns.
    Deep,
    Hint,
    Review,
}

pub struct Thinking {
    pools: [Arc<Semaphore>; 4],
    askers: DashSet<(UserId, Effort)>,
}

impl Thinking {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let pools = std::array::from_fn(|_| Arc::new(Semaphore::new(cores.div_ceil(2).min(4))));
        Self { pools, askers: DashSet::new() }
    }

    /// One player has one place in a queue, so that nobody can fill it.
    pub async fn run_for<T: Send + 'static>(
        &self,
        user: UserId,
        effort: Effort,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        if !self.askers.insert((user, effort)) {
            return Err(Refusal::StillThinking);
        }
        let outcome = self.run(effort, work).await;
        self.askers.remove(&(user, effort));
        outcome
    }

    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let pool = Arc::clone(&self.pools[effort as usize]);
        let permit = pool.acquire_owned().await.or(Err(Refusal::Fault))?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        task.await.or(Err(Refusal::Fault))
    }
}
