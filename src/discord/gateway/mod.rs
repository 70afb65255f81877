//! The connection to Discord's gateway, in as many shards as Discord recommends.
//!
//! serenity's shard runner is not used. Fair clocks need to know
//! when a shard cannot hear, and it reports a hung resume as connected. It also reconnects on
//! some final close codes, and traces whole payloads, secrets included.

mod allowance;
mod event;
mod shard;

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use allowance::{Allowance, StartLimit};
pub use event::Event;
use secrecy::SecretString;
use serde::Deserialize;
pub use shard::greet;
use tokio::{task::JoinSet, time::Instant};
use tokio_util::sync::CancellationToken;

use super::Fatal;

/// How Discord wants the bot to connect.
#[derive(Deserialize)]
pub struct Plan {
    pub url: String,
    pub shards: u32,
    pub session_start_limit: StartLimit,
}

/// What the shards have in common.
struct Shared {
    url: String,
    token: SecretString,
    listener: Box<dyn Fn(Event) + Send + Sync>,
    /// Whether each shard hears Discord.
    hearing: Mutex<Vec<bool>>,
    allowance: Mutex<Allowance>,
    stop: CancellationToken,
}

/// Hands every event to `listener`, each shard's in order, until `stop` or a final close code.
pub async fn run(
    plan: Plan,
    token: SecretString,
    listener: impl Fn(Event) + Send + Sync + 'static,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let count = plan.shards.max(1) as usize;
    let shared = Arc::new(Shared {
        url: plan.url,
        token,
        listener: Box::new(listener),
        hearing: Mutex::new(vec![false; count]),
        allowance: Mutex::new(Allowance::new(plan.session_start_limit, Instant::now())),
        stop: stop.clone(),
    });
    let shard = |id| shard::Shard::new(id, count, Arc::clone(&shared)).run();
    let mut shards: JoinSet<_> = (0..count).map(shard).collect();
    while let Some(ended) = shards.join_next().await {
        ended.unwrap_or(Err(Fatal::Closed(0, "a shard failed")))?;
    }
    Ok(())
}

impl Shared {
    fn set_hearing(&self, shard: usize, hearing: bool) {
        let mut all = self.hearing.lock().unwrap_or_else(PoisonError::into_inner);
        if std::mem::replace(&mut all[shard], hearing) != hearing {
            (self.listener)(Event::Hearing(all.clone()));
        }
    }

    /// Waits until the shard may connect in order to identify.
    async fn await_turn(&self, shard: usize) {
        while !self.allowance().book(shard, Instant::now()) {
            let chance = self.allowance().next_chance(shard);
            let minutes = chance.saturating_duration_since(Instant::now()).as_secs() / 60;
            if minutes > 0 {
                tracing::error!(
                    shard,
                    "Discord allows no more connections today; the next is in {minutes} minutes"
                );
            }
            tokio::time::sleep_until(chance).await;
        }
    }

    fn allowance(&self) -> MutexGuard<'_, Allowance> {
        self.allowance.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
