//! The tournament that the home screen offers, and who may join from outside its channel.

use std::sync::Arc;

use futures_util::future::join_all;

use crate::{
    competition::Presence,
    service::{
        Caller, Refusal, Room, TournamentRefusal,
        tournaments::{
            service::Tournaments,
            tournament::{Tournament, TournamentPhase},
        },
    },
};

pub struct NextEvent {
    pub tournament: Arc<Tournament>,
    /// Whether the player is in it.
    pub is_entered: bool,
    /// Whether the player is in it, and has yet to answer a check-in that is open.
    pub must_check_in: bool,
}

impl Tournaments {
    /// Of the server's tournaments that the caller is in or can join from this room: the one that starts
    /// soonest, or else one that waits for its host, or else one that is under way.
    pub async fn next_event(&self, caller: &Caller, room: Room) -> Option<NextEvent> {
        let mut running = self.running_in(room.server()?);
        running.sort_by_key(|tournament| match tournament.progress {
            TournamentPhase::SignUp { starts, .. } => {
                (false, starts.is_none(), starts, tournament.info.id)
            }
            _ => (true, true, None, tournament.info.id),
        });
        let offers = running.into_iter().map(|tournament| self.offer(caller, room, tournament));
        join_all(offers).await.into_iter().flatten().next()
    }

    /// Refuses to let someone in from a room whose members may be unable to see the tournament.
    pub async fn check_joinable_from(
        &self,
        caller: &Caller,
        room: Room,
        tournament: &Tournament,
    ) -> Result<(), Refusal> {
        if tournament.is_over() || presence(tournament, caller) == Some(Presence::In) {
            return Ok(());
        }
        match self.visibility.is_visible_from(room, &tournament.info).await {
            Some(true) => Ok(()),
            _ => Err(TournamentRefusal::JoinInItsChannel(tournament.info.channel).into()),
        }
    }

    async fn offer(
        &self,
        caller: &Caller,
        room: Room,
        tournament: Arc<Tournament>,
    ) -> Option<NextEvent> {
        let presence = presence(&tournament, caller);
        let is_entered = presence == Some(Presence::In);
        let is_time_up = tournament.is_time_up(self.now());
        let is_open =
            tournament.takes_newcomers() && !is_time_up && presence != Some(Presence::Removed);
        if !is_entered && !is_open {
            return None;
        }
        self.check_joinable_from(caller, room, &tournament).await.ok()?;
        let is_checked_in = (tournament.entrant(caller.player))
            .is_some_and(|entrant| tournament.checked_in.contains(&entrant));
        let must_check_in = is_entered && !is_checked_in && tournament.is_checking_in();
        Some(NextEvent { tournament, is_entered, must_check_in })
    }
}

fn presence(tournament: &Tournament, caller: &Caller) -> Option<Presence> {
    tournament.entrant(caller.player).map(|entrant| tournament.contest[entrant].presence)
}
