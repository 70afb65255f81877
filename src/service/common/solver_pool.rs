//! Runs the solver on a bounded number of threads, apart from the async runtime's workers.

use std::{num::NonZero, sync::Arc};

use dashmap::DashSet;
use tokio::sync::Semaphore;

use super::{
    player::PlayerId,
    refusal::{CoachRefusal, InternalError, Refusal},
};

/// Each kind of work has its own queue, so that a slow kind delays no other.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum SolverQueue {
    /// Short searches: the easy and normal bots' moves, pairings, and the daily's par.
    Quick,
    /// The hard and master bots' moves, and a spectator's exact chance to win.
    Deep,
    Hint,
    Review,
    /// The solver's count for a dare's secret, which with 4 or 5 digits takes several searches.
    Dare,
}

pub struct SolverPool {
    permits: [Arc<Semaphore>; 5],
    waiting: DashSet<(PlayerId, SolverQueue)>,
}

/// A player's place in a queue, which is given up when this is dropped. Each player has at most one
/// in each queue, so nobody can fill a queue alone.
pub struct QueuePlace<'a>(&'a SolverPool, (PlayerId, SolverQueue));

impl Drop for QueuePlace<'_> {
    fn drop(&mut self) {
        self.0.waiting.remove(&self.1);
    }
}

impl Default for SolverPool {
    fn default() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        let permits = std::array::from_fn(|_| Arc::new(Semaphore::new(cores.div_ceil(2).min(4))));
        Self { permits, waiting: DashSet::new() }
    }
}

impl SolverPool {
    /// Refuses a player who is waiting in this queue already.
    pub fn take_place(
        &self,
        player: PlayerId,
        queue: SolverQueue,
    ) -> Result<QueuePlace<'_>, CoachRefusal> {
        let free = self.waiting.insert((player, queue));
        free.then(|| QueuePlace(self, (player, queue))).ok_or(CoachRefusal::StillThinking)
    }

    pub async fn run<T: Send + 'static>(
        &self,
        queue: SolverQueue,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let permits = Arc::clone(&self.permits[queue as usize]);
        let permit = permits.acquire_owned().await.or(Err(InternalError::Fault))?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        Ok(task.await.or(Err(InternalError::Fault))?)
    }
}
