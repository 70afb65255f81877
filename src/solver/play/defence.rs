//! Where a SHUFFLE or a CHANGE takes one's secret. Every result is equally likely, the bluff among
//! them: a player who never bluffed would hand the rival one number to rule out.

use rand::{
    Rng,
    seq::{IteratorRandom, SliceRandom},
};

use crate::rules::{Code, Move, Place, Secret};

pub fn shuffle(own: Code, rng: &mut impl Rng) -> Move {
    let mut digits: Vec<_> = own.iter().collect();
    digits.shuffle(rng);
    Move::Shuffle(Secret::new(Code::new(digits).expect("reordered digits stay distinct")))
}

pub fn change(own: Code, place: Place, rng: &mut impl Rng) -> Move {
    Move::Change(place, own.changes(place).choose(rng).expect("a bluff is a change").at(place))
}
