//! Starting, ending and showing a server's seasons.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    places,
    rollover::{Rollover, SeasonPeriod},
    season::{Season, SeasonRow},
    sql,
};
use crate::{
    db::{Database, DbError},
    rules::Day,
    service::{
        Calendar, GuildId, IdGenerator, Name, Player, Refusal, Room, SeasonId, ServerRefusal,
        TournamentId,
        commit::{Announcement, AnnouncementKind, Committer, TitleSource, Transaction},
        jobs::{self, Job},
        next_name,
        servers::{self, Moderator},
        solo::{self, DailyRow},
    },
};

pub struct Seasons {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
}

/// One page of a season's table.
pub struct SeasonTable {
    pub season: Season,
    /// The first page is number 0.
    pub page: u32,
    pub rows: Vec<SeasonRow>,
    pub has_more: bool,
}

/// How one day's daily puzzle went in a server. It holds nothing of the secret or the calls.
pub struct DailySummary {
    pub day: Day,
    pub rows: Vec<DailyRow>,
    pub streak: u32,
}

impl SeasonTable {
    pub const PAGE_LENGTH: u32 = 15;
}

impl Seasons {
    /// With `repeat`, the season rolls over. It then needs no `ends`, and follows the calendar without.
    pub async fn start(
        &self,
        by: Moderator<'_>,
        name: Name,
        ends: Option<Timestamp>,
        repeat: Option<SeasonPeriod>,
    ) -> Result<Season, Refusal> {
        let Moderator { caller, room, guild } = by;
        if self.running(guild).await?.is_some() {
            return Err(ServerRefusal::SeasonRunning.into());
        }
        let language = servers::sql::game_defaults(&self.db, Some(guild))
            .await?
            .language
            .unwrap_or(caller.language);
        let (id, began) = (SeasonId(self.ids.next()), self.calendar.now());
        let zone = servers::calendar_of(&self.db, &self.calendar, Some(guild)).await?.zone;
        let rollover = repeat.map(|period| Rollover::new(period, ends, &zone, began));
        let ends = ends.or_else(|| rollover?.next_end(&zone, began));
        let season = Season {
            id,
            guild,
            room,
            language,
            name,
            began,
            ends,
            ended: None,
            rollover,
            champion: None,
        };
        let transaction = self.beginning(&season, Some(Player::Person(caller.player)));
        self.committer.commit_for(caller, transaction).await?;
        Ok(season)
    }

    /// Ends the running season now, and announces that in the moderator's room. No season follows it.
    pub async fn end(&self, by: Moderator<'_>) -> Result<Season, Refusal> {
        let season = Season {
            room: by.room,
            ..self.running(by.guild).await?.ok_or(ServerRefusal::NoSeason)?
        };
        let mut transaction = self.ending(&season).await?;
        transaction.writes.push(jobs::sql::cancel(Job::EndSeason(season.id)));
        self.committer.commit_for(by.caller, transaction).await?;
        Ok(season)
    }

    /// The server's seasons: the running one first, and then the newest.
    pub async fn history(&self, room: Room) -> Result<Vec<Season>, Refusal> {
        Ok(sql::all(&self.db, room.server().ok_or(ServerRefusal::ServerOnly)?).await?)
    }

    /// One page of a season's table. Without `id`, the season is the server's latest.
    pub async fn standings(
        &self,
        guild: GuildId,
        id: Option<SeasonId>,
        page: u32,
    ) -> Result<SeasonTable, Refusal> {
        let length = SeasonTable::PAGE_LENGTH;
        let season = sql::all(&self.db, guild)
            .await?
            .into_iter()
            .find(|season| id.is_none_or(|id| season.id == id));
        let season = season.ok_or(ServerRefusal::NoSeason)?;
        let mut rows =
            sql::table(&self.db, season.id, page.saturating_mul(length), length + 1).await?;
        let has_more = rows.len() > length as usize;
        rows.truncate(length as usize);
        Ok(SeasonTable { season, page, rows, has_more })
    }

    pub async fn daily_summary(&self, guild: GuildId, day: Day) -> Result<DailySummary, Refusal> {
        let rows = solo::sql::table(&self.db, guild, day).await?;
        Ok(DailySummary {
            day,
            rows,
            streak: solo::sql::server_streak(&self.db, guild, day).await?,
        })
    }

    /// The name of the season in which the tournament's places count, if there is one.
    pub async fn name_for(&self, tournament: TournamentId) -> Result<Option<Name>, Refusal> {
        Ok(places::season_name(&self.db, tournament).await?)
    }

    /// The transaction that ends a season whose date has come, and begins the next if it rolls over.
    /// However long the bot was down, only one season follows.
    pub(in crate::service) async fn ending_on_its_date(
        &self,
        season: &Season,
    ) -> Result<Transaction, DbError> {
        let mut transaction = self.ending(season).await?;
        if let Some(next) = self.successor(season).await? {
            transaction.append(self.beginning(&next, None));
        }
        Ok(transaction)
    }

    async fn successor(&self, last: &Season) -> Result<Option<Season>, DbError> {
        let Some(rollover) = last.rollover else { return Ok(None) };
        let was_played = !sql::table(&self.db, last.id, 0, 1).await?.is_empty();
        let zone = servers::calendar_of(&self.db, &self.calendar, Some(last.guild)).await?.zone;
        let language = servers::sql::game_defaults(&self.db, Some(last.guild)).await?.language;
        let began = self.calendar.now();
        let next = rollover.next(was_played).zip(rollover.next_end(&zone, began));
        Ok(next.map(|(rollover, ends)| Season {
            id: SeasonId(self.ids.next()),
            language: language.unwrap_or(last.language),
            name: next_name(&last.name),
            began,
            ends: Some(ends),
            rollover: Some(rollover),
            ..last.clone()
        }))
    }

    /// The transaction that stores the season and announces it. `by` is its moderator, if it has one.
    fn beginning(&self, season: &Season, by: Option<Player>) -> Transaction {
        let Season { id, guild, room, language, ends, .. } = *season;
        let mut transaction = Transaction::of([sql::begin(season)]);
        transaction.writes.extend(ends.map(|at| jobs::sql::schedule(Job::EndSeason(id), at)));
        let began = AnnouncementKind::SeasonBegan(id);
        transaction.announcements.push(Announcement::new(
            &self.ids,
            guild,
            (room, language),
            by,
            began,
        ));
        transaction
    }

    /// The transaction that ends the season and announces its champion.
    async fn ending(&self, season: &Season) -> Result<Transaction, DbError> {
        let Season { id, guild, room, language, .. } = *season;
        let (mut transaction, result) = (
            Transaction::of([sql::end(id, self.calendar.now())]),
            AnnouncementKind::SeasonEnded(id),
        );
        transaction.announcements.push(Announcement::new(
            &self.ids,
            guild,
            (room, language),
            None,
            result.clone(),
        ));
        transaction.announcements.extend(
            servers::announce_title(
                &self.db,
                &self.ids,
                guild,
                room,
                result,
                TitleSource::Season(id),
            )
            .await?,
        );
        Ok(transaction)
    }

    async fn running(&self, guild: GuildId) -> Result<Option<Season>, DbError> {
        Ok(sql::all(&self.db, guild).await?.into_iter().find(|season| season.ended.is_none()))
    }
}
