//! The app by itself, on a clock that the tests set.

mod clocks;
mod conflicts;
mod corrections;
mod daily;
mod dares;
mod events;
mod extra_item;
mod fairness;
mod games;
mod guards;
mod links;
mod many_games;
mod matches;
mod notes;
mod seasons;
mod storage;
mod tournaments;
mod training;

use std::{
    num::{NonZeroU32, NonZeroU64},
    sync::{Arc, Mutex},
    time::Duration,
};

use jiff::{SignedDuration, Timestamp, tz::TimeZone};

use super::{
    Calendar, Caller, CoachRefusal, EventId, GameId, GuildId, InternalError, Language, Limit,
    LobbyRefusal, Name, Player, PlayerId, Refusal, Room, RoomId, RoomKind, SeatRefusal,
    ServerRefusal, SystemTime, Time, TournamentId, TournamentRefusal, UserId,
    app::App,
    cluster::Partition,
    commit::{
        Announcement, AnnouncementKind, Destination, GameCommit, Topic, TournamentNews, Watcher,
        outbox_sql,
    },
    games::{
        ArrangedDuel, GameUpdate, GameView, MoveTarget, Prediction, RatingOutcome, Selection,
        notes::{Notepad, Pad, PadInput},
        timers::Reachability,
    },
    players::Tally,
    ratings::RatedPlayer,
    servers::{GameDefaultsChange, RemovedPlace, ServerSettingsChange},
    sharing::LinkTarget,
    solo::DailyRow,
    startup::StartupState,
    tournaments::{
        EnteredPlayer, EntryChoices, HostCommand, MAX_TOURNAMENTS, Membership, Tournament,
        TournamentEnd, TournamentPhase, TournamentPlan,
    },
};
use crate::rules::{
    tests::{call, secret},
    *,
};
use crate::{
    db::{Database, tests::scratch},
    service,
};

pub const AKI: PlayerId = PlayerId::Discord(UserId(NonZeroU64::MIN));
pub const BEN: PlayerId = PlayerId::Discord(UserId(NonZeroU64::new(2).unwrap()));
/// A guest on the web, who has no account.
pub const CHO: PlayerId = PlayerId::Visitor(NonZeroU32::MIN);
pub const GUILD: GuildId = GuildId(NonZeroU64::MIN);

pub fn channel(id: u64) -> Room {
    Room::new(RoomId(id.try_into().unwrap()), RoomKind::Server(GUILD))
}

/// The time, the state of the rooms and a watcher, all in a test's hands.
pub struct World {
    steady: Mutex<Duration>,
    pub wall: Mutex<Timestamp>,
    pub lease: Mutex<Duration>,
    pub access: Mutex<Access>,
    pub commits: Mutex<Vec<GameCommit>>,
    /// Makes the next look at the date panic.
    pub trap: Mutex<bool>,
}

impl Time for World {
    fn steady(&self) -> Duration {
        *self.steady.lock().unwrap()
    }

    fn wall(&self) -> Timestamp {
        let trapped = std::mem::take(&mut *self.trap.lock().unwrap());
        assert!(!trapped, "the trap");
        *self.wall.lock().unwrap()
    }

    fn max_unstored_uptime(&self) -> Duration {
        *self.lease.lock().unwrap()
    }
}

impl Reachability for World {
    fn access(&self, _: Option<Room>) -> Access {
        *self.access.lock().unwrap()
    }
}

impl Watcher for World {
    fn game_changed(self: Arc<Self>, commit: &GameCommit) {
        self.commits.lock().unwrap().push(commit.clone());
    }
}

/// What a process would read if it started now.
async fn stored_state(db: &Database) -> StartupState {
    StartupState::read(&mut db.slow().await.unwrap(), Selection::Live).await.unwrap()
}

pub struct Rig {
    pub app: Arc<App>,
    pub world: Arc<World>,
    pub db: Arc<Database>,
}

impl Rig {
    pub async fn new() -> Self {
        let world = World {
            steady: Mutex::default(),
            wall: Mutex::new("2030-01-01T12:00Z".parse().unwrap()),
            lease: Mutex::new(Duration::MAX),
            access: Mutex::new(Access::Open),
            commits: Mutex::default(),
            trap: Mutex::default(),
        };
        Self::on(scratch().await, Arc::new(world)).await
    }

    /// Another app on the same database: a restart, or a second process.
    pub async fn another(&self) -> Self {
        self.db.commit(Vec::new()).await.unwrap();
        Self::on(self.db.clone(), self.world.clone()).await
    }

    async fn on(db: Arc<Database>, world: Arc<World>) -> Self {
        let retention = Some(SignedDuration::from_hours(30 * 24));
        let calendar = Calendar { time: world.clone(), zone: TimeZone::UTC, retention };
        let app = App::open(db.clone(), calendar).await.unwrap();
        app.watch(Arc::downgrade(&world) as _);
        app.add_reachability(Arc::downgrade(&world) as _);
        app.catch_up().await.unwrap();
        Self { app, world, db }
    }

    /// The announcements that wait in the outbox.
    async fn announcements(&self) -> Vec<Announcement> {
        outbox_sql::announcements(&mut self.db.quick().await.unwrap()).await.unwrap().0
    }

    pub fn caller(&self, player: PlayerId) -> Caller {
        self.app.requests.admit(player, Language::English, None).unwrap()
    }

    pub async fn pass(&self, seconds: u64) {
        *self.world.steady.lock().unwrap() += Duration::from_secs(seconds);
        *self.world.wall.lock().unwrap() += Duration::from_secs(seconds);
        self.app.catch_up().await.unwrap();
    }

    pub async fn set_access(&self, access: Access) {
        *self.world.access.lock().unwrap() = access;
        self.app.reachability_changed();
        self.app.catch_up().await.unwrap();
    }

    pub fn pairing(room: Room, host: PlayerId, guest: PlayerId) -> ArrangedDuel {
        let (players, first) = (BySeat { host, guest }, Some(Seat::Host));
        let terms = Terms { clock: Some(Clock::Minute), ..Terms::default() };
        ArrangedDuel {
            room,
            players,
            language: Language::English,
            terms,
            first,
            hands: None,
            tournament_game: None,
            series: None,
        }
    }

    /// A duel with a minute for each move. Both hold 253, and the host's turn has not been announced yet.
    pub async fn duel(&self, room: Room, host: PlayerId, guest: PlayerId) -> GameId {
        let game = self
            .app
            .lobby
            .admission
            .arrange(Self::pairing(room, host, guest))
            .await
            .unwrap()
            .game_view
            .id;
        for player in [host, guest] {
            let (caller, target) = (self.caller(player), MoveTarget::game(game));
            self.app.seats.hide(&caller, target, Some(secret("253"))).await.unwrap();
        }
        game
    }

    pub async fn call(
        &self,
        player: PlayerId,
        game: GameId,
        number: &str,
    ) -> Result<GameUpdate, Refusal> {
        let played =
            self.app.seats.play(&self.caller(player), MoveTarget::game(game), call(number)).await;
        Ok(played?.news)
    }

    /// The game's latest commit.
    pub fn latest(&self, game: GameId) -> GameCommit {
        self.world
            .commits
            .lock()
            .unwrap()
            .iter()
            .rfind(|commit| commit.game_view.id == game)
            .unwrap()
            .clone()
    }

    /// Does what a front end does once it has announced the game's latest commit.
    pub fn tell(&self, game: GameId) {
        let GameCommit { game_view, notices, .. } = self.latest(game);
        self.app.outbox.mark_sent(&game_view, notices.first().map(|notice| notice.id));
    }

    pub fn ending(&self, game: GameId) -> Option<Ending> {
        self.latest(game).game_view.state.ending()
    }

    pub fn topics(&self, game: GameId) -> Vec<Topic> {
        self.latest(game).notices.iter().map(|notice| notice.topic).collect()
    }
}
