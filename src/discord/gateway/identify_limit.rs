//! Keeps the bot within its daily allowance of identifies, each of which starts a gateway session.
//! All shards of all processes share the allowance, and Discord resets the token of a bot that
//! exceeds it.

use std::{
    sync::{Mutex, PoisonError},
    time::Duration,
};

use serde::{Deserialize, Serialize};
use tokio::time::Instant;

use crate::discord::storage::DiscordStorage;

/// Discord sorts shards into `max_concurrency` groups. The shards of one group must identify at
/// least this far apart.
const SPACING: Duration = Duration::from_millis(5100);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);
const RETRY_CONFLICT_AFTER: Duration = Duration::from_millis(100);

/// The allowance as Discord states it.
#[derive(Clone, Copy, Deserialize)]
pub struct SessionStartLimit {
    pub total: u32,
    pub remaining: u32,
    /// The milliseconds until the allowance is renewed.
    pub reset_after: u64,
    pub max_concurrency: usize,
}

/// Keeps the allowance in the database if this process is part of a cluster, and in memory
/// otherwise.
pub struct IdentifyLimiter {
    storage: Option<DiscordStorage>,
    /// The allowance that Discord stated when this process started, and the time of that statement.
    stated: (SessionStartLimit, Instant),
    local: Mutex<Option<Allowance>>,
}

/// The identifies that are left. Times are durations since a fixed origin: the Unix epoch in a
/// cluster, and otherwise the process's start. A cluster stores this type as JSON.
#[derive(Clone, Serialize, Deserialize)]
struct Allowance {
    total: u32,
    remaining: u32,
    /// When `remaining` goes back to `total`.
    renewal: Duration,
    /// When each group of shards may identify next.
    groups: Vec<Duration>,
    /// When Discord last stated the allowance.
    stated: Duration,
}

impl IdentifyLimiter {
    pub fn new(storage: Option<DiscordStorage>, limit: SessionStartLimit) -> Self {
        Self { storage, stated: (limit, Instant::now()), local: Mutex::default() }
    }

    /// Waits until the shard may connect in order to identify.
    pub async fn wait_for_turn(&self, shard: u32) {
        while let Err(wait) = self.revise(|allowance, now| allowance.book(shard, now)).await {
            let minutes = wait.as_secs() / 60;
            if minutes > 0 {
                tracing::error!(
                    shard,
                    "Discord allows no more connections today; the next is in {minutes} minutes"
                );
            }
            tokio::time::sleep(wait).await;
        }
    }

    /// Counts one identify. Returns `false` if none is left today.
    pub async fn try_spend(&self) -> bool {
        self.revise(Allowance::spend).await
    }

    /// Applies `change` to the current allowance. In a cluster, this is retried until the database
    /// has accepted the result.
    async fn revise<T>(&self, change: impl Fn(&mut Allowance, Duration) -> T) -> T {
        let (limit, stated_at) = self.stated;
        let age = || stated_at.elapsed();
        let revise = |old: Option<Allowance>, now: Duration| {
            let mut allowance = Allowance::new(limit, now.saturating_sub(age())).merged_with(old);
            let outcome = change(&mut allowance, now);
            (allowance, outcome)
        };
        let Some(storage) = self.storage.as_ref().filter(|storage| storage.is_shared()) else {
            let mut local = self.local.lock().unwrap_or_else(PoisonError::into_inner);
            let (allowance, outcome) = revise(local.take(), age());
            *local = Some(allowance);
            return outcome;
        };
        loop {
            let revised = storage.revise_allowance(|old, now| {
                let old = serde_json::from_str(old).ok().flatten();
                let (allowance, outcome) = revise(old, now.as_duration().unsigned_abs());
                (serde_json::to_string(&allowance).unwrap_or_default(), outcome)
            });
            match revised.await {
                Ok(Some(outcome)) => return outcome,
                _ => tokio::time::sleep(RETRY_CONFLICT_AFTER).await,
            }
        }
    }
}

impl Allowance {
    fn new(limit: SessionStartLimit, now: Duration) -> Self {
        let SessionStartLimit { total, remaining, reset_after, max_concurrency } = limit;
        let renewal = now + DAY.min(Duration::from_millis(reset_after));
        let groups = vec![Duration::ZERO; max_concurrency.clamp(1, 1024)];
        Self { total, remaining, renewal, groups, stated: now }
    }

    /// Combines Discord's statement, `self`, with what the bot has counted itself. A newer
    /// statement can lower the count or renew it, but the groups' waiting times are always kept.
    fn merged_with(self, counted: Option<Self>) -> Self {
        match counted {
            None => self,
            Some(counted) if self.stated < counted.stated + SPACING => counted,
            Some(mut counted) => {
                counted.groups.resize(self.groups.len(), Duration::ZERO);
                let left =
                    if self.stated < counted.renewal { counted.remaining } else { self.total };
                Self { remaining: self.remaining.min(left), groups: counted.groups, ..self }
            }
        }
    }

    /// Books the shard's turn to connect if that turn has come, or else returns how long the shard
    /// must still wait.
    fn book(&mut self, shard: u32, now: Duration) -> Result<(), Duration> {
        let group = shard as usize % self.groups.len();
        let group_free_at = self.groups[group];
        let earliest =
            if self.remaining == 0 { group_free_at.max(self.renewal) } else { group_free_at };
        if earliest > now {
            return Err(earliest - now);
        }
        self.groups[group] = now + SPACING;
        Ok(())
    }

    /// Takes one identify, unless none is left. This is separate from booking, so that a connection
    /// that fails before it identifies costs nothing.
    fn spend(&mut self, now: Duration) -> bool {
        if now >= self.renewal {
            (self.remaining, self.renewal) = (self.total, now + DAY);
        }
        let is_available = self.remaining > 0;
        self.remaining = self.remaining.saturating_sub(1);
        is_available
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_that_flap_for_two_days_stay_within_each_days_allowance() {
        let limit = SessionStartLimit {
            total: 1000,
            remaining: 3,
            reset_after: 3_600_000,
            max_concurrency: 1,
        };
        let start = Duration::ZERO;
        let mut allowance = Allowance::new(limit, start);
        let mut identifies = Vec::new();
        for second in 0..2 * 24 * 3600 {
            let now = start + Duration::from_secs(second);
            let identifying =
                (0..4).filter(|&shard| allowance.book(shard, now).is_ok() && allowance.spend(now));
            identifies.extend(identifying.map(|_| second));
        }
        let within = |from, to| identifies.iter().filter(|&&at| (from..to).contains(&at)).count();
        assert_eq!(
            [within(0, 3600), within(3600, 90_000), within(90_000, 172_800)],
            [3, 1000, 1000]
        );
        assert!(identifies.windows(2).all(|pair| pair[1] - pair[0] > 5));
    }
}
