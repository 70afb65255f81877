//! Lets one query read either every live game or some of them.

use sqlx::AssertSqlSafe;

use crate::{
    db::{Query, json, query_as},
    service::{GameId, StoredId},
};

#[derive(Clone, Copy)]
pub enum Selection<'a> {
    Live,
    /// Those of these games that are live. It works only on PostgreSQL.
    Among(&'a [GameId]),
}

impl Selection<'_> {
    /// The query `sql`, in which `{selected}` stands for a condition on the table `games`.
    pub fn query<T>(self, sql: &'static str) -> Query<T> {
        let with = |condition| query_as(AssertSqlSafe(sql.replace("{selected}", condition)));
        match self {
            Self::Live => with("games.ended_at IS NULL"),
            Self::Among(games) => with(
                "games.ended_at IS NULL
                 AND games.id = ANY (ARRAY (SELECT jsonb_array_elements($1::jsonb)::bigint))",
            )
            .bind(json(&Vec::from_iter(games.iter().map(|game| game.bits())))),
        }
    }
}
