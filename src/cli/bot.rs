//! `numeron` without a subcommand: runs the Discord bot, with the web board and the metrics
//! endpoint if those are configured.

use std::{sync::Arc, time::Duration};

use anyhow::Result;

use super::{
    monitor, output,
    supervisor::{Start, Supervisor},
    web,
};
use crate::{
    config::Config,
    discord::{self, Dependencies, DiscordDirectory, DiscordStorage, RestClient},
    metrics::Metrics,
};

pub async fn run(term: Start) -> Result<()> {
    let config = Config::load()?;
    let rest = RestClient::new(config.token()?, config.api_url()?, config.requests_per_second()?)?;
    let privacy_url = config.privacy_url()?;
    let metrics_address = config.metrics_address()?;
    let board = config.board()?;
    let options = web::options(&config)?;

    let mut supervisor = Supervisor::open(&config, term).await?;
    let app = Arc::clone(&supervisor.app);
    let rest = Arc::new(rest);
    let metrics = Arc::new(Metrics::default());
    let directory = Arc::new(DiscordDirectory::new(Arc::clone(&rest), config.client_secret()));
    app.watch(Arc::downgrade(&directory) as _);
    if let Some(address) = metrics_address {
        let listener = web::listen(address, "NUMERON_METRICS_ADDR").await?;
        let served = monitor::serve(listener, Arc::clone(&app), Arc::clone(&metrics));
        supervisor.add(async |stop| {
            stop.run_until_cancelled(served).await;
            Ok(())
        });
    }
    if let Some((address, url)) = &board {
        let listener = web::listen(*address, "NUMERON_WEB_ADDR").await?;
        web::serve(&mut supervisor, listener, options, Some(Arc::clone(&directory) as _));
        tracing::info!("the board is at {url}");
    }
    let board_url = board.map(|(_, url)| url);
    supervisor.add(async |stop| {
        let identity = stop
            .run_until_cancelled(discord::fetch_identity(&rest, Duration::MAX))
            .await
            .transpose()?;
        let Some(identity) = identity else { return Ok(()) };
        let _ = output::print(&format!("{}\n", identity.install_links().join("\n")));
        for advice in identity.misconfigurations() {
            tracing::error!("{advice}");
        }
        let version = env!("CARGO_PKG_VERSION");
        let live_games = app.live_games().await.ok();
        tracing::info!(live_games, "numeron {version} starts");
        let storage = DiscordStorage::new(&app);
        let dependencies = Dependencies {
            app,
            storage,
            rest,
            directory,
            identity,
            metrics,
            privacy_url,
            board_url,
        };
        Ok(discord::serve(dependencies, &stop).await?)
    });
    supervisor.run().await
}
