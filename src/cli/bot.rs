//! `numeron` by itself: the bot, wired together.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::net::TcpListener;

use super::{
    monitor, output,
    supervisor::{Supervisor, stop_signal},
};
use crate::{
    app::{App, Calendar, SystemTime},
    config::Config,
    discord::{self, Rest, Wiring},
    logging,
    metrics::Metrics,
};

pub async fn run() -> Result<()> {
    let config = Config::load()?;
    let rest = Rest::new(config.token()?, config.api_url()?, config.requests_per_second()?)?;
    let (retention, privacy_url) = (config.retention()?, config.privacy_url()?);
    let (database, zone, address) =
        (config.database()?, config.time_zone()?, config.metrics_address()?);
    logging::start(&config.log_filter());
    let stop = stop_signal()?;

    let cannot_open =
        || format!("Cannot open the database {} (DATABASE_URL)", database.path().display());
    let store = database.open().await.with_context(cannot_open)?;
    let calendar = Calendar { time: Arc::new(SystemTime::default()), zone, retention };
    let app = App::open(Arc::clone(&store), calendar).await.with_context(cannot_open)?;
    let metrics = Arc::new(Metrics::default());
    let mut supervisor = Supervisor::new(Arc::clone(&app), stop);
    if let Some(address) = address {
        let listener = TcpListener::bind(address).await;
        let listener = listener
            .with_context(|| format!("Cannot listen on {address} (NUMERON_METRICS_ADDR)"))?;
        let served = monitor::serve(listener, Arc::clone(&app), Arc::clone(&metrics));
        supervisor.add(async |stop| {
            stop.run_until_cancelled(served).await;
            Ok(())
        });
    }
    supervisor.add(async |stop| {
        let me = stop.run_until_cancelled(rest.identify(Duration::MAX)).await.transpose()?;
        let Some(me) = me else { return Ok(()) };
        let _ = output::print(&format!("{}\n", me.install_links().join("\n")));
        me.faults().into_iter().for_each(|fault| tracing::error!("{fault}"));
        let version = env!("CARGO_PKG_VERSION");
        tracing::info!(live_games = app.live_games(), "numeron {version} starts");
        Ok(discord::serve(Wiring { app, store, rest, me, metrics, privacy_url }, &stop).await?)
    });
    supervisor.run().await
}
