//! Finds games in the cache or else in the database, and keeps the cache and the timers in step.

use std::sync::Arc;

use super::{
    live::LiveGames,
    ongoing_reads::OngoingReads,
    outline::GameOutline,
    scope::CacheScope,
    sql::{self as cache_sql, StoredGames},
};
use crate::{
    db::{Database, DbError, Query},
    service::{
        GameId, IdGenerator, PlayerId, Refusal, Room, RoomId, SeatRefusal, Venue,
        cluster::{CacheSync, Partition},
        games::{
            edit::GameEdit,
            record::{GameRecord, NewGame},
            selection::Selection,
            sql::{self, Scope},
            timers::{self, GameTimers, StoredClock},
            view::GameView,
        },
    },
};

/// A partition's games are read this many at a time, which bounds the memory that the rows take.
const LOADED_AT_ONCE: usize = 2_000;

type Records = Vec<Arc<GameRecord>>;

pub struct GameRepository {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) cache_sync: Arc<CacheSync>,
    pub(in crate::service) timers: Arc<GameTimers>,
    pub(in crate::service) scope: CacheScope,
    /// In a cluster this lacks games, so only work on this process's own partitions may rely on it.
    pub(in crate::service) live: LiveGames,
    pub(in crate::service) ongoing_reads: OngoingReads,
}

impl GameRepository {
    /// The game as it stands, whether it is live or over.
    pub async fn get(&self, game: GameId) -> Result<Arc<GameRecord>, Refusal> {
        Ok(self.find(game).await?.ok_or(SeatRefusal::Stale)?)
    }

    /// As [`Self::get`], but `None` for a game that is damaged in the database.
    pub async fn get_unless_damaged(
        &self,
        game: GameId,
    ) -> Result<Option<Arc<GameRecord>>, Refusal> {
        match self.get(game).await {
            Err(Refusal::Unreadable) => Ok(None),
            record => record.map(Some),
        }
    }

    /// `None` unless the game is live and can be read.
    pub async fn get_live(&self, game: GameId) -> Result<Option<Arc<GameRecord>>, DbError> {
        if self.has_every_game() {
            return Ok(self.live.get(game));
        }
        match self.find(game).await {
            Err(error) if error.is_unreadable() => Ok(None),
            record => Ok(record?.filter(|record| record.game.ending().is_none())),
        }
    }

    /// The player's live games, oldest first, with the invitations that name them.
    pub async fn of_player(&self, player: PlayerId) -> Result<Records, DbError> {
        self.of_players(&[player]).await
    }

    /// The live games that name any of the players, each once.
    pub async fn of_players(&self, players: &[PlayerId]) -> Result<Records, DbError> {
        if !self.has_every_game() {
            return self.get_listed(cache_sql::of_players(players)).await;
        }
        let mut records =
            Vec::from_iter(players.iter().flat_map(|&player| self.live.of_player(player)));
        records.sort_by_key(|record| record.id);
        records.dedup_by_key(|record| record.id);
        Ok(records)
    }

    /// Those of the player's live games that are shown in the room, oldest first. A move in one of
    /// this process's rooms finds its game here without a query.
    pub async fn of_player_in(&self, player: PlayerId, room: Room) -> Result<Records, DbError> {
        let is_shown = |record: &Arc<GameRecord>| record.places.in_room(room.id).is_some();
        if self.scope.has_loaded_venue(room.into()) {
            // A game that began before the bot joined the room's server is in another partition.
            // It takes a typed move before a private game or an invitation does.
            let cached = Vec::from_iter(self.live.of_player(player).filter(is_shown));
            if cached.iter().any(|record| !record.is_private() && !record.is_invitation()) {
                return Ok(cached);
            }
        }
        Ok(self.of_player(player).await?.into_iter().filter(is_shown).collect())
    }

    /// The live games that were started in the venue, oldest first.
    pub async fn in_venue(&self, venue: Venue) -> Result<Records, DbError> {
        if self.scope.has_loaded_venue(venue) {
            return Ok(self.live.in_venue(venue).collect());
        }
        self.get_listed(cache_sql::in_venue(venue)).await
    }

    /// As [`LiveGames::in_room`].
    pub async fn in_room(&self, room: RoomId) -> Result<Records, DbError> {
        if self.has_every_game() {
            return Ok(self.live.in_room(room).collect());
        }
        self.get_listed(cache_sql::in_room(room)).await
    }

    /// How many games are live, in all processes together.
    pub async fn count_live(&self) -> Result<u64, DbError> {
        if self.has_every_game() {
            return Ok(self.live.len() as u64);
        }
        cache_sql::count_live(&self.db).await
    }

    pub async fn is_live_in_database(&self, game: GameId) -> Result<bool, DbError> {
        cache_sql::is_live(&self.db, game).await
    }

    /// The game from the database, as it stood at a revision, or with `None` as it stands now.
    pub async fn read(
        &self,
        game: GameId,
        revision: Option<u32>,
    ) -> Result<Option<GameRecord>, DbError> {
        sql::game(&self.db, game, revision).await
    }

    pub fn view(&self, record: &GameRecord) -> Arc<GameView> {
        Arc::new(GameView::of(record, self.timers.time_left(record)))
    }

    /// Locks the game, and begins a change of it.
    pub async fn edit(&self, game: GameId) -> Result<GameEdit, Refusal> {
        // The game may have just been started by another process. Its start must be published here
        // first, or the two changes would be announced out of order.
        if self.live.get(game).is_none() {
            self.cache_sync.wait().await?;
        }
        let lock = self.live.lock(game).await;
        Ok(GameEdit::of(lock, self.get(game).await?, self.timers.now()))
    }

    pub async fn edit_new(&self, new: NewGame) -> GameEdit {
        let game = GameId(self.ids.next());
        self.scope.mark_used(game);
        GameEdit::new_game(self.live.lock(game).await, new, self.timers.now())
    }

    /// Takes a game's committed state into the cache, and sets its timer accordingly.
    pub fn cache(&self, record: &Arc<GameRecord>) {
        self.ongoing_reads.note_change(record.id);
        self.live.put(record);
        self.timers.follow(record);
    }

    /// Takes a live game into the cache as it was read, unless the cache has it already.
    pub fn cache_unless_present(&self, record: &Arc<GameRecord>, clock: StoredClock) {
        if self.live.get(record.id).is_none() {
            self.timers.resume(record, clock);
            self.live.put(record);
        }
    }

    /// Lets a game that is about to be cached in the middle of a step go on with its stored clock.
    /// Call it under the game's lock.
    pub async fn cache_with_stored_clock(&self, record: &Arc<GameRecord>) -> Result<(), DbError> {
        if !self.has_every_game() && record.game.ending().is_none() {
            self.cache_unless_present(record, self.stored_clock(record.id).await?);
        }
        Ok(())
    }

    pub fn uncache(&self, game: GameId) {
        self.live.remove(game);
        self.timers.remove(game);
    }

    /// Makes these the partitions whose games are all cached, and reads the games that this adds.
    /// `on_loaded` is called as each partition is done. The future may be dropped at any point.
    pub async fn load(
        &self,
        partitions: &[Partition],
        on_loaded: impl Fn(),
    ) -> Result<(), DbError> {
        // From here on, the change feed caches each game of these partitions that changes.
        let added = self.scope.set_partitions(partitions);
        if added.is_empty() {
            return Ok(());
        }
        // The games of a partition that was given up go first, so that the new ones reuse their memory.
        self.evict_unused().await;
        for (&partition, mut games) in
            added.iter().zip(cache_sql::in_partitions(&self.db, &added).await?)
        {
            games.retain(|&game| self.live.get(game).is_none());
            for portion in games.chunks(LOADED_AT_ONCE) {
                for changed in self.cache_unchanged(portion).await? {
                    self.get_live(changed).await?;
                }
            }
            self.scope.mark_loaded(partition);
            on_loaded();
        }
        Ok(())
    }

    /// Drops the other processes' games that have not been used here lately.
    pub async fn evict_unused(&self) {
        self.scope.forget_old_uses();
        for game in self.live.ids_where(|record| !self.scope.includes(&GameOutline::of(record))) {
            let _lock = self.live.lock(game).await;
            // The game may have moved into one of this process's partitions meanwhile.
            if self.live.get(game).is_some_and(|now| !self.scope.includes(&GameOutline::of(&now))) {
                self.scope.unless_used(game, || self.uncache(game));
            }
        }
    }

    /// Reads again those games of the scope whose cached revision is not the stored one. Returns
    /// whether there were any.
    pub async fn refresh(&self, scope: Scope) -> Result<bool, DbError> {
        let cached: Vec<_> = match scope {
            Scope::Game(game) => self.live.get(game).into_iter().collect(),
            Scope::Venue(venue) => self
                .live
                .in_venue(venue)
                .filter(|record| record.reservations().next().is_some())
                .collect(),
        };
        let cached =
            Vec::from_iter(cached.iter().map(|record| (record.id, record.game.revision())));
        let stored = sql::revisions(&self.db, scope).await?;
        let mut was_behind = false;
        for entry in cached.iter().chain(&stored) {
            if !(cached.contains(entry) && stored.contains(entry)) {
                was_behind |= self.reload(entry.0).await?;
            }
        }
        Ok(was_behind)
    }

    fn has_every_game(&self) -> bool {
        self.db.cluster().is_none()
    }

    /// Reads a game that the cache lacks. If it is live and another process runs it, it is cached too.
    /// This takes no game's lock, so the caller may hold any.
    async fn find(&self, game: GameId) -> Result<Option<Arc<GameRecord>>, DbError> {
        self.scope.mark_used(game);
        loop {
            if let Some(record) = self.live.get(game) {
                return Ok(Some(record));
            }
            let read = self.ongoing_reads.begin();
            let Some(record) = self.read(game, None).await?.map(Arc::new) else { return Ok(None) };
            // A game of a loaded partition is missing only until its start is published. Caching it
            // sooner would let its next change be announced before that.
            if record.game.ending().is_some()
                || self.scope.has_loaded_game(&GameOutline::of(&record))
            {
                return Ok(Some(record));
            }
            let clock = self.stored_clock(game).await?;
            read.unless_changed(game, || self.cache_unless_present(&record, clock));
        }
    }

    async fn get_listed(&self, games: Query<GameId>) -> Result<Records, DbError> {
        let games = games.fetch_all(&mut self.db.quick().await?).await?;
        let mut records = Vec::new();
        for game in games {
            records.extend(self.get_live(game).await?);
        }
        Ok(records)
    }

    async fn stored_clock(&self, game: GameId) -> Result<StoredClock, DbError> {
        let connection = &mut self.db.quick().await?;
        let mut clocks = timers::sql::clocks(connection, Selection::Among(&[game])).await?;
        Ok(clocks.remove(&game).unwrap_or_default())
    }

    /// Reads and caches the games. Returns those that it left out, because they changed meanwhile.
    async fn cache_unchanged(&self, games: &[GameId]) -> Result<Vec<GameId>, DbError> {
        let read = self.ongoing_reads.begin();
        let connection = &mut self.db.slow().await?;
        connection.begin_reading().await?;
        let stored = StoredGames::read(connection, Selection::Among(games)).await;
        let StoredGames { records, mut clocks, damaged } = connection.end(stored).await?;
        for game in damaged {
            tracing::error!("{}", DbError::Unreadable(format!("game {game}")));
        }
        let mut changed = Vec::new();
        for record in records.into_iter().map(Arc::new) {
            let clock = clocks.remove(&record.id).unwrap_or_default();
            if !read.unless_changed(record.id, || self.cache_unless_present(&record, clock)) {
                changed.push(record.id);
            }
        }
        Ok(changed)
    }

    /// Returns whether the cached revision has changed.
    async fn reload(&self, game: GameId) -> Result<bool, DbError> {
        let _lock = self.live.lock(game).await;
        let revision = || self.live.get(game).map(|record| record.game.revision());
        let before = revision();
        match self.read(game, None).await?.map(Arc::new) {
            Some(record) => {
                self.cache_with_stored_clock(&record).await?;
                self.cache(&record);
            }
            None => self.uncache(game),
        }
        Ok(revision() != before)
    }
}
