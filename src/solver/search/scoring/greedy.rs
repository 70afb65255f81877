//! Looks one call ahead, to find the calls that leave the fewest candidates on average.

use super::{
    calls::Calls,
    digit_sets,
    kernel::{self, Squares},
    pairs,
};
use crate::{
    rules::{Digits, Hand},
    solver::search::{
        model::{AnswerTable, Candidate, Number, SLOTS, candidates, hit_slot},
        symmetry::distinct_calls,
    },
};

/// Limits the work when candidates have unequal weights. The calls are ranked without weights
/// first, and only the best are scored again with weights, up to this many pairs of a call and a
/// candidate. That covers every call of a 3-digit game.
const WEIGHED_PAIRS: usize = 2_000_000;

/// Which numbers may be called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Among {
    Candidates,
    AllNumbers,
}

/// Returns the `keep` calls that leave the fewest candidates on average, best first. Ties go to a
/// candidate, then to the lowest call. A call that is symmetric to a lower one may be left out.
pub fn rank(digits: Digits, candidates: &[Candidate], among: Among, keep: usize) -> Vec<Number> {
    let calls = calls(digits, candidates, among);
    if candidates::is_uniform(candidates) {
        return by_sizes(&calls, candidates, keep);
    }
    let mut ranked = by_sizes(&calls, candidates, keep.max(WEIGHED_PAIRS / candidates.len()));
    ranked.sort_by_cached_key(|&call| {
        let (left, hit) = weighted_left(digits, call, candidates);
        (left, !hit, call)
    });
    ranked.truncate(keep);
    ranked
}

/// Returns the call that [`rank`] would put first, but faster.
pub fn pick(digits: Digits, candidates: &[Candidate], among: Among) -> Number {
    // No call does better than a candidate that tells all the others apart.
    let tells_apart = |call: &Number| {
        let (marks, mut seen) = (AnswerTable::of(*call), 0_u32);
        candidates.iter().all(|other| {
            let answer = 1 << marks.slot(other.number);
            seen ^= answer;
            seen & answer != 0
        })
    };
    let few = if candidates.len() <= 20 { candidates } else { &[] };
    if let Some(perfect) = few.iter().map(|c| c.number).find(tells_apart) {
        return perfect;
    }
    if !candidates::is_uniform(candidates) {
        return rank(digits, candidates, among, 1)[0];
    }
    // Three digits have only six orders, which would leave most of a vector unused.
    if among == Among::AllNumbers && digits != Digits::Three {
        return digit_sets::sharpest(digits, candidates);
    }
    if pairs::are_few(digits, candidates)
        && let Some((count, member)) =
            pairs::fewest(&calls(digits, candidates, Among::Candidates), candidates, u8::MAX - 1)
    {
        let cutoff = count.checked_sub(1).filter(|_| among == Among::AllNumbers);
        let sharper = cutoff.and_then(|cutoff| {
            pairs::fewest(&calls(digits, candidates, among), candidates, cutoff)
        });
        return sharper.map_or(member, |(_, call)| call);
    }
    let (calls, mut best) = (calls(digits, candidates, among), (u32::MAX, Number::BLANK));
    kernel::scan(&calls, candidates, &Squares::of(candidates), |indices, &(least, ref scores)| {
        if least <= best.0 {
            let tied = indices.zip(scores).filter(|&(_, &score)| score == least);
            best = tied.map(|(index, _)| (least, calls.get(index))).fold(best, Ord::min);
        }
    });
    best.1
}

fn calls(digits: Digits, candidates: &[Candidate], among: Among) -> Calls {
    match among {
        Among::AllNumbers => distinct_calls(digits, candidates, Hand::EMPTY),
        Among::Candidates => Calls::new(digits, candidates.iter().map(|c| c.number)),
    }
}

fn by_sizes(calls: &Calls, candidates: &[Candidate], keep: usize) -> Vec<Number> {
    let (mut kept, mut cutoff) = (Vec::new(), u32::MAX);
    kernel::scan(calls, candidates, &Squares::of(candidates), |indices, (least, scores)| {
        if *least > cutoff {
            return;
        }
        for (index, &score) in indices.zip(scores).filter(|&(_, &score)| score <= cutoff) {
            kept.push((score, calls.get(index)));
        }
        if kept.len() > 2 * keep {
            cutoff = kept.select_nth_unstable(keep.saturating_sub(1)).1.0;
            kept.truncate(keep);
        }
    });
    kept.sort_unstable();
    kept.into_iter().take(keep).map(|(_, call)| call).collect()
}

/// Returns the number of candidates left after `call`, summed over the secrets by weight, and
/// whether `call` is itself a candidate.
fn weighted_left(digits: Digits, call: Number, candidates: &[Candidate]) -> (u128, bool) {
    let (marks, mut parts) = (AnswerTable::of(call), [(0_u64, 0_u64); SLOTS]);
    for candidate in candidates {
        let (size, weight) = &mut parts[marks.slot(candidate.number)];
        *size += 1;
        *weight += candidate.weight;
    }
    let left = parts.iter().map(|&(size, weight)| u128::from(size) * u128::from(weight)).sum();
    (left, parts[hit_slot(digits)].0 > 0)
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::SmallRng};
    use strum::VariantArray;

    use super::*;
    use crate::solver::search::scoring::positions::random_position;

    #[test]
    fn the_pick_is_the_first_of_the_ranking_however_it_is_found() {
        let rng = &mut SmallRng::seed_from_u64(1);
        for &digits in Digits::VARIANTS.iter().cycle().take(90) {
            let left = candidates::equally_likely(&random_position(digits, 3..120, rng));
            for among in [Among::AllNumbers, Among::Candidates] {
                assert_eq!(pick(digits, &left, among), rank(digits, &left, among, 1)[0]);
            }
        }
    }
}
