//! Finds the best call in the 3-digit duel without items, from the opening book or by a search.

use rand::Rng;

use super::{answers::NUMBERS, book::Book, endgame::Endgame, search::Race};
use crate::{
    rules::{Board, Code, Digits, Seat, View},
    solver::{knowledge::Knowledge, search::with_random_relabelling},
};

/// The work limit for a move in a real game. Once a search has met this many new sets of secrets,
/// it stops and takes the call with the best proven lower bound.
const WORK_LIMIT: usize = 4_000;

/// Returns whether the duel has 3 digits and no items, and so can be solved exactly.
pub fn is_race(board: &Board) -> bool {
    let itemless = Seat::BOTH.iter().all(|&seat| board.dealt()[seat].is_empty());
    itemless && board.rules().digits == Digits::Three
}

/// Returns the best call for `view.seat`. Returns `None` if the duel is not the 3-digit game
/// without items, or if the call needs no search.
pub fn exact_call(view: &View, rng: &mut impl Rng) -> Option<Code> {
    let View { seat, board, .. } = view;
    let (rules, turn) = (board.rules(), board.turn()?);
    // All first calls are equivalent, and on the last turn any candidate is as good as another.
    if !is_race(board) || board.calls(*seat) == 0 || turn.last {
        return None;
    }
    let known = |about| Knowledge::after(rules.digits, board.clues_about(about));
    let rival = known(*seat);
    let endgame = Endgame::of(rules.reply, *seat == board.first());
    let search = |mine: &Knowledge| best_call(mine.candidates(), rival.candidates(), endgame);
    Some(with_random_relabelling(&known(seat.other()), rng, search))
}

/// Returns the mover's best call and expected score, with no work limit. Both players' knowledge
/// must come from calls alone. Returns `None` if one of them has yet to call and the position is
/// not in the book, which would take many searches.
pub fn exact_race(mover: &Knowledge, rival: &Knowledge, endgame: Endgame) -> Option<(Code, f64)> {
    let (mover, rival) = (mover.candidates(), rival.candidates());
    match [mover, rival].map(|secrets| secrets.len() == NUMBERS) {
        [true, true] if endgame != Endgame::Answering => {
            Some((mover[0], Book::shipped().first_seat_score(endgame == Endgame::Answered)))
        }
        [true, false] => Some((mover[0], Book::shipped().score(mover, rival, endgame)?)),
        [false, false] => {
            let (call, points) = Race::default().solve(mover, rival, endgame);
            Some((call, f64::from(points) / (2 * mover.len() * rival.len()) as f64))
        }
        _ => None,
    }
}

/// Returns the mover's best call, from the book or from a search within [`WORK_LIMIT`]. Both sets
/// must be ascending and not empty.
pub fn best_call(mover: &[Code], rival: &[Code], endgame: Endgame) -> Code {
    let known = Book::shipped().call(mover, rival, endgame);
    known.unwrap_or_else(|| Race::limited_call(mover, rival, endgame, WORK_LIMIT))
}
