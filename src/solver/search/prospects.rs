//! What one pass of the kernel says about every call: which may be good, and which cannot be.

use super::{
    calls::Calls,
    candidates::{self, Candidate, Cost},
    curve::Curve,
    kernel::{self, Curves},
    kit::Kit,
};

/// A call that may be worth searching. The most promising sorts first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Prospect(u64);

impl Prospect {
    fn new(estimate: u32, floor: u32, index: usize) -> Self {
        Self(u64::from(estimate) << 36 | u64::from(floor) << 16 | index as u64)
    }

    /// Its place in the list of calls.
    pub fn index(self) -> usize {
        usize::from(self.0 as u16)
    }

    fn later_calls(self) -> u32 {
        (self.0 >> 16) as u32 & 0xF_FFFF
    }
}

/// Turns a floor on the calls after this one, counted without weights, into a floor on the cost.
#[derive(Clone, Copy)]
struct Scale {
    lightest: Cost,
    /// This call, and one more for the weight above the lightest of all but one candidate.
    base: Cost,
}

impl Scale {
    fn of(candidates: &[Candidate]) -> Self {
        let lightest = candidates[candidates.len() - 1].weight;
        let others = &candidates[1..];
        let above = candidates::weight(others) - lightest * others.len() as Cost;
        Self { lightest, base: candidates::weight(candidates) + above }
    }

    fn floor(self, later_calls: u32) -> Cost {
        self.base + self.lightest * Cost::from(later_calls)
    }

    /// The fewest later calls whose floor reaches `bar`.
    fn reaching(self, bar: Cost) -> u32 {
        bar.saturating_sub(self.base).div_ceil(self.lightest).try_into().unwrap_or(u32::MAX)
    }
}

pub struct Prospects {
    scale: Scale,
    /// The most promising last, once sorted.
    open: Vec<Prospect>,
    /// How many at the end of `open` are in order.
    sorted: usize,
    /// The fewest later calls of any call that was dropped.
    dropped: u32,
    /// The most answers that any of the calls has, besides the winning one.
    pub misses: usize,
}

impl Prospects {
    /// The calls that may cost less than `bar`. No call may have more than `misses` answers
    /// besides the winning one, and `next` is the kit that follows.
    pub fn new(
        calls: &Calls,
        candidates: &[Candidate],
        next: Kit,
        misses: usize,
        bar: Cost,
    ) -> Self {
        let (digits, size) = (calls.digits(), candidates.len());
        let curves =
            [&Curve::floor(digits, next, misses, size), &Curve::estimate(digits, next, size)];
        let scale = Scale::of(candidates);
        let reaching = scale.reaching(bar);
        let (mut open, mut dropped, mut most) = (Vec::new(), u32::MAX, 0);
        kernel::scan(calls, candidates, &Curves(curves), |indices, scored| {
            most = most.max(scored.misses);
            let [floors, estimates] = &scored.sums;
            if scored.least >= reaching {
                dropped = dropped.min(scored.least);
                return;
            }
            for ((index, &floor), &estimate) in indices.zip(floors).zip(estimates) {
                if floor < reaching {
                    open.push(Prospect::new(estimate, floor, index));
                } else {
                    dropped = dropped.min(floor);
                }
            }
        });
        Self { scale, open, sorted: 0, dropped, misses: most.into() }
    }

    /// The most promising call left that may cost less than `bar`.
    pub fn next_below(&mut self, bar: Cost) -> Option<Prospect> {
        let reaching = self.scale.reaching(bar);
        let mut stays = |prospect: &Prospect| {
            let stays = prospect.later_calls() < reaching;
            if !stays {
                self.dropped = self.dropped.min(prospect.later_calls());
            }
            stays
        };
        loop {
            // The first few calls usually lower the bar past most others, so sort in batches.
            if self.sorted == 0 {
                self.open.retain(&mut stays);
                let rest = self.open.len().checked_sub(1)?.saturating_sub(self.open.len() / 8 + 15);
                self.open.select_nth_unstable_by(rest, |a, b| b.cmp(a));
                self.open[rest..].sort_unstable_by(|a, b| b.cmp(a));
                self.sorted = self.open.len() - rest;
            }
            self.sorted -= 1;
            if let Some(prospect) = self.open.pop().filter(&mut stays) {
                return Some(prospect);
            }
        }
    }

    /// What each call that was dropped for its floor costs at least.
    pub fn dropped_floor(&self) -> Cost {
        if self.dropped == u32::MAX { Cost::MAX } else { self.scale.floor(self.dropped) }
    }
}

/// What the best of `calls` costs at least, and the most answers that one of them has besides
/// the winning one.
pub fn floor(calls: &Calls, candidates: &[Candidate], next: Kit, misses: usize) -> (Cost, usize) {
    let curve = Curve::floor(calls.digits(), next, misses, candidates.len());
    let (mut least, mut most) = (u32::MAX, 0);
    kernel::scan(calls, candidates, &Curves([&curve]), |_, scored| {
        least = least.min(scored.least);
        most = most.max(scored.misses);
    });
    (Scale::of(candidates).floor(least), most.into())
}
