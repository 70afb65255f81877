//! Wires the services together, runs their background tasks and stops them.

use std::{
    sync::{Arc, Weak},
    time::Duration,
};

use jiff::ZonedDateTime;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use super::{
    achievements::Achievements,
    blocks::Blocks,
    cluster::{CacheSync, ChangeFeed, LeaseManager},
    commit::{Committer, Outbox, Watcher, Watchers},
    common::{
        Calendar, Caller, HEARTBEAT, IdGenerator, Refusal, Room, SolverPool, every_heartbeat,
    },
    dares::{DareAttempts, DareCloser, Dares},
    games::{
        Admission, CacheScope, GameRepository, GameService, Lobby, Seats, Selection, Spectators,
        notes::Notepads,
        timers::{GameTimers, Reachability, TimerRunner},
    },
    jobs::JobRunner,
    ladder::Ladder,
    players::{ChosenLanguages, DirectChannels, Forgetting, PreferenceStore, Profiles, Requests},
    queue::{Matchmaker, Queue},
    ratings::BotRatings,
    seasons::Seasons,
    servers::{self, Champions, Removals, Servers},
    setup::ServerSetup,
    sharing::{self, Sessions, ShareLinks},
    solo::{Archive, Coach, Dailies, Reminders},
    startup::StartupState,
    tournaments::{Rounds, TournamentCache, TournamentScheduler, TournamentUpdater, Tournaments},
    training::{GameMistakes, ProgressStore, Training},
};
use crate::db::{Database, DbError};

/// How long closing waits for a database server that does not answer.
const CLOSE_TIMEOUT: Duration = Duration::from_secs(2);

/// The services that front ends call. Each one holds only the parts that it needs.
pub struct App {
    pub requests: Arc<Requests>,
    pub lobby: Lobby,
    pub ladder: Ladder,
    pub queue: Queue,
    pub seats: Seats,
    pub notes: Notepads,
    pub spectators: Spectators,
    pub dailies: Arc<Dailies>,
    pub archive: Archive,
    pub dares: Arc<Dares>,
    pub dare_attempts: DareAttempts,
    pub reminders: Reminders,
    pub coach: Arc<Coach>,
    pub profiles: Profiles,
    pub achievements: Achievements,
    pub blocks: Blocks,
    pub bot_ratings: BotRatings,
    pub preferences: PreferenceStore,
    pub languages: Arc<ChosenLanguages>,
    pub servers: Servers,
    pub removals: Arc<Removals>,
    pub champions: Champions,
    pub outbox: Arc<Outbox>,
    pub direct_channels: DirectChannels,
    pub tournaments: Arc<Tournaments>,
    pub seasons: Arc<Seasons>,
    pub setup: ServerSetup,
    pub sessions: Sessions,
    pub share_links: ShareLinks,
    pub training: Training,
    pub leases: LeaseManager,
    forgetting: Forgetting,
    pub(super) timer_runner: Arc<TimerRunner>,
    job_runner: JobRunner,
    matchmaker: Matchmaker,
    change_feed: ChangeFeed,
    db: Arc<Database>,
    calendar: Calendar,
    committer: Arc<Committer>,
    watchers: Arc<Watchers>,
    cache_sync: Arc<CacheSync>,
    games: Arc<GameRepository>,
    /// The task that keeps this process in its cluster. It runs until the front ends have stopped.
    cluster_task: TaskTracker,
    leaving_cluster: CancellationToken,
}

/// A struct literal in which each named field is a clone of the variable with that name.
macro_rules! wire {
    ($service:ident { $($part:ident),* $(; $($field:ident: $value:expr),*)? }) => {
        $service { $($part: $part.clone(),)* $($($field: $value),*)? }
    };
}

impl App {
    /// Goes on from what the database holds. A game's clock stands still until a front end can
    /// [reach](Self::add_reachability) its room.
    pub async fn open(db: Arc<Database>, calendar: Calendar) -> Result<Arc<Self>, DbError> {
        // In a cluster, games are read when this process is given their partition.
        let games = if db.cluster().is_some() { Selection::Among(&[]) } else { Selection::Live };
        let stored = StartupState::read(&mut db.slow().await?, games).await?;
        let secret = sharing::sql::link_secret(&db).await?;
        let app = Arc::new(Self::wire(db, calendar, stored, secret));
        app.removals.recall_departures().await?;
        if app.is_in_a_cluster() {
            app.watch(Arc::downgrade(&app.requests) as _);
            app.cluster_task.spawn(Arc::clone(&app).stay_in_cluster());
            app.cache_sync.wait().await?;
        }
        Ok(app)
    }

    fn wire(
        db: Arc<Database>,
        calendar: Calendar,
        stored: StartupState,
        link_secret: Vec<u8>,
    ) -> Self {
        let ids = Arc::new(IdGenerator::new(&db, calendar.time.clone(), stored.last_id));
        let solver = Arc::new(SolverPool::default());
        let watchers = Arc::new(Watchers::default());
        let committer = Arc::new(Committer::new(db.clone(), watchers.clone()));
        let cache_sync = Arc::new(CacheSync::new(db.cluster().is_some()));
        let requests = Arc::new(Requests::new(db.clone(), calendar.time.clone(), stored.handled));

        // The caches, filled with what is stored.
        let timers = Arc::new(GameTimers::new(db.clone(), calendar.time.clone(), stored.uptime));
        let scope = CacheScope::new(calendar.time.clone(), db.cluster().is_some());
        let games = Arc::new(wire!(GameRepository {
            db, ids, cache_sync, timers;
            scope: scope, live: Default::default(), ongoing_reads: Default::default()
        }));
        for record in stored.games.records.into_iter().map(Arc::new) {
            let clock = stored.games.clocks.get(&record.id).copied();
            games.cache_unless_present(&record, clock.unwrap_or_default());
        }
        let tournament_cache =
            Arc::new(TournamentCache::new(db.clone(), ids.clone(), watchers.clone()));
        for tournament in stored.tournaments {
            tournament_cache.publish(tournament);
        }
        let languages = Arc::new(ChosenLanguages::new(db.clone(), stored.chosen_languages));
        for damaged in stored.damaged {
            tracing::error!("{}", DbError::Unreadable(damaged));
        }

        // The paths by which games and tournaments change.
        let outbox = Arc::new(
            wire!(Outbox { db, committer, watchers, cache_sync, games, tournament_cache; deliveries: Default::default() }),
        );
        let tournament_updater = Arc::new(
            wire!(TournamentUpdater { db, committer, cache_sync; cache: tournament_cache.clone() }),
        );
        let game_service = Arc::new(wire!(GameService {
            db,
            calendar,
            ids,
            committer,
            watchers,
            cache_sync,
            outbox,
            games,
            tournament_cache,
            tournament_updater
        }));

        // The services that other services use.
        let admission = Arc::new(
            wire!(Admission { db, calendar, games, game_service; player_locks: Default::default() }),
        );
        let lobby = wire!(Lobby { db, requests, games, game_service, admission });
        let coach =
            Arc::new(Coach::new(db.clone(), solver.clone(), games.clone(), game_service.clone()));
        let dailies =
            Arc::new(wire!(Dailies { db, calendar, solver, games, game_service, admission }));
        let dares = Arc::new(wire!(Dares { db, calendar, ids, committer }));
        let dare_closer = Arc::new(wire!(DareCloser { db, calendar, solver, game_service }));
        let store = Arc::new(wire!(ProgressStore { db, committer }));
        let game_mistakes = Arc::new(wire!(GameMistakes {
            db, calendar, committer, solver, games, coach, store; searching: Default::default()
        }));
        let seasons = Arc::new(wire!(Seasons { db, calendar, ids, committer }));
        let rounds = Arc::new(wire!(Rounds { db, calendar, ids, solver }));
        let (cache, updater) = (&tournament_cache, &tournament_updater);
        let scheduler = wire!(TournamentScheduler {
            db,
            calendar,
            cache,
            updater,
            rounds,
            games,
            game_service,
            admission
        });
        let tournaments = Arc::new(wire!(Tournaments {
            db, calendar, ids, cache, updater, rounds, games, game_service;
            scheduler: scheduler, server_locks: Default::default(), visibility: Default::default()
        }));

        Self {
            ladder: wire!(Ladder { db; lobby: lobby.clone() }),
            lobby,
            queue: wire!(Queue { db, calendar, ids, committer, admission }),
            matchmaker: wire!(Matchmaker { db, calendar, committer, game_service, admission }),
            seats: wire!(Seats { db, games, game_service }),
            notes: wire!(Notepads { db, committer, solver, games, coach }),
            spectators: Spectators::new(
                db.clone(),
                solver.clone(),
                games.clone(),
                game_service.clone(),
            ),
            dare_attempts: wire!(DareAttempts { dares, games, game_service, admission }),
            dares,
            archive: wire!(Archive { dailies }),
            reminders: wire!(Reminders { db, calendar, committer }),
            dailies,
            profiles: wire!(Profiles { db, calendar, games, coach, languages }),
            achievements: wire!(Achievements { db }),
            blocks: wire!(Blocks { db, calendar, committer, games }),
            bot_ratings: wire!(BotRatings { db, committer }),
            preferences: wire!(PreferenceStore { db, committer, languages }),
            servers: wire!(Servers { db, calendar, ids, committer, games, game_service }),
            removals: Arc::new(wire!(Removals {
                db, calendar, committer, games, game_service, tournament_updater, rounds;
                departed: Default::default()
            })),
            setup: wire!(ServerSetup { db, calendar, seasons, tournaments; server_locks: Default::default() }),
            champions: wire!(Champions { db }),
            direct_channels: wire!(DirectChannels { db }),
            sessions: wire!(Sessions { db, calendar, committer }),
            share_links: wire!(ShareLinks { db, calendar, committer, games, tournament_cache; secret: link_secret }),
            training: wire!(Training { calendar, solver, store, game_mistakes }),
            leases: LeaseManager::new(db.clone(), games.clone(), cache_sync.clone()),
            forgetting: wire!(Forgetting {
                committer,
                games,
                game_service,
                tournaments,
                languages
            }),
            timer_runner: Arc::new(
                wire!(TimerRunner { solver, games, game_service; stopping: committer.stopping.clone() }),
            ),
            job_runner: wire!(JobRunner {
                db,
                calendar,
                ids,
                committer,
                games,
                seasons,
                dare_closer
            }),
            change_feed: wire!(ChangeFeed {
                cache_sync,
                committer,
                watchers,
                ids,
                games,
                tournament_cache,
                languages
            }),
            cluster_task: TaskTracker::new(),
            leaving_cluster: CancellationToken::new(),
            requests,
            languages,
            coach,
            outbox,
            tournaments,
            seasons,
            db,
            calendar,
            committer,
            watchers,
            cache_sync,
            games,
        }
    }

    async fn stay_in_cluster(self: Arc<Self>) {
        let Some(cluster) = self.db.cluster() else { return };
        tokio::select! {
            () = self.change_feed.run(cluster) => {}
            () = self.leases.load_games() => {}
            () = self.leases.run(cluster, &self.leaving_cluster) => {}
        }
    }

    /// Whether other processes may share the database.
    pub fn is_in_a_cluster(&self) -> bool {
        self.db.cluster().is_some()
    }

    /// Call this before each request, so that the request sees all that any process has committed.
    pub async fn sync_with_cluster(&self) -> Result<(), Refusal> {
        Ok(self.cache_sync.wait().await?)
    }

    /// Tells the watcher of every commit from now on, for as long as it lives.
    pub fn watch(&self, watcher: Weak<dyn Watcher>) {
        self.watchers.add(watcher);
    }

    /// A game's clock can run while any front end reaches its players.
    pub fn add_reachability(&self, front_end: Weak<dyn Reachability>) {
        self.games.timers.add_front_end(front_end);
    }

    /// Call this whenever a [`Reachability`] would give another answer than before.
    pub fn reachability_changed(&self) {
        self.games.timers.reachability_changed();
    }

    /// Runs the clocks, the bot's turns, the tournaments and the scheduled jobs until [`Self::wind_down`].
    pub async fn run(&self) {
        let heartbeat = async {
            loop {
                tokio::time::sleep(HEARTBEAT).await;
                self.requests.sweep();
                // In a cluster, the lease manager stores the up-time with its own heartbeat.
                if !self.is_in_a_cluster() {
                    self.games.timers.store_uptime().await;
                }
            }
        };
        let tasks = async {
            tokio::join!(
                heartbeat,
                self.timer_runner.run(),
                self.job_runner.run(),
                self.matchmaker.run(),
                self.tournaments.scheduler.run()
            )
        };
        self.committer.stopping.run_until_cancelled(tasks).await;
    }

    /// Runs a front end's background task with [`every_heartbeat`].
    pub async fn every_heartbeat<Work>(&self, catch_up: impl Fn() -> Work)
    where
        Work: Future<Output = Result<(), Refusal>>,
    {
        every_heartbeat(&self.db, catch_up).await;
    }

    /// Does all that is due now, one thing after another. Use it in place of [`Self::run`].
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        self.games.timers.store_uptime().await;
        self.timer_runner.catch_up().await?;
        self.tournaments.scheduler.catch_up().await?;
        self.matchmaker.catch_up().await?;
        self.job_runner.catch_up().await
    }

    /// Leaves every tournament and game, and deletes the caller from all that is stored.
    pub async fn forget(&self, caller: &Caller) -> Result<(), Refusal> {
        self.forgetting.forget(caller).await
    }

    /// The date and time in the room's server, or else in the operator's zone.
    pub async fn local_time(&self, room: Room) -> Result<ZonedDateTime, Refusal> {
        let calendar = servers::calendar_of(&self.db, &self.calendar, room.server()).await?;
        Ok(calendar.now().to_zoned_datetime(calendar.zone))
    }

    /// The database, for the tables that a front end keeps for itself.
    pub fn database(&self) -> Arc<Database> {
        Arc::clone(&self.db)
    }

    /// How many games are live, in all processes together.
    pub async fn live_games(&self) -> Result<u64, DbError> {
        self.games.count_live().await
    }

    /// How many live games this process has in memory.
    pub fn cached_games(&self) -> usize {
        self.games.live.len()
    }

    pub fn is_writable(&self) -> bool {
        self.db.is_writable()
    }

    /// Stops the background tasks, and waits for the commits that are under way.
    pub async fn wind_down(&self) {
        self.games.timers.stop();
        self.committer.stopping.cancel();
        self.committer.tasks.close();
        self.committer.tasks.wait().await;
    }

    /// Leaves the cluster, if there is one, and closes the database.
    pub async fn close(&self) {
        self.games.timers.stop();
        self.leaving_cluster.cancel();
        self.cluster_task.close();
        let closed = async {
            self.cluster_task.wait().await;
            self.db.close().await;
        };
        let _ = tokio::time::timeout(
            if self.is_in_a_cluster() { CLOSE_TIMEOUT } else { Duration::MAX },
            closed,
        )
        .await;
    }
}
