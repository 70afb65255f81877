//! Takes this process's share of the partitions, hands each to a front end, and gives it back.
//!
//! About once a second, and whenever the cluster changes, it:
//!
//! 1. commits a heartbeat with a report on each partition that it holds;
//! 2. evicts dead processes, and reads who is left and who holds what;
//! 3. works out its own share, asks the front ends to stop serving any surplus, and takes the leases
//!    on those free partitions of its share whose games have been loaded.

use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use tokio::{
    sync::{Notify, mpsc, watch},
    time::{Instant, sleep_until},
};
use tokio_util::sync::CancellationToken;

use super::{
    assignment::assigned_partitions,
    cache_sync::CacheSync,
    game_loader,
    lease::{HeldLease, Lease},
    partition::Partition,
    sql,
    status::{LeaseStatus, Roles},
};
use crate::{
    db::{Cluster, Database, DbError, Write},
    service::{HEARTBEAT, games::GameRepository},
};

const DELETE_OLD_ROWS_EVERY: Duration = Duration::from_secs(10);

pub struct LeaseManager {
    db: Arc<Database>,
    games: Arc<GameRepository>,
    cache_sync: Arc<CacheSync>,
    /// The partitions that this process holds, or is about to take.
    wanted: watch::Sender<Vec<Partition>>,
    subscribers: Mutex<Subscribers>,
    wake: Arc<Notify>,
    status: watch::Sender<LeaseStatus>,
    /// This is cancelled once the other processes have evicted this one. All that it has in memory is
    /// then out of date, and it must start again.
    pub evicted: CancellationToken,
}

/// The kind of partition that a front end serves.
#[derive(Clone, Copy)]
pub enum Role {
    Web,
    /// The chat's rooms, which the front end would like to have divided into this many partitions.
    Chat(u32),
}

/// The front ends that wait for leases.
#[derive(Clone, Default)]
struct Subscribers {
    web: Option<mpsc::UnboundedSender<Lease>>,
    chat: Option<(u32, mpsc::UnboundedSender<Lease>)>,
}

type HeldLeases = BTreeMap<Partition, HeldLease>;

impl LeaseManager {
    pub(in crate::service) fn new(
        db: Arc<Database>,
        games: Arc<GameRepository>,
        cache_sync: Arc<CacheSync>,
    ) -> Self {
        let (wanted, subscribers, wake, status, evicted) = Default::default();
        Self { db, games, cache_sync, wanted, subscribers, wake, status, evicted }
    }

    /// The leases that fall to a front end, until it closes the channel. Outside a cluster there is
    /// one, for everything.
    pub fn subscribe(&self, role: Role) -> mpsc::UnboundedReceiver<Lease> {
        let (leases, receiver) = mpsc::unbounded_channel();
        if self.db.cluster().is_none() {
            let _ = leases.send(Lease::new(Partition::Whole, None, Arc::clone(&self.wake)).0);
        }
        match role {
            Role::Web => self.subscribers().web = Some(leases),
            Role::Chat(count) => self.subscribers().chat = Some((count, leases)),
        }
        self.wake.notify_one();
        receiver
    }

    /// Commits the partitions' reports without waiting for the next heartbeat.
    pub fn report_now(&self) {
        self.wake.notify_one();
    }

    /// The id of this process in the cluster, if there is one.
    pub fn process(&self) -> Option<i64> {
        self.db.cluster().map(|cluster| cluster.process)
    }

    pub fn status(&self) -> watch::Receiver<LeaseStatus> {
        self.status.subscribe()
    }

    /// Loads the games of each partition that [`Self::run`] is about to take. It never returns.
    pub(in crate::service) async fn load_games(&self) {
        game_loader::load_games(&self.games, self.wanted.subscribe(), || self.wake.notify_one())
            .await;
    }

    /// Runs until this process is evicted, or until `leaving`, when it reports for the last time.
    pub(in crate::service) async fn run(&self, cluster: &Cluster, leaving: &CancellationToken) {
        let interval = HEARTBEAT.min(cluster.lease / 10);
        let mut held = HeldLeases::new();
        let mut connected_since = None;
        let mut last_deletion = Instant::now();
        let mut is_failing = false;
        while !leaving.is_cancelled() {
            let began = Instant::now();
            // A process that has only just reached the database cannot know whether the others
            // could. So it must be connected for a while before it evicts anyone for being silent.
            let is_settled = connected_since.is_some_and(|since| began > since + cluster.lease);
            let outcome = self.rebalance(cluster, &mut held, is_settled).await;
            if let (Err(error), false) = (&outcome, is_failing) {
                tracing::warn!(%error, "this process cannot take or keep its share of the work");
            }
            is_failing = outcome.is_err();
            match outcome {
                Err(DbError::Evicted) => return self.evicted.cancel(),
                Ok(()) if began.elapsed() < cluster.lease / 3 => {
                    _ = connected_since.get_or_insert(began)
                }
                _ => connected_since = None,
            }
            if is_settled
                && connected_since.is_some()
                && last_deletion.elapsed() > DELETE_OLD_ROWS_EVERY
            {
                last_deletion = began;
                let _ = cluster.delete_old_rows().await;
            }
            tokio::select! {
                () = sleep_until(began + interval) => {}
                () = cluster.membership_changed() => {}
                () = self.wake.notified() => {}
                () = leaving.cancelled() => {}
            }
        }
        let _ = self.heartbeat(cluster, &mut held).await;
    }

    async fn rebalance(
        &self,
        cluster: &Cluster,
        held: &mut HeldLeases,
        evict_silent: bool,
    ) -> Result<(), DbError> {
        let began = Instant::now();
        let until = Some(began + cluster.lease * 4 / 5);
        self.heartbeat(cluster, held).await?;
        // A slow heartbeat may have waited out an outage, in which the others were silent too.
        let evict_silent = evict_silent && began.elapsed() < cluster.lease / 3;
        let Subscribers { web, chat } = self.subscribers().clone();
        let web = web.filter(|leases| !leases.is_closed());
        let chat = chat.filter(|(_, leases)| !leases.is_closed());
        let roles = Roles { web: web.is_some(), chat: chat.is_some() };
        let status = Arc::new(sql::check_in(cluster, roles, evict_silent).await?);
        self.status.send_replace(LeaseStatus { until, cluster: Arc::clone(&status) });
        self.games.timers.catch_up_with(
            status.partitions.iter().map(|stored| stored.uptime).max().unwrap_or_default(),
        );
        // The number of partitions changes only after all processes have stopped, since a session
        // cannot be resumed with another number.
        let mut chat_partitions =
            status.partitions.iter().filter(|stored| stored.partition != Partition::Web);
        if let Some((count, _)) = chat
            && chat_partitions.clone().count() != count as usize
            && chat_partitions.all(|stored| stored.holder.is_none() && !stored.has_session)
        {
            self.wake.notify_one();
            return sql::repartition(cluster, count).await;
        }
        let assigned = assigned_partitions(&status, cluster.process);
        for (_, surplus) in held.iter().filter(|(partition, _)| !assigned.contains(partition)) {
            surplus.stop.cancel();
        }
        let wanted = Vec::from_iter(BTreeSet::from_iter(held.keys().chain(&assigned).copied()));
        self.wanted.send_if_modified(|old| std::mem::replace(old, wanted) != *old);
        for stored in &status.partitions {
            let partition = stored.partition;
            let front_end = if partition == Partition::Web {
                web.as_ref()
            } else {
                chat.as_ref().map(|(_, leases)| leases)
            };
            match front_end.filter(|_| assigned.contains(&partition)) {
                _ if held.contains_key(&partition) => {}
                Some(_) if !self.games.scope.has_loaded(partition) => {}
                Some(front_end) => self.take_over(cluster, partition, front_end, held).await?,
                // This process took the lease once, but the database's answer was lost.
                None if stored.holder == Some(cluster.process) => {
                    sql::release(cluster, partition).await?
                }
                None => {}
            }
        }
        Ok(())
    }

    /// Commits the reports, lets the game clocks run on if that worked, and releases the partitions
    /// whose leases the front ends have dropped.
    async fn heartbeat(&self, cluster: &Cluster, held: &mut HeldLeases) -> Result<(), DbError> {
        let dropped = held.iter().filter(|(_, lease)| lease.dropped.is_cancelled());
        let dropped = Vec::from_iter(dropped.map(|(&partition, _)| partition));
        for &partition in &dropped {
            self.games.timers.give_up(partition);
        }
        let reports = Vec::from_iter(held.iter().map(|(&partition, lease)| {
            let (is_connected, session) = lease.report();
            (sql::key(partition).0, self.games.timers.now().millis, is_connected, session)
        }));
        self.db.commit(vec![Write::partition_reports(&reports)]).await?;
        self.games.timers.uptime_was_stored();
        for partition in dropped {
            held.remove(&partition);
            sql::release(cluster, partition).await?;
        }
        Ok(())
    }

    /// Takes the partition's lease if it is still free, lets its game clocks go on from where they
    /// stopped, and hands the lease to the front end.
    async fn take_over(
        &self,
        cluster: &Cluster,
        partition: Partition,
        front_end: &mpsc::UnboundedSender<Lease>,
        held: &mut HeldLeases,
    ) -> Result<(), DbError> {
        let Some(handover) = sql::acquire(cluster, partition).await? else { return Ok(()) };
        self.cache_sync.wait().await?;
        self.games.timers.take_over(partition, handover.uptime);
        let (lease, own_end) = Lease::new(partition, Some(handover), Arc::clone(&self.wake));
        held.insert(partition, own_end);
        let _ = front_end.send(lease);
        Ok(())
    }

    fn subscribers(&self) -> MutexGuard<'_, Subscribers> {
        self.subscribers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
