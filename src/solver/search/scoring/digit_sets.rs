//! Finds the call that leaves the fewest candidates on average, one set of digits at a time.
//!
//! A candidate's EAT plus BITE is the number of digits that it shares with the call, whatever their
//! order. So a set of digits divides the candidates into *groups*, by how many digits they share
//! with it, and the order of the digits only splits each group further, by EAT. [`sharpest`] uses
//! that to do a small share of the work of scoring every call:
//!
//! 1. It counts the groups of each set. No order scores better than one that splits every group
//!    evenly, which gives the set a *floor*.
//! 2. It takes the sets from the lowest floor up, until a floor is above the best score so far.
//! 3. It scores 64 orders of a set at once, group by group, and drops them as soon as none can be
//!    the best.

use std::sync::OnceLock;

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x64, u16x32};

use super::{
    calls::{Block, Calls, LANES, Peers},
    kernel::{Measure, Scores, Squares},
};
use crate::{
    rules::Digits,
    solver::search::{
        model::{Candidate, Names, Number, PLACES},
        symmetry::{Order, orders, peers},
    },
};

/// A candidate shares from none to [`PLACES`] digits with a set.
const GROUPS: usize = PLACES + 1;

/// A digit's *rank* is its index among the digits of a set, in ascending order. This is the rank of
/// a digit that is not in the set.
const ABSENT: u8 = PLACES as u8;
const RANKS: usize = PLACES + 1;

/// How many places make up a number's *front*. The others make up its *back*. A table for each of
/// the two fits in the processor's fastest cache, which one table for whole numbers would not.
const FRONT: usize = 3;

/// Returns the call with the least score by [`Squares`], and the lowest such call in a tie. The
/// candidates must be equally likely.
pub fn sharpest(digits: Digits, candidates: &[Candidate]) -> Number {
    sharpest_at(Level::new(), digits, candidates)
}

fn sharpest_at(level: Level, digits: Digits, candidates: &[Candidate]) -> Number {
    let sets = distinct_sets(digits, &peers(digits, candidates));
    let candidates = Calls::new(digits, candidates.iter().map(|candidate| candidate.number));
    dispatch!(level, simd => search(simd, &sets, &candidates))
}

#[inline(always)]
fn search<S: Simd>(simd: S, sets: &[&DigitSet], candidates: &Calls) -> Number {
    let digits = candidates.digits();
    let mut groups = Groups::new(digits);
    let mut by_floor = Vec::with_capacity(sets.len());
    for (index, set) in sets.iter().enumerate() {
        groups.divide(simd, set, candidates);
        by_floor.push((groups.floor(), index as u32));
    }
    by_floor.sort_unstable();

    let mut best = (u32::MAX, Number::BLANK);
    for (floor, index) in by_floor {
        let set = sets[index as usize];
        if (floor, set.lowest_call) > best {
            break;
        }
        groups.divide(simd, set, candidates);
        for block in OrderBlock::all(digits) {
            if let Some((score, order)) = groups.best_order(simd, block, best.0) {
                best = best.min((score, set.call(order)));
            }
        }
    }
    best.1
}

/// The digits of a call, without their order.
struct DigitSet {
    /// Bit `d` is set when the set holds the digit `d`.
    bits: u16,
    /// The digits in ascending order.
    lowest_call: Number,
    /// Each digit's rank.
    ranks: Names,
}

impl DigitSet {
    /// Returns every set of this many digits, in ascending order of their lowest calls.
    fn all(digits: Digits) -> &'static [Self] {
        static SETS: [OnceLock<Vec<DigitSet>>; 3] = [const { OnceLock::new() }; 3];
        SETS[digits.count() - 3].get_or_init(|| {
            let sets = (0..1_u16 << 10).filter(|bits| bits.count_ones() as usize == digits.count());
            let mut sets: Vec<_> = sets.map(Self::from_bits).collect();
            sets.sort_unstable_by_key(|set| set.lowest_call);
            sets
        })
    }

    fn from_bits(bits: u16) -> Self {
        let mut set = Self { bits, lowest_call: Number::BLANK, ranks: [ABSENT; 16] };
        for (rank, digit) in (0..).zip((0..10).filter(|digit| bits >> digit & 1 == 1)) {
            set.lowest_call.0[usize::from(rank)] = digit;
            set.ranks[usize::from(digit)] = rank;
        }
        set
    }

    fn call(&self, order: Order) -> Number {
        Number(order.map(|rank| self.lowest_call.0[usize::from(rank)]))
    }
}

/// Lists the sets that have no digit without its lower peers. A call from any other set has the same
/// score as a lower call from one of these.
fn distinct_sets(digits: Digits, peers: &Peers) -> Vec<&'static DigitSet> {
    let mut sets: Vec<_> = DigitSet::all(digits).iter().collect();
    for (digit, &lower) in peers.iter().enumerate().filter(|&(_, &lower)| lower != 0) {
        sets.retain(|set| set.bits >> digit & 1 == 0 || set.bits & lower == lower);
    }
    sets
}

/// The EAT that some places of a candidate earn against each order of an [`OrderBlock`].
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Eats([u8; LANES]);

/// Up to [`LANES`] orders of a set's digits, and the EAT of any candidate against them. It works
/// with ranks, and so serves every set.
struct OrderBlock {
    /// The rank that each order puts at each place. The orders are in ascending order.
    orders: Vec<Order>,
    /// The index is the ranks of the candidate's front, read as a number in base [`RANKS`].
    front: Vec<Eats>,
    /// The same for the candidate's back.
    back: Vec<Eats>,
}

impl OrderBlock {
    /// Returns blocks that together hold every order.
    fn all(digits: Digits) -> &'static [Self] {
        static BLOCKS: [OnceLock<Vec<OrderBlock>>; 3] = [const { OnceLock::new() }; 3];
        BLOCKS[digits.count() - 3].get_or_init(|| {
            let mut orders = orders(digits).to_vec();
            orders.sort_unstable();
            let block = |orders: &[Order]| Self {
                orders: orders.to_vec(),
                front: eat_table(orders, 0..FRONT),
                back: eat_table(orders, FRONT..PLACES),
            };
            orders.chunks(LANES).map(block).collect()
        })
    }
}

/// Returns the EAT for every combination of ranks at `places`. Lanes beyond the last order repeat
/// the orders.
fn eat_table(orders: &[Order], places: std::ops::Range<usize>) -> Vec<Eats> {
    places.fold(vec![Eats([0; LANES])], |table, place| {
        let wanted: [u8; LANES] = std::array::from_fn(|lane| orders[lane % orders.len()][place]);
        let extend = |Eats(eats): Eats, rank| {
            Eats(std::array::from_fn(|lane| eats[lane] + u8::from(wanted[lane] == rank)))
        };
        table.iter().flat_map(|&eats| (0..=ABSENT).map(move |rank| extend(eats, rank))).collect()
    })
}

/// Up to [`LANES`] candidates, as they compare with one set.
struct Batch {
    /// Each candidate's index in [`OrderBlock::front`].
    front: [u8; LANES],
    /// Each candidate's index in [`OrderBlock::back`].
    back: [u8; LANES],
    /// For each group, the candidates that are in it, as a bit set.
    members: [u64; GROUPS],
}

/// The candidates, divided by how many digits they share with one set.
struct Groups {
    digits: Digits,
    batches: Vec<Batch>,
    sizes: [u32; GROUPS],
}

impl Groups {
    fn new(digits: Digits) -> Self {
        Self { digits, batches: Vec::new(), sizes: [0; GROUPS] }
    }

    /// Replaces the groups with those of `set`.
    #[inline(always)]
    fn divide<S: Simd>(&mut self, simd: S, set: &DigitSet, candidates: &Calls) {
        self.batches.clear();
        self.sizes = [0; GROUPS];
        let ranks = u8x64::block_splat(u8x16::load_array_ref(simd, &set.ranks));
        for (Block(rows), first) in candidates.blocks().iter().zip((0..).step_by(LANES)) {
            let [mut front, mut back, mut shared] = [u8x64::splat(simd, 0); 3];
            for (place, row) in rows.iter().enumerate() {
                let rank = ranks.swizzle_dyn_within_blocks(u8x64::load_array_ref(simd, row));
                let index = if place < FRONT { &mut front } else { &mut back };
                *index = *index * RANKS as u8 + rank;
                shared = rank.simd_eq(ABSENT).select(shared, shared + 1);
            }
            let not_padding = u64::MAX >> (first + LANES).saturating_sub(candidates.len());
            let mut members = [0; GROUPS];
            for (group, members) in members.iter_mut().enumerate() {
                *members = shared.simd_eq(group as u8).to_bitmask() & not_padding;
                self.sizes[group] += members.count_ones();
            }
            self.batches.push(Batch { front: front.into(), back: back.into(), members });
        }
    }

    /// Returns a lower bound on the score of every order.
    #[inline(always)]
    fn floor(&self) -> u32 {
        (0..GROUPS).map(|shared| self.group_floor(shared)).sum()
    }

    /// Returns what one group adds to the score if it splits evenly by EAT, which is the least that
    /// it can add.
    #[inline(always)]
    fn group_floor(&self, shared: usize) -> u32 {
        let (size, parts) = (self.sizes[shared], shared as u32 + 1);
        let (each, larger) = (size / parts, size % parts);
        let may_win = shared == self.digits.count() && size > 0;
        2 * (parts * each * each + larger * (2 * each + 1)) - u32::from(may_win)
    }

    /// Returns the least score in `block` and the first order that has it, or `None` if that score
    /// is above `cutoff`.
    #[inline(always)]
    fn best_order<S: Simd>(
        &self,
        simd: S,
        block: &OrderBlock,
        cutoff: u32,
    ) -> Option<(u32, Order)> {
        let (mut scores, mut rest, mut least) = ([0; LANES], self.floor(), 0);
        // The groups that are usually largest come first. No order splits the group that shares no
        // digit, nor a group of one.
        for shared in [3, 2, 4, 1, 5] {
            if self.sizes[shared] <= u32::from(shared != self.digits.count()) {
                continue;
            }
            let added = match shared {
                1 => self.score::<S, 2>(simd, block),
                2 => self.score::<S, 3>(simd, block),
                3 => self.score::<S, 4>(simd, block),
                4 => self.score::<S, 5>(simd, block),
                _ => self.score::<S, 6>(simd, block),
            };
            least = u32::MAX;
            for (score, added) in scores.iter_mut().zip(added) {
                *score += added;
                least = least.min(*score);
            }
            rest -= self.group_floor(shared);
            if least + rest > cutoff {
                return None;
            }
        }
        let lane = scores.iter().position(|&score| score == least)?;
        Some((least + rest, block.orders[lane]))
    }

    /// Returns what one group adds to the score of each order. It is the group that shares
    /// `PARTS - 1` digits, and so can have `PARTS` different numbers of EAT.
    #[inline(always)]
    fn score<S: Simd, const PARTS: usize>(&self, simd: S, block: &OrderBlock) -> Scores {
        let shared = PARTS - 1;
        // Only the parts with some EAT are counted. The part with none has the rest of the group.
        let mut sizes = [[u16x32::splat(simd, 0); 2]; PARTS];
        sizes[0] = [u16x32::splat(simd, self.sizes[shared] as u16); 2];
        // A byte can count only to 255, so the batches are counted in chunks.
        for chunk in self.batches.chunks(usize::from(u8::MAX) / LANES) {
            let mut counts = [u8x64::splat(simd, 0); PARTS];
            for batch in chunk {
                let mut members = batch.members[shared];
                while members != 0 {
                    let member = members.trailing_zeros() as usize;
                    members &= members - 1;
                    let Eats(front) = &block.front[usize::from(batch.front[member])];
                    let Eats(back) = &block.back[usize::from(batch.back[member])];
                    let eats =
                        u8x64::load_array_ref(simd, front) + u8x64::load_array_ref(simd, back);
                    for (eat, count) in counts.iter_mut().enumerate().skip(1) {
                        *count = eats.simd_eq(eat as u8).select(*count + 1, *count);
                    }
                }
            }
            for eat in 1..PARTS {
                let (low, high) = counts[eat].widen();
                sizes[eat] = [sizes[eat][0] + low, sizes[eat][1] + high];
                sizes[0] = [sizes[0][0] - low, sizes[0][1] - high];
            }
        }
        let mut hits = [u16x32::splat(simd, 0); 2];
        if shared == self.digits.count() {
            std::mem::swap(&mut hits, &mut sizes[shared]);
        }
        Squares::for_size(self.sizes[shared] as usize).measure(simd, &sizes, hits).1
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng, seq::IndexedRandom};
    use strum::VariantArray;

    use super::*;
    use crate::{
        rules::Code,
        solver::search::{
            model::equally_likely,
            scoring::{kernel, positions::random_position},
        },
    };

    /// Scores every number as a call, with no floor and no symmetry.
    fn by_scoring_every_call(digits: Digits, candidates: &[Candidate]) -> Number {
        let calls = Calls::new(digits, Code::all(digits).iter().map(|&code| code.into()));
        let mut best = (u32::MAX, 0);
        kernel::scan(&calls, candidates, &Squares::of(candidates), |indices, (_, scores)| {
            best = scores.iter().copied().zip(indices).fold(best, Ord::min);
        });
        calls.get(best.1)
    }

    #[track_caller]
    fn check(digits: Digits, codes: &[Code]) {
        let candidates = equally_likely(codes);
        let expected = by_scoring_every_call(digits, &candidates);
        for level in [Level::baseline(), Level::new()] {
            assert_eq!(sharpest_at(level, digits, &candidates), expected, "{codes:?}");
        }
    }

    #[test]
    fn any_number_of_candidates_gives_the_call_that_scoring_every_call_finds() {
        let rng = &mut SmallRng::seed_from_u64(1);
        for &digits in Digits::VARIANTS {
            // The sizes lie on both sides of a full batch and of a full chunk of batches. The last
            // one makes groups too large for their sizes to fit in a byte.
            for size in [1, 2, 64, 65, 192, 193, 720] {
                check(digits, &Code::all(digits).sample(rng, size).copied().collect::<Vec<_>>());
            }
        }
    }

    #[test]
    fn ties_in_a_game_go_to_a_candidate_and_then_to_the_lowest_call() {
        let rng = &mut SmallRng::seed_from_u64(2);
        for &digits in Digits::VARIANTS.iter().cycle().take(45) {
            check(digits, &random_position(digits, 3..60, rng));
        }
    }
}
