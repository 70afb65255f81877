//! The choices before the first move: the draft and the secret.

use super::reason::Parts;
use crate::{
    rules::{Board, Code, Hand, Item, Items, Seat, Secret},
    solver::{
        knowledge::Knowledge,
        play::{Company, Master, master::Situation},
    },
};

/// A smaller difference in the chance to win is within what the judge may be off by.
const NOTABLE: f64 = 0.025;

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
    pub(super) fn of(opening: &Situation, seat: Seat, own: Secret) -> Option<Self> {
        let held = |item: &Item| opening.hands[seat.other()].has(*item);
        let items: Hand = [Item::HighLow, Item::Slash].into_iter().filter(held).collect();
        let answers = |code: Code| {
            (
                items.has(Item::HighLow).then(|| code.pattern()),
                items.has(Item::Slash).then(|| code.spread()),
            )
        };
        let (secret, all) = (own.expose(), Knowledge::new(opening.digits()));
        let left = all.candidates().iter().filter(|&&it| answers(it) == answers(secret)).count();
        let usual = Parts::of(&all, answers).mean.round() as usize;
        let [with, without] =
            [Some(own), None].map(|own| Master::shipped().look(opening, seat, own).score());
        // The verdict is given only where the figures that a player can check bear it out.
        let edge = f64::from(with - without);
        let borne_out = edge.abs() >= NOTABLE && (edge > 0.0) == (left > usual) && left != usual;
        let edge = if borne_out { edge } else { 0.0 };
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
