//! Work that is due at a date.

use jiff::Timestamp;

use super::{Db, Result, columns::Id, query, query_as, writes::changed_one};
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
        "erase" => Id::from_bits(subject).map(Errand::Erase),
        "morning" => Id::from_bits(subject).map(Errand::Morning),
        "season" => Id::from_bits(subject).map(Errand::EndSeason),
        _ => None,
    }
}

pub async fn due(db: &mut Db, by: Timestamp) -> Result<Vec<Alarm>> {
    let rows: Vec<(String, i64, Timestamp)> =
        query_as("SELECT errand, subject, at FROM alarms WHERE at <= $1 ORDER BY at")
            .bind(by)
            .fetch_all(db)
            .await?;
    let alarm =
        |(name, subject, at): (String, _, _)| Some(Alarm { errand: errand(&name, subject)?, at });
    Ok(rows.into_iter().filter_map(alarm).collect())
}

pub async fn set(db: &mut Db, alarm: Alarm) -> Result<()> {
    let (name, subject) = key(alarm.errand);
    let set = query(
        "INSERT INTO alarms VALUES ($1, $2, $3) ON CONFLICT (errand, subject) DO UPDATE SET at = $3",
    );
    set.bind(name).bind(subject).bind(alarm.at).execute(db).await?;
    Ok(())
}

pub async fn clear(db: &mut Db, errand: Errand) -> Result<()> {
    let (name, subject) = key(errand);
    let clear = query("DELETE FROM alarms WHERE errand = $1 AND subject = $2");
    clear.bind(name).bind(subject).execute(db).await?;
    Ok(())
}

pub async fn ring(db: &mut Db, alarm: Alarm) -> Result<()> {
    let (name, subject) = key(alarm.errand);
    let ring = query("DELETE FROM alarms WHERE errand = $1 AND subject = $2 AND at = $3");
    changed_one(ring.bind(name).bind(subject).bind(alarm.at).execute(db).await?)
}
