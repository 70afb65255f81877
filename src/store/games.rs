//! Games as rows, and rows replayed into games.

use std::collections::BTreeMap;

use futures_util::TryStreamExt;
use jiff::Timestamp;
use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::{Player, Record, Result, Store, StoreError, Venue, notation};
use crate::{
    id::{ChannelId, GameId, GuildId, UserId},
    rules::{
        Action, BySeat, Day, Digits, Ending, Format, Game, PuzzleKind, PuzzleNumber, Rules, Seat,
        Uptime, Victory,
    },
};

/// The running score of a series, by the seats of one of its games.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Score {
    pub wins: BySeat<u32>,
    pub draws: u32,
}

#[derive(FromRow)]
struct Row {
    id: GameId,
    channel: ChannelId,
    guild: Option<GuildId>,
    language: String,
    host: Option<UserId>,
    guest: Option<UserId>,
    kind: String,
    digits: u8,
    items: Option<String>,
    reply: Option<bool>,
    clock: Option<String>,
    level: Option<String>,
    first: Option<String>,
    number: Option<i64>,
    created_at: u64,
    series: Option<GameId>,
}

impl Row {
    fn format(&self) -> Option<Format> {
        let digits = Digits::new(self.digits.into())?;
        let rules = || {
            Some(Rules { digits, items: self.items.as_ref()?.parse().ok()?, reply: self.reply? })
        };
        let first = self.first.as_deref().map(str::parse).transpose().ok()?;
        let puzzle = |kind| Format::Puzzle { digits, kind };
        Some(match (self.kind.as_str(), self.number) {
            ("duel", _) => {
                Format::Duel { rules: rules()?, clock: self.clock.as_ref()?.parse().ok()?, first }
            }
            ("practice", _) => Format::Practice {
                rules: rules()?,
                level: self.level.as_ref()?.parse().ok()?,
                first,
            },
            ("puzzle", None) => puzzle(PuzzleKind::Drawn),
            ("puzzle", Some(number)) => puzzle(PuzzleKind::Numbered(PuzzleNumber::new(number)?)),
            ("daily", Some(day)) => puzzle(PuzzleKind::Daily(Day(day.try_into().ok()?))),
            _ => return None,
        })
    }

    /// The game before its first action.
    fn set_up(&self) -> Option<Record> {
        let format = self.format()?;
        let absent_guest = if format.is_duel() { Player::Anyone } else { Player::Bot };
        Some(Record {
            id: self.id,
            venue: Venue { channel: self.channel, guild: self.guild },
            language: self.language.parse().ok()?,
            players: BySeat {
                host: self.host.map_or(Player::Forgotten, Player::Member),
                guest: self.guest.map_or(absent_guest, Player::Member),
            },
            series: self.series,
            game: Game::new(format, Uptime { millis: self.created_at }),
        })
    }
}

fn replay(record: &mut Record, at: u64, text: &str) -> Option<()> {
    let action = notation::read(text)?;
    if action == Action::Accept && record.players.guest == Player::Anyone {
        record.players.guest = Player::Forgotten;
    }
    record.game.apply(action, Uptime { millis: at }).ok()
}

impl Store {
    /// Every game that is not over, oldest first. One that cannot be read is logged, and left in
    /// the database as it is.
    pub async fn live_games(&self) -> Result<Vec<Record>> {
        let mut games = BTreeMap::new();
        let mut rows =
            query_as::<_, Row>("SELECT * FROM games WHERE ended_at IS NULL").fetch(&self.readers);
        while let Some(row) = rows.try_next().await? {
            games.insert(row.id, row.set_up());
        }
        drop(rows);
        let mut actions = query_as::<_, (GameId, u64, String)>(
            "SELECT id, at, action FROM games CROSS JOIN actions ON game = id
             WHERE ended_at IS NULL ORDER BY id, seq",
        )
        .fetch(&self.readers);
        while let Some((id, at, text)) = actions.try_next().await? {
            if let Some(game) = games.get_mut(&id) {
                game.take_if(|record| replay(record, at, &text).is_none());
            }
        }
        for (&id, _) in games.iter().filter(|(_, record)| record.is_none()) {
            tracing::error!("{}", StoreError::Unreadable(id));
        }
        Ok(games.into_values().flatten().collect())
    }

    pub async fn game(&self, id: GameId) -> Result<Option<Record>> {
        self.game_at(id, u32::MAX).await
    }

    /// The game as it stood after its first `revision` actions.
    pub async fn game_at(&self, id: GameId, revision: u32) -> Result<Option<Record>> {
        let row = query_as::<_, Row>("SELECT * FROM games WHERE id = ?").bind(id);
        let Some(row) = row.fetch_optional(&self.readers).await? else { return Ok(None) };
        let actions: Vec<(u64, String)> =
            query_as("SELECT at, action FROM actions WHERE game = ? AND seq <= ? ORDER BY seq")
                .bind(id)
                .bind(revision)
                .fetch_all(&self.readers)
                .await?;
        let mut record = row.set_up().ok_or(StoreError::Unreadable(id))?;
        for (at, text) in actions {
            replay(&mut record, at, &text).ok_or(StoreError::Unreadable(id))?;
        }
        Ok(Some(record))
    }

    /// The latest game that `user` played to a result.
    pub async fn latest_result_of(&self, user: UserId) -> Result<Option<GameId>> {
        let latest = query_scalar(
            "SELECT id FROM games
             WHERE (host = ?1 AND ended_at IS NOT NULL OR guest = ?1 AND ended_at IS NOT NULL)
               AND result <> 'void'
             ORDER BY ended_at DESC, id DESC LIMIT 1",
        );
        Ok(latest.bind(user).fetch_optional(&self.readers).await?)
    }

    /// The latest game of a series that has a result.
    pub async fn latest_result_in(&self, series: GameId) -> Result<Option<GameId>> {
        let latest = query_scalar(
            "SELECT max(id) FROM games WHERE (id = ?1 OR series = ?1) AND result <> 'void'",
        );
        Ok(latest.bind(series).fetch_one(&self.readers).await?)
    }

    /// The score of the record's series, up to and including that game.
    pub async fn score(&self, record: &Record) -> Result<Score> {
        let (host, decided, draws): (u32, u32, u32) = query_as(
            "SELECT count(*) FILTER (WHERE result = 'host' AND host = ?3
                                        OR result = 'guest' AND guest = ?3),
                    count(*) FILTER (WHERE result IN ('host', 'guest')),
                    count(*) FILTER (WHERE result = 'draw')
             FROM games WHERE (id = ?1 OR series = ?1) AND +id <= ?2",
        )
        .bind(record.series_id())
        .bind(record.id)
        .bind(record.players.host.member())
        .fetch_one(&self.readers)
        .await?;
        Ok(Score { wins: BySeat { host, guest: decided - host }, draws })
    }
}

pub async fn create(db: &mut SqliteConnection, record: &Record, at: Uptime) -> sqlx::Result<()> {
    let format = record.game.format();
    let name = |name: &'static str| Some(name);
    let (kind, clock, level, number) = match format {
        Format::Duel { clock, .. } => ("duel", name(clock.into()), None, None),
        Format::Practice { level, .. } => ("practice", None, name(level.into()), None),
        Format::Puzzle { kind, .. } => match kind {
            PuzzleKind::Drawn => ("puzzle", None, None, None),
            PuzzleKind::Numbered(number) => ("puzzle", None, None, Some(number.get())),
            PuzzleKind::Daily(day) => ("daily", None, None, Some(day.0.into())),
        },
    };
    query(
        "INSERT INTO games (id, channel, guild, language, host, guest, kind, digits, items, reply,
                            clock, level, first, number, created_at, series)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
    )
    .bind(record.id)
    .bind(record.venue.channel)
    .bind(record.venue.guild)
    .bind(name(record.language.into()))
    .bind(record.players.host.member())
    .bind(record.players.guest.member())
    .bind(kind)
    .bind(format.digits() as u8)
    .bind(format.rules().and_then(|rules| name(rules.items.into())))
    .bind(format.rules().map(|rules| rules.reply))
    .bind(clock)
    .bind(level)
    .bind(format.first().and_then(|seat| name(seat.into())))
    .bind(number)
    .bind(at.millis.cast_signed())
    .bind(record.series)
    .execute(db)
    .await
    .map(drop)
}

pub async fn finish(db: &mut SqliteConnection, record: &Record, at: Timestamp) -> sqlx::Result<()> {
    let game = &record.game;
    let (result, hitter) = match game.ending() {
        Some(Ending::Won(seat, how)) => (seat.into(), (how == Victory::Hit).then_some(seat)),
        Some(Ending::Drawn) => ("draw", None),
        Some(Ending::Solved) => ("solved", Some(Seat::Host)),
        Some(Ending::OutOfCalls | Ending::GaveUp) => ("failed", None),
        Some(Ending::Void(_)) => ("void", None),
        None => return Ok(()),
    };
    query("UPDATE games SET ended_at = ?, result = ?, hit_after = ?, hinted = ? WHERE id = ?")
        .bind(at.as_millisecond())
        .bind(result)
        .bind(hitter.zip(game.play()).map(|(seat, play)| play.calls(seat) as u32))
        .bind(game.hinted())
        .bind(record.id)
        .execute(db)
        .await
        .map(drop)
}
