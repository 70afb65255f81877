//! A game gone through move by move.

use crate::{
    rules::{BySeat, Clue, Digits, Duel, Entry, Move, Seat, Told},
    solver::knowledge::Knowledge,
};

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each entry of the board, in order.
    pub moves: Vec<Reviewed>,
    pub players: BySeat<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reviewed {
    pub entry: Entry,
    /// After this move, how many numbers each seat has to consider for the other's secret.
    pub left: BySeat<usize>,
    /// The candidates for the secret that the move is about.
    pub before: usize,
    pub after: usize,
    pub judgement: Option<Judgement>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub best: Move,
    /// Expected calls lost against `best`: exactly 0 when the move was as good.
    pub cost: f64,
    /// Calls gained (+) or lost (-) by the answer, against its expectation.
    pub luck: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// From 0 to 100, or `None` when no move was judged.
    pub skill: Option<u8>,
    pub cost: f64,
    pub luck: f64,
}

/// The duel may be unfinished.
pub fn review_duel(duel: &Duel) -> Review {
    review(duel.board().rules().digits, duel.board().entries().iter().copied())
}

/// The player is the host.
pub fn review_puzzle(digits: Digits, clues: &[Clue]) -> Review {
    review(digits, clues.iter().map(|&clue| Entry { by: Seat::Host, told: Told::Clue(clue) }))
}

fn review(digits: Digits, entries: impl Iterator<Item = Entry>) -> Review {
    let mut about = BySeat::from_fn(|_| Knowledge::new(digits));
    let moves = entries.map(|entry| {
        let seat = entry.clue().map_or(entry.by.other(), |(seat, _)| seat);
        let before = about[seat].candidates().len();
        if let Some((_, clue)) = entry.clue() {
            about[seat] = about[seat].learn(clue);
        }
        let left = BySeat::from_fn(|seat| about[seat.other()].candidates().len());
        Reviewed { entry, left, before, after: left[seat.other()], judgement: None }
    });
    Review { moves: moves.collect(), players: BySeat::default() }
}
