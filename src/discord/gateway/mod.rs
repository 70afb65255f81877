//! The connection to Discord's gateway, in as many shards as Discord recommends.
//!
//! serenity's shard runner is not used. Fair clocks need to know
//! when a shard cannot hear, and it reports a hung resume as connected. It also reconnects on
//! some final close codes, and traces whole payloads, secrets included.

mod event;
mod shard;

use std::{
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

pub use event::Event;
use secrecy::SecretString;
use serenity::model::gateway::BotGateway;
use tokio::{task::JoinSet, time::Instant};
use tokio_util::sync::CancellationToken;

use super::Fatal;

/// Shards of one group identify at least this far apart.
const IDENTIFY_SPACING: Duration = Duration::from_millis(5100);

/// What the shards have in common.
struct Shared {
    url: String,
    token: SecretString,
    listener: Box<dyn Fn(Event) + Send + Sync>,
    /// Whether each shard hears Discord.
    hearing: Mutex<Vec<bool>>,
    /// When each group of shards may identify next.
    next_identify: Mutex<Vec<Instant>>,
    stop: CancellationToken,
}

/// Hands every event to `listener`, each shard's in order, until `stop` or a final close code.
pub async fn run(
    plan: BotGateway,
    token: SecretString,
    listener: impl Fn(Event) + Send + Sync + 'static,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let count = plan.shards.max(1) as usize;
    let groups = (plan.session_start_limit.max_concurrency as usize).clamp(1, count);
    let shared = Arc::new(Shared {
        url: plan.url,
        token,
        listener: Box::new(listener),
        hearing: Mutex::new(vec![false; count]),
        next_identify: Mutex::new(vec![Instant::now(); groups]),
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

    /// Books the shard's next chance to identify.
    fn identify_slot(&self, shard: usize) -> Instant {
        let mut groups = self.next_identify.lock().unwrap_or_else(PoisonError::into_inner);
        let group = shard % groups.len();
        let slot = groups[group].max(Instant::now());
        groups[group] = slot + IDENTIFY_SPACING;
        slot
    }
}
