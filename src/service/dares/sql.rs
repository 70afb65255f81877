//! The dares, and who has attempted each.

use jiff::Timestamp;

use super::dare::{
    DareEntry, DareRecord, DareSummary, EntryResult, KEPT_FOR, MAX_OPEN_DARES, TIME_TO_FINISH,
};
use crate::{
    db::{Database, DbError, Query, Result, Write, named_row, query, query_as},
    rules::{Salt, Secret},
    service::{
        DareId, GameId, GuildId, MessageId, Player, PlayerId, Room, RoomId, RoomKind, Venue,
        games::{GameRecord, stored_venue},
    },
};

/// A list of dares that has no limit of its own ends after this many.
const LISTED_DARES: u32 = 10;

macro_rules! dares_where {
    ($condition:literal) => {
        concat!(
            "SELECT id, room, room_kind, guild, parent, maker, aimed_at, language, secret, salt,
                    closes_at, par, message, revision
             FROM dares WHERE ",
            $condition
        )
    };
}

named_row! {
    struct DareRow {
        id: DareId,
        room: RoomId,
        room_kind: String,
        guild: Option<GuildId>,
        parent: Option<RoomId>,
        maker: Option<PlayerId>,
        aimed_at: Option<PlayerId>,
        language: String,
        secret: String,
        salt: Vec<u8>,
        closes_at: Timestamp,
        par: Option<u32>,
        message: Option<MessageId>,
        revision: u32,
    }
}

impl DareRow {
    fn record(self) -> Option<DareRecord> {
        Some(DareRecord {
            id: self.id,
            venue: stored_venue::read(self.room, &self.room_kind, self.guild, self.parent)?,
            maker: Player::stored(self.maker),
            aimed_at: self.aimed_at,
            language: self.language.parse().unwrap_or_default(),
            secret: Secret::new(self.secret.parse().ok()?),
            salt: Salt(u128::from_be_bytes(self.salt.try_into().ok()?)),
            closes_at: self.closes_at,
            par: self.par,
            message: self.message,
            revision: self.revision,
        })
    }
}

pub async fn dare(db: &Database, id: DareId) -> Result<Option<DareRecord>> {
    one(db, query_as(dares_where!("id = $1")).bind(id)).await
}

/// The dare that a request on the web has made already.
pub async fn made_by_request(db: &Database, venue: Venue) -> Result<Option<DareRecord>> {
    one(db, query_as(dares_where!("room_kind = 'local' AND room = $1")).bind(venue.key())).await
}

async fn one(db: &Database, query: Query<DareRow>) -> Result<Option<DareRecord>> {
    let Some(row) = query.fetch_optional(&mut db.quick().await?).await? else { return Ok(None) };
    let id = row.id;
    row.record().map(Some).ok_or_else(|| DbError::Unreadable(format!("dare {id}")))
}

/// The maker's open dares, the first to close first.
pub async fn open_of(db: &Database, maker: PlayerId, now: Timestamp) -> Result<Vec<DareSummary>> {
    let rows = query_as(dares_where!("maker = $1 AND closes_at > $2 ORDER BY closes_at, id"));
    summaries(db, rows.bind(maker).bind(now)).await
}

/// The maker's latest closed dares, the last to close first.
pub async fn closed_of(db: &Database, maker: PlayerId, now: Timestamp) -> Result<Vec<DareSummary>> {
    let rows = query_as(dares_where!(
        "maker = $1 AND closes_at <= $2 ORDER BY closes_at DESC, id LIMIT $3"
    ));
    summaries(db, rows.bind(maker).bind(now).bind(LISTED_DARES)).await
}

/// The open dares that dare the player back and that they have not taken, the first to close first.
pub async fn aimed_at(db: &Database, player: PlayerId, now: Timestamp) -> Result<Vec<DareSummary>> {
    let rows = query_as(dares_where!(
        "aimed_at = $1 AND closes_at > $2 AND NOT EXISTS (
             SELECT 1 FROM dare_attempts JOIN games ON games.id = game
             WHERE dare = dares.id AND host = $1)
         ORDER BY closes_at, id LIMIT $3"
    ));
    summaries(db, rows.bind(player).bind(now).bind(LISTED_DARES)).await
}

async fn summaries(db: &Database, query: Query<DareRow>) -> Result<Vec<DareSummary>> {
    let rows = query.fetch_all(&mut db.quick().await?).await?.into_iter();
    Ok(rows.filter_map(DareRow::record).map(|dare| dare.summary()).collect())
}

/// The dares in servers whose message is out of date, or is not posted yet.
pub async fn with_stale_message(db: &Database) -> Result<Vec<(DareId, Room)>> {
    let rows = query_as(
        "SELECT id, room, guild FROM dares WHERE shown < revision AND room_kind = 'server'",
    );
    let rows = rows.fetch_all(&mut db.quick().await?).await?.into_iter();
    Ok(rows.map(|(id, room, guild)| (id, Room::new(room, RoomKind::Server(guild)))).collect())
}

pub async fn entries(db: &Database, dare: &DareRecord) -> Result<Vec<DareEntry>> {
    let rows = query_as::<(PlayerId, GameId, Option<u32>, Option<Timestamp>)>(
        "SELECT host, game, hit_after, ended_at FROM dare_attempts JOIN games ON games.id = game
         WHERE dare = $1 ORDER BY hit_after NULLS LAST, ended_at NULLS LAST, game",
    );
    let entry = |(player, game, calls, ended)| {
        let result = match (calls, ended) {
            (Some(calls), _) => EntryResult::Cracked(calls),
            (None, Some(at)) if at >= dare.closes_at + TIME_TO_FINISH => EntryResult::OutOfTime,
            (None, Some(_)) => EntryResult::Failed,
            (None, None) => EntryResult::UnderWay,
        };
        DareEntry { player, game, result }
    };
    Ok(rows.bind(dare.id).fetch_all(&mut db.quick().await?).await?.into_iter().map(entry).collect())
}

/// `None` if the player may still have an attempt. `Some(None)` if they may not and have no game,
/// because they made the dare or have deleted their data.
pub async fn attempt_of(
    db: &Database,
    dare: &DareRecord,
    player: PlayerId,
) -> Result<Option<Option<GameId>>> {
    let row = query_as::<(DareId, Option<GameId>)>(
        "SELECT dare, game FROM dare_attempts WHERE dare = $1 AND tag = $2",
    );
    let row = row.bind(dare.id).bind(dare.tag_of(player));
    Ok(row.fetch_optional(&mut db.quick().await?).await?.map(|(_, game)| game))
}

/// Whether the player has finished an attempt at a dare whose secret is still hidden.
pub async fn has_finished_unrevealed(db: &Database, player: PlayerId) -> Result<bool> {
    let found = query_as(
        "SELECT count(*) > 0 FROM games JOIN dares ON dares.id = games.number
         WHERE host = $1 AND ended_at IS NOT NULL AND kind = 'dare' AND par IS NULL",
    );
    found.bind(player).fetch_one(&mut db.quick().await?).await
}

/// Conflicts if the maker has [`MAX_OPEN_DARES`] already.
pub fn create(dare: &DareRecord, now: Timestamp) -> Write {
    let insert = query(
        "INSERT INTO dares (room, room_kind, guild, parent, id, maker, aimed_at, language, secret,
                            salt, closes_at, revision, shown)
         SELECT $1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, 1, 0
         WHERE (SELECT count(*) FROM dares WHERE maker = $6 AND closes_at > $12) < $13",
    );
    let insert = stored_venue::bind(insert, Some(dare.venue))
        .bind(dare.id)
        .bind(dare.maker.person())
        .bind(dare.aimed_at)
        .bind(<&str>::from(dare.language))
        .bind(dare.secret.expose().to_string())
        .bind(dare.salt.0.to_be_bytes().to_vec())
        .bind(dare.closes_at)
        .bind(now)
        .bind(MAX_OPEN_DARES);
    Write::changing_one_row(insert)
}

/// Uses up the player's one attempt. Conflicts if they have had it.
pub fn add_attempt(dare: &DareRecord, player: PlayerId, game: Option<GameId>) -> Write {
    let add = query("INSERT INTO dare_attempts (dare, tag, game) VALUES ($1, $2, $3)");
    add.bind(dare.id).bind(dare.tag_of(player)).bind(game).into()
}

/// Raises the revision. Conflicts unless the dare is open.
pub fn revise_while_open(dare: DareId, now: Timestamp) -> Write {
    let revise = query(
        "UPDATE dares SET revision = revision + 1 WHERE id = $1 AND closes_at > $2 AND par IS NULL",
    );
    Write::changing_one_row(revise.bind(dare).bind(now))
}

pub fn revise(dare: DareId) -> Write {
    query("UPDATE dares SET revision = revision + 1 WHERE id = $1").bind(dare).into()
}

/// What the end of an attempt means for its dare: the table has changed, and if the dare has closed,
/// the job that reveals it is due again. `None` for any other game, and for one that goes on.
pub fn record_result(record: &GameRecord, now: Timestamp) -> Option<Write> {
    let dare = record.game.ending().and(record.game.format().dare())?;
    let record = query(
        "UPDATE alarms SET at = $2 WHERE errand = 'dare' AND subject = $1
           AND EXISTS (SELECT 1 FROM dares WHERE id = $1 AND closes_at <= $2);
         UPDATE dares SET revision = revision + 1 WHERE id = $1",
    );
    Some(record.bind(DareId(dare)).bind(now).into())
}

pub fn close(dare: DareId, now: Timestamp) -> Write {
    let close = query("UPDATE dares SET closes_at = $2 WHERE id = $1 AND closes_at > $2");
    close.bind(dare).bind(now).into()
}

/// Conflicts if the dare has changed since it was read, as when one more attempt has begun.
pub fn reveal(dare: &DareRecord, par: u32) -> Write {
    let reveal =
        query("UPDATE dares SET par = $3, revision = revision + 1 WHERE id = $1 AND revision = $2");
    Write::changing_one_row(reveal.bind(dare.id).bind(dare.revision).bind(par))
}

pub fn set_shown(dare: DareId, revision: u32, message: Option<MessageId>) -> Write {
    let set = query("UPDATE dares SET shown = $2, message = coalesce(message, $3) WHERE id = $1");
    set.bind(dare).bind(revision).bind(message).into()
}

/// Marks the messages that name the player as out of date. Run it before their games are deleted.
/// Foreign keys take the player out of the dares themselves.
pub fn forget(player: PlayerId) -> Write {
    let forget = query(
        "UPDATE dares SET revision = revision + 1
         WHERE maker = $1 OR aimed_at = $1 OR id IN (
             SELECT number FROM games WHERE host = $1 AND ended_at IS NOT NULL AND kind = 'dare')",
    );
    forget.bind(player).into()
}

pub fn delete_expired(now: Timestamp) -> Write {
    query("DELETE FROM dares WHERE closes_at < $1 AND par IS NOT NULL").bind(now - KEPT_FOR).into()
}
