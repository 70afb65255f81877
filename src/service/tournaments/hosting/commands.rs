//! The commands of a tournament's host, which a moderator may give too. Each one is announced.

use std::sync::Arc;

use super::{powers::check_host, results::pairing_meant};
use crate::{
    competition::{Presence, Verdict},
    service::{
        Caller, Player, PlayerId, Refusal, TournamentId, TournamentRefusal,
        commit::TournamentNews,
        tournaments::{
            change::TournamentChange,
            service::Tournaments,
            step::{TournamentEnd, TournamentStep},
            tournament::{Tournament, TournamentPhase},
        },
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HostCommand {
    /// Begins at once with those who have joined, or ends a pause.
    Start,
    Pause,
    Resume,
    Cancel,
    Remove(PlayerId),
    /// Sets or corrects the result of this player's latest pairing, or of the one in this round.
    Result {
        winner: PlayerId,
        drawn: bool,
        round: Option<u32>,
    },
}

impl Tournaments {
    pub async fn run_host_command(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        command: HostCommand,
    ) -> Result<Arc<Tournament>, Refusal> {
        let by = Player::Person(caller.player);
        let updated = self.updater.update(Some(caller), id, |mut change| async move {
            if change.tournament.is_over() {
                return Err(TournamentRefusal::Over.into());
            }
            check_host(&change.tournament, caller, moderator)?;
            self.carry_out(&mut change, by, command).await.map(|()| change)
        });
        updated.await
    }

    async fn carry_out(
        &self,
        change: &mut TournamentChange,
        by: Player,
        command: HostCommand,
    ) -> Result<(), Refusal> {
        let tournament = &change.tournament;
        let has_begun = matches!(tournament.progress, TournamentPhase::Running { .. });
        let is_paused = tournament.paused.is_some();
        let entrant =
            |player| tournament.entrant(player).ok_or(TournamentRefusal::NoSuchEntrant(player));
        let news = match command {
            HostCommand::Cancel => {
                return self.rounds.end(change, Some(by), TournamentEnd::Cancelled).await;
            }
            HostCommand::Remove(player) => {
                let entrant = entrant(player)?;
                if tournament.contest[entrant].presence == Presence::Removed {
                    return Err(TournamentRefusal::NoSuchEntrant(player).into());
                }
                self.withdraw(change, entrant, Presence::Removed);
                TournamentNews::Removed(entrant)
            }
            HostCommand::Start if !has_begun => {
                self.rounds.start(change).await?;
                TournamentNews::Began { absent: Vec::new() }
            }
            _ if !has_begun => return Err(TournamentRefusal::NotBegun.into()),
            HostCommand::Start | HostCommand::Resume if !is_paused => {
                return Err(TournamentRefusal::Running.into());
            }
            HostCommand::Start | HostCommand::Resume => {
                change.step(TournamentStep::Resume(self.now()));
                TournamentNews::Resumed
            }
            HostCommand::Pause if is_paused => return Err(TournamentRefusal::Paused.into()),
            HostCommand::Pause => {
                change.step(TournamentStep::Pause(self.now()));
                TournamentNews::Paused
            }
            HostCommand::Result { winner, drawn, round } => {
                let (pairing, seat) =
                    pairing_meant(&tournament.contest, winner, entrant(winner)?, round)?;
                let verdict = if drawn { Verdict::Drawn } else { Verdict::Won(seat) };
                self.set_result(change, pairing, verdict).await?;
                TournamentNews::Ruled(pairing, verdict)
            }
        };
        change.announce(Some(by), news);
        Ok(())
    }
}
