//! Sign-ins, guests, and who has agreed to share a game.

use jiff::Timestamp;

use super::sign_in::{SignIn, SignInTokenHash};
use crate::{
    db::{Database, Result, Write, query, query_as},
    rules::{BySeat, Seat},
    service::{GameId, GuildId, Name, PlayerId, RoomId, Venue, games::stored_venue},
};

/// A player has at most this many sign-ins of each kind. Those that expire first make room.
const KEPT_SIGN_INS: u32 = 30;
/// How many expired guests are read at a time.
const PORTION: u32 = 200;

pub async fn sign_in(db: &Database, hash: SignInTokenHash) -> Result<Option<SignIn>> {
    type Row = (
        PlayerId,
        bool,
        Timestamp,
        Option<RoomId>,
        Option<String>,
        Option<GuildId>,
        Option<RoomId>,
    );
    let row = query_as::<Row>(
        "SELECT player, once, expires, room, room_kind, guild, parent FROM sign_ins WHERE hash = $1",
    );
    let row = row.bind(&hash.0[..]).fetch_optional(&mut db.quick().await?).await?;
    Ok(row.map(|(player, once, expires, room, kind, guild, parent)| {
        let room = room
            .zip(kind)
            .and_then(|(id, kind)| stored_venue::read(id, &kind, guild, parent)?.room());
        SignIn { hash, player, once, expires, room }
    }))
}

/// [`KEPT_SIGN_INS`] applies separately to links, to sessions in the Activity and to other sessions.
/// They last for different times, so a shared limit would always drop the shortest kind.
pub fn add_sign_in(sign_in: SignIn) -> Write {
    let SignIn { hash, player, once, expires, room } = sign_in;
    let add = query(
        "DELETE FROM sign_ins WHERE player = $2 AND once = $3 AND (room IS NULL) = $10 AND hash NOT IN (
             SELECT hash FROM sign_ins WHERE player = $2 AND once = $3 AND (room IS NULL) = $10
             ORDER BY expires DESC LIMIT $9 - 1);
         INSERT INTO sign_ins VALUES ($1, $2, $3, $4, $5, $6, $7, $8)",
    );
    let add = add.bind(&hash.0[..]).bind(player).bind(once).bind(expires);
    stored_venue::bind(add, room.map(Venue::Room)).bind(KEPT_SIGN_INS).bind(room.is_none()).into()
}

pub fn renew_sign_in(hash: SignInTokenHash, expires: Timestamp) -> Write {
    query("UPDATE sign_ins SET expires = $1 WHERE hash = $2").bind(expires).bind(&hash.0[..]).into()
}

/// Conflicts if the sign-in is gone already, so that a link can be used only once.
pub fn remove_sign_in(hash: SignInTokenHash) -> Write {
    Write::changing_one_row(query("DELETE FROM sign_ins WHERE hash = $1").bind(&hash.0[..]))
}

pub fn delete_expired(now: Timestamp) -> Write {
    query("DELETE FROM sign_ins WHERE expires <= $1").bind(now).into()
}

pub fn add_guest(guest: PlayerId, name: &Name) -> Write {
    query("INSERT INTO guests VALUES ($1, $2)").bind(guest).bind(name.raw()).into()
}

pub fn set_consent(game: GameId, seat: Seat, agreed: bool) -> Write {
    let set = query(if agreed {
        "INSERT INTO shares VALUES ($1, $2) ON CONFLICT DO NOTHING"
    } else {
        "DELETE FROM shares WHERE game = $1 AND seat = $2"
    });
    set.bind(game).bind(<&str>::from(seat)).into()
}

pub fn forget(player: PlayerId) -> Write {
    query("DELETE FROM sign_ins WHERE player = $1; DELETE FROM guests WHERE id = $1")
        .bind(player)
        .into()
}

pub async fn guest_name(db: &Database, guest: PlayerId) -> Result<Option<Name>> {
    query_as("SELECT name FROM guests WHERE id = $1")
        .bind(guest)
        .fetch_optional(&mut db.quick().await?)
        .await
}

/// Some of the guests who have no valid sign-in left.
pub async fn expired_guests(db: &Database, now: Timestamp) -> Result<Vec<PlayerId>> {
    let lapsed = query_as(
        "SELECT id FROM guests
         WHERE NOT EXISTS (SELECT 1 FROM sign_ins WHERE player = id AND expires > $1) LIMIT $2",
    );
    lapsed.bind(now).bind(PORTION).fetch_all(&mut db.slow().await?).await
}

/// Which seats have agreed to share the game's review.
pub async fn consents(db: &Database, game: GameId) -> Result<BySeat<bool>> {
    let seats = query_as::<String>("SELECT seat FROM shares WHERE game = $1");
    let seats = seats.bind(game).fetch_all(&mut db.quick().await?).await?;
    Ok(BySeat::from_fn(|seat: Seat| seats.iter().any(|agreed| agreed == <&str>::from(seat))))
}

/// The key with which links are signed. A migration draws it.
pub async fn link_secret(db: &Database) -> Result<Vec<u8>> {
    query_as("SELECT secret FROM link_secret").fetch_one(&mut db.quick().await?).await
}
