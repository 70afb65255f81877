//! The day's identifies, which all shards share. One too many makes Discord reset the token.

use std::time::Duration;

use serde::Deserialize;
use tokio::time::Instant;

/// Shards of one group identify at least this far apart.
const SPACING: Duration = Duration::from_millis(5100);
const DAY: Duration = Duration::from_secs(24 * 60 * 60);

/// The allowance as Discord states it.
#[derive(Clone, Copy, Deserialize)]
pub struct StartLimit {
    pub total: u32,
    pub remaining: u32,
    /// In milliseconds.
    pub reset_after: u64,
    pub max_concurrency: usize,
}

pub struct Allowance {
    total: u32,
    remaining: u32,
    renewal: Instant,
    /// When each group of shards may identify next.
    groups: Vec<Instant>,
}

impl Allowance {
    pub fn new(limit: StartLimit, now: Instant) -> Self {
        let StartLimit { total, remaining, reset_after, max_concurrency } = limit;
        let renewal = now + DAY.min(Duration::from_millis(reset_after));
        Self { total, remaining, renewal, groups: vec![now; max_concurrency.clamp(1, 1024)] }
    }

    /// When the shard could identify, if no other shard does so first.
    pub fn next_chance(&self, shard: usize) -> Instant {
        let spaced = self.groups[shard % self.groups.len()];
        if self.remaining == 0 { spaced.max(self.renewal) } else { spaced }
    }

    /// Books the shard's turn to connect, if it has come.
    pub fn book(&mut self, shard: usize, now: Instant) -> bool {
        let (due, group) = (self.next_chance(shard) <= now, shard % self.groups.len());
        if due {
            self.groups[group] = now + SPACING;
        }
        due
    }

    /// Takes one identify, unless none is left. A connection that fails before it costs none.
    pub fn spend(&mut self, now: Instant) -> bool {
        if now >= self.renewal {
            (self.remaining, self.renewal) = (self.total, now + DAY);
        }
        self.remaining.checked_sub(1).map(|left| self.remaining = left).is_some()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn shards_that_flap_for_two_days_stay_within_each_days_allowance() {
        let limit =
            StartLimit { total: 1000, remaining: 3, reset_after: 3_600_000, max_concurrency: 1 };
        let start = Instant::now();
        let (mut allowance, mut identifies) = (Allowance::new(limit, start), Vec::new());
        for second in 0..2 * 24 * 3600 {
            let now = start + Duration::from_secs(second);
            let going = (0..4).filter(|&shard| allowance.book(shard, now) && allowance.spend(now));
            identifies.extend(going.map(|_| second));
        }
        let within = |from, to| identifies.iter().filter(|&&at| (from..to).contains(&at)).count();
        assert_eq!(
            [within(0, 3600), within(3600, 90_000), within(90_000, 172_800)],
            [3, 1000, 1000]
        );
        assert!(identifies.windows(2).all(|pair| pair[1] - pair[0] > 5));
    }
}
