//! Sharing one tournament's powers, and taking them back.

use std::sync::Arc;

use super::powers::is_in_charge;
use crate::service::{
    Caller, CohostProblem, Player, PlayerId, Refusal, TournamentId, TournamentRefusal,
    commit::TournamentNews,
    tournaments::{service::Tournaments, tournament::Tournament},
};

pub const MAX_COHOSTS: usize = 5;

impl Tournaments {
    /// Appoints or removes a co-host. A co-host can do neither, except to step down.
    pub async fn set_cohost(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        player: PlayerId,
        is_cohost: bool,
    ) -> Result<Arc<Tournament>, Refusal> {
        let updated = self.updater.update(Some(caller), id, |mut change| async move {
            let (tournament, info) = (&change.tournament, &change.tournament.info);
            let was_cohost = info.cohosts.contains(&player);
            let steps_down = player == caller.player && was_cohost && !is_cohost;
            let problem = if tournament.is_over() {
                return Err(TournamentRefusal::Over.into());
            } else if !is_in_charge(tournament, caller, moderator) && !steps_down {
                CohostProblem::NotInCharge(info.host)
            } else if info.host == Player::Person(player) {
                CohostProblem::IsHost(player)
            } else if was_cohost && is_cohost {
                CohostProblem::AlreadyCohost(player)
            } else if !was_cohost && !is_cohost {
                CohostProblem::NotCohost(player)
            } else if is_cohost && info.cohosts.len() >= MAX_COHOSTS {
                CohostProblem::TooMany
            } else {
                change.set_cohost(player, is_cohost);
                change.announce(Some(Player::Person(caller.player)), TournamentNews::Cohosts);
                return Ok(change);
            };
            Err(TournamentRefusal::Cohost(problem).into())
        });
        updated.await
    }
}
