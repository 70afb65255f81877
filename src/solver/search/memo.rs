//! What a search has already found out about sets of candidates.

use rustc_hash::FxHashMap;

use super::{
    candidates::{Candidate, Cost},
    kit::Kit,
};

/// As many entries as fit in a table of 2^19 slots, which takes 17 MB.
const CAPACITY: usize = (1 << 19) / 8 * 7;

/// A 128-bit fingerprint of the candidates, their weights and the kit.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(u64, u64);

impl Key {
    pub fn of(candidates: &[Candidate], kit: Kit) -> Self {
        candidates.iter().fold(Self(kit.index().into(), 0), |Self(a, b), candidate| {
            let number = scramble(candidate.number.word());
            let first = scramble(number ^ candidate.weight);
            Self(a.wrapping_add(first), b.wrapping_add(scramble(first ^ !number)))
        })
    }
}

/// Spreads every bit of `word` over the result.
pub fn scramble(word: u64) -> u64 {
    let fold = |word: u64, by: u64| {
        let product = u128::from(word) * u128::from(by);
        (product >> 64) as u64 ^ product as u64
    };
    fold(fold(word ^ 0x243F_6A88_85A3_08D3, 0x9E37_79B9_7F4A_7C15), 0xB7E1_5162_8AED_2A6B)
}

/// A lower bound on a cost.
#[derive(Clone, Copy)]
pub struct Bound {
    pub cost: Cost,
    /// Whether some strategy reaches it.
    pub reached: bool,
}

impl Bound {
    pub fn at_least(cost: Cost) -> Self {
        Self { cost, reached: false }
    }
}

#[derive(Default)]
pub struct Memo(FxHashMap<Key, Bound>);

impl Memo {
    pub fn get(&self, key: Key) -> Option<Bound> {
        self.0.get(&key).copied()
    }

    /// A full table starts afresh: the search has mostly moved on from what it holds.
    pub fn set(&mut self, key: Key, bound: Bound) {
        if self.0.len() == CAPACITY {
            self.0.clear();
        }
        self.0.insert(key, bound);
    }
}
