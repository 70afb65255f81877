//! Judges the hand that a player picked in a draft.

use crate::{
    rules::{Board, Hand, Items, Seat},
    solver::play::{Master, OpponentModel},
};

/// A smaller difference in the chance to win is within the value network's error.
const MIN_LEAD: f64 = 0.025;

/// A review's verdict on a player's draft.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct DraftReview {
    pub hand: Hand,
    /// The best hand against a good drafter, and how much more chance to win it has. This is `None`
    /// if the player's hand is about as good.
    pub better: Option<(Hand, f64)>,
}

impl DraftReview {
    /// Judges the draft of `seat`, or returns `None` if the game had no draft. A hand is picked
    /// blind, so the verdict ignores what the rival happened to take.
    pub(super) fn of(board: &Board, seat: Seat) -> Option<Self> {
        let (rules, hand) = (board.rules(), board.brought()[seat]);
        if rules.items != Items::Draft {
            return None;
        }
        let picks = Master::shipped().picks(rules, OpponentModel::Casual);
        let own = picks.iter().find(|pick| pick.hand == hand)?;
        let best = picks.iter().max_by(|a, b| a.score.total_cmp(&b.score))?;
        let lead = f64::from(best.score - own.score);
        Some(Self { hand, better: (lead >= MIN_LEAD).then_some((best.hand, lead)) })
    }
}
