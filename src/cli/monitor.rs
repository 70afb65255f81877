//! The optional endpoint for health checks and Prometheus.

use std::sync::Arc;

use axum::{
    Router,
    http::{StatusCode, header::CONTENT_TYPE},
    routing::get,
};
use tokio::net::TcpListener;

use crate::{app::App, metrics::Metrics};

fn health(app: &App, metrics: &Metrics) -> (StatusCode, &'static str) {
    match (metrics.is_gateway_up(), app.is_writable()) {
        (true, true) => (StatusCode::OK, "ok\n"),
        (false, _) => (StatusCode::SERVICE_UNAVAILABLE, "the gateway is down\n"),
        (_, false) => (StatusCode::SERVICE_UNAVAILABLE, "the database cannot be written\n"),
    }
}

pub async fn serve(listener: TcpListener, app: Arc<App>, metrics: Arc<Metrics>) {
    const OPEN_METRICS: &str = "application/openmetrics-text; version=1.0.0; charset=utf-8";
    let checked = (Arc::clone(&app), Arc::clone(&metrics));
    let report = async move || {
        ([(CONTENT_TYPE, OPEN_METRICS)], metrics.report(app.live_games(), app.is_writable()))
    };
    let routes = Router::new()
        .route("/healthz", get(async move || health(&checked.0, &checked.1)))
        .route("/metrics", get(report));
    let _ = axum::serve(listener, routes).await;
}
