//! The table `searches`, which has each player's latest search. A row is deleted with its player's row
//! in `players`, or a while after the search has ended.

use jiff::{SignedDuration, Timestamp};

use super::{
    search::{Search, SearchEnd, SearchId},
    wish::Wish,
};
use crate::{
    db::{Database, Json, MaybeDamaged, Result, Write, named_row, query, query_as},
    service::{
        GameId, GuildId, Name, PlayerId, RoomId, Venue,
        games::{ChatPlace, stored_venue},
    },
};

/// An ended search is kept this long, so that a browser that was away learns what came of it.
const KEPT_AFTER_END: SignedDuration = SignedDuration::from_mins(10);
/// How long an ended search with the day clock is kept while its player has not been told.
const KEPT_UNTOLD: SignedDuration = SignedDuration::from_hours(7 * 24);

/// The condition for a search that is waiting at the time `$1`. It names the server's setting too,
/// because a search may have begun just as the queue was turned off.
macro_rules! is_waiting {
    () => {
        "outcome IS NULL AND expires_at > $1 AND (present_until IS NULL OR present_until > $1)
         AND NOT EXISTS (SELECT 1 FROM customs WHERE customs.guild = searches.guild AND queue_off)"
    };
}

named_row! {
    struct SearchRow {
        player: PlayerId,
        id: i64,
        name: Name,
        room: Option<RoomId>,
        room_kind: Option<String>,
        guild: Option<GuildId>,
        parent: Option<RoomId>,
        language: Option<String>,
        wish: Json<Wish>,
        rating: i32,
        ready_at: Timestamp,
        expires_at: Timestamp,
        present_until: Option<Timestamp>,
        outcome: Option<String>,
        game: Option<GameId>,
    }
}

impl SearchRow {
    fn read(self) -> Search {
        let venue = self
            .room
            .zip(self.room_kind)
            .and_then(|(room, kind)| stored_venue::read(room, &kind, self.guild, self.parent));
        let language = self.language.and_then(|code| code.parse().ok()).unwrap_or_default();
        Search {
            id: SearchId(self.id),
            player: self.player,
            name: self.name,
            place: venue.and_then(Venue::room).map(|room| ChatPlace { room, language }),
            wish: self.wish.0,
            rating: self.rating,
            ready_at: self.ready_at,
            expires_at: self.expires_at,
            present_until: self.present_until,
            end: self.outcome.map(|outcome| match self.game {
                Some(game) => SearchEnd::Matched(game),
                None if outcome == "turned_off" => SearchEnd::TurnedOff,
                None => SearchEnd::Expired,
            }),
        }
    }
}

pub async fn of_player(db: &Database, player: PlayerId) -> Result<Option<Search>> {
    let row = query_as("SELECT * FROM searches WHERE player = $1").bind(player);
    Ok(row.fetch_optional(&mut db.quick().await?).await?.map(SearchRow::read))
}

/// The searches that may be paired now, oldest first. A damaged row is left out.
pub async fn ready(db: &Database, now: Timestamp) -> Result<Vec<Search>> {
    let rows = query_as::<MaybeDamaged<i64, SearchRow>>(concat!(
        "SELECT * FROM searches WHERE ready_at <= $1 AND ",
        is_waiting!(),
        " ORDER BY ready_at, player"
    ));
    let rows = rows.bind(now).fetch_all(&mut db.slow().await?).await?;
    Ok(rows.into_iter().filter_map(|read| read.row).map(SearchRow::read).collect())
}

/// How many people other than the player are waiting with each wish.
pub async fn others(db: &Database, player: PlayerId, now: Timestamp) -> Result<Vec<(Wish, u32)>> {
    let rows = query_as::<MaybeDamaged<String, (Json<Wish>, u32)>>(concat!(
        "SELECT wish, count(*) FROM searches WHERE player <> $2 AND ",
        is_waiting!(),
        " GROUP BY wish"
    ));
    let rows = rows.bind(now).bind(player).fetch_all(&mut db.quick().await?).await?;
    Ok(rows.into_iter().filter_map(|read| read.row).map(|(wish, count)| (wish.0, count)).collect())
}

/// Stores a new search in place of any that its player has.
pub fn save(search: &Search) -> Write {
    let save = query(
        "INSERT INTO searches (room, room_kind, guild, parent, language, player, id, name, wish,
                               rating, ready_at, expires_at, present_until, owes_news)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10, $11, $12, $13, $14)
         ON CONFLICT (player) DO UPDATE
         SET room = $1, room_kind = $2, guild = $3, parent = $4, language = $5, id = $7, name = $8,
             wish = $9, rating = $10, ready_at = $11, expires_at = $12, present_until = $13,
             owes_news = $14, outcome = NULL, game = NULL, reply_token = NULL",
    );
    stored_venue::bind(save, search.place.map(|place| place.room.into()))
        .bind(search.place.map(|place| <&str>::from(place.language)))
        .bind(search.player)
        .bind(search.id.0)
        .bind(search.name.clone())
        .bind(Json(search.wish))
        .bind(search.rating)
        .bind(search.ready_at)
        .bind(search.expires_at)
        .bind(search.present_until)
        .bind(!search.wish.is_quick())
        .into()
}

/// Conflicts if the search has ended, or was replaced, since it was read. A search in a chat owes no
/// news, because its game announces itself there.
pub fn mark_matched(search: &Search, game: GameId, now: Timestamp) -> Write {
    let mark = query(concat!(
        "UPDATE searches SET outcome = 'matched', game = $2, expires_at = $1,
                             owes_news = (owes_news AND room IS NULL)
         WHERE player = $3 AND id = $4 AND ",
        is_waiting!()
    ));
    Write::changing_one_row(mark.bind(now).bind(game).bind(search.player).bind(search.id.0))
}

pub fn stop(player: PlayerId) -> Write {
    query("DELETE FROM searches WHERE player = $1 AND game IS NULL").bind(player).into()
}

/// Has no effect on a search that needs no browser.
pub fn set_presence(player: PlayerId, until: Timestamp) -> Write {
    query("UPDATE searches SET present_until = $2 WHERE player = $1 AND present_until IS NOT NULL")
        .bind(player)
        .bind(until)
        .into()
}

pub async fn any_overdue(db: &Database, now: Timestamp) -> Result<bool> {
    let any = query_as(
        "SELECT EXISTS (SELECT 1 FROM searches
                        WHERE expires_at <= $1 AND (outcome IS NULL OR expires_at <= $3
                                                    OR expires_at <= $2 AND NOT owes_news))",
    );
    let any = any.bind(now).bind(now - KEPT_AFTER_END).bind(now - KEPT_UNTOLD);
    any.fetch_one(&mut db.quick().await?).await
}

/// Ends the searches whose time is up, and deletes those that ended a while ago.
pub fn end_overdue(now: Timestamp) -> [Write; 2] {
    let expire =
        query("UPDATE searches SET outcome = 'expired' WHERE outcome IS NULL AND expires_at <= $1");
    let delete = query(
        "DELETE FROM searches WHERE expires_at <= $1 AND (NOT owes_news OR expires_at <= $2)",
    );
    [expire.bind(now).into(), delete.bind(now - KEPT_AFTER_END).bind(now - KEPT_UNTOLD).into()]
}

pub fn turn_off(guild: GuildId, now: Timestamp) -> Write {
    let end = "UPDATE searches SET outcome = 'turned_off', expires_at = $2
               WHERE guild = $1 AND outcome IS NULL";
    query(end).bind(guild).bind(now).into()
}

pub fn delete_in_server(guild: GuildId) -> Write {
    query("DELETE FROM searches WHERE guild = $1").bind(guild).into()
}

/// Deletes the searches in a channel and in its threads.
pub fn delete_in_room(room: RoomId) -> Write {
    query("DELETE FROM searches WHERE room = $1 OR parent = $1").bind(room).into()
}

pub fn set_reply_token(player: PlayerId, search: SearchId, token: Option<&str>) -> Write {
    query("UPDATE searches SET reply_token = $3 WHERE player = $1 AND id = $2")
        .bind(player)
        .bind(search.0)
        .bind(token)
        .into()
}

/// Some of the ended searches that still have a reply token, with that token.
pub async fn untold(db: &Database) -> Result<Vec<(PlayerId, i64, String)>> {
    let rows = query_as(
        "SELECT player, id, reply_token FROM searches
         WHERE outcome IS NOT NULL AND reply_token IS NOT NULL ORDER BY expires_at LIMIT 20",
    );
    rows.fetch_all(&mut db.quick().await?).await
}

/// The search that ended first among those whose players are owed a DM. A guest, whose id is
/// negative, can get none. A damaged row is left out.
pub async fn next_owed_dm(db: &Database) -> Result<Option<Search>> {
    let rows = query_as::<MaybeDamaged<i64, SearchRow>>(
        "SELECT * FROM searches WHERE owes_news AND outcome IS NOT NULL AND player > 0
         ORDER BY expires_at LIMIT 20",
    );
    let rows = rows.fetch_all(&mut db.slow().await?).await?;
    Ok(rows.into_iter().find_map(|read| read.row).map(SearchRow::read))
}

pub fn mark_told(player: PlayerId, search: SearchId) -> Write {
    query("UPDATE searches SET owes_news = FALSE WHERE player = $1 AND id = $2")
        .bind(player)
        .bind(search.0)
        .into()
}
