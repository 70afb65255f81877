//! Work that is due at a date.

use jiff::Timestamp;
use sqlx::{SqliteConnection, SqlitePool, query, query_as};

use super::{
    Result,
    columns::{Column, moment},
    transaction::changed_one,
};
use crate::model::{Alarm, Errand};

fn key(errand: Errand) -> (&'static str, i64) {
    match errand {
        Errand::Tidy => ("tidy", 0),
        Errand::Erase(guild) => ("erase", guild.bits()),
        Errand::Morning(guild) => ("morning", guild.bits()),
        Errand::EndSeason(season) => ("season", season.bits()),
    }
}

fn errand(name: &str, subject: i64) -> Option<Errand> {
    match name {
        "tidy" => Some(Errand::Tidy),
        "erase" => Column::from_bits(subject).map(Errand::Erase),
        "morning" => Column::from_bits(subject).map(Errand::Morning),
        "season" => Column::from_bits(subject).map(Errand::EndSeason),
        _ => None,
    }
}

pub async fn due(db: &SqlitePool, by: Timestamp) -> Result<Vec<Alarm>> {
    let rows: Vec<(String, i64, i64)> =
        query_as("SELECT errand, subject, at FROM alarms WHERE at <= ? ORDER BY at")
            .bind(by.as_millisecond())
            .fetch_all(db)
            .await?;
    let alarm = |(name, subject, at): (String, _, _)| {
        Some(Alarm { errand: errand(&name, subject)?, at: moment(at) })
    };
    Ok(rows.into_iter().filter_map(alarm).collect())
}

pub async fn set(db: &mut SqliteConnection, alarm: Alarm) -> Result<()> {
    let (name, subject) = key(alarm.errand);
    let set = query("INSERT OR REPLACE INTO alarms VALUES (?, ?, ?)");
    set.bind(name).bind(subject).bind(alarm.at.as_millisecond()).execute(db).await?;
    Ok(())
}

pub async fn clear(db: &mut SqliteConnection, errand: Errand) -> Result<()> {
    let (name, subject) = key(errand);
    let clear = query("DELETE FROM alarms WHERE errand = ? AND subject = ?");
    clear.bind(name).bind(subject).execute(db).await?;
    Ok(())
}

pub async fn ring(db: &mut SqliteConnection, alarm: Alarm) -> Result<()> {
    let (name, subject) = key(alarm.errand);
    let ring = query("DELETE FROM alarms WHERE errand = ? AND subject = ? AND at = ?");
    changed_one(ring.bind(name).bind(subject).bind(alarm.at.as_millisecond()).execute(db).await?)
}
