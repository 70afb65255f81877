//! What a set of candidates costs, judged by its size alone: a floor, and an estimate.

use super::{
    candidates::{self, Candidate, Cost},
    stage::Stage,
};
use crate::rules::{Digits, Item};

/// An estimate counts calls in parts of this size.
pub const ESTIMATE_UNIT: u16 = 64;

/// How much more each further candidate costs past 1, 2, 4, 8… of them, in 64ths of a call,
/// fitted to the trees that `best` plays. It only orders moves and fills in for a search that
/// ran out of work; nothing that is called exact depends on it.
const RISES: [&[u16]; 3] = [
    &[64, 14, 20, 30, 20, 26, 26, 24, 24],
    &[64, 7, 10, 23, 24, 19, 20, 23, 21, 21, 21, 21],
    &[64, 6, 13, 19, 19, 18, 19, 19, 19, 19, 19, 19, 19, 19],
];

/// Each candidate past the first `after` costs `slope` more.
#[derive(Clone, Copy, Debug, Default)]
pub struct Bend {
    pub after: u16,
    pub slope: u16,
}

/// A convex, piecewise linear function of the number of candidates.
#[derive(Clone, Debug, Default)]
pub struct Curve {
    bends: [Bend; 16],
    len: usize,
}

impl Curve {
    /// A lower bound for sets of up to `size` candidates, where no call has more than `misses`
    /// answers besides the winning one.
    ///
    /// Each node of a strategy's tree wins against one candidate at most, so the bound fills the
    /// widest tree there could be from the top.
    pub fn floor(digits: Digits, stage: Stage, misses: usize, size: usize) -> Self {
        let mut items = stage.item_answers(digits).into_iter();
        let mut nodes = if stage.item_allowed() { items.next().unwrap_or(1) } else { 1 };
        let (mut curve, mut found) = (Self::default(), 0);
        while found < size && curve.len < curve.bends.len() {
            curve.push(found, 1);
            found += nodes;
            nodes *= misses.max(1) * items.next().unwrap_or(1);
        }
        curve
    }

    /// What sets of up to `size` candidates usually cost, in [`ESTIMATE_UNIT`]s.
    ///
    /// Items count as cutting the set into equal parts, and as a little less while they wait.
    pub fn estimate(digits: Digits, stage: Stage, size: usize) -> Self {
        let worth = |item| match item {
            Item::HighLow => 0.9 * f64::from(1 << digits.count()),
            Item::Slash => 11.0 - digits.count() as f64,
            _ => 2.2,
        };
        let mut parts: f64 = stage.hand().iter().map(worth).product();
        if !stage.item_allowed() {
            parts = parts.powf(0.9);
        }
        let mut curve = Self::default();
        curve.push(0, ESTIMATE_UNIT);
        for (octave, &rise) in RISES[digits.count() - 3].iter().enumerate() {
            // Real parts are uneven, so the first candidates collide sooner than equal parts would.
            let after = (f64::from(1 << octave) * parts.powf(0.8)) as usize;
            if after < size {
                curve.push(after, rise);
            }
        }
        curve
    }

    /// The curve of this many sets that share the candidates evenly, which is the cheapest way.
    pub fn times(mut self, sets: usize) -> Self {
        let sets = sets.max(1) as u16;
        self.bends.iter_mut().for_each(|bend| bend.after = bend.after.saturating_mul(sets));
        self
    }

    pub fn bends(&self) -> &[Bend] {
        &self.bends[..self.len]
    }

    /// The heaviest candidates take the cheapest places.
    pub fn cost(&self, candidates: &[Candidate]) -> Cost {
        let beyond = |bend: &Bend| {
            let rest = candidates.get(usize::from(bend.after)..)?;
            Some(candidates::weight(rest) * Cost::from(bend.slope))
        };
        self.bends().iter().map_while(beyond).sum()
    }

    fn push(&mut self, after: usize, slope: u16) {
        self.bends[self.len] = Bend { after: after as u16, slope };
        self.len += 1;
    }
}
