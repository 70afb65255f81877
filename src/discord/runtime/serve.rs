//! The front end's main loop.
//!
//! 1. Register the slash commands, and ask Discord for the gateway's address and shard count.
//! 2. Run each partition whose lease this process is granted.
//! 3. Meanwhile, keep the app and the metrics informed of API outages and of the other processes'
//!    shards.
//! 4. On a stop or a fatal error, wait until every partition has shut down.

use std::{sync::Arc, time::Duration};

use tokio::task::JoinSet;
use tokio_util::sync::CancellationToken;

use super::{
    partition::run_partition,
    process::{Dependencies, Process},
};
use crate::{
    discord::{
        error::FatalError,
        reachability::{Obstacle, ReachabilityTracker},
        rest::RestClient,
        setup::{fetch_gateway_info, register_commands},
    },
    metrics::Metrics,
    service::{
        App,
        cluster::{self, Partition},
    },
};

const SWEEP_EVERY: Duration = Duration::from_secs(5);

/// Runs the bot until `stop` is cancelled, or until Discord refuses the bot for good.
pub async fn serve(dependencies: Dependencies, stop: &CancellationToken) -> Result<(), FatalError> {
    dependencies.directory.set_identity(dependencies.identity);
    let prepare = async {
        // These requests are retried without limit, so that the bot waits out an outage.
        register_commands(&dependencies.rest, dependencies.identity, Duration::MAX).await?;
        fetch_gateway_info(&dependencies.rest, Duration::MAX).await
    };
    let Some(info) = stop.run_until_cancelled(prepare).await.transpose()? else { return Ok(()) };
    let process = Arc::new(Process::new(dependencies, info));
    let Dependencies { app, rest, metrics, .. } = &process.dependencies;
    if app.is_in_a_cluster() {
        rest.require_lease(app.leases.status());
    }
    app.add_reachability(Arc::downgrade(&process.reachability) as _);

    let mut leases = app.leases.subscribe(cluster::Role::Chat(process.shard_count));
    let mut partitions = JoinSet::new();
    let stop_partitions = stop.child_token();
    let run_partitions = async {
        loop {
            tokio::select! {
                Some(lease) = leases.recv() => {
                    let stop = stop_partitions.child_token();
                    partitions.spawn(run_partition(process.clone(), lease, stop));
                }
                Some(ended) = partitions.join_next() => {
                    ended.unwrap_or(Err(FatalError::ShardPanicked))?;
                }
                () = stop.cancelled() => return Ok(()),
            }
        }
    };
    let outcome = tokio::select! {
        outcome = run_partitions => outcome,
        never = watch_api_health(rest, metrics, &process.reachability) => never,
        never = watch_cluster(app, metrics, &process.reachability) => never,
        () = rest.token_revoked() => Err(FatalError::Token),
    };
    drop(leases);
    stop_partitions.cancel();
    while partitions.join_next().await.is_some() {}
    outcome
}

async fn watch_api_health(
    rest: &RestClient,
    metrics: &Metrics,
    reachability: &ReachabilityTracker,
) -> ! {
    let mut health = rest.health.watch();
    loop {
        let is_outage = health.borrow_and_update().is_outage();
        metrics.set_api_up(!is_outage);
        reachability.set_obstacle(Obstacle::ApiOutage, is_outage);
        let _ = tokio::time::timeout(SWEEP_EVERY, health.changed()).await;
        rest.health.sweep();
        reachability.forget_unused_threads();
    }
}

async fn watch_cluster(app: &App, metrics: &Metrics, reachability: &ReachabilityTracker) -> ! {
    let mut lease_status = app.leases.status();
    loop {
        let _ = lease_status.changed().await;
        let partitions = lease_status.borrow_and_update().cluster.partitions.clone();
        let shards = partitions.iter().filter_map(|status| match status.partition {
            Partition::Rooms { id, .. } => Some((id, status)),
            _ => None,
        });
        let foreign = shards.clone().filter(|(_, status)| status.holder != app.leases.process());
        let shard_count = shards.count();
        // With more processes than shards, some processes hold none and stand by.
        if foreign.clone().filter(|(_, status)| status.holder.is_some()).count() == shard_count {
            metrics.stand_by(shard_count as u32);
        }
        let up = foreign.filter(|(_, status)| status.is_connected).map(|(id, _)| id);
        reachability.set_shards_up_elsewhere(up.collect());
    }
}
