//! Each live game's timer, and the queue of the games whose bot move, warning or deadline is due.
//!
//! A timer counts against a player only once the turn has been shown to them, and only while some
//! front end says that they can play. This process runs the timers of the partitions that it holds. It
//! keeps copies of the other cached games' timers, in order to show them and to take them over.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Arc, Mutex, MutexGuard, PoisonError, Weak},
    time::Duration,
};

use tokio::sync::Notify;

use super::{
    sql::{self, StoredClock},
    uptime::UptimeClock,
};
use crate::{
    db::{Database, Write},
    rules::{Access, Action, Seat, Timer, Uptime},
    service::{
        GameId, PostingMode, Room, Time, Venue,
        cluster::Partition,
        commit::ChangeEvent,
        games::{
            apart::{
                self,
                clock::{self, Told},
            },
            record::GameRecord,
        },
    },
};

/// How far this process's up-time may lag behind another's before it jumps ahead. The lag only shows
/// in the time that it displays for the other process's games.
const MAX_LAG: Duration = Duration::from_millis(250);

/// A front end's knowledge of where its players can play just now.
pub trait Reachability: Send + Sync {
    /// `room` is `None` for a game that was started on the web. This is called under a lock, so it must
    /// not call the app.
    fn access(&self, room: Option<Room>) -> Access;
}

pub struct GameTimers {
    db: Arc<Database>,
    time: Arc<dyn Time>,
    /// Timers are queued for writing under this lock, so they are stored in the order of their changes.
    state: Mutex<State>,
    /// This is notified when the bot is to move, which should not wait for the next tick.
    pub bot_is_due: Notify,
}

struct State {
    uptime: UptimeClock,
    /// The partitions whose timers this process runs.
    partitions: Vec<Partition>,
    games: HashMap<GameId, TimedGame>,
    /// The games by the up-time at which something is due in them, soonest first.
    queue: BTreeSet<(Uptime, GameId)>,
    front_ends: Vec<Weak<dyn Reachability>>,
    /// Whether every timer must be checked again, because a room's access or a partition has changed.
    needs_review: bool,
    /// Whether a game has ended since the up-time was last stored.
    has_unstored_game: bool,
}

struct TimedGame {
    record: Arc<GameRecord>,
    timer: Timer,
    position: QueuePosition,
    /// Only a duel that is played apart tells its players separately.
    told: Told,
}

impl TimedGame {
    fn new(record: &Arc<GameRecord>, timer: Timer) -> Self {
        Self {
            record: record.clone(),
            timer,
            position: QueuePosition::Absent,
            told: Told::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq)]
enum QueuePosition {
    Absent,
    Due(Uptime),
    /// The game was taken off the queue, and what was due is being carried out.
    Taken,
}

impl GameTimers {
    pub fn new(db: Arc<Database>, time: Arc<dyn Time>, uptime: Uptime) -> Self {
        let state = State {
            uptime: UptimeClock::new(uptime, &*time),
            partitions: Vec::from_iter(db.cluster().is_none().then_some(Partition::Whole)),
            games: HashMap::new(),
            queue: BTreeSet::new(),
            front_ends: Vec::new(),
            needs_review: false,
            has_unstored_game: false,
        };
        Self { db, time, state: Mutex::new(state), bot_is_due: Notify::new() }
    }

    pub fn now(&self) -> Uptime {
        self.state().uptime.now(&*self.time)
    }

    /// Stores the up-time, and lets it run on only if that worked. With no games, nothing is written.
    pub async fn store_uptime(&self) {
        let is_idle = {
            let mut state = self.state();
            !std::mem::take(&mut state.has_unstored_game)
                && state.games.is_empty()
                && self.db.is_writable()
        };
        if is_idle || self.db.commit(vec![sql::save_uptime(self.now())]).await.is_ok() {
            self.uptime_was_stored();
        }
    }

    pub fn uptime_was_stored(&self) {
        let uptime = &mut self.state().uptime;
        uptime.run_on_from(uptime.now(&*self.time), &*self.time);
    }

    /// Stops the up-time for good, and with it every timer.
    pub fn stop(&self) {
        self.state().uptime.stop(&*self.time);
        self.db.commit_soon([sql::save_uptime(self.now())]);
    }

    pub fn add_front_end(&self, front_end: Weak<dyn Reachability>) {
        self.state().front_ends.push(front_end);
        self.reachability_changed();
    }

    /// The timers are checked when the queue is next read, so a burst of changes costs one pass.
    pub fn reachability_changed(&self) {
        self.state().needs_review = true;
    }

    /// Whether players can play in the room. In another process's partition, that is not known here.
    pub fn access(&self, room: Room) -> Access {
        let state = self.state();
        if state.runs(room.into()) { state.best_access(room.into()) } else { Access::Disconnected }
    }

    /// Whether the room is in one of this process's partitions.
    pub fn runs(&self, room: Room) -> bool {
        self.state().runs(room.into())
    }

    /// Adds a game from the database, with the clock that was stored for it.
    pub fn resume(&self, record: &Arc<GameRecord>, StoredClock { timer, told }: StoredClock) {
        let timer = timer
            .filter(|timer| timer.progress == record.game.progress())
            .unwrap_or_else(|| new_timer(record));
        let mut state = self.state();
        state.games.insert(record.id, TimedGame { told, ..TimedGame::new(record, timer) });
        self.db.commit_soon(self.update(&mut state, record.id, |_| {}));
    }

    /// Brings a game's timer into line with its newly committed state.
    pub fn follow(&self, record: &Arc<GameRecord>) {
        if record.game.ending().is_some() {
            return self.remove(record.id);
        }
        let mut state = self.state();
        let new = || TimedGame::new(record, new_timer(record));
        let timed = state.games.entry(record.id).or_insert_with(new);
        let before = std::mem::replace(&mut timed.record, record.clone());
        let is_newly_warned = record.game.is_warned() && !before.game.is_warned();
        let can_post = clock::venue(record)
            .room()
            .is_some_and(|room| room.posting_mode() == PostingMode::Post);
        if is_newly_warned && can_post {
            timed.told = Told::default();
        }
        let writes = self.update(&mut state, record.id, |timer| {
            if timer.progress != record.game.progress() {
                *timer = new_timer(record);
            } else if is_newly_warned && can_post {
                // The clock waits until the warning has been posted. So nobody loses on time during
                // an outage that an idle game had not yet noticed.
                timer.announced = false;
            }
        });
        // A turn that has not been shown needs no stored timer: that is what the lack of one means.
        if is_newly_warned || state.games[&record.id].timer.announced {
            self.db.commit_soon(writes);
        }
    }

    pub fn remove(&self, game: GameId) {
        let mut state = self.state();
        state.has_unstored_game = true;
        if let Some(TimedGame { position: QueuePosition::Due(at), .. }) = state.games.remove(&game)
        {
            state.queue.remove(&(at, game));
        }
    }

    /// Starts the clock of the turn with this progress, which the players have now been shown.
    /// `clear_notice` commits with the timer, so that a crash cannot leave a turn whose clock has not
    /// started and whose notice is gone.
    pub fn mark_shown(&self, game: GameId, progress: u32, clear_notice: Option<Write>) {
        let mut state = self.state();
        let was_shown = state.games.get(&game).is_some_and(|timed| timed.timer.announced);
        let mut writes =
            self.update(&mut state, game, |timer| timer.announced |= timer.progress == progress);
        if let Some(timed) = state.games.get(&game)
            && !state.runs(clock::venue(&timed.record))
        {
            let relay = ChangeEvent::Seen(game, progress).relayed(&self.db);
            // The game's partition may have no holder just now, and its next one reads what is stored.
            if timed.timer.announced && !was_shown {
                writes.push(sql::save(game, timed.timer));
                writes.extend(relay.map(Write::surviving_failure));
            } else {
                writes.extend(relay);
            }
        }
        self.db.commit_soon(writes.into_iter().chain(clear_notice));
    }

    /// As [`Self::mark_shown`], for a turn that another process has shown.
    pub fn mark_shown_elsewhere(&self, game: GameId, progress: u32) {
        let mut state = self.state();
        let mut writes =
            self.update(&mut state, game, |timer| timer.announced |= timer.progress == progress);
        // The other process may have stored its copy of the timer, which does not run, over this one.
        if let Some(timed) = state.games.get(&game)
            && writes.is_empty()
            && timed.timer.progress == progress
            && state.runs(clock::venue(&timed.record))
        {
            writes = self.save(game, timed.timer);
        }
        self.db.commit_soon(writes);
    }

    /// As [`Self::mark_shown`], for those `seats` of a duel that is played apart that have been shown
    /// the step. Its clock starts once all whom it waits for have been.
    pub fn mark_told(
        &self,
        game: GameId,
        progress: u32,
        seats: impl IntoIterator<Item = Seat>,
        clear_notice: Option<Write>,
    ) {
        let mut state = self.state();
        let mut writes = Vec::new();
        let is_own =
            state.games.get(&game).is_some_and(|timed| state.runs(clock::venue(&timed.record)));
        for seat in seats {
            let Some(timed) = state.games.get_mut(&game) else { break };
            if timed.told[seat] >= Some(progress) {
                continue;
            }
            timed.told[seat] = Some(progress);
            // A turn waits for one player, so its timer says all, if this process runs that. The
            // set-up waits for two.
            if timed.record.game.actor().is_none() || !is_own {
                writes.push(apart::sql::save_told(game, seat, progress));
            }
            let relay = ChangeEvent::Told(game, seat, progress).relayed(&self.db);
            writes.extend(relay.map(Write::surviving_failure));
        }
        writes.extend(self.update(&mut state, game, |_| {}));
        self.db.commit_soon(writes.into_iter().chain(clear_notice));
    }

    /// As [`Self::mark_told`], for a step that another process has shown.
    pub fn mark_told_elsewhere(&self, game: GameId, seat: Seat, progress: u32) {
        let mut state = self.state();
        if let Some(timed) = state.games.get_mut(&game) {
            timed.told[seat] = timed.told[seat].max(Some(progress));
        }
        self.db.commit_soon(self.update(&mut state, game, |_| {}));
    }

    /// The time that is left for the game's present step. Without a running timer, that is all of it.
    pub fn time_left(&self, record: &GameRecord) -> Option<Duration> {
        let state = self.state();
        match state
            .games
            .get(&record.id)
            .filter(|timed| timed.timer.progress == record.game.progress())
        {
            Some(timed) => timed.timer.time_left(&record.game, state.uptime.now(&*self.time)),
            None => record.game.allowance(),
        }
    }

    /// A game in which something is due. It stays off the queue until [`Self::release`].
    pub fn take_due(&self) -> Option<GameId> {
        let mut state = self.state();
        if std::mem::take(&mut state.needs_review) {
            let games = Vec::from_iter(state.games.keys().copied());
            self.db.commit_soon(
                games.into_iter().flat_map(|game| self.update(&mut state, game, |_| {})),
            );
        }
        let now = state.uptime.now(&*self.time);
        state.queue.first().filter(|&&(due, _)| due <= now)?;
        let (_, game) = state.queue.pop_first()?;
        state.games.get_mut(&game)?.position = QueuePosition::Taken;
        Some(game)
    }

    pub fn release(&self, game: GameId) {
        let mut state = self.state();
        if let Some(timed) =
            state.games.get_mut(&game).filter(|timed| timed.position == QueuePosition::Taken)
        {
            timed.position = QueuePosition::Absent;
            self.db.commit_soon(self.update(&mut state, game, |_| {}));
        }
    }

    /// The warning or the timeout that the game's timer calls for at this moment, if any.
    pub fn action_due(&self, game: GameId) -> Option<Action> {
        let mut state = self.state();
        self.db.commit_soon(self.update(&mut state, game, |_| {}));
        let TimedGame { record, timer, .. } = state.games.get(&game)?;
        let (at, action) = timer.next_action(&record.game)?;
        (at <= state.uptime.now(&*self.time) && state.runs(clock::venue(record))).then_some(action)
    }

    /// Jumps ahead to another process's up-time if this one has fallen behind. The timers are paused
    /// for the jump, so it costs no player any time.
    pub fn catch_up_with(&self, theirs: Uptime) {
        let mut state = self.state();
        let now = state.uptime.now(&*self.time);
        if now.until(theirs) > MAX_LAG {
            for partition in state.partitions.clone() {
                self.pause(&mut state, partition, now);
            }
            state.uptime.run_on_from(theirs, &*self.time);
        }
    }

    /// Begins to run the partition's timers. They have run up to `stopped_at`, and not since.
    pub fn take_over(&self, partition: Partition, stopped_at: Uptime) {
        let mut state = self.state();
        self.pause(&mut state, partition, stopped_at);
        state.partitions.push(partition);
        self.bot_is_due.notify_one();
    }

    pub fn give_up(&self, partition: Partition) {
        let mut state = self.state();
        if let Some(index) = state.partitions.iter().position(|&held| held == partition) {
            state.partitions.remove(index);
            let now = state.uptime.now(&*self.time);
            self.pause(&mut state, partition, now);
        }
    }

    /// Replaces this process's copy of a timer with the one from the process that runs it.
    pub fn mirror(&self, game: GameId, timer: Timer) {
        let mut state = self.state();
        let is_copy = |timed: &TimedGame| {
            timed.timer.progress == timer.progress && !state.runs(clock::venue(&timed.record))
        };
        if state.games.get(&game).is_some_and(is_copy) {
            state.games.entry(game).and_modify(|timed| timed.timer = timer);
        }
    }

    /// Stops the timers of the partition's games at `at`. If this process holds the partition, they
    /// start again when the queue is next read.
    fn pause(&self, state: &mut State, partition: Partition, at: Uptime) {
        let running = state.games.values_mut().filter(|timed| {
            partition.covers(clock::venue(&timed.record)) && timed.timer.running.is_some()
        });
        self.db.commit_soon(running.flat_map(|timed| {
            timed.timer.adjust(Access::Disconnected, at);
            self.save(timed.record.id, timed.timer)
        }));
        state.needs_review = true;
    }

    /// Applies `change` to a game's timer, starts or stops the timer as the venue's access demands, and
    /// requeues the game. Returns the writes that store the timer, if it has changed.
    fn update(
        &self,
        state: &mut State,
        game: GameId,
        change: impl FnOnce(&mut Timer),
    ) -> Vec<Write> {
        let Some(TimedGame { record, .. }) = state.games.get(&game) else { return Vec::new() };
        let is_own = state.runs(clock::venue(record));
        let own_venues = clock::awaited_venues(record).filter(|&venue| state.runs(venue));
        let access =
            own_venues.map(|venue| state.best_access(venue)).min().unwrap_or(Access::Disconnected);
        let now = state.uptime.now(&*self.time);
        let Some(TimedGame { record, timer, position, told }) = state.games.get_mut(&game) else {
            return Vec::new();
        };
        // A daily puzzle can be continued in any other room, so losing its room does not stop it.
        let access =
            if access == Access::Closed && record.is_private() { Access::Open } else { access };
        let before = *timer;
        change(timer);
        if is_own {
            timer.announced |=
                clock::start(record, *timer, *told).is_some_and(|start| start <= now);
            timer.adjust(access, now);
        }
        let is_bots_turn = is_own && record.game.awaits_the_bot();
        let next_action = timer.next_action(&record.game).filter(|_| is_own);
        let start = clock::start(record, *timer, *told).filter(|_| is_own);
        let due = if is_bots_turn {
            Some(Uptime::default())
        } else {
            start.or(next_action.map(|(at, _)| at))
        };
        if *position != QueuePosition::Taken {
            if let QueuePosition::Due(old) =
                std::mem::replace(position, due.map_or(QueuePosition::Absent, QueuePosition::Due))
            {
                state.queue.remove(&(old, game));
            }
            state.queue.extend(due.map(|due| (due, game)));
            if is_bots_turn {
                self.bot_is_due.notify_one();
            }
        }
        if is_own && *timer != before { self.save(game, *timer) } else { Vec::new() }
    }

    /// The writes that store a timer and send it to the other processes.
    fn save(&self, game: GameId, timer: Timer) -> Vec<Write> {
        let relay = ChangeEvent::Timer(game, timer).relayed(&self.db).map(Write::surviving_failure);
        [sql::save(game, timer)].into_iter().chain(relay).collect()
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl State {
    fn runs(&self, venue: Venue) -> bool {
        self.partitions.iter().any(|partition| partition.covers(venue))
    }

    fn best_access(&self, venue: Venue) -> Access {
        let front_ends = self.front_ends.iter().filter_map(Weak::upgrade);
        front_ends
            .map(|front_end| front_end.access(venue.room()))
            .max()
            .unwrap_or(Access::Disconnected)
    }
}

/// A game that has no notices is shown to its players by the answer to each move, so its turns count
/// as shown from the start. That is not so in a duel that is played apart.
fn new_timer(record: &GameRecord) -> Timer {
    let is_shown = record.announced_in().next().is_none() && !record.is_apart();
    Timer::new(record.game.progress(), is_shown)
}
