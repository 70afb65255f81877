//! Bounded pools for the solver, off the runtime's workers.

use std::{num::NonZero, sync::Arc};

use tokio::sync::Semaphore;

use super::Refusal;

/// Each kind of work has its own queue, so that a slow kind delays no other.
#[derive(Clone, Copy)]
pub enum Effort {
    /// The weaker levels' turns, and the daily's par.
    Quick,
    /// The stronger levels' turns.
    Deep,
    /// Hints and reviews.
    Study,
}

pub struct Thinking([Arc<Semaphore>; 3]);

impl Thinking {
    pub fn new() -> Self {
        let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
        Self(std::array::from_fn(|_| Arc::new(Semaphore::new(cores.div_ceil(2).min(4)))))
    }

    pub async fn run<T: Send + 'static>(
        &self,
        effort: Effort,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Result<T, Refusal> {
        let pool = Arc::clone(&self.0[effort as usize]);
        let permit = pool.acquire_owned().await.or(Err(Refusal::Fault))?;
        let task = tokio::task::spawn_blocking(move || {
            let _permit = permit;
            work()
        });
        task.await.or(Err(Refusal::Fault))
    }
}
