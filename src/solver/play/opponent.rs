//! The bot's choices.

use rand::{
    Rng,
    seq::{IndexedRandom, IteratorRandom},
};

use crate::{
    rules::{Code, Digits, Hand, Level, Move, Rules, Secret, Step, View},
    solver::knowledge::Knowledge,
};

/// A uniformly drawn secret.
pub fn choose_secret(digits: Digits, rng: &mut impl Rng) -> Secret {
    Secret::new(*Code::all(digits).choose(rng).expect("there are codes of every length"))
}

/// A hand that a draft allows.
pub fn choose_hand(_level: Level, _rules: Rules, rng: &mut impl Rng) -> Hand {
    Hand::drafts().choose(rng).expect("a draft allows some hand")
}

/// A legal move for `view.seat`, who must be the one to act.
pub fn choose_move(_level: Level, view: &View, rng: &mut impl Rng) -> Move {
    let digits = view.board.rules().digits;
    if view.board.turn().is_some_and(|turn| turn.step == Step::Pick) {
        return Move::Pick(digits.places().choose(rng).expect("a code has places"));
    }
    let known = Knowledge::after(digits, view.board.clues_about(view.seat.other()));
    Move::Call(*known.candidates().choose(rng).expect("the secret fits its clues"))
}
