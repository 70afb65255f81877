//! Limits how fast new DM channels are opened.
//!
//! Discord publishes no limit for this, but blocks a bot that opens many DM channels in a short
//! time.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::Semaphore,
    time::{Instant, sleep_until},
};

use super::priority::{Priority, PriorityGuard, PriorityLock};

/// How many channels may be opened at once after a quiet time.
const BURST: u32 = 50;
/// The time between two openings once the burst is used up.
const INTERVAL: Duration = Duration::from_millis(500);
/// How many optional DMs may wait for a channel. The last of them already waits for ten minutes.
const MAX_OPTIONAL_WAITING: usize = 1200;
const FIRST_PAUSE: Duration = Duration::from_secs(2);
const LONGEST_PAUSE: Duration = Duration::from_secs(120);

pub struct DmPacing {
    queue: PriorityLock,
    optional_waiting: Semaphore,
    schedule: Mutex<Schedule>,
}

struct Schedule {
    /// When the next channel may be opened. The further this lies in the past, the more of the
    /// burst is left.
    next_opening: Instant,
    /// The time between two openings. It is longer than [`INTERVAL`] if other processes open
    /// channels for the same bot.
    interval: Duration,
    /// How long to open nothing if Discord says again that the bot is too fast.
    next_pause: Duration,
}

/// The right to open one channel. No other permit is granted until this one is dropped, so that a
/// refusal delays all who wait.
pub struct OpeningPermit {
    _guard: PriorityGuard,
}

impl DmPacing {
    pub fn new() -> Self {
        let schedule = Schedule {
            next_opening: with_full_burst(Instant::now()),
            interval: INTERVAL,
            next_pause: FIRST_PAUSE,
        };
        let optional_waiting = Semaphore::new(MAX_OPTIONAL_WAITING);
        Self { queue: PriorityLock::default(), optional_waiting, schedule: Mutex::new(schedule) }
    }

    /// Limits this process to a share of the burst and of the rate. A process with no share has no
    /// games to send DMs for.
    pub fn set_share(&self, share: f64) {
        if share > 0.0 {
            self.schedule().interval = INTERVAL.div_f64(share);
        }
    }

    /// Waits until a channel may be opened. Returns `None`, and uses up nothing, if the channel is
    /// no longer needed by then, or if it is for an optional DM and too many of those are waiting.
    pub async fn wait(
        &self,
        priority: Priority,
        is_needed: impl Fn() -> bool,
    ) -> Option<OpeningPermit> {
        let _waiting = match priority {
            Priority::Optional => Some(self.optional_waiting.try_acquire().ok()?),
            _ => None,
        };
        let guard = self.queue.lock(priority).await;
        while is_needed() {
            match self.count_opening() {
                Ok(()) => return Some(OpeningPermit { _guard: guard }),
                Err(next_opening) => sleep_until(next_opening).await,
            }
        }
        None
    }

    /// Records that Discord has opened a channel, which means that any block is over.
    pub fn opened(&self) {
        self.schedule().next_pause = FIRST_PAUSE;
    }

    /// Stops all openings for a while, after Discord has said that the bot is too fast. The pause
    /// doubles each time, and no burst follows it. Returns how long the pause lasts.
    pub fn pause(&self) -> Duration {
        let mut schedule = self.schedule();
        let now = Instant::now();
        // A refusal that arrives during a pause has the same cause as that pause, and does not
        // lengthen it.
        if schedule.next_opening <= now + schedule.interval {
            schedule.next_opening = now + schedule.next_pause.max(schedule.interval);
            schedule.next_pause = LONGEST_PAUSE.min(schedule.next_pause * 2);
        }
        schedule.next_opening - now
    }

    /// Counts an opening if one is allowed now, or else returns the time of the next.
    fn count_opening(&self) -> Result<(), Instant> {
        let mut schedule = self.schedule();
        let now = Instant::now();
        if schedule.next_opening > now {
            return Err(schedule.next_opening);
        }
        schedule.next_opening = schedule.next_opening.max(with_full_burst(now)) + schedule.interval;
        Ok(())
    }

    fn schedule(&self) -> MutexGuard<'_, Schedule> {
        self.schedule.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// The value of [`Schedule::next_opening`] that allows a whole burst at `now`.
fn with_full_burst(now: Instant) -> Instant {
    now.checked_sub(INTERVAL * (BURST - 1)).unwrap_or(now)
}

#[cfg(test)]
mod tests {
    use tokio::time::sleep;

    use super::*;

    /// Opens channels one after another, and returns the milliseconds from now to each.
    async fn open(pacing: &DmPacing, count: usize) -> Vec<u128> {
        let start = Instant::now();
        let mut times = Vec::new();
        for _ in 0..count {
            pacing.wait(Priority::Ordinary, || true).await.unwrap();
            times.push(start.elapsed().as_millis());
        }
        times
    }

    #[tokio::test(start_paused = true)]
    async fn fifty_channels_open_at_once_and_then_two_a_second() {
        let pacing = DmPacing::new();
        for _ in 0..2 {
            let times = open(&pacing, 54).await;
            assert_eq!(times[49..], [0, 500, 1000, 1500, 2000]);
            sleep(Duration::from_secs(3600)).await;
        }
    }

    #[tokio::test(start_paused = true)]
    async fn two_processes_each_get_half() {
        let pacing = DmPacing::new();
        pacing.set_share(0.5);
        assert_eq!(open(&pacing, 28).await[24..], [0, 500, 1500, 2500]);
    }

    #[tokio::test(start_paused = true)]
    async fn a_channel_that_is_no_longer_needed_leaves_its_turn_to_the_next() {
        let pacing = DmPacing::new();
        let start = Instant::now();
        open(&pacing, 50).await;
        let is_needed = || start.elapsed() < INTERVAL;
        assert!(pacing.wait(Priority::Ordinary, is_needed).await.is_none());
        assert_eq!(open(&pacing, 2).await, [0, 500]);
    }

    #[tokio::test(start_paused = true)]
    async fn only_optional_dms_are_turned_away_when_too_many_wait() {
        let pacing = DmPacing::new();
        open(&pacing, 50).await;
        let wait = async |priority| pacing.wait(priority, || true).await.is_some();
        let crowd = [vec![Priority::Optional; MAX_OPTIONAL_WAITING + 1], vec![Priority::Ordinary]];
        let opened = futures_util::future::join_all(crowd.concat().into_iter().map(wait)).await;
        assert_eq!(opened.iter().filter(|&&is_opened| !is_opened).count(), 1);
        assert_eq!(opened.last(), Some(&true));
    }

    #[tokio::test(start_paused = true)]
    async fn refusals_bring_growing_pauses_with_no_burst_after_them() {
        let pacing = DmPacing::new();
        assert_eq!([pacing.pause(), pacing.pause()], [FIRST_PAUSE; 2]);
        assert_eq!(open(&pacing, 2).await, [2000, 2500]);
        pacing.pause();
        assert_eq!(open(&pacing, 1).await, [4000]);
        pacing.opened();
        assert_eq!(pacing.pause(), FIRST_PAUSE);
    }
}
