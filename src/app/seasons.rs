//! A server's seasons, and what its feed tells of them and of the daily.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Refusal, ServerRefusal, referee::Referee, servers::Moderator};
use crate::{
    model::{
        Alarm, DailyRow, Errand, GuildId, Honour, Name, Player, Room, Season, SeasonId, SeasonRow,
        Tidings,
    },
    rules::Day,
    store::{StoreError, Write},
};

pub struct Seasons {
    referee: Arc<Referee>,
}

/// One page of a season's table.
pub struct SeasonTable {
    pub season: Season,
    /// From 0.
    pub page: u32,
    pub rows: Vec<SeasonRow>,
    pub has_more: bool,
}

/// How a day's daily went in a server. It holds nothing of the secret or the calls.
pub struct Morning {
    pub day: Day,
    pub rows: Vec<DailyRow>,
    pub streak: u32,
}

impl SeasonTable {
    pub const PAGE_LENGTH: u32 = 15;
}

impl Seasons {
    pub(super) fn new(referee: Arc<Referee>) -> Self {
        Self { referee }
    }

    pub async fn start(
        &self,
        by: Moderator<'_>,
        name: Name,
        ends: Option<Timestamp>,
    ) -> Result<Season, Refusal> {
        let (referee, Moderator { caller, room, guild }) = (&self.referee, by);
        if self.running(guild).await?.is_some() {
            return Err(ServerRefusal::SeasonRunning.into());
        }
        let language = referee.store.settings(guild).await?.language.unwrap_or(caller.language);
        let (id, began) = (SeasonId(referee.fresh_id()), referee.calendar.time.wall());
        let season =
            Season { id, guild, room, language, name, began, ends, ended: None, champion: None };
        let by = Some(Player::Person(caller.player));
        let mut writes = vec![
            Write::BeginSeason(Box::new(season.clone())),
            referee.bulletin(guild, (room, language), by, Tidings::SeasonBegan(id)),
        ];
        writes.extend(ends.map(|at| Write::SetAlarm(Alarm { errand: Errand::EndSeason(id), at })));
        referee.write(caller, writes).await?;
        Ok(season)
    }

    /// Its end is told where it was asked for.
    pub async fn end(&self, by: Moderator<'_>) -> Result<Season, Refusal> {
        let season = Season {
            room: by.room,
            ..self.running(by.guild).await?.ok_or(ServerRefusal::NoSeason)?
        };
        let mut writes = ending(&self.referee, &season).await?;
        writes.push(Write::ClearAlarm(Errand::EndSeason(season.id)));
        self.referee.write(by.caller, writes).await?;
        Ok(season)
    }

    /// The running one first, and then the newest.
    pub async fn history(&self, room: Room) -> Result<Vec<Season>, Refusal> {
        Ok(self.referee.store.seasons(room.server().ok_or(ServerRefusal::ServerOnly)?).await?)
    }

    /// Without a season, the server's latest.
    pub async fn table(
        &self,
        guild: GuildId,
        id: Option<SeasonId>,
        page: u32,
    ) -> Result<SeasonTable, Refusal> {
        let (store, length) = (&self.referee.store, SeasonTable::PAGE_LENGTH);
        let season =
            store.seasons(guild).await?.into_iter().find(|it| id.is_none_or(|id| it.id == id));
        let season = season.ok_or(ServerRefusal::NoSeason)?;
        let mut rows =
            store.season_table(season.id, page.saturating_mul(length), length + 1).await?;
        let has_more = rows.len() > length as usize;
        rows.truncate(length as usize);
        Ok(SeasonTable { season, page, rows, has_more })
    }

    pub async fn morning(&self, guild: GuildId, day: Day) -> Result<Morning, Refusal> {
        let store = &self.referee.store;
        let (rows, streak) =
            (store.daily_table(guild, day).await?, store.server_streak(guild, day).await?);
        Ok(Morning { day, rows, streak })
    }

    async fn running(&self, guild: GuildId) -> Result<Option<Season>, StoreError> {
        Ok(self.referee.store.seasons(guild).await?.into_iter().find(|it| it.ended.is_none()))
    }
}

/// The writes that end a season, and tell of it.
pub async fn ending(referee: &Referee, season: &Season) -> Result<Vec<Write>, StoreError> {
    let Season { id, guild, room, language, .. } = *season;
    let own = vec![
        Write::EndSeason(id, referee.calendar.time.wall()),
        referee.bulletin(guild, (room, language), None, Tidings::SeasonEnded(id)),
    ];
    Ok([own, referee.honours(guild, room, Tidings::SeasonEnded(id), Honour::Season(id)).await?]
        .concat())
}
