//! What the bot counts about itself, for Prometheus.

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
pub enum Verdict {
    Done,
    Refused,
    Failed,
}

pub struct Metrics {
    commands: Family<[(&'static str, &'static str); 1], Counter>,
    answer_seconds: Histogram,
    queued: Gauge,
    dropped: Counter,
    shards: Mutex<Option<Shards>>,
    api_up: Gauge,
}

/// Those that this process holds, each with whether it hears Discord, and how many the bot has.
pub type Shards = (BTreeMap<u32, bool>, u32);

/// A message counts as waiting until this is dropped.
pub struct Queued(Gauge);

impl Drop for Queued {
    fn drop(&mut self) {
        self.0.dec();
    }
}

impl Default for Metrics {
    fn default() -> Self {
        let (queued, dropped, shards, api_up) = Default::default();
        let commands = Family::default();
        // A series that starts at zero lets an alert see its first rise.
        for verdict in Verdict::VARIANTS {
            let _: Counter = commands.get_or_create_owned(&[("outcome", verdict.into())]);
        }
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        Self { commands, answer_seconds, queued, dropped, shards, api_up }
    }
}

impl Metrics {
    pub fn count(&self, verdict: Verdict) {
        self.commands.get_or_create(&[("outcome", verdict.into())]).inc();
    }

    pub fn set_shards(&self, own: BTreeMap<u32, bool>, of: u32) {
        *self.shards.lock().unwrap_or_else(PoisonError::into_inner) = Some((own, of));
    }

    /// Other processes hold every shard.
    pub fn stand_by(&self, of: u32) {
        self.shards
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
            .get_or_insert((BTreeMap::new(), of));
    }

    /// `None` until it is known which are this process's.
    pub fn shards(&self) -> Option<Shards> {
        self.shards.lock().unwrap_or_else(PoisonError::into_inner).clone()
    }

    pub fn is_gateway_up(&self) -> bool {
        self.shards().is_some_and(|(own, _)| own.values().all(|&hearing| hearing))
    }

    pub fn set_api_up(&self, up: bool) {
        self.api_up.set(up.into());
    }

    pub fn is_api_up(&self) -> bool {
        self.api_up.get() == 1
    }

    pub fn answered(&self, after: Duration) {
        self.answer_seconds.observe(after.as_secs_f64());
    }

    pub fn queued(&self) -> Queued {
        self.queued.inc();
        Queued(self.queued.clone())
    }

    pub fn dropped(&self) {
        self.dropped.inc();
    }

    pub fn report(&self, live_games: usize, writable: bool) -> String {
        let mut all = Registry::with_prefix("numeron");
        all.register("commands", "Commands and DMs, by outcome", self.commands.clone());
        all.register(
            "answer_seconds",
            "From an interaction to its answer",
            self.answer_seconds.clone(),
        );
        all.register("queued_messages", "Messages that wait to be sent", self.queued.clone());
        all.register("dropped_messages", "Messages that Discord refused", self.dropped.clone());
        let ((own, of), shards) =
            (self.shards().unwrap_or_default(), Family::<_, Gauge>::default());
        for (shard, hearing) in own {
            shards.get_or_create(&[("shard", shard)]).set(hearing.into());
        }
        all.register(
            "shard_up",
            "For each shard of this process, 1 while it hears Discord",
            shards,
        );
        for (name, help, value) in [
            ("shards", "How many shards the bot has in all", of.into()),
            ("live_games", "Games that are not over", live_games as i64),
            (
                "gateway_up",
                "1 while every shard of this process hears Discord",
                self.is_gateway_up().into(),
            ),
            ("api_up", "1 while requests to Discord work", self.api_up.get()),
            ("database_up", "1 while the database can be written", writable.into()),
        ] {
            let gauge: Gauge = Gauge::default();
            gauge.set(value);
            all.register(name, help, gauge);
        }
        let mut text = String::new();
        let _ = encode(&mut text, &all);
        text
    }
}
