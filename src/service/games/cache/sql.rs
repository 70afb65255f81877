//! Reads games for the cache, and finds the live games that it lacks. Only a cluster lacks any, so
//! the queries that find them are PostgreSQL's.

use std::collections::HashMap;

use crate::{
    db::{Connection, Database, MaybeDamaged, Query, Result, json, query_as},
    service::{
        GameId, GuildId, PlayerId, RoomId, StoredId, Venue,
        cluster::Partition,
        games::{
            record::GameRecord,
            selection::Selection,
            sql, stored_venue,
            timers::{self, StoredClock},
        },
    },
};

/// Live games with their clocks.
pub struct StoredGames {
    /// Oldest first.
    pub records: Vec<GameRecord>,
    pub clocks: HashMap<GameId, StoredClock>,
    /// The games that cannot be replayed.
    pub damaged: Vec<GameId>,
}

impl StoredGames {
    /// Call this within one snapshot of the database, since a game may end between its queries.
    pub async fn read(connection: &mut Connection, selection: Selection<'_>) -> Result<Self> {
        let (records, damaged) = sql::live(connection, selection).await?;
        Ok(Self { records, damaged, clocks: timers::sql::clocks(connection, selection).await? })
    }
}

/// For each of the partitions, the live games that were started or are shown in it, oldest first.
pub async fn in_partitions(db: &Database, partitions: &[Partition]) -> Result<Vec<Vec<GameId>>> {
    let venues = query_as::<MaybeDamaged<GameId, (GameId, RoomId, String, Option<GuildId>)>>(
        "SELECT id, room, room_kind, guild FROM games WHERE ended_at IS NULL
         UNION ALL
         SELECT id, side.room, side.room_kind, side.guild
         FROM games JOIN apart_sides AS side ON side.game = id
         WHERE ended_at IS NULL AND side.room IS NOT NULL
         ORDER BY id",
    );
    let mut games = vec![Vec::new(); partitions.len()];
    let collect = |MaybeDamaged { key, row }: MaybeDamaged<_, (_, _, String, _)>| {
        let venue =
            row.and_then(|(_, room, kind, guild)| stored_venue::read(room, &kind, guild, None));
        // A game with a damaged venue is listed too, so that reading it reports the damage.
        let index = venue.map_or(Some(0), |venue| {
            partitions.iter().position(|partition| partition.covers(venue))
        });
        if let Some(of_partition) = index.and_then(|index| games.get_mut(index)) {
            of_partition.push(key);
        }
    };
    venues.for_each(&mut db.slow().await?, collect).await?;
    Ok(games)
}

/// The live games that name any of the players, oldest first.
pub fn of_players(players: &[PlayerId]) -> Query<GameId> {
    let games = query_as(
        "WITH named AS (SELECT jsonb_array_elements($1::jsonb)::bigint)
         SELECT id FROM games WHERE ended_at IS NULL AND host = ANY (ARRAY (TABLE named))
         UNION
         SELECT id FROM games WHERE ended_at IS NULL AND guest = ANY (ARRAY (TABLE named))
         ORDER BY id",
    );
    games.bind(json(&Vec::from_iter(players.iter().map(|player| player.bits()))))
}

/// The live games that were started in the venue, oldest first.
pub fn in_venue(venue: Venue) -> Query<GameId> {
    query_as("SELECT id FROM games WHERE ended_at IS NULL AND room = $1 ORDER BY id")
        .bind(venue.key())
}

/// In the order of [`LiveGames::in_room`](super::live::LiveGames::in_room).
pub fn in_room(room: RoomId) -> Query<GameId> {
    let games = query_as(
        "SELECT id FROM (
             SELECT id, false AS apart FROM games WHERE ended_at IS NULL AND room = $1
             UNION
             SELECT id, true FROM games JOIN apart_sides AS side ON side.game = id
             WHERE ended_at IS NULL AND side.room = $1) AS shown
         ORDER BY apart, id",
    );
    games.bind(room)
}

pub async fn is_live(db: &Database, game: GameId) -> Result<bool> {
    let live = query_as::<GameId>("SELECT id FROM games WHERE id = $1 AND ended_at IS NULL");
    Ok(live.bind(game).fetch_optional(&mut db.quick().await?).await?.is_some())
}

pub async fn count_live(db: &Database) -> Result<u64> {
    let count = query_as("SELECT count(*) FROM games WHERE ended_at IS NULL");
    count.fetch_one(&mut db.slow().await?).await
}
