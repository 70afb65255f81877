//! Positions for the tests of scoring.

use std::ops::Range;

use rand::{RngExt, rngs::SmallRng, seq::IndexedRandom};

use crate::rules::{Clue, Code, Digits};

/// The numbers that are left once random calls have brought their count down to a random limit.
pub fn random_position(digits: Digits, limits: Range<usize>, rng: &mut SmallRng) -> Vec<Code> {
    let (mut left, limit) = (Code::all(digits).to_vec(), rng.random_range(limits));
    let secret = *left.choose(rng).unwrap();
    while left.len() > limit {
        let clue = Clue::call(secret, *Code::all(digits).choose(rng).unwrap());
        left.retain(|&code| clue.fits(code));
    }
    left
}
