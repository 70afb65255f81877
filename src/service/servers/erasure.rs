//! Finding and deleting all that is stored for a server.

use crate::{
    db::{Database, Result, Write, query, query_as},
    service::GuildId,
};

/// How many ratings, solo games and duels are erased at a time, so that moves go on in between.
const PORTION: u32 = 200;

/// Every server that has stored data, and whose erasure is not scheduled.
pub async fn servers_with_data(db: &Database) -> Result<Vec<GuildId>> {
    let known = query_as(
        "SELECT DISTINCT guild FROM games WHERE guild IS NOT NULL
         UNION SELECT guild FROM apart_sides WHERE guild IS NOT NULL
         UNION SELECT guild FROM rated_counts
         UNION SELECT guild FROM settings
         UNION SELECT guild FROM customs
         UNION SELECT guild FROM dares WHERE guild IS NOT NULL
         UNION SELECT guild FROM seasons
         UNION SELECT guild FROM tournaments
         EXCEPT SELECT subject FROM alarms WHERE errand = 'erase'",
    );
    known.fetch_all(&mut db.slow().await?).await
}

pub async fn has_data(db: &Database, guild: GuildId) -> Result<bool> {
    let known = query_as(
        "SELECT EXISTS (SELECT 1 FROM games WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM apart_sides WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM ratings WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM settings WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM customs WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM dares WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM seasons WHERE guild = $1)
             OR EXISTS (SELECT 1 FROM tournaments WHERE guild = $1)",
    );
    known.bind(guild).fetch_one(&mut db.quick().await?).await
}

/// Repeat this until [`has_data`] is false. Solo games and duels that were played apart belong to
/// their players, so they stay, without their server. A live one keeps its channel's id, because a side
/// with no room would be taken for one on the web, and get no DMs.
pub fn erase_portion(guild: GuildId) -> Write {
    let erase = query(
        "DELETE FROM settings WHERE guild = $1;
         DELETE FROM customs WHERE guild = $1;
         DELETE FROM crowned WHERE guild = $1;
         DELETE FROM roles_to_revoke WHERE guild = $1;
         DELETE FROM bulletins WHERE guild = $1;
         DELETE FROM dares WHERE id IN (SELECT id FROM dares WHERE guild = $1 LIMIT $2);
         DELETE FROM seasons WHERE id = (SELECT min(id) FROM seasons WHERE guild = $1);
         DELETE FROM tournaments WHERE id = (SELECT min(id) FROM tournaments WHERE guild = $1);
         DELETE FROM ratings
         WHERE guild = $1 AND player IN (SELECT player FROM ratings WHERE guild = $1 LIMIT $2);
         UPDATE apart_sides SET room_kind = 'foreign', guild = NULL, parent = NULL
         WHERE guild = $1 AND game IN (SELECT id FROM games WHERE ended_at IS NULL);
         UPDATE apart_sides SET room = NULL, room_kind = NULL, guild = NULL, parent = NULL
         WHERE guild = $1;
         UPDATE games SET guild = NULL, room_kind = 'foreign', parent = NULL
         WHERE kind <> 'duel' AND id IN (SELECT id FROM games WHERE guild = $1 LIMIT $2);
         DELETE FROM games
         WHERE kind = 'duel' AND id IN (SELECT id FROM games WHERE guild = $1 LIMIT $2)",
    );
    Write::from(erase.bind(guild).bind(PORTION)).erasing()
}
