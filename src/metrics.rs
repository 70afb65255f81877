//! The bot's metrics for Prometheus, which the health check also reads.

use std::{
    collections::BTreeMap,
    sync::{Mutex, PoisonError},
    time::Duration,
};

use prometheus_client::{
    encoding::text::encode,
    metrics::{
        counter::Counter,
        family::Family,
        gauge::Gauge,
        histogram::{Histogram, exponential_buckets},
    },
    registry::Registry,
};
use strum::VariantArray;

/// How a command ended.
#[derive(Clone, Copy, strum::IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum CommandResult {
    Done,
    Refused,
    Failed,
}

pub struct Metrics {
    commands: Family<[(&'static str, &'static str); 1], Counter>,
    answer_seconds: Histogram,
    queued: Gauge,
    dropped: Counter,
    shards: Mutex<Option<OwnShards>>,
    api_up: Gauge,
}

/// The shards of this process, each with whether it receives gateway events, and the bot's total
/// number of shards.
pub type OwnShards = (BTreeMap<u32, bool>, u32);

/// Counts one message as waiting in a send queue, until this value is dropped.
pub struct QueuedMessage(Gauge);

impl Drop for QueuedMessage {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let (queued, dropped, shards, api_up) = Default::default();
        let commands = Family::default();
        // Each series starts at zero, so that an alert notices its first increase.
        for result in CommandResult::VARIANTS {
            let _: Counter = commands.get_or_create_owned(&[("outcome", result.into())]);
        }
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        Self { commands, answer_seconds, queued, dropped, shards, api_up }
    }
}

impl Metrics {
    pub fn count_command(&self, result: CommandResult) {
        self.commands.get_or_create(&[("outcome", result.into())]).inc();
    }

    pub fn set_shards(&self, own: BTreeMap<u32, bool>, shard_count: u32) {
        *self.shards.lock().unwrap_or_else(PoisonError::into_inner) = Some((own, shard_count));
    }

    /// Records that other processes hold all the shards, unless this process has already reported
    /// its own.
    pub fn stand_by(&self, shard_count: u32) {
        self.shards
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert((BTreeMap::new(), shard_count));
    }

    /// Returns `None` until it is known which shards this process holds.
    pub fn shards(&self) -> Option<OwnShards> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn is_gateway_up(&self) -> bool {
        self.shards().is_some_and(|(own, _)| own.values().all(|&is_up| is_up))
    }

    pub fn set_api_up(&self, up: bool) {
        self.api_up.set(up.into());
    }

    pub fn is_api_up(&self) -> bool {
        self.api_up.get() == 1
    }

    pub fn observe_answer_time(&self, elapsed: Duration) {
        self.answer_seconds.observe(elapsed.as_secs_f64());
    }

    pub fn count_queued(&self) -> QueuedMessage {
        self.queued.inc();
        QueuedMessage(self.queued.clone())
    }

    pub fn count_dropped(&self) {
        self.dropped.inc();
    }

    /// Renders all the metrics in the OpenMetrics text format. `live_games` is `None` if the games
    /// cannot be counted just now.
    pub fn report(&self, live_games: Option<u64>, cached_games: usize, writable: bool) -> String {
        let mut registry = Registry::with_prefix("numeron");
        registry.register("commands", "Commands and DMs, by outcome", self.commands.clone());
        registry.register(
            "answer_seconds",
            "Time from the arrival of an interaction to its answer",
            self.answer_seconds.clone(),
        );
        registry.register("queued_messages", "Messages that wait to be sent", self.queued.clone());
        registry.register(
            "dropped_messages",
            "Messages that Discord refused",
            self.dropped.clone(),
        );
        let (own, shard_count) = self.shards().unwrap_or_default();
        let shards = Family::<_, Gauge>::default();
        for (shard, is_up) in own {
            shards.get_or_create(&[("shard", shard)]).set(is_up.into());
        }
        registry.register(
            "shard_up",
            "For each shard of this process, 1 while it receives gateway events",
            shards,
        );
        let live_games =
            live_games.map(|count| ("live_games", "Games that are not over", count as i64));
        let gauges = [
            ("shards", "How many shards the bot has in all", shard_count.into()),
            ("cached_games", "Live games that this process has in memory", cached_games as i64),
            (
                "gateway_up",
                "1 while every shard of this process receives gateway events",
                self.is_gateway_up().into(),
            ),
            ("api_up", "1 while requests to Discord work", self.api_up.get()),
            ("database_up", "1 while the database can be written", writable.into()),
        ];
        for (name, help, value) in gauges.into_iter().chain(live_games) {
            let gauge: Gauge = Gauge::default();
            gauge.set(value);
            registry.register(name, help, gauge);
        }
        let mut text = String::new();
        let _ = encode(&mut text, &registry);
        text
    }
}
