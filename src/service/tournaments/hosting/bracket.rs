//! What a changed result does to the rounds after it, and when it is too late for that.

use jiff::SignedDuration;

use crate::{
    competition::{self, BracketChange, PairingNo, Verdict},
    service::{
        Player, Refusal, ResultProblem,
        commit::CorrectionNews,
        tournaments::{
            change::TournamentChange, corrections::Correction, service::Tournaments, sql,
            step::TournamentStep, tournament::Tournament,
        },
    },
};

/// For this long after a tournament's end, its bracket can change, and a pairing can be played again.
const CHANGEABLE_FOR: SignedDuration = SignedDuration::from_hours(24);

impl Tournaments {
    /// Gives the later meetings of a bracket their right sides, unless one of them has begun. A finished
    /// tournament that is left with a pairing to play goes on.
    pub(super) async fn follow_in_bracket(
        &self,
        change: &mut TournamentChange,
        by: Player,
        before: &Tournament,
        pairing: PairingNo,
    ) -> Result<(), Refusal> {
        let meeting = before.contest.meeting_of(pairing);
        let changes = competition::bracket_changes(
            &before.contest,
            &change.tournament.contest,
            meeting.round,
        );
        let is_late = before.ended.is_some_and(|(at, _)| self.now() > at + CHANGEABLE_FOR);
        if is_late && (meeting.decisive || !changes.is_empty()) {
            return Err(ResultProblem::BracketFinal.into());
        }
        let mut corrected = change.tournament.contest.clone();
        changes.iter().for_each(|one| one.apply(&mut corrected));
        if before.is_finished() && corrected.open_pairings().next().is_some() {
            let latest = sql::latest(&self.db, before.info.channel).await?;
            if is_late || latest != Some(before.info.id) {
                return Err(ResultProblem::CannotGoOn.into());
            }
            change.step(TournamentStep::Correct(Correction::TakeBackEnd));
        }
        for one in changes {
            self.change_bracket(change, by, one).await?;
        }
        Ok(())
    }

    /// Whether the pairing has been played, or someone has called in a game of it.
    pub(super) async fn has_begun(
        &self,
        tournament: &Tournament,
        pairing: PairingNo,
    ) -> Result<bool, Refusal> {
        if tournament.contest[pairing].verdict.is_some_and(Verdict::was_played) {
            return Ok(true);
        }
        let running = tournament.running_games.get(&pairing).map(|running| running.game);
        let Some(game) = running.or(tournament.interrupted.get(&pairing).copied()) else {
            return Ok(false);
        };
        match self.games.get(game).await {
            Err(failure @ Refusal::Internal(_)) => Err(failure),
            record => Ok(record.is_ok_and(|record| record.is_under_way())),
        }
    }

    /// Tells the players of each game that the change stops.
    async fn change_bracket(
        &self,
        change: &mut TournamentChange,
        by: Player,
        bracket_change: BracketChange,
    ) -> Result<(), Refusal> {
        let meetings = &change.tournament.contest.meetings;
        let (dropped, problem) = match bracket_change {
            BracketChange::Replace(index, _) => {
                (&meetings[index..=index], ResultProblem::NextGameBegun)
            }
            BracketChange::DropRoundsAfter(round) => {
                let kept = meetings.partition_point(|meeting| meeting.round <= round);
                (&meetings[kept..], ResultProblem::LaterRoundBegun)
            }
        };
        for pairing in Vec::from_iter(dropped.iter().flat_map(|meeting| meeting.boards())) {
            if self.has_begun(&change.tournament, pairing).await? {
                return Err(problem.into());
            } else if let Some(&stopped) = change.tournament.running_games.get(&pairing) {
                change.announce_in(
                    stopped.thread,
                    Some(by),
                    CorrectionNews::Dropped(pairing).into(),
                );
            }
        }
        change.step(TournamentStep::Correct(Correction::Bracket(bracket_change)));
        Ok(())
    }
}
