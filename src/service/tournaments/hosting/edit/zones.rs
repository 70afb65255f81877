//! The time zone in which a host's typed times are read.

use jiff::ZonedDateTime;

use crate::service::{
    Refusal, Room, ServerRefusal, servers,
    tournaments::{service::Tournaments, tournament::Tournament},
};

pub struct TypingZone {
    /// The present, in that zone.
    pub now: ZonedDateTime,
    /// Whether that is the zone which the server's moderators have set.
    pub is_servers: bool,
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
        Ok(TypingZone { now: self.now().to_zoned_datetime(zone), is_servers })
    }
}
