//! Sign-ins, guests, and who has agreed to share a game.

use jiff::Timestamp;
use sqlx::{SqliteConnection, SqlitePool, query, query_as, query_scalar};

use super::{Result, columns::moment, games, transaction::changed_one};
use crate::{
    model::{GameId, GuildId, Name, PassHash, PlayerId, RoomId, SignIn},
    rules::{BySeat, Seat},
};

/// Of a player's links, and of their sessions. Beyond it, those that expire first go.
const KEPT_SIGN_INS: u32 = 30;
/// How many lapsed guests are given at a time.
const PORTION: u32 = 200;

pub async fn read(db: &SqlitePool, hash: PassHash) -> Result<Option<SignIn>> {
    type Row =
        (PlayerId, bool, i64, Option<RoomId>, Option<String>, Option<GuildId>, Option<RoomId>);
    let row = query_as::<_, Row>(
        "SELECT player, once, expires, room, room_kind, guild, parent FROM sign_ins WHERE hash = ?",
    );
    let row = row.bind(&hash.0[..]).fetch_optional(db).await?;
    Ok(row.map(|(player, once, expires, room, kind, guild, parent)| {
        let room = room.zip(kind).and_then(|(id, kind)| games::room(id, &kind, guild, parent));
        SignIn { hash, player, once, expires: moment(expires), room }
    }))
}

pub async fn add(db: &mut SqliteConnection, sign_in: SignIn) -> Result<()> {
    let SignIn { hash, player, once, expires, room } = sign_in;
    query(
        "DELETE FROM sign_ins WHERE hash IN (
             SELECT hash FROM sign_ins WHERE player = ?2 AND once = ?3
             ORDER BY expires DESC LIMIT -1 OFFSET ?9 - 1);
         INSERT INTO sign_ins VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8)",
    )
    .bind(&hash.0[..])
    .bind(player)
    .bind(once)
    .bind(expires.as_millisecond())
    .bind(room.map(|room| room.id))
    .bind(room.map(|room| games::room_kind(room.kind)))
    .bind(room.and_then(|room| room.server()))
    .bind(room.and_then(|room| room.parent))
    .bind(KEPT_SIGN_INS)
    .execute(db)
    .await?;
    Ok(())
}

pub async fn end(db: &mut SqliteConnection, hash: PassHash) -> Result<()> {
    changed_one(query("DELETE FROM sign_ins WHERE hash = ?").bind(&hash.0[..]).execute(db).await?)
}

pub async fn guest_name(db: &SqlitePool, guest: PlayerId) -> Result<Option<Name>> {
    Ok(query_scalar("SELECT name FROM guests WHERE id = ?").bind(guest).fetch_optional(db).await?)
}

pub async fn lapsed_guests(db: &SqlitePool, now: Timestamp) -> Result<Vec<PlayerId>> {
    let lapsed = query_scalar(
        "SELECT id FROM guests
         WHERE NOT EXISTS (SELECT 1 FROM sign_ins WHERE player = id AND expires > ?) LIMIT ?",
    );
    Ok(lapsed.bind(now.as_millisecond()).bind(PORTION).fetch_all(db).await?)
}

pub async fn shares(db: &SqlitePool, game: GameId) -> Result<BySeat<bool>> {
    let seats = query_scalar::<_, String>("SELECT seat FROM shares WHERE game = ?");
    let seats = seats.bind(game).fetch_all(db).await?;
    Ok(BySeat::from_fn(|seat: Seat| seats.iter().any(|it| it == <&str>::from(seat))))
}

pub async fn link_secret(db: &SqlitePool) -> Result<Vec<u8>> {
    Ok(query_scalar("SELECT secret FROM link_secret").fetch_one(db).await?)
}
