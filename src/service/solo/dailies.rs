//! The daily puzzle. Only its player sees an attempt, so it is never announced, and it does not
//! keep them from other games in the same room.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};
use rand::RngExt;

use super::{
    calendar::daily_calendar,
    daily::{Daily, DailyRow},
    daily_record::DailyRecord,
    reminders, sql,
};
use crate::{
    db::{Database, DbError},
    rules::{Action, Day, Digits, Format, PuzzleKind, Salt, Seat},
    service::{
        Calendar, Caller, GameId, GuildId, InternalError, LobbyRefusal, Player, PlayerId, Refusal,
        SeatRefusal, SolverPool, SolverQueue, Venue,
        games::{
            self, Admission, GameRecord, GameRepository, GameService, GameView, sql::ResultScope,
        },
        servers,
    },
    solver::{play::random_secret, search::par},
};

pub struct Dailies {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) admission: Arc<Admission>,
}

pub struct DailyReport {
    /// The day whose puzzle it is.
    pub day: Day,
    /// The date in the room, which is later for an attempt that was left overnight.
    pub today: Day,
    pub game_view: Arc<GameView>,
    pub result: Option<DailyResult>,
}

pub struct DailyResult {
    /// Days solved in a row, this one included.
    pub streak: u32,
    /// How many calls the solver needs for this secret.
    pub par: usize,
    /// The server's attempts, best first. Empty outside a server.
    pub rows: Vec<DailyRow>,
    /// When the next puzzle comes, unless it is there already.
    pub next: Option<Timestamp>,
    pub record: DailyRecord,
}

/// The attempt that asking for the daily would open.
pub struct CurrentAttempt {
    pub game_view: Arc<GameView>,
    /// When the next puzzle comes.
    pub next: Option<Timestamp>,
    /// How long that is from now.
    pub until_next: Option<SignedDuration>,
}

impl DailyReport {
    /// Whether the attempt is at an earlier day's puzzle than today's.
    pub fn is_earlier(&self) -> bool {
        self.day.0 < self.today.0
    }

    pub fn is_archived(&self) -> bool {
        self.game_view.state.format.archived().is_some()
    }
}

impl Dailies {
    /// The caller's attempt. An unfinished one moves to this venue. Otherwise it is today's, which is
    /// started if need be.
    pub async fn open(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
    ) -> Result<DailyReport, Refusal> {
        let venue = venue.into();
        let today = self.calendar_for(caller.player, venue.server()).await?.today();
        let find_or_start = || self.find_or_start(caller, venue, today);
        self.open_with(caller, venue, LobbyRefusal::DailyUsed, find_or_start).await
    }

    /// Reports on the game that `find_or_start` gives. Of two requests at once, the second is refused
    /// with `begun_meanwhile`, and then tries again to find the game that the first began.
    pub(super) async fn open_with<F: Future<Output = Result<GameId, Refusal>>>(
        &self,
        caller: &Caller,
        venue: Venue,
        begun_meanwhile: LobbyRefusal,
        find_or_start: impl Fn() -> F,
    ) -> Result<DailyReport, Refusal> {
        let game = match find_or_start().await {
            Err(Refusal::Lobby(refusal)) if refusal == begun_meanwhile => find_or_start().await,
            found => found,
        };
        self.report(caller, venue, game?).await
    }

    /// How the caller's attempt stands. Once it is over, that includes the table of the venue's server.
    pub async fn report(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        game: GameId,
    ) -> Result<DailyReport, Refusal> {
        let (guild, record) = (venue.into().server(), self.games.get(game).await?);
        record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let format = record.game.format();
        let day = format.daily().or(format.archived()).ok_or(SeatRefusal::Stale)?;
        let calendar = self.calendar_for(caller.player, guild).await?;
        let today = calendar.today();
        let mut report =
            DailyReport { day, today, game_view: self.games.view(&record), result: None };
        if let (Some(_), Some(secret)) = (record.game.ending(), record.game.secret(Seat::Guest)) {
            report.result = Some(DailyResult {
                streak: sql::streak(&self.db, caller.player, day).await?,
                par: self.solver.run(SolverQueue::Quick, move || par(secret.expose())).await?,
                record: DailyRecord::of(&sql::finished_days(&self.db, caller.player).await?, day),
                rows: match guild.filter(|_| !report.is_archived()) {
                    Some(guild) => sql::table(&self.db, guild, day).await?,
                    None => Vec::new(),
                },
                next: calendar.start_of(Day(day.0 + 1)).filter(|_| day.0 >= today.0),
            });
        }
        Ok(report)
    }

    /// The player's unfinished attempt of any day, or else today's finished one. It starts nothing.
    pub async fn current(
        &self,
        player: PlayerId,
        server: Option<GuildId>,
    ) -> Result<Option<CurrentAttempt>, Refusal> {
        let calendar = self.calendar_for(player, server).await?;
        let today = calendar.today();
        let record = match self.unfinished(player).await?.into_iter().next() {
            Some(record) => record,
            None => {
                let scope = ResultScope::Daily(player, today);
                let Some(game) = games::sql::latest_result(&self.db, scope).await? else {
                    return Ok(None);
                };
                self.games.get(game).await?
            }
        };
        let next = calendar.start_of(Day(today.0 + 1));
        let until_next = next.map(|next| next.duration_since(calendar.now()));
        Ok(Some(CurrentAttempt { game_view: self.games.view(&record), next, until_next }))
    }

    /// What the player's attempts add up to, as of today's date in the server.
    pub async fn record(
        &self,
        player: PlayerId,
        server: Option<GuildId>,
    ) -> Result<DailyRecord, Refusal> {
        let today = self.calendar_for(player, server).await?.today();
        Ok(DailyRecord::of(&sql::finished_days(&self.db, player).await?, today))
    }

    /// Moves the caller's unfinished private game to the venue.
    pub async fn bring(
        &self,
        caller: &Caller,
        game: GameId,
        venue: Venue,
    ) -> Result<GameId, Refusal> {
        let moved = self.game_service.change(Some(caller), game, |edit| {
            edit.record.game.ready_for_moves()?;
            Ok(edit.move_to(venue))
        });
        Ok(moved.await?.record.id)
    }

    async fn calendar_for(
        &self,
        player: PlayerId,
        server: Option<GuildId>,
    ) -> Result<Calendar, DbError> {
        daily_calendar(&self.db, &self.calendar, player, server).await
    }

    async fn unfinished(&self, player: PlayerId) -> Result<Vec<Arc<GameRecord>>, Refusal> {
        let mut own = self.games.of_player(player).await?;
        own.retain(|record| record.game.format().daily().is_some());
        Ok(own)
    }

    async fn find_or_start(
        &self,
        caller: &Caller,
        venue: Venue,
        day: Day,
    ) -> Result<GameId, Refusal> {
        let unfinished = self.unfinished(caller.player).await?;
        if let Some(here) = unfinished.iter().find(|record| record.venue.key() == venue.key()) {
            return Ok(here.id);
        } else if let Some(elsewhere) = unfinished.last() {
            return self.bring(caller, elsewhere.id, venue).await;
        } else if let Some(finished) =
            games::sql::latest_result(&self.db, ResultScope::Daily(caller.player, day)).await?
        {
            return Ok(finished);
        }
        let daily = self.puzzle_of(day).await?;
        let format = Format::Puzzle { digits: Digits::Three, kind: PuzzleKind::Daily(day) };
        let start = || async {
            if sql::has_attempted(&self.db, daily, caller.player).await? {
                return Err(LobbyRefusal::DailyUsed.into());
            }
            let edit = self.admission.new_game(caller, venue, format, Player::Bot, None).await?;
            let edit = edit.act(Action::Hide(Seat::Guest, daily.secret_for(caller.player)))?;
            let mut writes = vec![sql::add_attempt(daily, caller.player)];
            if let Some(guild) = venue.server() {
                let zone = servers::sql::settings(&self.db, guild).await?.zone;
                writes.push(reminders::sql::set_puzzle_zone(caller.player, zone.as_ref()));
            }
            Ok(vec![edit.with(writes)])
        };
        Ok(self.admission.admit(caller, venue, start).await?.game_view.id)
    }

    /// A day's secret is drawn when its first player asks for it.
    pub(super) async fn puzzle_of(&self, day: Day) -> Result<Daily, Refusal> {
        if let Some(daily) = sql::daily(&self.db, day).await? {
            return Ok(daily);
        }
        // A database from before the archive has a past day's secret only in that day's games.
        let mut played = None;
        if day < self.calendar.last_open_day()
            && let Some(game) = sql::ranked_attempt(&self.db, day).await?
        {
            let record = self.games.get_unless_damaged(game).await?;
            played = record.and_then(|record| record.game.secret(Seat::Guest));
        }
        let secret = played.unwrap_or_else(|| random_secret(Digits::Three, &mut rand::rng()));
        let proposal = Daily { day, secret, salt: Salt(rand::rng().random()) };
        self.db.commit(vec![sql::propose(proposal)]).await?;
        Ok(sql::daily(&self.db, day).await?.ok_or(InternalError::Storage)?)
    }
}
