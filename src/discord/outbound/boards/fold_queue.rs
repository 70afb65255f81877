//! Decides when each fold runs. A fold is the edit that shortens an outdated message.
//!
//! Nobody waits for a fold, so moves go first: only a few folds run at a time, and none during a burst
//! of moves. Once folds are late, more of them run, burst or not. The number of unfinished folds is bounded.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{OwnedSemaphorePermit, Semaphore},
    time::{Instant, sleep_until, timeout},
};

use crate::discord::tasks::Tasks;

/// If this many folds are waiting, here or for a rate limit, further boards stay as they are.
const MAX_BACKLOG: usize = 20_000;
const AT_ONCE: usize = 32;
/// A fold that has waited this long may use one of the [`LATE_AT_ONCE`] extra slots.
const LATE_AFTER: Duration = Duration::from_secs(5);
const LATE_AT_ONCE: usize = 224;
/// A fold that takes longer than this is probably waiting for its channel's rate limit, so it gives
/// its slot to the next fold.
const STUCK_AFTER: Duration = Duration::from_millis(500);
/// A burst is on while more than [`BURST_FOLDS`] are queued in this time.
const BURST_WINDOW: Duration = Duration::from_millis(100);
const BURST_FOLDS: usize = 150;

/// Holds each waiting fold as a `T`, which is much smaller than a task would be.
pub struct FoldQueue<T> {
    state: Mutex<State<T>>,
    /// A fold holds one of these permits until it has ended.
    backlog: Arc<Semaphore>,
    prompt: Arc<Semaphore>,
    late: Arc<Semaphore>,
    tasks: Tasks,
}

struct State<T> {
    /// Each fold with the time from which it is late. A task works through these while there are any.
    waiting: VecDeque<(Instant, T, OwnedSemaphorePermit)>,
    window_ends: Instant,
    queued_in_window: usize,
    burst_ends: Instant,
}

impl<T: Send + 'static> FoldQueue<T> {
    pub fn new(tasks: Tasks) -> Self {
        let now = Instant::now();
        let state = State {
            waiting: VecDeque::new(),
            window_ends: now,
            queued_in_window: 0,
            burst_ends: now,
        };
        let [backlog, prompt, late] =
            [MAX_BACKLOG, AT_ONCE, LATE_AT_ONCE].map(Semaphore::new).map(Arc::new);
        Self { state: Mutex::new(state), backlog, prompt, late, tasks }
    }

    /// Queues a fold, or gives it back if the backlog is full. `run` carries out this fold, and may be
    /// used for later ones too.
    pub fn push<F>(
        self: &Arc<Self>,
        fold: T,
        run: impl Fn(T) -> F + Send + 'static,
    ) -> Result<(), T>
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let Ok(in_backlog) = Arc::clone(&self.backlog).try_acquire_owned() else {
            return Err(fold);
        };
        let (now, state) = (Instant::now(), &mut *self.state());
        state.count_arrival(now);
        state.waiting.push_back((now + LATE_AFTER, fold, in_backlog));
        if state.waiting.len() == 1 {
            self.tasks.spawn(Arc::clone(self).drain(run));
        }
        Ok(())
    }

    async fn drain<F>(self: Arc<Self>, run: impl Fn(T) -> F)
    where
        F: Future<Output = ()> + Send + 'static,
    {
        let mut next_is_late_at = self.state().waiting.front().map(|&(late_at, ..)| late_at);
        while let Some(late_at) = next_is_late_at {
            let slot = self.free_slot(late_at).await;
            let mut state = self.state();
            let Some((_, fold, in_backlog)) = state.waiting.pop_front() else { return };
            next_is_late_at = state.waiting.front().map(|&(late_at, ..)| late_at);
            drop(state);
            let mut edit = Box::pin(run(fold));
            self.tasks.spawn(async move {
                let is_stuck = timeout(STUCK_AFTER, &mut edit).await.is_err();
                drop(slot);
                if is_stuck {
                    edit.await;
                }
                drop(in_backlog);
            });
        }
    }

    async fn free_slot(&self, late_at: Instant) -> Option<OwnedSemaphorePermit> {
        let prompt = async {
            while let Some(burst_ends) = self.burst_ends() {
                sleep_until(burst_ends).await;
            }
            Arc::clone(&self.prompt).acquire_owned().await
        };
        let late = async {
            sleep_until(late_at).await;
            Arc::clone(&self.late).acquire_owned().await
        };
        tokio::select! {
            biased;
            slot = prompt => slot.ok(),
            slot = late => slot.ok(),
        }
    }

    /// `None` unless a burst is on.
    fn burst_ends(&self) -> Option<Instant> {
        Some(self.state().burst_ends).filter(|&ends| ends > Instant::now())
    }

    fn state(&self) -> MutexGuard<'_, State<T>> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl<T> State<T> {
    fn count_arrival(&mut self, now: Instant) {
        if now >= self.window_ends {
            (self.window_ends, self.queued_in_window) = (now + BURST_WINDOW, 0);
        }
        self.queued_in_window += 1;
        if self.queued_in_window > BURST_FOLDS {
            self.burst_ends = self.window_ends + BURST_WINDOW;
        }
    }
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// Measures how long each fold waits, if `together` are queued every millisecond and each takes
    /// `latency`.
    async fn waits(count: usize, together: usize, latency: Duration) -> Vec<Duration> {
        let (tasks, waits) = (Tasks::default(), Arc::new(Mutex::new(Vec::new())));
        let queue = Arc::new(FoldQueue::new(tasks.clone()));
        for number in 1..=count {
            let waits = Arc::clone(&waits);
            let run = move |queued_at: Instant| {
                waits.lock().unwrap().push(queued_at.elapsed());
                sleep(latency)
            };
            queue.push(Instant::now(), run).unwrap();
            if number % together == 0 {
                sleep(Duration::from_millis(1)).await;
            }
        }
        tasks.shut_down(Duration::from_secs(3600)).await;
        let waits = waits.lock().unwrap().clone();
        assert_eq!(waits.len(), count);
        waits
    }

    #[tokio::test(start_paused = true)]
    async fn folds_keep_up_with_a_crowd_that_stays() {
        let longest = waits(20_000, 1, Duration::from_millis(200)).await.into_iter().max();
        assert_eq!(longest, Some(LATE_AFTER));
    }

    #[tokio::test(start_paused = true)]
    async fn folds_wait_for_the_end_of_a_burst_unless_they_are_late() {
        let quick = Duration::from_millis(1);
        assert_eq!(waits(2_000, 1, quick).await.into_iter().max(), Some(Duration::ZERO));
        let in_a_second = waits(2_000, 2, quick).await.into_iter().max().unwrap();
        assert!(in_a_second > Duration::from_secs(1) && in_a_second < Duration::from_secs(2));
        assert_eq!(waits(20_000, 2, quick).await.into_iter().max(), Some(LATE_AFTER));
    }

    #[tokio::test(start_paused = true)]
    async fn a_full_backlog_has_room_again_only_once_a_fold_has_ended() {
        let queue = Arc::new(FoldQueue::new(Tasks::default()));
        let push = || queue.push((), |()| sleep(Duration::from_secs(60))).is_ok();
        assert_eq!((0..).take_while(|_| push()).count(), MAX_BACKLOG);
        sleep(Duration::from_secs(59)).await;
        assert!(!push());
        sleep(Duration::from_secs(2)).await;
        assert!(push());
    }

    #[tokio::test(start_paused = true)]
    async fn a_stuck_fold_lets_the_next_go_ahead() {
        let waits = waits(AT_ONCE + 1, 1, Duration::from_secs(60)).await;
        assert_eq!(waits[AT_ONCE - 1], Duration::ZERO);
        assert!((Duration::from_millis(1)..=STUCK_AFTER).contains(&waits[AT_ONCE]));
    }
}
