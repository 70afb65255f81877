//! What the bot counts about itself, for Prometheus.

use std::time::Duration;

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
    gateway_up: Gauge,
    api_up: Gauge,
}

impl Default for Metrics {
    fn default() -> Self {
        let (queued, dropped, gateway_up, api_up) = Default::default();
        let commands = Family::default();
        // A series that starts at zero lets an alert see its first rise.
        for verdict in Verdict::VARIANTS {
            let _: Counter = commands.get_or_create_owned(&[("outcome", verdict.into())]);
        }
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        Self { commands, answer_seconds, queued, dropped, gateway_up, api_up }
    }
}

impl Metrics {
    pub fn count(&self, verdict: Verdict) {
        self.commands.get_or_create(&[("outcome", verdict.into())]).inc();
    }

    pub fn set_gateway_up(&self, up: bool) {
        self.gateway_up.set(up.into());
    }

    pub fn is_gateway_up(&self) -> bool {
        self.gateway_up.get() == 1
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

    pub fn queued(&self, change: i64) {
        self.queued.inc_by(change);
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
        for (name, help, value) in [
            ("live_games", "Games that are not over", live_games as i64),
            ("gateway_up", "1 while every shard hears Discord", self.gateway_up.get()),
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
