//! Tournaments as rows, and rows replayed into tournaments.

use std::sync::Arc;

use sha2::{Digest, Sha256};

use super::{
    corrections::Correction,
    info::{EnteredPlayer, TournamentInfo},
    replay::replay,
    step::TournamentStep,
    tournament::Tournament,
};
use crate::{
    competition::Entrant,
    db::{Connection, Database, DbError, Json, Result, Write, json, query, query_as},
    service::{Name, Player, PlayerId, RoomId, StoredId, TournamentId},
};

pub async fn tournament(db: &Database, id: TournamentId) -> Result<Option<Tournament>> {
    read(&mut db.slow().await?, id).await
}

/// Every tournament that is not closed, and the ids of those that cannot be replayed.
pub async fn open(connection: &mut Connection) -> Result<(Vec<Tournament>, Vec<TournamentId>)> {
    let (mut readable, mut damaged) = (Vec::new(), Vec::new());
    for id in query_as("SELECT id FROM tournaments WHERE NOT closed").fetch_all(connection).await? {
        match read(connection, id).await {
            Err(error) if error.is_unreadable() => damaged.push(id),
            tournament => readable.extend(tournament?),
        }
    }
    Ok((readable, damaged))
}

/// The steps are read before the players, so that every player whom a step names is read too.
async fn read(connection: &mut Connection, id: TournamentId) -> Result<Option<Tournament>> {
    let steps =
        query_as("SELECT seq, step FROM tournament_steps WHERE tournament = $1 ORDER BY seq");
    let steps: Vec<(u32, Json<TournamentStep>)> = steps.bind(id).fetch_all(connection).await?;
    let people =
        query_as("SELECT player, name FROM entrants WHERE tournament = $1 ORDER BY number");
    let people: Vec<(Option<PlayerId>, Option<Name>)> =
        people.bind(id).fetch_all(connection).await?;
    let row = query_as(
        "SELECT guild, hall, language, host, name, plan, created_at,
                unplayed_rules OR ended_at IS NULL
         FROM tournaments WHERE id = $1",
    );
    let row: Option<(_, _, String, _, _, _, _, _)> =
        row.bind(id).fetch_optional(connection).await?;
    let Some((guild, channel, language, host, name, Json(plan), created, unplayed_rules)) = row
    else {
        return Ok(None);
    };
    let (language, host) = (language.parse().unwrap_or_default(), Player::stored(host));
    let cohosts = query_as("SELECT player FROM cohosts WHERE tournament = $1");
    let cohosts: Vec<PlayerId> = cohosts.bind(id).fetch_all(connection).await?;
    let cohosts = cohosts.into_iter().collect();
    let info = TournamentInfo { id, guild, channel, language, host, cohosts, name, plan, created };
    let people = people
        .into_iter()
        .map(|(player, name)| Arc::new(EnteredPlayer { player: Player::stored(player), name }));
    let has_no_gap = (1..).zip(&steps).all(|(expected, &(revision, _))| revision == expected);
    let steps = Vec::from_iter(steps.into_iter().map(|(_, Json(step))| step));
    let replayed = replay(info, people.collect(), &steps).filter(|_| has_no_gap);
    let mut tournament = replayed.ok_or_else(|| DbError::Unreadable(format!("tournament {id}")))?;
    tournament.contest.unplayed_rules = unplayed_rules;
    Ok(Some(tournament))
}

pub async fn latest(db: &Database, channel: RoomId) -> Result<Option<TournamentId>> {
    query_as("SELECT max(id) FROM tournaments WHERE hall = $1")
        .bind(channel)
        .fetch_one(&mut db.quick().await?)
        .await
}

/// The ids and names of all the channel's tournaments, newest first.
pub async fn names_in(db: &Database, channel: RoomId) -> Result<Vec<(TournamentId, Name)>> {
    query_as("SELECT id, name FROM tournaments WHERE hall = $1 ORDER BY id DESC")
        .bind(channel)
        .fetch_all(&mut db.slow().await?)
        .await
}

/// The channel's tournament before this one.
pub async fn previous(db: &Database, info: &TournamentInfo) -> Result<Option<TournamentId>> {
    query_as("SELECT max(id) FROM tournaments WHERE hall = $1 AND id < $2")
        .bind(info.channel)
        .bind(info.id)
        .fetch_one(&mut db.quick().await?)
        .await
}

pub fn create(info: &TournamentInfo) -> Vec<Write> {
    let row = query(
        "INSERT INTO tournaments VALUES ($1, $2, $3, $4, $5, $6, $7, $8, NULL, false, false)",
    )
    .bind(info.id)
    .bind(info.guild)
    .bind(info.channel)
    .bind(<&str>::from(info.language))
    .bind(info.host.person())
    .bind(info.name.raw())
    .bind(json(&info.plan))
    .bind(info.created);
    let cohosts = info.cohosts.iter().map(|&cohost| add_cohost(info.id, cohost));
    [row.into()].into_iter().chain(cohosts).collect()
}

pub fn add_cohost(id: TournamentId, player: PlayerId) -> Write {
    query("INSERT INTO cohosts VALUES ($1, $2)").bind(id).bind(player).into()
}

pub fn remove_cohost(id: TournamentId, player: PlayerId) -> Write {
    query("DELETE FROM cohosts WHERE tournament = $1 AND player = $2").bind(id).bind(player).into()
}

/// Conflicts if the tournament has a step with this revision already.
pub fn add_step(id: TournamentId, revision: u32, step: &TournamentStep) -> Vec<Write> {
    let insert = query("INSERT INTO tournament_steps VALUES ($1, $2, $3)")
        .bind(id)
        .bind(revision)
        .bind(json(step));
    let update = match step {
        TournamentStep::End(_, at) => query(
            "UPDATE tournaments SET ended_at = $1, unplayed_rules = true WHERE id = $2;
             DELETE FROM former_entrants WHERE tournament = $2",
        )
        .bind(*at),
        TournamentStep::Edit(edit) => {
            query("UPDATE tournaments SET name = $1 WHERE id = $2").bind(edit.name.raw())
        }
        TournamentStep::Close => query("UPDATE tournaments SET closed = true WHERE id = $1"),
        TournamentStep::Correct(Correction::Reopen) => {
            query("UPDATE tournaments SET closed = false WHERE id = $1")
        }
        TournamentStep::Correct(Correction::TakeBackEnd) => {
            query("UPDATE tournaments SET ended_at = NULL WHERE id = $1")
        }
        _ => return vec![insert.into()],
    };
    vec![insert.into(), update.bind(id).into()]
}

pub fn add_entrant(id: TournamentId, entrant: Entrant, player: &EnteredPlayer) -> Write {
    let add = query("INSERT INTO entrants VALUES ($1, $2, $3, $4, false)")
        .bind(id)
        .bind(entrant.0 as u32);
    add.bind(player.player.person()).bind(player.name.as_ref().map(Name::raw)).into()
}

pub fn give_title(id: TournamentId, entrant: Entrant) -> Write {
    query("UPDATE entrants SET champion = true WHERE tournament = $1 AND number = $2")
        .bind(id)
        .bind(entrant.0 as u32)
        .into()
}

pub fn take_titles(id: TournamentId) -> Write {
    query("UPDATE entrants SET champion = false WHERE tournament = $1").bind(id).into()
}

/// Whether the player was in the tournament before they were forgotten, and may not enter again.
pub async fn is_former_entrant(db: &Database, id: TournamentId, player: PlayerId) -> Result<bool> {
    let found =
        query_as("SELECT count(*) > 0 FROM former_entrants WHERE tournament = $1 AND tag = $2");
    found.bind(id).bind(hash_entrant(id, player)).fetch_one(&mut db.quick().await?).await
}

/// Keeps a hash of the player until the tournament ends.
pub fn add_former_entrant(id: TournamentId, player: PlayerId) -> Write {
    let add = query(
        "INSERT INTO former_entrants SELECT id, $2 FROM tournaments WHERE id = $1 AND ended_at IS NULL
         ON CONFLICT DO NOTHING",
    );
    add.bind(id).bind(hash_entrant(id, player)).into()
}

/// The player's results stay in the standings, without their id and name.
pub fn forget(player: PlayerId) -> Write {
    let forget = query(
        "UPDATE entrants SET player = NULL, name = NULL WHERE player = $1;
         DELETE FROM cohosts WHERE player = $1;
         UPDATE tournaments SET host = NULL WHERE host = $1",
    );
    forget.bind(player).into()
}

fn hash_entrant(id: TournamentId, player: PlayerId) -> Vec<u8> {
    Sha256::digest(format!("entrant {id} {}", player.bits())).to_vec()
}
