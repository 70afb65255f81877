//! A host's ruling on a pairing's result, and its undoing.

use super::result_target::{PairingMeant, pairing_meant};
use crate::{
    competition::{self, Contest, Entrant, PairingNo, Presence, System, Verdict},
    rules::Seat,
    service::{
        GameId, Player, PlayerId, Refusal, ResultProblem, TournamentRefusal, UnconfirmedResult,
        commit::{CorrectionNews, TournamentNews},
        seasons::{self, GameResult},
        tournaments::{
            change::TournamentChange,
            corrections::{Correction, RulingNo},
            service::Tournaments,
            step::{RunningGame, TournamentStep},
            tournament::{Tournament, TournamentPhase},
        },
    },
};

impl Tournaments {
    /// Refuses to stop a game in which someone has called. That takes [`Self::confirm_result`].
    pub(super) async fn set_result(
        &self,
        change: &mut TournamentChange,
        by: Player,
        winner: PlayerId,
        drawn: bool,
        round: Option<u32>,
    ) -> Result<(), Refusal> {
        let tournament = &change.tournament;
        check_takes_results(tournament)?;
        let PairingMeant { pairing, seat, earlier_round } =
            pairing_meant(tournament, winner, round)?;
        let verdict = if drawn { Verdict::Drawn } else { Verdict::Won(seat) };
        check_verdict(&tournament.contest, pairing, verdict)?;
        if tournament.contest[pairing].verdict == Some(verdict) {
            let round = tournament.contest.meeting_of(pairing).round;
            return Err(ResultProblem::Unchanged { round }.into());
        }
        let record = match game_of(tournament, pairing) {
            Some(running) => self.games.get_live(running.game).await?,
            None => None,
        };
        if let Some(game) = record.filter(|record| record.has_a_call()).map(|record| record.id) {
            let unconfirmed = UnconfirmedResult { pairing, verdict, game, earlier_round };
            return Err(ResultProblem::Unconfirmed(unconfirmed).into());
        }
        self.rule(change, by, pairing, verdict).await
    }

    pub(super) async fn confirm_result(
        &self,
        change: &mut TournamentChange,
        by: Player,
        pairing: PairingNo,
        verdict: Verdict,
        game: GameId,
    ) -> Result<(), Refusal> {
        let tournament = &change.tournament;
        check_takes_results(tournament)?;
        if game_of(tournament, pairing).is_none_or(|running| running.game != game) {
            return Err(ResultProblem::StaleConfirmation.into());
        }
        check_verdict(&tournament.contest, pairing, verdict)?;
        self.rule(change, by, pairing, verdict).await
    }

    /// Only the latest ruling on a pairing can be undone.
    pub(super) async fn undo_result(
        &self,
        change: &mut TournamentChange,
        by: Player,
        number: RulingNo,
    ) -> Result<(), Refusal> {
        let before = change.tournament.clone();
        check_takes_results(&before)?;
        let ruling = before.rulings.get(number.0);
        let ruling = ruling.filter(|ruling| before.ruling_on(ruling.pairing) == Some(number));
        let ruling = ruling.ok_or(ResultProblem::StaleUndo)?;
        change.step(TournamentStep::Correct(Correction::Undo(number)));
        for entrant in Seat::BOTH.map(|seat| ruling.before.players[seat]) {
            let withdrawal = match before.contest[entrant].presence {
                Presence::In => {
                    let is_absent_again = ruling.readmitted.contains(&entrant)
                        && !self.has_played_since(&before, entrant, ruling.pairing).await?;
                    is_absent_again.then_some(Presence::Absent)
                }
                // Someone who has dropped out since the ruling cannot play the pairing again.
                why => change.tournament.contest[ruling.pairing].verdict.is_none().then_some(why),
            };
            if let Some(why) = withdrawal {
                change.step(TournamentStep::Withdraw(entrant, why));
            }
        }
        let restored = change.tournament.contest[ruling.pairing].verdict;
        change.announce(Some(by), CorrectionNews::Undone(ruling.pairing, restored).into());
        self.follow_result(change, by, &before, ruling.pairing).await
    }

    async fn rule(
        &self,
        change: &mut TournamentChange,
        by: Player,
        pairing: PairingNo,
        verdict: Verdict,
    ) -> Result<(), Refusal> {
        let before = change.tournament.clone();
        let readmitted = readmitted_by(&before.contest, pairing, verdict);
        change.step(TournamentStep::Correct(Correction::Rule { pairing, verdict, readmitted }));
        change.announce(Some(by), TournamentNews::Ruled(pairing, verdict));
        if let Some(stopped) = game_of(&before, pairing) {
            let news = CorrectionNews::Awarded(pairing, verdict);
            change.announce_in(stopped.thread, Some(by), news.into());
        }
        self.follow_result(change, by, &before, pairing).await
    }

    /// Makes the bracket, the title and the seasons agree with the pairing's new result.
    async fn follow_result(
        &self,
        change: &mut TournamentChange,
        by: Player,
        before: &Tournament,
        pairing: PairingNo,
    ) -> Result<(), Refusal> {
        self.follow_in_bracket(change, by, before, pairing).await?;
        let tournament = &change.tournament;
        let ruled =
            tournament.ruling_on(pairing).map(|number| tournament.rulings[number.0].verdict);
        for seat in Seat::BOTH {
            let player = tournament.player(tournament.contest[pairing].players[seat]);
            let Some(player) = player.person() else { continue };
            let result = ruled.map(|verdict| GameResult::of(seat, verdict.winner()));
            let recounts =
                seasons::sql::follow_ruling(&self.db, player, tournament.info.id, pairing, result);
            change.transaction.writes.extend(recounts.await?);
        }
        if before.is_finished() {
            let place_points = match tournament.is_finished() {
                true => seasons::places::award(&self.db, tournament).await?,
                false => seasons::places::withdraw(&self.db, tournament.info.id).await?,
            };
            change.transaction.writes.extend(place_points);
            self.follow_with_title(change, by, before).await?;
        }
        self.follow_with_season_titles(change, before).await
    }

    async fn has_played_since(
        &self,
        tournament: &Tournament,
        entrant: Entrant,
        pairing: PairingNo,
    ) -> Result<bool, Refusal> {
        let own = tournament.contest.pairings().filter(|(_, one)| one.seat_of(entrant).is_some());
        for later in Vec::from_iter(own.map(|(number, _)| number)) {
            if later > pairing && self.has_begun(tournament, later).await? {
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn check_takes_results(tournament: &Tournament) -> Result<(), Refusal> {
    match tournament.progress {
        TournamentPhase::SignUp { .. } => Err(TournamentRefusal::NotBegun.into()),
        TournamentPhase::Over(_) if !tournament.is_finished() => {
            Err(ResultProblem::CalledOff.into())
        }
        _ => Ok(()),
    }
}

fn check_verdict(contest: &Contest, pairing: PairingNo, verdict: Verdict) -> Result<(), Refusal> {
    if verdict.winner().is_none() && contest.meeting_of(pairing).decisive {
        return Err(TournamentRefusal::NeedsWinner.into());
    }
    Ok(())
}

/// The game that is being played for the pairing, if that has no result yet.
fn game_of(tournament: &Tournament, pairing: PairingNo) -> Option<RunningGame> {
    tournament.running_games.get(&pairing).copied().filter(|_| tournament.awaits(pairing))
}

/// Whoever was marked absent for this very pairing is back in, unless the verdict is that they lost it.
///
/// A league with no round to come readmits nobody. They would get no game, and would only stop being
/// a dropout, which would make every game that they missed count as a win for their opponent.
fn readmitted_by(contest: &Contest, pairing: PairingNo, verdict: Verdict) -> Vec<Entrant> {
    if contest.system == System::League && !competition::has_next_round(contest) {
        return Vec::new();
    }
    let paired = contest[pairing];
    let is_readmitted = |&seat: &Seat| {
        let entrant = paired.players[seat];
        let latest = contest.pairings().rfind(|(_, one)| one.seat_of(entrant).is_some());
        contest[entrant].presence == Presence::Absent
            && latest.is_some_and(|(latest, _)| latest == pairing)
            && paired.verdict.is_some_and(|old| old.points(seat) == 0)
            && verdict.points(seat) > 0
    };
    Seat::BOTH.into_iter().filter(is_readmitted).map(|seat| paired.players[seat]).collect()
}
