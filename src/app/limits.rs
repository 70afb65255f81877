//! Bounds on one player, far above real use.

use std::time::{Duration, Instant};

use dashmap::DashMap;

use super::Refusal;
use crate::id::UserId;

const WINDOW: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Limit {
    /// In a minute.
    Commands,
    /// In a minute.
    Invitations,
    /// At one time.
    Games,
}

impl Limit {
    pub fn count(self) -> usize {
        match self {
            Self::Commands => 600,
            Self::Invitations => 300,
            Self::Games => 25,
        }
    }
}

/// When each player's minute began, and how much of it they have used.
#[derive(Default)]
pub struct Limits(DashMap<(UserId, Limit), (Instant, usize)>);

impl Limits {
    pub fn spend(&self, user: UserId, limit: Limit) -> Result<(), Refusal> {
        let mut window = self.0.entry((user, limit)).or_insert_with(|| (Instant::now(), 0));
        if window.0.elapsed() >= WINDOW {
            *window = (Instant::now(), 0);
        }
        window.1 += 1;
        if window.1 <= limit.count() { Ok(()) } else { Err(Refusal::Limit(limit)) }
    }

    /// Forgets the minutes that have passed.
    pub fn sweep(&self) {
        let now = Instant::now();
        self.0.retain(|_, (since, _)| now.duration_since(*since) < WINDOW);
    }
}
