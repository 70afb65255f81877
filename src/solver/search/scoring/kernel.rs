//! Scores 64 calls at once against a set of candidates, with one call in each byte of a vector.
//!
//! For each block of 64 calls, [`scan`] does this:
//!
//! 1. It computes each candidate's answer to all 64 calls, with one byte shuffle for each place.
//! 2. It counts the candidates that give each answer. These counts are the sizes of the *parts*.
//! 3. A [`Measure`] turns the sizes into scores, which are passed to the caller.
//!
//! The vector instructions are chosen at run time, with plain Rust as the fallback.

use std::ops::Range;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u16x32, u32x16};

use super::{
    calls::{Block, Calls, LANES},
    curve::Curve,
};
use crate::{
    rules::Digits,
    solver::search::model::{AnswerTable, Candidate, EAT},
};

/// One score for each call of a block.
pub type Scores = [u32; LANES];

/// Turns the sizes of the parts into the figures that a caller wants.
pub trait Measure {
    type Figures;

    /// Scores one block. `misses` holds the size of the part for each answer but the winning one,
    /// and `hits` is 1 in the lanes whose call is a candidate.
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], hits: Sizes<S>) -> Self::Figures;
}

type Visit<'a, M> = &'a mut dyn FnMut(Range<usize>, &<M as Measure>::Figures);
type Sizes<S> = [u16x32<S>; 2];
type Sums<S> = [u32x16<S>; 4];

/// Scores a call as twice the sum of its parts' squared sizes, minus one if the call is a
/// candidate. The lowest score thus leaves the fewest candidates on average, and ties go to a
/// candidate.
pub struct Squares {
    /// Whether the sums fit in 16 bits, which halves the work.
    narrow: bool,
}

impl Squares {
    pub fn of(candidates: &[Candidate]) -> Self {
        Self::for_size(candidates.len())
    }

    pub fn for_size(candidates: usize) -> Self {
        Self { narrow: candidates <= u8::MAX.into() }
    }
}

impl Measure for Squares {
    /// The block's least score, and the score of each call.
    type Figures = (u32, Scores);

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], hits: Sizes<S>) -> Self::Figures {
        let mut sums = [u32x16::splat(simd, 0); 4];
        if self.narrow {
            sums = widen(narrow_squares(simd, misses));
        } else {
            for &sizes in misses {
                let sizes = widen(sizes);
                for i in 0..4 {
                    sums[i] += sizes[i] * sizes[i];
                }
            }
        }
        let hits = widen(hits);
        for i in 0..4 {
            sums[i] = sums[i] + sums[i] + hits[i];
        }
        let scores = store(sums);
        (least(&scores), scores)
    }
}

/// Finds, among a block's calls, the most parts that one leaves unsolved, and the least sum of
/// those parts' squared sizes. There must be at most 255 candidates.
pub struct Extremes;

impl Measure for Extremes {
    type Figures = (u16, u16);

    #[inline(always)]
    fn measure<S: Simd>(&self, simd: S, misses: &[Sizes<S>], _: Sizes<S>) -> Self::Figures {
        let (all, beyond_one) = (excess(simd, misses, 0), excess(simd, misses, 1));
        let (parts, squares) =
            ([all[0] - beyond_one[0], all[1] - beyond_one[1]], narrow_squares(simd, misses));
        (parts[0].max(parts[1]).reduce_max(), squares[0].min(squares[1]).reduce_min())
    }
}

/// Scores a call by each of `N` cost curves, summed over the parts that the call leaves unsolved.
pub struct Curves<'a, const N: usize>(pub [&'a Curve; N]);

pub struct Scored<const N: usize> {
    pub sums: [Scores; N],
    /// The least score in the block by the first curve.
    pub least: u32,
    /// A call can get several different answers, depending on the secret. This is the largest such
    /// number among the block's calls, not counting the winning answer.
    pub max_answers: u16,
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
        Scored { least: least(&scores[0]), sums: scores, max_answers: answers }
    }
}

/// Measures each block of `calls` in turn, and passes `visit` the indices of the block's calls and
/// their figures.
pub fn scan<M: Measure>(
    calls: &Calls,
    candidates: &[Candidate],
    measure: &M,
    mut visit: impl FnMut(Range<usize>, &M::Figures),
) {
    scan_at(Level::new(), calls, candidates, measure, &mut visit);
}

fn scan_at<M: Measure>(
    level: Level,
    calls: &Calls,
    candidates: &[Candidate],
    measure: &M,
    visit: Visit<'_, M>,
) {
    let marks = calls.marks(candidates);
    match calls.digits() {
        Digits::Three => {
            dispatch!(level, s => each::<_, _, 3, 9>(s, calls, &marks, measure, visit))
        }
        Digits::Four => {
            dispatch!(level, s => each::<_, _, 4, 14>(s, calls, &marks, measure, visit))
        }
        Digits::Five => {
            dispatch!(level, s => each::<_, _, 5, 20>(s, calls, &marks, measure, visit))
        }
    }
}

#[inline(always)]
fn each<S: Simd, M: Measure, const DIGITS: usize, const ANSWERS: usize>(
    simd: S,
    calls: &Calls,
    candidates: &[AnswerTable],
    measure: &M,
    visit: Visit<'_, M>,
) {
    let mut sizes = [[u16x32::splat(simd, 0); 2]; ANSWERS];
    for (block, first) in calls.blocks().iter().zip((0..).step_by(LANES)) {
        tally::<S, DIGITS, ANSWERS>(simd, block, candidates, &mut sizes);
        let figures = measure.measure(simd, &sizes[..ANSWERS - 1], sizes[ANSWERS - 1]);
        visit(first..calls.len().min(first + LANES), &figures);
    }
}

#[inline(always)]
fn tally<S: Simd, const DIGITS: usize, const ANSWERS: usize>(
    simd: S,
    block: &Block,
    candidates: &[AnswerTable],
    sizes: &mut [Sizes<S>; ANSWERS],
) {
    // A byte can count only to 255, so more candidates than that are counted in chunks.
    let (first, rest) = candidates.split_at(candidates.len().min(u8::MAX.into()));
    let counts = count::<S, DIGITS, ANSWERS>(simd, block, first);
    // This is a plain loop because a closure would be compiled without the vector instructions.
    for i in 0..ANSWERS {
        sizes[i] = counts[i].widen().into();
    }
    for chunk in rest.chunks(u8::MAX.into()) {
        let counts = count::<S, DIGITS, ANSWERS>(simd, block, chunk);
        for i in 0..ANSWERS {
            let (low, high) = counts[i].widen();
            sizes[i] = [sizes[i][0] + low, sizes[i][1] + high];
        }
    }
}

/// Counts, for each call of the block, how many candidates give each answer. There must be at most
/// 255 candidates.
#[inline(always)]
fn count<S: Simd, const DIGITS: usize, const ANSWERS: usize>(
    simd: S,
    block: &Block,
    candidates: &[AnswerTable],
) -> [u8x64<S>; ANSWERS] {
    // The counters do not all fit in registers, so each load of a counter serves four candidates.
    let (fours, rest) = candidates.as_chunks::<4>();
    let mut counts = [u8x64::splat(simd, 0); ANSWERS];
    for four in fours {
        count_group::<S, DIGITS, ANSWERS, 4>(simd, block, four, &mut counts);
    }
    for one in rest {
        count_group::<S, DIGITS, ANSWERS, 1>(simd, block, std::array::from_ref(one), &mut counts);
    }
    counts
}

#[inline(always)]
fn count_group<S: Simd, const DIGITS: usize, const ANSWERS: usize, const GROUP: usize>(
    simd: S,
    block: &Block,
    candidates: &[AnswerTable; GROUP],
    counts: &mut [u8x64<S>; ANSWERS],
) {
    let slots = const { slots::<ANSWERS>(DIGITS as u8) };
    let mut answers = [u8x64::splat(simd, 0); GROUP];
    for place in 0..DIGITS {
        let digits = u8x64::load_array_ref(simd, &block.0[place]);
        for i in 0..GROUP {
            let marks = u8x64::block_splat(u8x16::load_array_ref(simd, &candidates[i].0[place]));
            answers[i] += marks.swizzle_dyn_within_blocks(digits);
        }
    }
    for (count, &slot) in counts.iter_mut().zip(&slots) {
        for answer in &answers {
            *count = answer.simd_eq(slot).select(*count + 1, *count);
        }
    }
}

/// Returns the slot (the encoding) of each answer that can occur, with the winning answer last.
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

#[inline(always)]
fn narrow_squares<S: Simd>(simd: S, parts: &[Sizes<S>]) -> Sizes<S> {
    let mut sum = [u16x32::splat(simd, 0); 2];
    for part in parts {
        sum = [sum[0] + part[0] * part[0], sum[1] + part[1] * part[1]];
    }
    sum
}

/// Returns, for each call, by how many candidates its parts exceed `size` in total.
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
fn least(scores: &Scores) -> u32 {
    scores.iter().copied().fold(u32::MAX, u32::min)
}

#[inline(always)]
fn store<S: Simd>(sums: Sums<S>) -> Scores {
    let mut scores = [0; LANES];
    for (sum, out) in sums.iter().zip(scores.as_chunks_mut().0) {
        sum.store_array(out);
    }
    scores
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use strum::VariantArray;

    use super::*;
    use crate::{
        rules::Code,
        solver::search::model::{equally_likely, live_digits},
    };

    #[test]
    fn each_instruction_set_scores_as_the_rules_do() {
        let rng = &mut SmallRng::seed_from_u64(1);
        for (&digits, size) in
            Digits::VARIANTS.iter().flat_map(|d| [1, 7, 255, 256, 600].map(|n| (d, n)))
        {
            let codes: Vec<_> = Code::all(digits).sample(rng, size).copied().collect();
            let candidates = equally_likely(&codes);
            let calls = Calls::over(digits, live_digits(&candidates));
            let mut check = |indices: Range<usize>, (_, scores): &(u32, Scores)| {
                // Checking every 11th call keeps the test short. As 11 is coprime to the number of
                // lanes, every lane is still checked.
                for (index, &score) in indices.zip(scores).filter(|(index, _)| index % 11 == 0) {
                    let (call, mut sizes) = (calls.get(index).code(), [[0_u32; 6]; 6]);
                    for answer in codes.iter().map(|secret| secret.answer(call)) {
                        sizes[usize::from(answer.eat)][usize::from(answer.bite)] += 1;
                    }
                    let squares: u32 = sizes.as_flattened().iter().map(|size| size * size).sum();
                    assert_eq!(score, 2 * squares - u32::from(codes.contains(&call)), "{call}");
                }
            };
            for level in [Level::baseline(), Level::new()] {
                scan_at(level, &calls, &candidates, &Squares::of(&candidates), &mut check);
            }
        }
    }
}
