//! What a set of candidates costs, judged by its size alone: a floor, and an estimate.

use super::{
    candidates::{self, Candidate, Cost},
    kit::Kit,
    question::Split,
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

/// Into about how many equal parts each item cuts a set of 3, 4 or 5 digits.
const CUTS: [(Item, [f64; 3]); 3] = [
    (Item::HighLow, [6.0, 11.0, 20.0]),
    (Item::Slash, [6.5, 5.5, 4.5]),
    (Item::Target, [2.7, 3.5, 4.5]),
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
    pub fn floor(digits: Digits, kit: Kit, misses: usize, size: usize) -> Self {
        let mut items = kit.item_answers(digits).into_iter();
        let mut nodes = if kit.item_allowed() { items.next().unwrap_or(1) } else { 1 };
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
    /// An item counts as cutting the set into equal parts, one item a turn, the sharpest first.
    pub fn estimate(digits: Digits, kit: Kit, size: usize) -> Self {
        let length = digits.count() - 3;
        let mut cuts = CUTS.map(|(item, cut)| if kit.hand().has(item) { cut[length] } else { 1.0 });
        cuts.sort_unstable_by(|a, b| b.total_cmp(a));
        let mut curve = Self::default();
        curve.push(0, ESTIMATE_UNIT);
        for (octave, &rise) in RISES[length].iter().enumerate() {
            // The first rise pays for a second call, and each four more for about one more.
            let turns = octave.div_ceil(4) + usize::from(kit.item_allowed());
            let parts: f64 = cuts.iter().take(turns).product();
            let after = (f64::from(1 << octave) * parts) as usize;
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

    /// The sum over the parts in which the hunt goes on.
    pub fn total(&self, split: &Split) -> Cost {
        split.parts().map(|part| self.cost(part)).sum()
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
