//! `numeron` by itself: the bot, wired together.

use std::{io::Write, sync::Arc, time::Duration};

use anyhow::{Context, Result};
use tokio::net::TcpListener;
use tokio_util::sync::CancellationToken;

use crate::{
    app::App,
    config::Config,
    discord::{self, Rest},
    logging,
    monitor::{self, Metrics},
};

pub async fn run() -> Result<()> {
    let config = Config::load()?;
    let rest = Rest::new(config.token()?, config.api_url()?)?;
    let (database, zone, address) =
        (config.database()?, config.time_zone()?, config.metrics_address()?);
    logging::start(&config.log_filter());
    let stop = stop_signal()?;

    let cannot_open =
        || format!("Cannot open the database {} (DATABASE_URL)", database.path().display());
    let store = database.open().await.with_context(cannot_open)?;
    let (app, dispatches) = App::open(store, zone).await.with_context(cannot_open)?;
    let served = async {
        let metrics = Arc::new(Metrics::default());
        if let Some(address) = address {
            let listener = TcpListener::bind(address).await;
            let listener = listener
                .with_context(|| format!("Cannot listen on {address} (NUMERON_METRICS_ADDR)"))?;
            tokio::spawn(monitor::serve(listener, Arc::clone(&app), Arc::clone(&metrics)));
        }
        let Some(me) = stop.run_until_cancelled(rest.identify(Duration::MAX)).await.transpose()?
        else {
            return Ok(());
        };
        let _ = writeln!(std::io::stdout(), "Invite the bot to a server: {}", me.invite_link());
        tracing::info!(
            live_games = app.live_games(),
            "numeron {} starts",
            env!("CARGO_PKG_VERSION")
        );
        tokio::spawn(Arc::clone(&app).keep_duties());
        tokio::spawn(Arc::clone(&app).keep_time());
        Ok(discord::serve(Arc::clone(&app), dispatches, (rest, me), metrics, &stop).await?)
    }
    .await;
    app.close().await;
    served
}

/// Is cancelled by Ctrl-C or SIGTERM.
fn stop_signal() -> std::io::Result<CancellationToken> {
    let stop = CancellationToken::new();
    #[cfg(unix)]
    let signalled = {
        use tokio::signal::unix::{SignalKind, signal};
        // With a handler, a limit on file size fails the write instead of ending the process.
        const SIGXFSZ: i32 = 25;
        drop(signal(SignalKind::from_raw(SIGXFSZ))?);
        let (mut interrupt, mut terminate) =
            (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
        async move {
            tokio::select! { _ = interrupt.recv() => {}, _ = terminate.recv() => {} }
        }
    };
    #[cfg(not(unix))]
    let signalled = tokio::signal::ctrl_c();
    let trigger = stop.clone();
    tokio::spawn(async move {
        let _ = signalled.await;
        tracing::info!("stopping");
        trigger.cancel();
    });
    Ok(stop)
}
