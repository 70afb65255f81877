//! Tournaments as rows, and rows replayed into tournaments.

use std::sync::Arc;

use sqlx::{SqliteConnection, SqlitePool, query, query_as, query_scalar};

use super::{
    Result,
    columns::{Json, moment},
};
use crate::{
    competition::Entrant,
    model::{Billing, Name, Person, Player, PlayerId, RoomId, Step, Tournament, TournamentId},
};

/// The steps are read first, so that every entrant whom they name is read too.
pub async fn one(db: &SqlitePool, id: TournamentId) -> Result<Option<Tournament>> {
    let steps = query_scalar("SELECT step FROM tournament_steps WHERE tournament = ? ORDER BY seq");
    let steps: Vec<Json<Step>> = steps.bind(id).fetch_all(db).await?;
    let people = query_as("SELECT player, name FROM entrants WHERE tournament = ? ORDER BY number");
    let people: Vec<(Option<PlayerId>, Option<Name>)> = people.bind(id).fetch_all(db).await?;
    let row = query_as(
        "SELECT guild, hall, language, host, name, plan, created_at FROM tournaments WHERE id = ?",
    );
    let row: Option<(_, _, String, _, _, _, _)> = row.bind(id).fetch_optional(db).await?;
    let Some((guild, hall, language, host, name, Json(plan), created)) = row else {
        return Ok(None);
    };
    let player = |id: Option<PlayerId>| id.map_or(Player::Forgotten, Player::Person);
    let (language, host, created) =
        (language.parse().unwrap_or_default(), player(host), moment(created));
    let people = people.into_iter().map(|(id, name)| Arc::new(Person { player: player(id), name }));
    let billing = Billing { id, guild, hall, language, host, name, plan, created };
    let mut tournament = Tournament::new(billing, people.collect());
    steps.iter().for_each(|Json(step)| tournament.apply(step));
    tournament.people.truncate(tournament.contest.entries.len());
    Ok(Some(tournament))
}

pub async fn open(db: &SqlitePool) -> Result<Vec<TournamentId>> {
    Ok(query_scalar("SELECT id FROM tournaments WHERE NOT closed").fetch_all(db).await?)
}

pub async fn latest(db: &SqlitePool, hall: RoomId) -> Result<Option<TournamentId>> {
    Ok(query_scalar("SELECT max(id) FROM tournaments WHERE hall = ?")
        .bind(hall)
        .fetch_one(db)
        .await?)
}

pub async fn create(db: &mut SqliteConnection, billing: &Billing) -> Result<()> {
    query("INSERT INTO tournaments VALUES (?, ?, ?, ?, ?, ?, ?, ?, NULL, 0)")
        .bind(billing.id)
        .bind(billing.guild)
        .bind(billing.hall)
        .bind(<&str>::from(billing.language))
        .bind(billing.host.person())
        .bind(billing.name.raw())
        .bind(Json(&billing.plan))
        .bind(billing.created.as_millisecond())
        .execute(db)
        .await?;
    Ok(())
}

pub async fn step(
    db: &mut SqliteConnection,
    id: TournamentId,
    revision: u32,
    step: &Step,
) -> Result<()> {
    let insert = query("INSERT INTO tournament_steps VALUES (?, ?, ?)");
    insert.bind(id).bind(revision).bind(Json(step)).execute(&mut *db).await?;
    let summary = match step {
        Step::End(_, at) => {
            query("UPDATE tournaments SET ended_at = ? WHERE id = ?").bind(at.as_millisecond())
        }
        Step::Close => query("UPDATE tournaments SET closed = 1 WHERE id = ?"),
        _ => return Ok(()),
    };
    summary.bind(id).execute(db).await?;
    Ok(())
}

pub async fn enrol(
    db: &mut SqliteConnection,
    id: TournamentId,
    entrant: Entrant,
    person: &Person,
) -> Result<()> {
    query("INSERT INTO entrants VALUES (?, ?, ?, ?, 0)")
        .bind(id)
        .bind(entrant.0 as u32)
        .bind(person.player.person())
        .bind(person.name.as_ref().map(Name::raw))
        .execute(db)
        .await?;
    Ok(())
}
