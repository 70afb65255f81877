//! Help for the player who is to move.

use crate::{
    rules::{Clue, Code, Digits, Move, Step, View},
    solver::knowledge::Knowledge,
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
}

impl Hint {
    fn new(known: &Knowledge, best: Move) -> Self {
        let all = known.candidates();
        let few = if all.len() <= FEW { all.to_vec() } else { Vec::new() };
        Self { remaining: all.len(), few, best }
    }
}

/// For `view.seat`, who must be the one to act.
pub fn duel_hint(view: &View) -> Hint {
    let digits = view.board.rules().digits;
    let known = Knowledge::after(digits, view.board.clues_about(view.seat.other()));
    let picking = view.board.turn().is_some_and(|turn| turn.step == Step::Pick);
    let pick = digits.places().next().filter(|_| picking).map(Move::Pick);
    Hint::new(&known, pick.unwrap_or(Move::Call(known.candidates()[0])))
}

/// For a one-sided game. The clues must be true of some secret.
pub fn puzzle_hint(digits: Digits, clues: &[Clue]) -> Hint {
    let known = Knowledge::after(digits, clues.iter().copied());
    Hint::new(&known, Move::Call(known.candidates()[0]))
}
