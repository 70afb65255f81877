//! The time zone in which a host's typed times are read, and correcting it.

use std::sync::{Arc, Mutex};

use jiff::{Timestamp, ZonedDateTime, tz::TimeZone};

use super::{
    plan_change::PlanChange,
    service::{EditOutcome, TournamentEdit},
};
use crate::service::{
    Caller, Refusal, Room, ServerRefusal, TournamentId, servers, stored_name,
    tournaments::{service::Tournaments, tournament::Tournament},
};

pub struct TypingZone {
    /// The present, in that zone.
    pub now: ZonedDateTime,
    /// Whether that is the zone which the server's moderators have set.
    pub is_servers: bool,
    /// Whether it is the operator's, since neither the server nor the tournament has one.
    pub is_fallback: bool,
}

impl Tournaments {
    /// The zone for this tournament, or with `None` for a new one in the room.
    pub async fn typing_zone(
        &self,
        room: Room,
        tournament: Option<&Tournament>,
    ) -> Result<TypingZone, Refusal> {
        let guild = room.server().ok_or(ServerRefusal::ServerOnly)?;
        let servers_zone = servers::sql::settings(&self.db, guild).await?.zone;
        let zone = match tournament {
            Some(tournament) => tournament.info.zone(&self.db, &self.calendar).await?,
            None => self.calendar.in_zone(servers_zone.as_ref()).zone,
        };
        let is_servers = servers_zone.as_ref() == Some(&zone);
        let has_own = tournament.is_some_and(|tournament| tournament.info.plan.zone.is_some());
        let is_fallback = servers_zone.is_none() && !has_own;
        Ok(TypingZone { now: self.now().to_zoned_datetime(zone), is_servers, is_fallback })
    }

    /// Gives the tournament this zone, and the server too if the caller is a moderator. `starts` is
    /// the tournament's typed start as read in the zone, if it has one. Choosing twice changes nothing.
    pub async fn choose_zone(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        zone: &TimeZone,
        starts: Option<Timestamp>,
    ) -> Result<(Arc<Tournament>, EditOutcome), Refusal> {
        let latest_outcome = &Mutex::new(EditOutcome::default());
        let edited = self.updater.update(Some(caller), id, |mut change| async move {
            let info = Arc::clone(&change.tournament.info);
            let plan = PlanChange {
                starts: starts.map(Some).filter(|&starts| starts != info.plan.starts),
                typed_start: info.plan.typed_start.clone(),
                zone: Some(stored_name(zone)),
                ..PlanChange::default()
            };
            let edit = TournamentEdit { name: None, plan };
            let outcome = self.add_edit(&mut change, caller, moderator, &edit).await?;
            if moderator {
                let writes = servers::set_zone(&self.db, &self.calendar, info.guild, zone).await?;
                change.transaction.writes.extend(writes);
            }
            *latest_outcome.lock().expect("no holder of the lock panics") = outcome;
            Ok(change)
        });
        let edited = edited.await?;
        Ok((edited, latest_outcome.lock().expect("no holder of the lock panics").clone()))
    }
}
