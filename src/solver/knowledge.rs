//! What the clues about one secret imply.

use rustc_hash::FxHashMap;

use crate::rules::{Clue, Code, Digits};

/// The numbers that a secret may still be, each with its probability.
///
/// The secret is taken to be uniform at first, and each legal choice for a SHUFFLE, or for a
/// CHANGE at the announced place, to be equally likely, the bluff among them.
#[derive(Clone, Debug, PartialEq)]
pub struct Knowledge {
    digits: Digits,
    candidates: Vec<Code>,
    weights: Vec<f64>,
}

impl Knowledge {
    /// Before any clue.
    pub fn new(digits: Digits) -> Self {
        Self::weighted(digits, Code::all(digits).iter().map(|&code| (code, 1.0)))
    }

    /// After `clues`, which must suit `digits`.
    pub fn after(digits: Digits, clues: impl IntoIterator<Item = Clue>) -> Self {
        clues.into_iter().fold(Self::new(digits), |known, clue| known.learn(clue))
    }

    /// After one more clue. No candidate is left if it contradicts the earlier ones.
    #[must_use]
    pub fn learn(&self, clue: Clue) -> Self {
        let fitting = self.iter().filter(|&(code, _)| clue.fits(code));
        let all = Code::all(self.digits).iter().copied();
        match clue {
            Clue::Shuffle => {
                let mut by_set = [0.0; 1 << 10];
                fitting.for_each(|(code, weight)| by_set[usize::from(code.digit_set())] += weight);
                Self::weighted(self.digits, all.map(|c| (c, by_set[usize::from(c.digit_set())])))
            }
            Clue::Change(place, _) => {
                let mut moved = FxHashMap::<Code, f64>::default();
                for (code, weight) in fitting {
                    let share = weight / code.changes(place).count() as f64;
                    code.changes(place).for_each(|to| *moved.entry(to).or_default() += share);
                }
                Self::weighted(self.digits, all.filter_map(|c| Some((c, *moved.get(&c)?))))
            }
            _ => Self::weighted(self.digits, fitting),
        }
    }

    pub fn digits(&self) -> Digits {
        self.digits
    }

    /// In ascending order.
    pub fn candidates(&self) -> &[Code] {
        &self.candidates
    }

    /// Each candidate with its probability.
    pub fn iter(&self) -> impl Iterator<Item = (Code, f64)> + Clone + '_ {
        self.candidates.iter().copied().zip(self.weights.iter().copied())
    }

    /// Whether all candidates are equally likely.
    pub fn is_uniform(&self) -> bool {
        self.weights.windows(2).all(|pair| (pair[0] - pair[1]).abs() <= 1e-9 * pair[0])
    }

    fn weighted(digits: Digits, codes: impl Iterator<Item = (Code, f64)>) -> Self {
        let (candidates, mut weights): (Vec<_>, Vec<_>) = codes.filter(|&(_, w)| w > 0.0).unzip();
        let total: f64 = weights.iter().sum();
        weights.iter_mut().for_each(|weight| *weight /= total);
        Self { digits, candidates, weights }
    }
}
