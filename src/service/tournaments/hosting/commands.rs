//! The commands of a tournament's host, which a moderator may give too. Each one is announced.

use std::sync::Arc;

use super::powers::check_host;
use crate::{
    competition::{PairingNo, Presence, Verdict},
    service::{
        Caller, GameId, Player, PlayerId, Refusal, TournamentId, TournamentRefusal,
        commit::TournamentNews,
        tournaments::{
            change::TournamentChange,
            corrections::RulingNo,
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
    /// Sets the pairing's result although that stops `game`, in which someone has called.
    ConfirmResult {
        pairing: PairingNo,
        verdict: Verdict,
        game: GameId,
    },
    UndoResult(RulingNo),
}

impl HostCommand {
    /// Whether the command is about a result, and so works after the tournament's end too.
    pub fn is_about_a_result(self) -> bool {
        matches!(self, Self::Result { .. } | Self::ConfirmResult { .. } | Self::UndoResult(_))
    }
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
        let decide = |mut change: TournamentChange| async move {
            if change.tournament.is_over() && !command.is_about_a_result() {
                return Err(TournamentRefusal::Over.into());
            }
            check_host(&change.tournament, caller, moderator)?;
            Box::pin(self.carry_out(&mut change, by, command)).await.map(|()| change)
        };
        if command.is_about_a_result() {
            self.updater.correct(caller, id, decide).await
        } else {
            self.updater.update(Some(caller), id, decide).await
        }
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
            HostCommand::Result { winner, drawn, round } => {
                return self.set_result(change, by, winner, drawn, round).await;
            }
            HostCommand::ConfirmResult { pairing, verdict, game } => {
                return self.confirm_result(change, by, pairing, verdict, game).await;
            }
            HostCommand::UndoResult(ruling) => return self.undo_result(change, by, ruling).await,
            HostCommand::Remove(player) => {
                let entrant = entrant(player)?;
                if tournament.contest[entrant].presence == Presence::Removed {
                    return Err(TournamentRefusal::NoSuchEntrant(player).into());
                }
                self.withdraw(change, entrant, Presence::Removed).await?;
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
        };
        change.announce(Some(by), news);
        Ok(())
    }
}
