//! Starts the app and its adapters, and stops them in order.

use std::sync::Arc;

use anyhow::{Context, Result};
use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use crate::{
    app::{App, Calendar, SystemTime},
    config::Config,
    logging,
    store::Store,
};

pub struct Supervisor {
    pub app: Arc<App>,
    pub store: Arc<dyn Store>,
    stop: CancellationToken,
    adapters: JoinSet<Result<()>>,
}

impl Supervisor {
    /// Starts the log, and opens the configured database.
    pub async fn open(config: &Config) -> Result<Self> {
        let (database, zone, retention) =
            (config.database()?, config.time_zone()?, config.retention()?);
        logging::start(&config.log_filter());
        let stop = stop_signal()?;
        let cannot_open =
            || format!("Cannot open the database {} (DATABASE_URL)", database.path().display());
        let store = database.open().await.with_context(cannot_open)?;
        let calendar = Calendar { time: Arc::new(SystemTime::default()), zone, retention };
        let app = App::open(Arc::clone(&store), calendar).await.with_context(cannot_open)?;
        Ok(Self { app, store, stop, adapters: JoinSet::new() })
    }

    /// An adapter serves until its token is cancelled, and then finishes what it has begun.
    pub fn add<F>(&mut self, adapter: impl FnOnce(CancellationToken) -> F)
    where
        F: Future<Output = Result<()>> + Send + 'static,
    {
        self.adapters.spawn(adapter(self.stop.clone()));
    }

    /// Runs until the stop, or until any adapter ends, and gives the first error.
    ///
    /// The clocks stop first, so that nobody's time runs while the adapters leave. The store
    /// closes last, so that what they have told is noted.
    pub async fn run(mut self) -> Result<()> {
        let app = Arc::clone(&self.app);
        tokio::spawn(async move { app.run().await });
        let first = self.stop.run_until_cancelled(self.adapters.join_next()).await.flatten();
        self.app.wind_down().await;
        self.stop.cancel();
        let mut ends = Vec::from_iter(first);
        while let Some(end) = self.adapters.join_next().await {
            ends.push(end);
        }
        self.app.close().await;
        ends.into_iter().try_for_each(|end| end.context("An adapter failed")?)
    }
}

/// Is cancelled by Ctrl-C or SIGTERM.
pub fn stop_signal() -> std::io::Result<CancellationToken> {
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
