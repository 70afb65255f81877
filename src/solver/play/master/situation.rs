//! A duel's position as far as public information tells it. Neither secret is part of it.

use std::sync::Arc;

use super::{belief::Belief, candidate_set::CandidateSet, features::Features};
use crate::{
    rules::{Board, BySeat, Digits, Entry, Hand, Seat, Status, Turn},
    solver::knowledge::Knowledge,
};

/// The public state of a duel. It ignores the limit of 100 calls, which no sensible game nears.
#[derive(Clone)]
pub struct Situation {
    /// Each seat's candidates for the other seat's secret.
    pub candidate_sets: BySeat<Arc<CandidateSet>>,
    pub hands: BySeat<Hand>,
    pub status: Status,
    /// Under the reply rule, the seat that called first: after its hit the rival gets a last turn.
    pub answered: Option<Seat>,
}

impl Situation {
    /// Builds a position from what each seat knows of the other's secret, given in `known`.
    pub fn new(
        known: BySeat<Knowledge>,
        hands: BySeat<Hand>,
        status: Status,
        answered: Option<Seat>,
    ) -> Self {
        Self {
            candidate_sets: known.map(|known| Arc::new(CandidateSet::new(Belief::casual(known)))),
            hands,
            status,
            answered,
        }
    }

    /// Replays `board` from `priors`, which are what each seat believed of the other's secret
    /// before the first move.
    pub fn of(board: &Board, mut priors: BySeat<Belief>) -> Self {
        let mut hands = board.dealt();
        for &entry in board.entries() {
            if let Some((about, clue)) = entry.clue() {
                priors[about.other()] = priors[about.other()].after(clue, hands[about]);
            }
            hands = spent(hands, entry);
        }
        let (status, answered) = (board.status(), board.rules().reply.then(|| board.first()));
        Self {
            candidate_sets: priors.map(|belief| Arc::new(CandidateSet::new(belief))),
            hands,
            status,
            answered,
        }
    }

    /// Returns the position after the newest move of `board`. `self` must be the position just
    /// before that move.
    pub fn after(&self, board: &Board) -> Self {
        let entry = *board.entries().last().expect("a move was made");
        let mut candidate_sets = self.candidate_sets.clone();
        if let Some((about, clue)) = entry.clue() {
            let known = candidate_sets[about.other()].belief.after(clue, self.hands[about]);
            candidate_sets[about.other()] = Arc::new(CandidateSet::new(known));
        }
        Self { candidate_sets, hands: spent(self.hands, entry), status: board.status(), ..*self }
    }

    /// Returns this position with the belief that `seat` holds in `other`.
    pub fn with_belief_of(&self, seat: Seat, other: &Self) -> Self {
        let mut situation = self.clone();
        situation.candidate_sets[seat] = Arc::clone(&other.candidate_sets[seat]);
        situation
    }

    /// Returns how many candidates `seat` has left for the rival's secret.
    pub fn left(&self, seat: Seat) -> usize {
        self.candidate_sets[seat].candidates.len()
    }

    pub fn digits(&self) -> Digits {
        self.candidate_sets.host.belief.known.digits()
    }

    /// Returns whose turn it is. Panics if the duel is over.
    pub fn turn(&self) -> Turn {
        let Status::Playing(turn) = self.status else { panic!("nobody is to act") };
        turn
    }

    pub fn features(&self) -> Features<'_> {
        Features {
            digits: self.digits(),
            set_stats: BySeat::from_fn(|seat| &self.candidate_sets[seat].stats),
            hands: self.hands,
            status: self.status,
            answered: self.answered,
            known_secret: None,
        }
    }
}

fn spent(mut hands: BySeat<Hand>, Entry { by, report: told }: Entry) -> BySeat<Hand> {
    // Picking DOUBLE's price is a move by the other player, and spends no item.
    hands[by] = told.choice().item().map_or(hands[by], |item| hands[by].without(item));
    hands
}
