//! Help for the player who is to move.

use rand::{SeedableRng, rngs::StdRng};

use super::master::{self, Situation};
use crate::{
    rules::{Clue, Code, Digits, Hand, Move, View},
    solver::{
        knowledge::Knowledge,
        search::{Budget, Position, advise},
    },
};

/// A hint lists the candidates up to this many.
const FEW: usize = 12;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// How many numbers the secret may still be.
    pub remaining: usize,
    /// Those numbers if there are at most 12, and otherwise none.
    pub few: Vec<Code>,
    pub best: Move,
    /// Whether that move only pretends to alter the player's secret.
    pub bluff: bool,
}

impl Hint {
    fn new(known: &Knowledge, best: Move) -> Self {
        let all = known.candidates();
        let few = if all.len() <= FEW { all.to_vec() } else { Vec::new() };
        Self { remaining: all.len(), few, best, bluff: false }
    }
}

/// The master's move for `view.seat`, who must be the one to act. Asking again gives the same.
pub fn duel_hint(view: &View) -> Hint {
    let situation = Situation::of(view);
    let rng = &mut StdRng::seed_from_u64(view.board.entries().len() as u64);
    let best = master::best_move(&situation, view, rng);
    Hint { bluff: best.is_bluff(view.own), ..Hint::new(&situation.mover.known, best) }
}

/// The call that wins soonest in a one-sided game. The clues must be true of some secret.
pub fn puzzle_hint(digits: Digits, clues: &[Clue]) -> Hint {
    let knowledge = &Knowledge::after(digits, clues.iter().copied());
    let position = Position { knowledge, clues, hand: Hand::EMPTY, item_allowed: false };
    Hint::new(knowledge, advise(position, 1, None, Budget::HINT).best[0].question.into())
}
