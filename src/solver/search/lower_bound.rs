//! Proves a lower bound on the total calls without items, where the exact search would take too long.
//!
//! All first calls are equivalent. So the bound is one call for each secret, plus a bound for each
//! answer to that call.

use rayon::prelude::*;

use super::{
    model::{Candidate, InfoItems, Question, equally_likely},
    optimum::{Budget, EVERY_CALL, Search},
};
use crate::rules::{Code, Digits};

/// Returns a total that no strategy can beat. `millis` is the work to spend, as for [`Budget::millis`],
/// and each answer gets a share by its number of candidates. The search runs on the current rayon
/// pool, and `progress` is called with the number of secrets whose answer has just been done.
pub fn lower_bound(digits: Digits, millis: u64, progress: &(impl Fn(usize) + Sync)) -> u64 {
    let all = equally_likely(Code::all(digits));
    let first_call = Question::Call(all[0].number.code());
    let split = first_call.split(digits, &all);
    let floor = |part: &[Candidate]| {
        let budget = Budget::millis(millis.saturating_mul(part.len() as u64) / all.len() as u64);
        let floor = Search::new(digits, EVERY_CALL, budget).floor(part, InfoItems::NO_ITEMS);
        progress(part.len());
        floor
    };
    let later: u64 = Vec::from_iter(split.parts()).into_par_iter().map(floor).sum();
    first_call.own_cost(&all) + later
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bound_rises_with_the_work_up_to_the_optimum() {
        let bounds =
            [0, 1, 4, 16, 10_000].map(|millis| lower_bound(Digits::Three, millis, &|_| ()));
        assert!(bounds.is_sorted() && bounds[0] < bounds[3], "{bounds:?}");
        assert_eq!(bounds[4], 3575);
        assert!((25_000..=26_274).contains(&lower_bound(Digits::Four, 300, &|_| ())));
    }
}
