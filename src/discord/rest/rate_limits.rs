//! Keeps requests within Discord's rate limits. The global limit is known from the start, and the
//! limit of each route's bucket is learnt from the responses.

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use dashmap::DashMap;
use governor::{DefaultDirectRateLimiter, Quota, RateLimiter, clock::Clock};
use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, RatelimitingBucket};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::{Instant, sleep, sleep_until},
};

use super::priority::{Priority, PriorityGuard, PriorityLock};

/// The most requests that are under way at once, not counting those that hang.
const MAX_IN_FLIGHT: usize = 40;
/// The shortest wait after a 429, whatever the response asks for. Too many 429s get the host
/// blocked.
const MIN_WAIT: Duration = Duration::from_millis(100);
const MAX_WAIT: Duration = Duration::from_secs(3600);

/// The share of the global limit for a process without a shard, which still looks up names. It fits
/// within the tenth of the limit that the other processes leave unused.
const SPARE_SHARE: f64 = 0.04;

pub type Bucket = (RatelimitingBucket, LightMethod);

pub struct RateLimits {
    per_second: NonZeroU32,
    /// This process's share of the global limit, and the limiter that enforces that share.
    global: Mutex<(f64, DefaultDirectRateLimiter)>,
    /// Requests wait here for the global limit.
    global_queue: PriorityLock,
    in_flight: Semaphore,
    /// No rate-limited request is sent before this time.
    paused_until: Mutex<Instant>,
    /// The queue of each bucket that is in use. A bucket has one request under way at a time, so
    /// that the next request knows what is left of the bucket's limit.
    bucket_queues: DashMap<Bucket, Arc<PriorityLock>>,
    /// The buckets that are empty, each with the time when it is refilled.
    empty_until: DashMap<Bucket, Instant>,
}

/// The right to send one request now. Hold the slot until the response's rate limit headers have
/// been recorded.
pub struct RequestSlot<'a> {
    pub permit: Option<SemaphorePermit<'a>>,
    route: Option<(&'a RateLimits, Bucket, Arc<PriorityLock>)>,
    guard: Option<PriorityGuard>,
}

impl Drop for RequestSlot<'_> {
    fn drop(&mut self) {
        self.guard = None;
        if let Some((limits, bucket, queue)) = self.route.take() {
            drop(queue);
            limits.bucket_queues.remove_if(&bucket, |_, queue| Arc::strong_count(queue) == 1);
        }
    }
}

impl RateLimits {
    pub fn new(per_second: NonZeroU32) -> Self {
        Self {
            per_second,
            global: Mutex::new((1.0, limiter(per_second, 1.0))),
            global_queue: PriorityLock::default(),
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
            paused_until: Mutex::new(Instant::now()),
            bucket_queues: DashMap::new(),
            empty_until: DashMap::new(),
        }
    }

    pub fn set_share(&self, share: f64) {
        let share = if share > 0.0 { share } else { SPARE_SHARE };
        let mut global = self.global();
        if global.0 != share {
            *global = (share, limiter(self.per_second, share));
        }
    }

    /// Waits for the bucket's queue, for the bucket to refill, and then for the global limit.
    pub async fn wait(&self, bucket: Bucket, priority: Priority) -> RequestSlot<'_> {
        let mut slot = RequestSlot { permit: None, route: None, guard: None };
        let queue = Arc::clone(&self.bucket_queues.entry(bucket).or_default());
        let (_, _, queue) = slot.route.insert((self, bucket, queue));
        slot.guard = Some(queue.lock(priority).await);
        // Only the holder of a bucket's lock can empty the bucket, so one check is enough.
        if let Some(until) = self.empty_until.get(&bucket).map(|until| *until) {
            sleep_until(until).await;
        }
        let _first = self.global_queue.lock(priority).await;
        slot.permit = self.in_flight.acquire().await.ok();
        loop {
            let paused_until = self.paused_until().saturating_duration_since(Instant::now());
            match if paused_until.is_zero() { self.try_acquire_global() } else { Err(paused_until) }
            {
                Ok(()) => return slot,
                Err(wait) => sleep(wait).await,
            }
        }
    }

    /// Counts one request against the global limit, or returns how long to wait until that is
    /// possible.
    fn try_acquire_global(&self) -> Result<(), Duration> {
        let (_, global) = &*self.global();
        global.check().map_err(|early| early.wait_time_from(global.clock().now()))
    }

    fn global(&self) -> MutexGuard<'_, (f64, DefaultDirectRateLimiter)> {
        self.global.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Holds back the bucket's requests for this long.
    pub fn hold(&self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        self.empty_until.retain(|_, until| *until > now);
        self.empty_until.insert(bucket, now + wait);
    }

    /// Holds back every rate-limited request for this long.
    pub fn hold_all(&self, wait: Duration) {
        let mut paused_until = self.paused_until();
        *paused_until = (*paused_until).max(Instant::now() + wait);
    }

    fn paused_until(&self) -> MutexGuard<'_, Instant> {
        self.paused_until.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Builds the limiter for a share of the global limit. A tenth of the limit is left for bursts, and
/// for requests that the network bunches together.
fn limiter(per_second: NonZeroU32, share: f64) -> DefaultDirectRateLimiter {
    let rate = f64::from(per_second.get()) * share;
    let period = Duration::from_secs(1).div_f64(0.9 * rate).max(Duration::from_nanos(1));
    let burst = NonZeroU32::new((rate / 16.0) as u32).unwrap_or(NonZeroU32::MIN);
    RateLimiter::direct(Quota::with_period(period).expect("the period is not 0").allow_burst(burst))
}

/// What a response's headers say about rate limits.
pub struct RateLimitHeaders {
    /// How long the route's bucket stays empty, if this request has emptied it.
    pub exhausted_for: Option<Duration>,
    /// How many requests the route's bucket has left, and the time until it is refilled.
    pub left: Option<(u32, Duration)>,
    pub global: bool,
    pub retry_after: Option<Duration>,
}

impl RateLimitHeaders {
    pub fn read(headers: &HeaderMap) -> Self {
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let remaining = number("x-ratelimit-remaining");
        let refill = number("x-ratelimit-reset-after").and_then(seconds);
        Self {
            exhausted_for: refill.filter(|_| remaining == Some(0.0)),
            left: remaining.map(|count| count as u32).zip(refill),
            global: headers.contains_key("x-ratelimit-global"),
            retry_after: number("retry-after").and_then(seconds),
        }
    }

    /// How long to wait after a 429. The figure in the body is preferred, because the `Retry-After`
    /// header is rounded up to whole seconds.
    pub fn wait_after_429(&self, in_body: Option<f64>) -> Duration {
        let asked = in_body.and_then(seconds).or(self.retry_after).max(self.exhausted_for);
        asked.unwrap_or(Duration::from_secs(1)).max(MIN_WAIT)
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(MAX_WAIT))
}

#[cfg(test)]
mod tests {
    use futures_util::future::join_all;
    use serenity::http::Route;

    use super::*;

    #[tokio::test(start_paused = true)]
    async fn a_burst_keeps_to_its_bucket_on_every_kind_of_route() {
        const REFILL: Duration = Duration::from_secs(5);
        let (user_id, guild_id) = (1.into(), 2.into());
        for route in [
            Route::User { user_id },
            Route::GuildMember { guild_id, user_id },
            Route::UserMeDmChannels,
            Route::ChannelMessages { channel_id: 3.into() },
        ] {
            let limits = RateLimits::new(NonZeroU32::new(10_000).unwrap());
            let bucket = (route.ratelimiting_bucket(), LightMethod::Get);
            let start = Instant::now();
            // Each response takes a moment, and says that the bucket is empty.
            let request = async |_| {
                let _slot = limits.wait(bucket, Priority::Ordinary).await;
                let sent = start.elapsed().as_secs();
                sleep(Duration::from_millis(10)).await;
                limits.hold(bucket, REFILL);
                sent
            };
            assert_eq!(join_all((0..4).map(request)).await, [0, 5, 10, 15], "{route:?}");
            assert!(limits.bucket_queues.is_empty());
        }
    }
}
