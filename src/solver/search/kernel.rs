//! Partitions the candidates by 64 calls at once, one call to a byte of a vector.
//!
//! The vector instructions are chosen at run time, with plain Rust as the fallback.

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u16x32, u32x16};

use super::{
    calls::{Block, Calls, LANES},
    candidates::Candidate,
    curve::Curve,
    number::{EAT, Marks},
};
use crate::rules::Digits;

/// One figure for each call of a block.
pub type Scores = [u32; LANES];

/// Turns the sizes of the parts into the figures that a caller wants.
pub trait Measure {
    type Figures;

    /// `misses` holds the size of the part for each answer but the winning one, and `hits` is 1
    /// where the call is a candidate.
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], hits: Sizes<S>) -> Self::Figures;
}

type Sizes<S> = [u16x32<S>; 2];
type Sums<S> = [u32x16<S>; 4];

/// Twice the sum of the squared sizes, less one for a candidate: `greedy`'s order.
pub struct Squares;

impl Measure for Squares {
    type Figures = Scores;

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], hits: Sizes<S>) -> Scores {
        let mut sums = [u32x16::splat(simd, 0); 4];
        for &sizes in misses {
            let sizes = widen(sizes);
            for i in 0..4 {
                sums[i] += sizes[i] * sizes[i];
            }
        }
        let hits = widen(hits);
        for i in 0..4 {
            sums[i] = sums[i] + sums[i] + hits[i];
        }
        store(sums)
    }
}

/// Each curve summed over the parts in which the hunt goes on.
pub struct Curves<'a, const N: usize>(pub [&'a Curve; N]);

pub struct Scored<const N: usize> {
    pub sums: [Scores; N],
    /// The least sum of the first curve.
    pub least: u32,
    /// The most answers that one of the calls has, besides the winning one.
    pub misses: u16,
}

impl<const N: usize> Measure for Curves<'_, N> {
    type Figures = Scored<N>;

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], _: Sizes<S>) -> Self::Figures {
        let (all, beyond_one) = (excess(simd, misses, 0), excess(simd, misses, 1));
        let answers = (all[0] - beyond_one[0]).max(all[1] - beyond_one[1]).reduce_max();
        let mut scores = [[0; LANES]; N];
        for (scores, curve) in scores.iter_mut().zip(self.0) {
            let mut sums = [u32x16::splat(simd, 0); 4];
            for bend in curve.bends() {
                let excess = widen(match bend.after {
                    0 => all,
                    1 => beyond_one,
                    size => excess(simd, misses, size),
                });
                for i in 0..4 {
                    sums[i] += excess[i] * u32::from(bend.slope);
                }
            }
            *scores = store(sums);
        }
        Scored {
            least: scores[0].into_iter().fold(u32::MAX, u32::min),
            sums: scores,
            misses: answers,
        }
    }
}

/// Measures each block of `calls` in turn. `visit` is also given the indices of the block's calls.
pub fn scan<M: Measure>(
    calls: &Calls,
    candidates: &[Candidate],
    measure: &M,
    visit: impl FnMut(std::ops::Range<usize>, &M::Figures),
) {
    scan_at(Level::new(), calls, candidates, measure, visit);
}

fn scan_at<M: Measure>(
    level: Level,
    calls: &Calls,
    candidates: &[Candidate],
    measure: &M,
    mut visit: impl FnMut(std::ops::Range<usize>, &M::Figures),
) {
    let labels = calls.labels();
    let marks: Vec<_> = candidates.iter().map(|c| Marks::of(c.number.renamed(&labels))).collect();
    for (block, first) in calls.blocks().iter().zip((0..).step_by(LANES)) {
        let figures = match calls.digits() {
            Digits::Three => dispatch!(level, s => tally::<_, _, 3, 9>(s, block, &marks, measure)),
            Digits::Four => dispatch!(level, s => tally::<_, _, 4, 14>(s, block, &marks, measure)),
            Digits::Five => dispatch!(level, s => tally::<_, _, 5, 20>(s, block, &marks, measure)),
        };
        visit(first..calls.len().min(first + LANES), &figures);
    }
}

#[inline(always)]
fn tally<S: Simd, M: Measure, const DIGITS: usize, const ANSWERS: usize>(
    simd: S,
    block: &Block,
    candidates: &[Marks],
    measure: &M,
) -> M::Figures {
    let slots = const { slots::<ANSWERS>(DIGITS as u8) };
    let zero = u8x64::splat(simd, 0);
    let mut sizes = [[u16x32::splat(simd, 0); 2]; ANSWERS];
    for chunk in candidates.chunks(u8::MAX.into()) {
        let mut counts = [zero; ANSWERS];
        for marks in chunk {
            let mut slot = zero;
            for place in 0..DIGITS {
                let marks = u8x64::block_splat(u8x16::load_array_ref(simd, &marks.0[place]));
                let digits = u8x64::load_array_ref(simd, &block.0[place]);
                slot += marks.swizzle_dyn_within_blocks(digits);
            }
            for i in 0..ANSWERS {
                counts[i] = slot.simd_eq(slots[i]).select(counts[i] + 1, counts[i]);
            }
        }
        for i in 0..ANSWERS {
            let (low, high) = counts[i].widen();
            sizes[i] = [sizes[i][0] + low, sizes[i][1] + high];
        }
    }
    measure.measure(simd, &sizes[..ANSWERS - 1], sizes[ANSWERS - 1])
}

/// The slots of the answers that can occur, the winning one last.
const fn slots<const ANSWERS: usize>(digits: u8) -> [u8; ANSWERS] {
    let (mut slots, mut found, mut slot) = ([0; ANSWERS], 0, 0);
    while found < ANSWERS {
        let (eat, bite) = (slot / EAT, slot % EAT);
        if eat + bite <= digits && !(eat + 1 == digits && bite == 1) {
            slots[found] = slot;
            found += 1;
        }
        slot += 1;
    }
    slots
}

/// By how much the parts exceed `size`, in all.
#[inline(always)]
fn excess<S: Simd>(simd: S, parts: &[Sizes<S>], size: u16) -> Sizes<S> {
    let mut sum = [u16x32::splat(simd, 0); 2];
    for part in parts {
        sum = [sum[0] + part[0].saturating_sub(size), sum[1] + part[1].saturating_sub(size)];
    }
    sum
}

#[inline(always)]
fn widen<S: Simd>([low, high]: Sizes<S>) -> Sums<S> {
    let ((a, b), (c, d)) = (low.widen(), high.widen());
    [a, b, c, d]
}

#[inline(always)]
fn store<S: Simd>(sums: Sums<S>) -> Scores {
    let mut scores = [0; LANES];
    for (sum, out) in sums.iter().zip(scores.as_chunks_mut().0) {
        sum.store_array(out);
    }
    scores
}
