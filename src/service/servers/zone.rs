//! Setting a server's time zone as a part of another change.

use jiff::tz::TimeZone;

use super::{settings::ServerSettings, sql};
use crate::{
    db::{Database, Result, Write},
    service::{
        Calendar, GuildId,
        jobs::{self, Job},
    },
};

/// The writes that set the zone, and move the feed's morning post to it. None if it is set already.
pub async fn set_zone(
    db: &Database,
    calendar: &Calendar,
    guild: GuildId,
    zone: &TimeZone,
) -> Result<Vec<Write>> {
    let old = sql::settings(db, guild).await?;
    if old.zone.as_ref() == Some(zone) {
        return Ok(Vec::new());
    }
    let morning = calendar.in_zone(Some(zone)).next_morning().filter(|_| old.feed.is_some());
    let post = morning.map(|morning| jobs::sql::schedule(Job::PostDailyResults(guild), morning));
    let new = ServerSettings { zone: Some(zone.clone()), ..old };
    Ok([sql::save_settings(guild, &new)].into_iter().chain(post).collect())
}
