//! How calls split the candidates.

use super::{
    candidates,
    greedy::{self, Among},
    number::{Marks, SLOTS, answer_in},
};
use crate::{
    rules::{Answer, Code},
    solver::knowledge::Knowledge,
};

/// The candidates that give one answer.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Part {
    pub answer: Answer,
    pub size: usize,
    pub chance: f64,
}

/// The answers that a call may get.
#[derive(Clone, Debug, PartialEq)]
pub struct Partition(Vec<Part>);

impl Partition {
    pub fn new(knowledge: &Knowledge, call: Code) -> Self {
        let marks = Marks::of(call.into());
        let mut parts: [Part; SLOTS] =
            std::array::from_fn(|slot| Part { answer: answer_in(slot), size: 0, chance: 0.0 });
        for (code, chance) in knowledge.iter() {
            let part = &mut parts[marks.slot(code.into())];
            part.size += 1;
            part.chance += chance;
        }
        Self(parts.into_iter().filter(|part| part.size > 0).collect())
    }

    /// The answers that occur, in ascending order.
    pub fn parts(&self) -> &[Part] {
        &self.0
    }

    /// How many candidates are left on average. A hit leaves one.
    pub fn mean_left(&self) -> f64 {
        self.0.iter().map(|part| part.chance * part.size as f64).sum()
    }
}

/// The `keep` calls with the least mean left, in `greedy`'s order. Calls that repeat a lower one
/// by symmetry may be left out.
pub fn sharpest_calls(knowledge: &Knowledge, among: Among, keep: usize) -> Vec<Code> {
    let ranked = greedy::rank(knowledge.digits(), &candidates::weighed(knowledge), among, keep);
    ranked.into_iter().map(|call| call.code()).collect()
}
