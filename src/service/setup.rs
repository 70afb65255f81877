//! Setting a server up from the settings panel: its weekly cup, its seasons, and what it has so far.

use std::sync::Arc;

use jiff::{
    Span, Timestamp, ZonedDateTime,
    civil::{Time, Weekday},
};

use crate::{
    db::Database,
    service::{
        Calendar, GuildId, KeyedLocks, Language, Name, Refusal, Room, RoomKind,
        seasons::{self, Season, SeasonPeriod, Seasons},
        servers::{self, GameDefaults, Moderator, ServerSettings},
        tournaments::{Membership, Repeat, Tournament, TournamentPlan, Tournaments},
    },
};

/// A first cup that would start sooner is held a week later, so that people can sign up.
const MIN_HOURS_TO_SIGN_UP: i64 = 1;

pub struct ServerSetup {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) seasons: Arc<Seasons>,
    pub(in crate::service) tournaments: Arc<Tournaments>,
    /// A server's lock is held from looking for its cup or season until a new one is stored. That is
    /// enough in a cluster too, since all of a server's commands come to one process.
    pub(in crate::service) server_locks: KeyedLocks<GuildId>,
}

/// All that the panel shows.
pub struct SetupState {
    pub defaults: GameDefaults,
    pub settings: ServerSettings,
    /// The time in the server's zone, or in the operator's if the server has none.
    pub now: ZonedDateTime,
    pub cup: Option<Arc<Tournament>>,
    pub season: Option<Season>,
}

/// A weekday and a time of day, in the server's zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WeeklyTime {
    pub day: Weekday,
    pub time: Time,
}

impl WeeklyTime {
    fn first_after(self, now: &ZonedDateTime) -> Option<Timestamp> {
        let dates = now.date().series(Span::new().days(1));
        let start = |date: jiff::civil::Date| {
            Some(
                date.to_datetime(self.time)
                    .to_zoned_datetime(now.time_zone().clone())
                    .ok()?
                    .timestamp(),
            )
        };
        let mut starts = dates.filter(|date| date.weekday() == self.day).map_while(start);
        starts
            .find(|start| start.duration_since(now.timestamp()).as_hours() >= MIN_HOURS_TO_SIGN_UP)
    }
}

impl ServerSetup {
    pub async fn state(&self, by: Moderator<'_>) -> Result<SetupState, Refusal> {
        let seasons = seasons::sql::all(&self.db, by.guild).await?;
        Ok(SetupState {
            defaults: servers::sql::game_defaults(&self.db, Some(by.guild)).await?,
            settings: servers::sql::settings(&self.db, by.guild).await?,
            now: self.local_time(by.guild).await?,
            cup: self.weekly_cup(by.guild),
            season: seasons.into_iter().find(|season| season.ended.is_none()),
        })
    }

    /// Opens a weekly knockout in the moderator's channel, unless the server has a weekly cup. `name`
    /// gives its name in the language of the server's public messages.
    pub async fn open_weekly_cup(
        &self,
        by: Moderator<'_>,
        when: WeeklyTime,
        name: impl FnOnce(Language) -> Name,
    ) -> Result<(), Refusal> {
        let _lock = self.server_locks.lock(by.guild).await;
        if self.weekly_cup(by.guild).is_some() {
            return Ok(());
        }
        let starts = when.first_after(&self.local_time(by.guild).await?);
        let plan =
            TournamentPlan { starts, repeat: Some(Repeat::Weekly), ..TournamentPlan::default() };
        let membership = Membership { moderator: true, roles: &[] };
        let channel = Room::new(by.room, RoomKind::Server(by.guild));
        let name = name(self.language(&by).await?);
        self.tournaments.create(by.caller, membership, channel, name, plan).await.map(drop)
    }

    /// Starts a season that rolls over, unless one is running. `name` gives its name in the language
    /// of the server's public messages, from its number among the server's seasons.
    pub async fn start_seasons(
        &self,
        by: Moderator<'_>,
        period: SeasonPeriod,
        name: impl FnOnce(Language, usize) -> Name,
    ) -> Result<(), Refusal> {
        let _lock = self.server_locks.lock(by.guild).await;
        let earlier = seasons::sql::all(&self.db, by.guild).await?;
        if earlier.iter().any(|season| season.ended.is_none()) {
            return Ok(());
        }
        let name = name(self.language(&by).await?, earlier.len() + 1);
        self.seasons.start(by, name, None, Some(period)).await.map(drop)
    }

    /// The server's oldest weekly tournament that is official and not over. A member's own weekly
    /// tournament does not keep the moderators from having one.
    fn weekly_cup(&self, guild: GuildId) -> Option<Arc<Tournament>> {
        let is_weekly_cup = |tournament: &Arc<Tournament>| {
            let plan = &tournament.info.plan;
            let is_weekly = plan.official && plan.repeat == Some(Repeat::Weekly);
            tournament.info.guild == guild && is_weekly && !tournament.is_over()
        };
        self.tournaments.live().into_iter().filter(is_weekly_cup).min_by_key(|cup| cup.info.created)
    }

    async fn language(&self, by: &Moderator<'_>) -> Result<Language, Refusal> {
        let defaults = servers::sql::game_defaults(&self.db, Some(by.guild)).await?;
        Ok(defaults.language.unwrap_or(by.caller.language))
    }

    async fn local_time(&self, guild: GuildId) -> Result<ZonedDateTime, Refusal> {
        let calendar = servers::calendar_of(&self.db, &self.calendar, Some(guild)).await?;
        Ok(calendar.now().to_zoned_datetime(calendar.zone))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_cup_leaves_an_hour_to_sign_up() {
        let when = WeeklyTime { day: Weekday::Saturday, time: jiff::civil::time(20, 0, 0, 0) };
        for (now, expected) in [
            ("2030-01-02T23:00+09:00[Asia/Tokyo]", "2030-01-05T11:00Z"),
            ("2030-01-05T19:00+09:00[Asia/Tokyo]", "2030-01-05T11:00Z"),
            ("2030-01-05T19:01+09:00[Asia/Tokyo]", "2030-01-12T11:00Z"),
            ("2030-03-30T21:00+01:00[Europe/Berlin]", "2030-04-06T18:00Z"),
        ] {
            assert_eq!(when.first_after(&now.parse().unwrap()), expected.parse().ok(), "{now}");
        }
    }
}
