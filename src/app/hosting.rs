//! What a tournament's host, or a moderator, may order. Each order is announced.

use std::sync::Arc;

use super::{Caller, Refusal, TournamentRefusal, programme::Amendment, tournaments::Tournaments};
use crate::{
    competition::{Presence, Verdict},
    model::{End, Happening, Player, PlayerId, Progress, Step, Tournament, TournamentId},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Order {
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
    pub async fn order(
        &self,
        caller: &Caller,
        moderator: bool,
        id: TournamentId,
        order: Order,
    ) -> Result<Arc<Tournament>, Refusal> {
        let by = Player::Person(caller.player);
        let ordered = self.referee.amend(Some(caller), id, |mut it| async move {
            match it.tournament.billing.host {
                _ if it.tournament.is_over() => return Err(TournamentRefusal::Over.into()),
                host if host != by && !moderator => {
                    return Err(TournamentRefusal::HostOnly(host).into());
                }
                _ if order == Order::Cancel => it.end(Some(by), End::Cancelled).await?,
                _ => {
                    let happening = self.obey(&mut it, order).await?;
                    it.tell(Some(by), happening);
                }
            }
            Ok(it)
        });
        ordered.await
    }

    async fn obey(&self, it: &mut Amendment, order: Order) -> Result<Happening, Refusal> {
        let tournament = &it.tournament;
        let begun = matches!(tournament.progress, Progress::Running { .. });
        let entrant =
            |player| tournament.entrant(player).ok_or(TournamentRefusal::Stranger(player));
        let (step, happening) = match (order, tournament.paused) {
            (Order::Remove(player), _) => {
                let entrant = entrant(player)?;
                if tournament.contest[entrant].presence == Presence::Removed {
                    return Err(TournamentRefusal::Stranger(player).into());
                }
                (Step::Withdraw(entrant, Presence::Removed), Happening::Removed(entrant))
            }
            (Order::Start, _) if !begun => {
                self.director.start(it).await?;
                return Ok(Happening::Began { dropped: 0 });
            }
            _ if !begun => return Err(TournamentRefusal::NotBegun.into()),
            (Order::Start | Order::Resume, Some(_)) => {
                (Step::Resume(self.now()), Happening::Resumed)
            }
            (Order::Start | Order::Resume, None) => return Err(TournamentRefusal::Running.into()),
            (Order::Pause, None) => (Step::Pause(self.now()), Happening::Paused),
            (Order::Pause | Order::Cancel, _) => return Err(TournamentRefusal::Paused.into()),
            (Order::Result { winner, drawn, round }, _) => {
                let (contest, entrant) = (&tournament.contest, entrant(winner)?);
                let in_round =
                    |&(it, _): &_| round.is_none_or(|_| tournament.fixture(it).round == round);
                let own = contest
                    .pairings()
                    .rev()
                    .filter_map(|(it, pairing)| Some((it, pairing.seat_of(entrant)?)))
                    .find(in_round);
                let (pairing, seat) = own.ok_or(TournamentRefusal::NoPairing(winner))?;
                if contest.depends_on(pairing) {
                    return Err(TournamentRefusal::Depended.into());
                } else if drawn && contest.meeting_of(pairing).decisive {
                    return Err(TournamentRefusal::NeedsWinner.into());
                }
                let verdict = if drawn { Verdict::Drawn } else { Verdict::Won(seat) };
                // Whoever was marked absent for this very pairing is back in.
                let (was, players) = (contest[pairing].verdict, contest[pairing].players);
                let excused =
                    [players[seat]].into_iter().chain(drawn.then_some(players[seat.other()]));
                let excused = excused.filter(|&it| {
                    contest[it].presence == Presence::Absent
                        && was.is_some_and(|it| !it.was_played())
                });
                for step in
                    Vec::from_iter(excused.map(|own| Step::Enter(own, Some(contest[own].side))))
                {
                    it.step(step);
                }
                (Step::Decide(pairing, verdict), Happening::Ruled(pairing, verdict))
            }
        };
        it.step(step);
        Ok(happening)
    }
}
