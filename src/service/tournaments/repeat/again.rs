//! The requests that lead from one tournament of a series to another.

use std::sync::Arc;

use super::{next::next_tournament, sql};
use crate::service::{
    Caller, Player, Refusal, Room, SeatRefusal, TournamentId, TournamentRefusal,
    tournaments::{
        service::{Membership, Tournaments},
        tournament::Tournament,
    },
};

impl Tournaments {
    /// Opens the tournament that follows one which is over, with the caller as its host. That takes the
    /// same rights as creating one, and works once. The co-hosts stay only if the host does.
    pub async fn run_again(
        &self,
        caller: &Caller,
        membership: Membership<'_>,
        channel: Room,
        id: TournamentId,
    ) -> Result<Arc<Tournament>, Refusal> {
        let last = self.find(channel, Some(id)).await?;
        // The front end has checked the bot's permissions in this room only.
        if channel.id != last.info.channel {
            return Err(SeatRefusal::Stale.into());
        }
        let host_rank = self.host_rank(last.info.guild, membership).await?;
        let mut next = next_tournament(&self.db, &self.calendar, &self.ids, &last).await?;
        if next.host != Player::Person(caller.player) {
            next.host = Player::Person(caller.player);
            next.cohosts.clear();
        }
        let writes = vec![sql::link(id, next.id)];
        match self.open(caller, host_rank, next, writes).await {
            Err(Refusal::Tournament(_)) if sql::is_followed(&self.db, id).await? => {
                Err(TournamentRefusal::AlreadyRunAgain.into())
            }
            opened => opened,
        }
    }

    /// The tournament, or while that has yet to begin, the one before it in its series if that had games.
    pub async fn latest_played(
        &self,
        tournament: Arc<Tournament>,
    ) -> Result<Arc<Tournament>, Refusal> {
        if tournament.began.is_none()
            && let Some(id) = sql::predecessor(&self.db, tournament.info.id).await?
            && let before = self.get(id).await?
            && before.began.is_some()
        {
            return Ok(before);
        }
        Ok(tournament)
    }
}
