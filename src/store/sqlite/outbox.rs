//! What is untold, and the tokens and messages by which the bot goes on speaking.

use secrecy::ExposeSecret;
use sqlx::{SqliteConnection, SqlitePool, query, query_as};

use super::{
    Result,
    columns::{Json, moment},
};
use crate::model::{
    Bulletin, Destination, GuildId, Notice, NoticeId, Player, PlayerId, RoomId, Shown, Tidings,
    Token,
};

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

pub async fn bulletins(db: &SqlitePool) -> Result<Vec<Bulletin>> {
    let rows = query_as("SELECT * FROM bulletins ORDER BY id");
    type Row = (NoticeId, GuildId, RoomId, String, bool, Option<PlayerId>, Json<Tidings>);
    let bulletin = |(id, guild, room, language, is_act, person, Json(tidings)): Row| {
        let by = is_act.then(|| person.map_or(Player::Forgotten, Player::Person));
        Bulletin { id, guild, room, language: language.parse().unwrap_or_default(), by, tidings }
    };
    Ok(rows.fetch_all(db).await?.into_iter().map(bulletin).collect())
}

pub async fn post(db: &mut SqliteConnection, bulletin: &Bulletin) -> Result<()> {
    query("INSERT INTO bulletins VALUES (?, ?, ?, ?, ?, ?, ?)")
        .bind(bulletin.id)
        .bind(bulletin.guild)
        .bind(bulletin.room)
        .bind(<&str>::from(bulletin.language))
        .bind(bulletin.by.is_some())
        .bind(bulletin.by.and_then(Player::person))
        .bind(Json(&bulletin.tidings))
        .execute(db)
        .await?;
    Ok(())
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
