//! Games as rows, and rows replayed into games. A game is stored as its set-up in `games` and its log
//! in `actions`. The other columns of `games` only sum the log up.

use std::collections::BTreeMap;

use jiff::Timestamp;

use super::{
    apart, notation,
    place::Places,
    record::{GameRecord, NewGame, Prediction, Reservation},
    selection::Selection,
    series::{Score, Series},
    stored_venue,
};
use crate::{
    competition::RatingChange,
    db::{
        BatchedRow, Connection, Database, DbError, Json, MaybeDamaged, Result, Write, named_row,
        query, query_as,
    },
    rules::{
        Action, BestOf, BySeat, Day, Digits, Ending, Format, LadderStage, PuzzleKind, PuzzleNumber,
        Rules, Seat, Uptime, Victory,
    },
    service::{
        DareId, GameId, GuildId, Player, PlayerId, RoomId, StoredId, Venue, achievements,
        tournaments::TournamentGame,
    },
};

/// Some of the live games.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Game(GameId),
    /// The games that have a [`Reservation`] in the venue.
    Venue(Venue),
}

/// Some of the games that ended with a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultScope {
    Player(PlayerId),
    /// The series whose first game has this id.
    Series(GameId),
    Daily(PlayerId, Day),
}

/// Selects a `GameRow` for each game that meets the condition, with the score of the earlier games of
/// its series, and with what it did to the ratings. A `+` before a column keeps SQLite from choosing a
/// worse index by it.
macro_rules! games_where {
    ($condition:literal) => {
        concat!(
            "SELECT games.id, games.room, games.room_kind, games.guild, games.parent, games.hushed,
                    games.created_at, games.language, games.host, games.guest, games.kind,
                    games.digits, games.items, games.reply, games.fair, games.best_of, games.clock,
                    games.level, games.first, games.number, games.series, games.fixture,
                    games.off_terms, games.extra_item,
                    host_before, host_after, guest_before, guest_after,
                    count(*) FILTER (
                        WHERE past.result = 'host' AND past.host IS NOT DISTINCT FROM games.host
                           OR past.result = 'guest' AND past.guest IS NOT DISTINCT FROM games.host)
                        AS won,
                    count(*) FILTER (WHERE past.result IN ('host', 'guest')) AS decided,
                    count(*) FILTER (WHERE past.result = 'draw') AS draws
             FROM games
             LEFT JOIN rated_games ON game = games.id
             LEFT JOIN games AS past
                 ON (past.id = games.series OR past.series = games.series) AND +past.id < games.id
             WHERE ",
            $condition,
            " GROUP BY games.id, game"
        )
    };
}

named_row! {
    struct GameRow {
        id: GameId,
        room: RoomId,
        room_kind: String,
        guild: Option<GuildId>,
        parent: Option<RoomId>,
        hushed: bool,
        created_at: u64,
        language: String,
        host: Option<PlayerId>,
        guest: Option<PlayerId>,
        kind: String,
        digits: u8,
        items: Option<String>,
        reply: Option<bool>,
        fair: bool,
        extra_item: bool,
        best_of: u8,
        clock: Option<String>,
        level: Option<String>,
        first: Option<String>,
        number: Option<i64>,
        series: Option<GameId>,
        fixture: Option<Json<TournamentGame>>,
        off_terms: bool,
        won: u32,
        decided: u32,
        draws: u32,
        host_before: Option<f64>,
        host_after: Option<f64>,
        guest_before: Option<f64>,
        guest_after: Option<f64>,
    }
}

impl GameRow {
    fn format(&self) -> Option<Format> {
        let digits = Digits::new(self.digits.into())?;
        let rules = || {
            let items = self.items.as_ref()?.parse().ok()?;
            Some(Rules {
                digits,
                items,
                reply: self.reply?,
                fair: self.fair,
                extra_item: self.extra_item,
            })
        };
        let best_of = BestOf::new(self.best_of)?;
        let first = self.first.as_deref().map(str::parse).transpose().ok()?;
        let puzzle = |kind| Format::Puzzle { digits, kind };
        Some(match (self.kind.as_str(), self.number) {
            ("duel", _) => {
                let clock = self.clock.as_ref()?.parse().ok()?;
                Format::Duel { rules: rules()?, clock, best_of, first }
            }
            ("practice", stage) => Format::Practice {
                rules: rules()?,
                level: self.level.as_ref()?.parse().ok()?,
                best_of,
                first,
                stage: match stage {
                    Some(number) => Some(LadderStage::new(number)?),
                    None => None,
                },
            },
            ("puzzle", None) => puzzle(PuzzleKind::Drawn),
            ("puzzle", Some(day)) if self.level.as_deref() == Some("archive") => {
                puzzle(PuzzleKind::Archived(Day(day.try_into().ok()?)))
            }
            ("puzzle", Some(number)) => puzzle(PuzzleKind::Numbered(PuzzleNumber::new(number)?)),
            ("dare", Some(dare)) => puzzle(PuzzleKind::Dare(DareId::from_bits(dare)?.0)),
            ("daily", Some(day)) => puzzle(PuzzleKind::Daily(Day(day.try_into().ok()?))),
            _ => return None,
        })
    }

    /// The game before its first action. `None` if the row makes no sense.
    fn set_up(&self) -> Option<GameRecord> {
        let format = self.format()?;
        let venue = stored_venue::read(self.room, &self.room_kind, self.guild, self.parent)?;
        let absent_guest = if format.is_duel() { Player::Anyone } else { Player::Bot };
        let score = Score {
            wins: BySeat { host: self.won, guest: self.decided - self.won },
            draws: self.draws,
        };
        let new = NewGame {
            venue,
            // A language that only a later release knows must not make the game unreadable.
            places: Places::of(venue, self.language.parse().unwrap_or_default()),
            format,
            players: BySeat {
                host: Player::stored(self.host),
                guest: self.guest.map_or(absent_guest, Player::Person),
            },
            series: self.series.map(|first| Series { first, score }),
            tournament_game: self.fixture.map(|Json(game)| game),
            ping_muted: self.hushed,
        };
        let change = |before: Option<f64>, after: Option<f64>| {
            Some(RatingChange { before: before?, after: after? })
        };
        let changes = BySeat {
            host: change(self.host_before, self.host_after),
            guest: change(self.guest_before, self.guest_after),
        };
        let record = GameRecord::new(self.id, new, Uptime { millis: self.created_at });
        Some(GameRecord { off_terms: self.off_terms, rating_changes: changes.complete(), ..record })
    }
}

/// `None` unless the action is the game's next, and one that the game can take.
fn replay(record: &mut GameRecord, revision: u32, millis: u64, text: &str) -> Option<()> {
    let action = notation::read(text).filter(|_| revision == record.game.revision() + 1)?;
    // A seat that was taken and names nobody is that of a forgotten player.
    if action.seats_the_guest() && record.players.guest == Player::Anyone {
        record.players.guest = Player::Forgotten;
    }
    record.apply(action, Uptime { millis }).ok()
}

/// The selected games, oldest first, and the ids of those that cannot be replayed. Call this within
/// one snapshot of the database, since a game may end between its queries.
pub async fn live(
    connection: &mut Connection,
    selection: Selection<'_>,
) -> Result<(Vec<GameRecord>, Vec<GameId>)> {
    let mut games = BTreeMap::new();
    let rows = selection.query::<MaybeDamaged<GameId, GameRow>>(games_where!("{selected}"));
    rows.for_each(connection, |MaybeDamaged { key, row }| {
        _ = games.insert(key, row.and_then(|row| row.set_up()))
    })
    .await?;
    for (game, sides) in apart::sql::live_sides(connection, selection).await? {
        if let Some(Some(record)) = games.get_mut(&game) {
            record.set_apart(sides.into());
        }
    }
    let actions = selection.query::<MaybeDamaged<GameId, (GameId, u32, u64, String)>>(
        "SELECT id, seq, at, action FROM games CROSS JOIN actions
         WHERE game = id AND {selected} ORDER BY id, seq",
    );
    let replayed = actions.for_each(connection, |MaybeDamaged { key, row }| {
        if let Some(game) = games.get_mut(&key) {
            game.take_if(|record| {
                row.and_then(|(_, revision, at, text)| replay(record, revision, at, &text))
                    .is_none()
            });
        }
    });
    replayed.await?;
    let damaged = games.iter().filter(|(_, record)| record.is_none()).map(|(&id, _)| id).collect();
    Ok((games.into_values().flatten().collect(), damaged))
}

/// The game as it stood at a revision, or with `None` as it stands now.
pub async fn game(db: &Database, id: GameId, revision: Option<u32>) -> Result<Option<GameRecord>> {
    let connection = &mut db.quick().await?;
    let actions =
        query_as("SELECT seq, at, action FROM actions WHERE game = $1 AND seq <= $2 ORDER BY seq");
    let actions: Vec<(u32, u64, String)> =
        actions.bind(id).bind(revision.unwrap_or(u32::MAX)).fetch_all(connection).await?;
    // The row is read after the actions, so it is no older than they are. It then has the guest who
    // accepted, and the ratings that the last move changed.
    let row = query_as::<GameRow>(games_where!("games.id = $1")).bind(id);
    let Some(row) = row.fetch_optional(connection).await? else { return Ok(None) };
    let unreadable = || DbError::Unreadable(format!("game {id}"));
    let mut record = row.set_up().ok_or_else(unreadable)?;
    if record.game.format().is_duel()
        && record.venue.room().is_none()
        && let Some(sides) = apart::sql::sides(connection, id).await?
    {
        record.set_apart(sides.into());
    }
    for (revision, at, text) in actions {
        replay(&mut record, revision, at, &text).ok_or_else(unreadable)?;
    }
    if record.game.format().is_duel() && record.game.ending().is_some() {
        record.predictions = predictions(connection, id).await?;
    }
    if record.game.ending().is_some() {
        record.awards = achievements::sql::awards(connection, id).await?;
    }
    Ok(Some(record))
}

/// The stored revision of each game in the scope.
pub async fn revisions(db: &Database, scope: Scope) -> Result<Vec<(GameId, u32)>> {
    let revisions = match scope {
        Scope::Game(game) => query_as(
            "SELECT id, coalesce((SELECT max(seq) FROM actions WHERE game = id), 0)
             FROM games WHERE id = $1",
        )
        .bind(game),
        Scope::Venue(venue) => query_as(
            "SELECT DISTINCT game, coalesce((SELECT max(seq) FROM actions WHERE game = holds.game), 0)
             FROM holds WHERE room = $1",
        )
        .bind(venue.key()),
    };
    revisions.fetch_all(&mut db.quick().await?).await
}

/// The game in the scope that ended last.
pub async fn latest_result(db: &Database, of: ResultScope) -> Result<Option<GameId>> {
    let latest = match of {
        ResultScope::Player(player) => query_as(
            "SELECT id FROM games
             WHERE (host = $1 AND ended_at IS NOT NULL OR guest = $1 AND ended_at IS NOT NULL)
               AND result <> 'void'
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        )
        .bind(player),
        ResultScope::Series(first) => query_as(
            "SELECT id FROM games WHERE (id = $1 OR series = $1) AND result <> 'void'
             ORDER BY +id DESC LIMIT 1",
        )
        .bind(first),
        ResultScope::Daily(player, day) => query_as(
            "SELECT id FROM games
             WHERE host = $1 AND ended_at IS NOT NULL AND kind = 'daily' AND number = $2",
        )
        .bind(player)
        .bind(day.0),
    };
    latest.fetch_optional(&mut db.quick().await?).await
}

/// Of the games that the player hosted, the one that ended last, with or without a result.
pub async fn last_hosted(db: &Database, host: PlayerId) -> Result<Option<GameId>> {
    let last = query_as(
        "SELECT id FROM games WHERE host = $1 AND ended_at IS NOT NULL
         ORDER BY ended_at DESC, id DESC LIMIT 1",
    );
    last.bind(host).fetch_optional(&mut db.quick().await?).await
}

/// The game itself, or with `whole_series` the last game of its series. With it comes the time at
/// which that game ended, by the calendar, unless it is live.
pub async fn last_game(
    db: &Database,
    game: GameId,
    whole_series: bool,
) -> Result<(GameId, Option<Timestamp>)> {
    let last = query_as(
        "SELECT id, ended_at FROM games
         WHERE id = $1 OR $2 AND series = (SELECT coalesce(series, id) FROM games WHERE id = $1)
         ORDER BY +id DESC LIMIT 1",
    );
    last.bind(game).bind(whole_series).fetch_one(&mut db.quick().await?).await
}

/// The spectators' predictions for a game, oldest first.
pub async fn predictions(connection: &mut Connection, game: GameId) -> Result<Vec<Prediction>> {
    let rows = query_as::<(PlayerId, String)>(
        "SELECT player, winner FROM predictions WHERE game = $1 ORDER BY rowid",
    );
    let rows = rows.bind(game).fetch_all(connection).await?.into_iter();
    Ok(rows.filter_map(|(by, seat)| Some(Prediction { by, winner: seat.parse().ok()? })).collect())
}

/// Replaces the spectator's earlier prediction for the game.
pub fn predict(game: GameId, prediction: Prediction) -> Write {
    let predict = query(
        "DELETE FROM predictions WHERE game = $1 AND player = $2;
         INSERT INTO predictions VALUES ($1, $2, $3)",
    );
    predict.bind(game).bind(prediction.by).bind(<&str>::from(prediction.winner)).into()
}

/// Stores the game's set-up, without any action. Conflicts if its id is taken.
pub fn create(record: &GameRecord) -> Write {
    let format = record.game.format();
    let (kind, clock, level, number) = match format {
        Format::Duel { clock, .. } => ("duel", Some(<&str>::from(clock)), None, None),
        Format::Practice { level, stage, .. } => {
            ("practice", None, Some(<&str>::from(level)), stage.map(|stage| stage.number().into()))
        }
        Format::Puzzle { kind, .. } => match kind {
            PuzzleKind::Drawn => ("puzzle", None, None, None),
            PuzzleKind::Numbered(number) => ("puzzle", None, None, Some(number.get())),
            PuzzleKind::Dare(dare) => ("dare", None, None, Some(DareId(dare).bits())),
            PuzzleKind::Daily(day) => ("daily", None, None, Some(day.0.into())),
            // Like any puzzle with a number, this stays out of the statistics.
            PuzzleKind::Archived(day) => ("puzzle", None, Some("archive"), Some(day.0.into())),
        },
    };
    let insert = query(
        "INSERT INTO games (room, room_kind, guild, parent, id, language, host, guest, kind, digits,
                            items, reply, clock, level, first, number, created_at, series, hushed,
                            fair, best_of, fixture, extra_item)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14, $15, $16, $17, $18, $19, $20, $21, $22, $23)",
    );
    stored_venue::bind(insert, Some(record.venue))
        .bind(record.id)
        .bind(<&str>::from(record.places.first().map(|place| place.language).unwrap_or_default()))
        .bind(record.players.host.person())
        .bind(record.players.guest.person())
        .bind(kind)
        .bind(format.digits() as u8)
        .bind(format.rules().map(|rules| <&str>::from(rules.items)))
        .bind(format.rules().map(|rules| rules.reply))
        .bind(clock)
        .bind(level)
        .bind(format.first().map(<&str>::from))
        .bind(number)
        .bind(record.began.millis)
        .bind(record.series.map(|series| series.first))
        .bind(record.ping_muted)
        .bind(format.rules().is_some_and(|rules| rules.fair))
        .bind(format.match_length().unwrap_or_default().games())
        .bind(record.tournament_game.map(Json))
        .bind(format.rules().is_some_and(|rules| rules.extra_item))
        .into()
}

/// Appends the action that brought the game to this revision. Conflicts if another action did.
pub fn add_action(game: GameId, revision: u32, at: Uptime, action: Action) -> Write {
    Write::batched(BatchedRow::Action, (game.bits(), revision, at.millis, notation::write(action)))
}

pub fn seat_guest(game: GameId, guest: PlayerId) -> Write {
    query("UPDATE games SET guest = $1 WHERE id = $2").bind(guest).bind(game).into()
}

/// Moves the game to another venue, and gives up its reservations in the old one.
pub fn relocate(game: GameId, venue: Venue) -> Write {
    let relocate = query(
        "UPDATE games SET room = $1, room_kind = $2, guild = $3, parent = $4 WHERE id = $5;
         DELETE FROM holds WHERE game = $5",
    );
    stored_venue::bind(relocate, Some(venue)).bind(game).into()
}

/// Conflicts if another game has this reservation in the venue.
pub fn reserve(venue: Venue, reservation: Reservation, game: GameId) -> Write {
    let holder = match reservation {
        Reservation::Duel => 0,
        Reservation::Person(person) => person.bits(),
        // Flipping the top two bits keeps this holder apart from people and from rematches.
        Reservation::Solo(person) => person.bits() ^ (i64::MIN >> 1),
    };
    Write::batched(BatchedRow::Reservation, (venue.key().cast_signed(), holder, game.bits()))
}

/// Records the game as the rematch of the series whose first game is `series`, until the game ends or
/// leaves the venue. Conflicts if that series has another rematch there.
pub fn reserve_rematch(venue: Venue, series: GameId, game: GameId) -> Write {
    let row = (venue.key().cast_signed(), rematch_holder(series), game.bits());
    Write::batched(BatchedRow::Reservation, row)
}

/// The live game that [`reserve_rematch`] has recorded.
pub async fn rematch(db: &Database, venue: Venue, series: GameId) -> Result<Option<GameId>> {
    let game = query_as("SELECT game FROM holds WHERE room = $1 AND holder = $2");
    game.bind(venue.key()).bind(rematch_holder(series)).fetch_optional(&mut db.quick().await?).await
}

/// The top bit keeps this holder apart from people, whose ids are positive or just below zero.
fn rematch_holder(series: GameId) -> i64 {
    i64::MIN | series.bits()
}

/// Sums up a game that is over, and deletes its reservations, its timer and its notepads. `None` for a
/// game that is not over.
pub fn finish(record: &GameRecord, at: Timestamp) -> Option<Write> {
    let game = &record.game;
    let (result, hitter) = match game.ending()? {
        Ending::Won(seat, how) => (seat.into(), (how == Victory::Hit).then_some(seat)),
        Ending::Drawn => ("draw", None),
        Ending::Solved => ("solved", Some(Seat::Host)),
        Ending::OutOfCalls | Ending::GaveUp => ("failed", None),
        Ending::Void(_) => ("void", None),
    };
    let changes = record.rating_changes;
    let finish = query(
        "UPDATE games SET ended_at = $2, result = $3, hit_after = $4, hinted = $5, off_terms = $10
         WHERE id = $1;
         DELETE FROM holds WHERE game = $1;
         DELETE FROM timers WHERE game = $1;
         DELETE FROM pads WHERE game = $1;
         INSERT INTO rated_games SELECT $1, $6, $7, $8, $9 WHERE $6 IS NOT NULL",
    )
    .bind(record.id)
    .bind(at)
    .bind(result)
    .bind(hitter.zip(game.play()).map(|(seat, play)| play.calls(seat) as u32))
    .bind(game.hinted())
    .bind(changes.map(|changes| changes.host.before))
    .bind(changes.map(|changes| changes.host.after))
    .bind(changes.map(|changes| changes.guest.before))
    .bind(changes.map(|changes| changes.guest.after))
    .bind(record.off_terms);
    Some(finish.into())
}

/// Deletes a player's solo games and predictions. A duel stays for the opponent's sake, with nothing
/// in it that names the player.
pub fn forget(player: PlayerId) -> Write {
    let forget = query(
        "DELETE FROM games WHERE host = $1 AND ended_at IS NOT NULL AND guest IS NULL;
         DELETE FROM games WHERE guest = $1 AND ended_at IS NOT NULL AND host IS NULL;
         UPDATE games SET host = NULL WHERE host = $1 AND ended_at IS NOT NULL;
         UPDATE games SET guest = NULL WHERE guest = $1 AND ended_at IS NOT NULL;
         UPDATE apart_sides SET player = NULL, name = NULL, room = NULL, room_kind = NULL,
                                guild = NULL, parent = NULL, language = NULL
         WHERE player = $1;
         DELETE FROM predictions WHERE player = $1",
    );
    forget.bind(player).into()
}

/// Deletes the rows about finished games that were written just after those games had ended,
/// and those about the room of a player who has been forgotten.
pub fn delete_leftovers() -> Write {
    query(
        "DELETE FROM shown WHERE NOT EXISTS (SELECT 1 FROM games WHERE id = game);
         DELETE FROM shown WHERE room IS NOT NULL AND NOT EXISTS (
             SELECT 1 FROM apart_sides AS side WHERE side.game = shown.game AND side.room = shown.room);
         DELETE FROM timers WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL;
         DELETE FROM pads WHERE (SELECT ended_at FROM games WHERE id = game) IS NOT NULL",
    )
    .into()
}
