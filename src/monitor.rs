//! The optional endpoint for health checks and Prometheus.

use std::{sync::Arc, time::Duration};

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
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
use tokio::net::TcpListener;

use crate::app::{App, Outcome, Refusal};

pub struct Metrics {
    commands: Family<[(&'static str, &'static str); 1], Counter>,
    answer_seconds: Histogram,
    queued: Gauge,
    dropped: Counter,
}

impl Default for Metrics {
    fn default() -> Self {
        let (queued, dropped) = Default::default();
        let commands = Family::default();
        // A series that starts at zero lets an alert see its first rise.
        for label in ["done", "refused", "failed"] {
            let _: Counter = commands.get_or_create_owned(&[("outcome", label)]);
        }
        let answer_seconds = Histogram::new(exponential_buckets(0.005, 2.0, 11));
        Self { commands, answer_seconds, queued, dropped }
    }
}

impl Metrics {
    pub fn count(&self, outcome: &Outcome) {
        let label = match outcome {
            Ok(_) => "done",
            Err(Refusal::Storage | Refusal::Fault) => "failed",
            Err(_) => "refused",
        };
        self.commands.get_or_create(&[("outcome", label)]).inc();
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

    fn report(&self, app: &App) -> String {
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
            ("live_games", "Games that are not over", app.live_games() as i64),
            ("gateway_up", "1 while every shard hears Discord", app.is_hearing().into()),
            ("database_up", "1 while the database can be written", app.is_writable().into()),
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

fn health(app: &App) -> (StatusCode, &'static str) {
    match (app.is_hearing(), app.is_writable()) {
        (true, true) => (StatusCode::OK, "ok\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n"),
    }
}

pub async fn serve(listener: TcpListener, app: Arc<App>, metrics: Arc<Metrics>) {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let checked = Arc::clone(&app);
    let routes = Router::new().route("/healthz", get(async move || health(&checked))).route(
        "/metrics",
        get(async move || ([(CONTENT_TYPE, OPEN_METRICS)], metrics.report(&app))),
    );
    let _ = axum::serve(listener, routes).await;
}
