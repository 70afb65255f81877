//! Discord's rate limits, as its answers tell them.

use std::{
    sync::{Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use dashmap::DashMap;
use reqwest::header::HeaderMap;
use serenity::http::{LightMethod, RatelimitingBucket};
use tokio::{
    sync::{Semaphore, SemaphorePermit},
    time::{Instant, sleep_until},
};

/// A little under the 50 requests a second that most bots are allowed.
const SPACING: Duration = Duration::from_millis(22);
/// Larger bots and proxies have higher limits, so spacing applies only this long after a global
/// 429.
const CAUTION: Duration = Duration::from_secs(600);
/// A backlog runs into the global limit with at most this many requests.
const MAX_IN_FLIGHT: usize = 40;
/// Too many 429s get the host blocked, whatever they say about waiting.
const MIN_WAIT: Duration = Duration::from_millis(100);
const MAX_WAIT: Duration = Duration::from_secs(3600);

pub type Bucket = (RatelimitingBucket, LightMethod);

pub struct Pacing {
    in_flight: Semaphore,
    /// Only the buckets that are empty, each with the time when it fills again.
    held: DashMap<Bucket, Instant>,
    global: Mutex<Option<Global>>,
}

struct Global {
    next_slot: Instant,
    until: Instant,
}

impl Pacing {
    pub fn new() -> Self {
        Self {
            in_flight: Semaphore::new(MAX_IN_FLIGHT),
            held: DashMap::new(),
            global: Mutex::new(None),
        }
    }

    /// The permit is to be held until the request is answered.
    pub async fn wait(&self, bucket: Bucket) -> Option<SemaphorePermit<'_>> {
        if let Some(until) = self.held.get(&bucket).map(|until| *until) {
            sleep_until(until).await;
        }
        let permit = self.in_flight.acquire().await.ok();
        if let Some(slot) = self.take_slot() {
            sleep_until(slot).await;
        }
        permit
    }

    pub fn hold(&self, bucket: Bucket, wait: Duration) {
        let now = Instant::now();
        self.held.retain(|_, until| *until > now);
        self.held.insert(bucket, now + wait);
    }

    pub fn hold_all(&self, wait: Duration) {
        let (free, mut global) = (Instant::now() + wait, self.global());
        let next_slot = global.as_ref().map_or(free, |global| global.next_slot.max(free));
        *global = Some(Global { next_slot, until: next_slot + CAUTION });
    }

    fn take_slot(&self) -> Option<Instant> {
        let (now, mut global) = (Instant::now(), self.global());
        let global = global.as_mut().filter(|global| global.until > now)?;
        let slot = global.next_slot.max(now);
        global.next_slot = slot + SPACING;
        Some(slot)
    }

    fn global(&self) -> MutexGuard<'_, Option<Global>> {
        self.global.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// What an answer's headers say about limits.
pub struct Headers {
    /// How long the route's bucket stays empty, if it is.
    pub exhausted_for: Option<Duration>,
    pub global: bool,
    retry_after: Option<Duration>,
}

impl Headers {
    pub fn read(headers: &HeaderMap) -> Self {
        let number = |name| headers.get(name)?.to_str().ok()?.parse::<f64>().ok();
        let empty = number("x-ratelimit-remaining") == Some(0.0);
        Self {
            exhausted_for: number("x-ratelimit-reset-after").filter(|_| empty).and_then(seconds),
            global: headers.contains_key("x-ratelimit-global"),
            retry_after: number("retry-after").and_then(seconds),
        }
    }

    /// The body's figure comes first, because `Retry-After` is rounded up to whole seconds.
    pub fn wait_after_429(&self, in_body: Option<f64>) -> Duration {
        let told = in_body.and_then(seconds).or(self.retry_after).max(self.exhausted_for);
        told.unwrap_or(Duration::from_secs(1)).max(MIN_WAIT)
    }
}

fn seconds(seconds: f64) -> Option<Duration> {
    Duration::try_from_secs_f64(seconds).ok().map(|wait| wait.min(MAX_WAIT))
}
