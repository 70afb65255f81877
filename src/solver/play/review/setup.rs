//! The choices before the first move: the draft and the secret.

use super::reason::Parts;
use crate::{
    rules::{Board, Code, Hand, Item, Items, Seat, Secret},
    solver::{
        knowledge::Knowledge,
        play::{Company, Master},
    },
};

/// A smaller difference in the chance to win is within what the judge may be off by.
const NOTABLE: f64 = 0.025;

/// A secret that leaves `e` times the usual numbers wins about this much more often, by the
/// master's games with each class of secret.
const WORTH_OF_COVER: f64 = 0.13;

/// How well a secret stood up to the rival's HIGH&LOW and SLASH.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hideout {
    pub secret: Code,
    /// Those of the two that the rival held.
    pub items: Hand,
    /// The numbers that they leave of this secret, and of the mean one.
    pub left: usize,
    pub usual: usize,
    /// The chance to win with it against that with any secret, or 0 if that is about the same.
    pub edge: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drafted {
    pub hand: Hand,
    /// The best hand against a good drafter, and its lead, unless this one is about as good.
    pub better: Option<(Hand, f64)>,
}

impl Hideout {
    pub(super) fn of(board: &Board, seat: Seat, own: Secret) -> Option<Self> {
        let held = |item: &Item| board.dealt()[seat.other()].has(*item);
        let items: Hand = [Item::HighLow, Item::Slash].into_iter().filter(held).collect();
        let answers = |code: Code| {
            (
                items.has(Item::HighLow).then(|| code.pattern()),
                items.has(Item::Slash).then(|| code.spread()),
            )
        };
        let (secret, all) = (own.expose(), Knowledge::new(board.rules().digits));
        let left = all.candidates().iter().filter(|&&it| answers(it) == answers(secret)).count();
        let usual = Parts::of(&all, answers).mean.round() as usize;
        let edge = WORTH_OF_COVER * (left as f64 / usual as f64).ln();
        let edge = if (-2.0 * NOTABLE..NOTABLE).contains(&edge) { 0.0 } else { edge };
        (!items.is_empty()).then_some(Self { secret, items, left, usual, edge })
    }

    pub(super) fn loss(self) -> Option<f64> {
        (self.edge < 0.0).then_some(-self.edge)
    }
}

impl Drafted {
    /// A hand is picked blind, so it is not judged by what the rival happened to take.
    pub(super) fn of(board: &Board, seat: Seat) -> Option<Self> {
        let (rules, hand) = (board.rules(), board.dealt()[seat]);
        let picks = (rules.items == Items::Draft)
            .then(|| Master::shipped().picks(rules, Company::Casual))?;
        let own = picks.iter().find(|pick| pick.hand == hand)?;
        let best = picks.iter().max_by(|a, b| a.score.total_cmp(&b.score))?;
        let lead = f64::from(best.score - own.score);
        Some(Self { hand, better: (lead >= NOTABLE).then_some((best.hand, lead)) })
    }
}
