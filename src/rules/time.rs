//! The two kinds of time that games know.

use std::{ops::Add, time::Duration};

/// How long the bot has been able to hear its players, over all its runs. Clocks count this, so
/// an outage costs nobody any time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Uptime {
    pub millis: u64,
}

impl Uptime {
    /// Zero if `later` has passed.
    pub fn until(self, later: Self) -> Duration {
        Duration::from_millis(later.millis.saturating_sub(self.millis))
    }
}

impl Add<Duration> for Uptime {
    type Output = Self;

    fn add(self, span: Duration) -> Self {
        Self { millis: self.millis + span.as_millis() as u64 }
    }
}

/// A calendar day of the daily puzzle, counted from 1970-01-01.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Day(pub i32);
