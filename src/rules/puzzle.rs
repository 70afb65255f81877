//! The one-sided game, and the numbered puzzles.

use std::fmt;

use super::{Clue, Code, Digit, Digits, Ending, Illegal, MAX_CALLS, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    secret: Secret,
    clues: Vec<Clue>,
}

impl Puzzle {
    pub(super) fn new(secret: Secret) -> Self {
        Self { secret, clues: Vec::new() }
    }

    pub(super) fn secret(&self) -> Secret {
        self.secret
    }

    /// The calls and their answers, oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Gives the ending, if this call ends the puzzle.
    pub(super) fn call(&mut self, call: Code) -> Result<Option<Ending>, Illegal> {
        let secret = self.secret.expose();
        if call.digits() != secret.digits() {
            return Err(Illegal::Length(secret.digits()));
        }
        self.clues.push(Clue::call(secret, call));
        Ok(if call == secret {
            Some(Ending::Solved)
        } else {
            (self.clues.len() >= MAX_CALLS).then_some(Ending::OutOfCalls)
        })
    }
}

/// A number from 1 to 2^53 − 1, which fixes a puzzle's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PuzzleNumber(i64);

impl PuzzleNumber {
    pub const MAX: i64 = (1 << 53) - 1;

    pub fn new(number: i64) -> Option<Self> {
        (1..=Self::MAX).contains(&number).then_some(Self(number))
    }

    pub fn get(self) -> i64 {
        self.0
    }

    /// The secret that the spreadsheet version gives this number. It has none of 5 digits.
    pub fn secret(self, digits: Digits) -> Option<Secret> {
        if digits == Digits::Five {
            return None;
        }
        let product = self.0 as u128 * 365_365_365_365_365;
        let unit = 10_u128.pow(product.ilog10() - 5);
        // Rounding 999999.5 up gives a seventh digit, but the four that count are 0 either way.
        let rounded = (product + unit / 2) / unit;
        let turns = [1000, 100, 10, 1].map(|power| (rounded / power % 10) as usize);
        let mut row: Vec<Digit> = Digit::all().collect();
        row.rotate_left(1);
        let drawn = turns.into_iter().take(digits.count()).map(|turn| {
            let turn = turn.min(row.len());
            row.rotate_left(turn);
            row.remove(0)
        });
        Code::new(drawn).map(Secret::new)
    }
}

impl fmt::Display for PuzzleNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
