//! The optional HTTP endpoint for health checks and Prometheus.

use std::{collections::VecDeque, sync::Arc, time::Duration};

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use hyper::server::conn::http1;
use hyper_util::{rt::TokioIo, service::TowerToHyperService};
use tokio::{net::TcpListener, time::timeout};
use tokio_util::task::AbortOnDropHandle;

use crate::{metrics::Metrics, service::App};

/// A connection beyond this many closes the oldest one, so that idle connections cannot lock a
/// health check out.
const MAX_CONNECTIONS: usize = 64;
/// The time allowed for a connection's one request and its response.
const CONNECTION_TIMEOUT: Duration = Duration::from_secs(5);
/// The metrics must be served while the database is away, so they wait only this long for it.
const COUNT_TIMEOUT: Duration = Duration::from_secs(1);

fn health(app: &App, metrics: &Metrics) -> (StatusCode, String) {
    let checks = [
        (metrics.is_gateway_up(), "the gateway is down\n"),
        (metrics.is_api_up(), "requests to Discord fail\n"),
        (app.is_writable(), "the database cannot be written\n"),
    ];
    let failed = checks.into_iter().find(|&(passed, _)| !passed);
    let (status, summary) = failed
        .map_or((StatusCode::OK, "ok\n"), |(_, reason)| (StatusCode::SERVICE_UNAVAILABLE, reason));
    let shards = metrics.shards().filter(|_| app.is_in_a_cluster()).map(|(own, shard_count)| {
        let own = Vec::from_iter(own.keys().map(u32::to_string)).join(", ");
        format!("shards: {} of {shard_count}\n", if own.is_empty() { "none" } else { &own })
    });
    (status, summary.to_owned() + &shards.unwrap_or_default())
}

pub async fn serve(mut listener: TcpListener, app: Arc<App>, metrics: Arc<Metrics>) {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let checked = (Arc::clone(&app), Arc::clone(&metrics));
    let report = async move || {
        let live_games = timeout(COUNT_TIMEOUT, app.live_games()).await.ok().and_then(Result::ok);
        let report = metrics.report(live_games, app.cached_games(), app.is_writable());
        ([(CONTENT_TYPE, OPEN_METRICS)], report)
    };
    let routes = Router::new()
        .route("/healthz", get(async move || health(&checked.0, &checked.1)))
        .route("/metrics", get(report));
    let mut open = VecDeque::new();
    loop {
        let (stream, _) = axum::serve::Listener::accept(&mut listener).await;
        let service = TowerToHyperService::new(routes.clone());
        let served =
            http1::Builder::new().keep_alive(false).serve_connection(TokioIo::new(stream), service);
        open.push_front(AbortOnDropHandle::new(tokio::spawn(tokio::time::timeout(
            CONNECTION_TIMEOUT,
            served,
        ))));
        open.retain(|connection| !connection.is_finished());
        open.truncate(MAX_CONNECTIONS);
        // Yielding lets the aborted connections close before the next one takes a file descriptor.
        tokio::task::yield_now().await;
    }
}
