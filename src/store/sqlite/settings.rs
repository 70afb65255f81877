//! Each server's settings.

use sqlx::{SqliteConnection, SqlitePool, query, query_as};

use super::Result;
use crate::{
    model::{GuildId, Settings, SettingsChange},
    rules::{Digits, Terms},
};

pub async fn read(db: &SqlitePool, guild: GuildId) -> Result<Settings> {
    type Text = Option<String>;
    let row = query_as::<_, (Option<u8>, Text, Text, Option<bool>, Text)>(
        "SELECT digits, items, clock, reply, language FROM settings WHERE guild = ?",
    );
    let row = row.bind(guild).fetch_optional(db).await?;
    let (digits, items, clock, reply, language) = row.unwrap_or_default();
    let terms = Terms {
        digits: digits.and_then(|count| Digits::new(count.into())),
        items: items.and_then(|name| name.parse().ok()),
        clock: clock.and_then(|name| name.parse().ok()),
        reply,
    };
    Ok(Settings { terms, language: language.and_then(|name| name.parse().ok()) })
}

pub async fn change(
    db: &mut SqliteConnection,
    guild: GuildId,
    SettingsChange { terms, language }: SettingsChange,
) -> Result<()> {
    query(
        "INSERT INTO settings VALUES (?1, ?2, ?3, ?4, ?5, ?6) ON CONFLICT DO UPDATE
         SET digits = coalesce(?2, digits), items = coalesce(?3, items),
             clock = coalesce(?4, clock), reply = coalesce(?5, reply),
             language = iif(?7, ?6, language)",
    )
    .bind(guild)
    .bind(terms.digits.map(|digits| digits as u8))
    .bind(terms.items.map(<&str>::from))
    .bind(terms.clock.map(<&str>::from))
    .bind(terms.reply)
    .bind(language.flatten().map(<&str>::from))
    .bind(language.is_some())
    .execute(db)
    .await?;
    Ok(())
}
