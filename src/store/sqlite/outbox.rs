//! What is untold, and the tokens and messages by which the bot goes on speaking.

use secrecy::ExposeSecret;
use sqlx::{SqliteConnection, SqlitePool, query, query_as};

use super::{Result, columns::moment};
use crate::model::{Destination, Notice, PlayerId, RoomId, Shown, Token};

pub async fn notices(db: &SqlitePool) -> Result<Vec<Notice>> {
    let rows: Vec<(_, Option<RoomId>, Option<PlayerId>, String, _, _, _)> =
        query_as("SELECT id, room, person, topic, game, revision, since FROM outbox ORDER BY id")
            .fetch_all(db)
            .await?;
    let notices =
        rows.into_iter().filter_map(|(id, room, person, topic, game, revision, since)| {
            let to = room.map(Destination::Room).or(person.map(Destination::Person))?;
            Some(Notice {
                id,
                to,
                topic: topic.parse().ok()?,
                game,
                revision,
                since: moment(since),
            })
        });
    Ok(notices.collect())
}

pub async fn shown(db: &SqlitePool) -> Result<Vec<Shown>> {
    let rows = query_as(
        "SELECT message, room, game, revision, guise, event
         FROM shown CROSS JOIN games ON id = game ORDER BY message",
    );
    let shown = |(message, room, game, revision, guise, event): (_, _, _, _, String, _)| {
        Some(Shown { message, room, game, revision, guise: guise.parse().ok()?, event })
    };
    Ok(rows.fetch_all(db).await?.into_iter().filter_map(shown).collect())
}

pub async fn tokens(db: &SqlitePool) -> Result<Vec<Token>> {
    let rows = query_as("SELECT event, room, secret, expires, only_for FROM tokens ORDER BY event");
    let token = |(event, room, secret, expires, only_for): (_, _, String, _, _)| Token {
        event,
        room,
        secret: secret.into(),
        expires: moment(expires),
        only_for,
    };
    Ok(rows.fetch_all(db).await?.into_iter().map(token).collect())
}

pub async fn keep_token(db: &mut SqliteConnection, token: &Token) -> Result<()> {
    query("INSERT OR IGNORE INTO tokens VALUES (?, ?, ?, ?, ?)")
        .bind(token.event)
        .bind(token.room)
        .bind(token.secret.expose_secret())
        .bind(token.expires.as_millisecond())
        .bind(token.only_for)
        .execute(db)
        .await?;
    Ok(())
}
