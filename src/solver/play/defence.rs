//! Where a SHUFFLE or a CHANGE takes one's secret. The bluff is drawn like any other choice: a
//! player who never bluffed would hand the rival one number to rule out.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use crate::{
    rules::{Clue, Code, Move, Place, Secret},
    solver::knowledge::Knowledge,
};

/// Every order is equally likely.
pub fn shuffle(own: Code, rng: &mut impl Rng) -> Move {
    let mut digits: Vec<_> = own.iter().collect();
    digits.shuffle(rng);
    Move::Shuffle(Secret::new(Code::new(digits).expect("reordered digits stay distinct")))
}

/// The likelier a number will look to a rival who knows `suspected`, the less often the secret
/// becomes it. That evens out the rival's odds.
pub fn change(own: Code, place: Place, suspected: &Knowledge, rng: &mut impl Rng) -> Move {
    let expected = suspected.learn(Clue::Change(place, own.at(place).class()));
    let changes: Vec<_> = own.changes(place).collect();
    let changed = changes.choose_weighted(rng, |&to| 1.0 / expected.chance(to));
    Move::Change(place, changed.expect("every change is a candidate").at(place))
}
