//! A host's ruling on a pairing's result.

use crate::{
    competition::{Contest, Entrant, PairingNo, Presence, System, Verdict},
    rules::Seat,
    service::{
        PlayerId, Refusal, TournamentRefusal,
        seasons::{self, GameResult},
        tournaments::{change::TournamentChange, service::Tournaments, step::TournamentStep},
    },
};

impl Tournaments {
    /// Sets the pairing's result, and makes the running season's table follow it.
    pub(super) async fn set_result(
        &self,
        change: &mut TournamentChange,
        pairing: PairingNo,
        verdict: Verdict,
    ) -> Result<(), Refusal> {
        let contest = &change.tournament.contest;
        if contest.depends_on(pairing) {
            return Err(TournamentRefusal::LaterRoundDepends.into());
        } else if verdict == Verdict::Drawn && contest.meeting_of(pairing).decisive {
            return Err(TournamentRefusal::NeedsWinner.into());
        }
        let was_unplayed = contest[pairing].verdict.is_some_and(|old| !old.was_played());
        let players = contest[pairing].players;
        for seat in Seat::BOTH {
            let (entry, result) =
                (change.tournament.contest[players[seat]], GameResult::of(seat, verdict.winner()));
            // Whoever was marked absent for this very pairing is back in, unless they have lost it.
            if was_unplayed && entry.presence == Presence::Absent && result != GameResult::Loss {
                change.step(TournamentStep::Enter(players[seat], Some(entry.side)));
            }
            if let Some(player) = change.tournament.player(players[seat]).person() {
                let recounts = seasons::sql::follow_ruling(
                    &self.db,
                    player,
                    change.tournament.info.id,
                    pairing,
                    result,
                )
                .await?;
                change.transaction.writes.extend(recounts);
            }
        }
        change.step(TournamentStep::Decide(pairing, verdict));
        Ok(())
    }
}

/// The player's pairing in `round`, as the export numbers it, or else their latest, with their seat.
///
/// An arena pairs a player again as soon as their game ends. So there the round must be named if
/// the player has both a finished game and a running one.
pub(super) fn pairing_meant(
    contest: &Contest,
    player: PlayerId,
    entrant: Entrant,
    round: Option<u32>,
) -> Result<(PairingNo, Seat), TournamentRefusal> {
    let round_of = |pairing| contest.meeting_of(pairing).round;
    let mut latest_first = contest
        .pairings()
        .rev()
        .filter_map(|(number, pairing)| Some((number, pairing.seat_of(entrant)?)))
        .filter(|&(number, _)| round.is_none_or(|round| round_of(number) == round));
    let (latest, seat) = latest_first.next().ok_or(TournamentRefusal::NoPairing(player))?;
    match latest_first.next() {
        Some((earlier, _))
            if contest.system == System::Arena && contest[latest].verdict.is_none() =>
        {
            let (finished, running) = (round_of(earlier), round_of(latest));
            Err(TournamentRefusal::WhichRound { player, finished, running })
        }
        _ => Ok((latest, seat)),
    }
}
