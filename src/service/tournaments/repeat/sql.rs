//! Which tournament follows which.

use crate::{
    db::{Database, Result, Write, query, query_as},
    service::TournamentId,
};

/// Conflicts if `last` has been followed already.
pub fn link(last: TournamentId, next: TournamentId) -> Write {
    query("INSERT INTO tournament_sequels VALUES ($1, $2)").bind(last).bind(next).into()
}

/// Gives `next` the hosts that the database has for `last`, so that it names nobody who has been
/// forgotten since `last` was read.
pub fn copy_hosts(last: TournamentId, next: TournamentId) -> Write {
    query(
        "UPDATE tournaments SET host = (SELECT host FROM tournaments WHERE id = $1) WHERE id = $2;
         DELETE FROM cohosts
         WHERE tournament = $2 AND player NOT IN (SELECT player FROM cohosts WHERE tournament = $1)",
    )
    .bind(last)
    .bind(next)
    .into()
}

pub async fn is_followed(db: &Database, id: TournamentId) -> Result<bool> {
    let found = query_as("SELECT count(*) > 0 FROM tournament_sequels WHERE tournament = $1");
    found.bind(id).fetch_one(&mut db.quick().await?).await
}

pub async fn predecessor(db: &Database, id: TournamentId) -> Result<Option<TournamentId>> {
    let found = query_as("SELECT tournament FROM tournament_sequels WHERE sequel = $1");
    found.bind(id).fetch_optional(&mut db.quick().await?).await
}
