//! The one-sided game of 3 digits in which the hider wants the most calls and the seeker the fewest.
//!
//! A linear program finds the best mix of the seeker's plans so far, and the hider's mix against
//! those. The search then finds the best plan against that hider, and so on until the two bounds
//! meet. Early rounds search narrowly, and only an exact search counts for the lower bound.

mod certificate;

use microlp::{ComparisonOp, OptimizationDirection, Problem};

pub use self::certificate::Certificate;
use self::certificate::Plan;
use super::{
    Budget, Question,
    candidates::{self, Candidate},
    kit::Kit,
    optimum::{EVERY_CALL, Search},
};
use crate::rules::{Code, Digits, Hand};

/// Shares are whole numbers out of about this many, so that a certificate is replayed exactly.
const SHARES: f64 = 1e6;
/// How far each hider stays with the best one so far. The linear program's own swings wildly.
const STEADINESS: f64 = 0.8;
const BREADTHS: [usize; 4] = [1, 3, 9, EVERY_CALL];

/// Bounds on the game's value that are at most `gap` calls apart. `progress` is told them as they
/// narrow, the lower one being a guess until the end.
pub fn minimax(hand: Hand, gap: f64, mut progress: impl FnMut(f64, f64)) -> Certificate {
    let classes = Code::classes(Digits::Three).count();
    let (mut plans, mut hider) = (Vec::new(), vec![1.0 / classes as f64; classes]);
    let mut seeker = Vec::new();
    for breadth in BREADTHS {
        let (mut lower, mut trial) = (0.0, hider.clone());
        let gap = if breadth == EVERY_CALL { gap } else { gap / 2.0 };
        loop {
            let plan = best_plan(hand, &whole(&trial), breadth);
            let calls = plan.mean_calls().expect("the search's plan is whole");
            let value = calls.iter().zip(&trial).map(|(calls, share)| calls * share).sum();
            if value > lower {
                (lower, hider) = (value, trial);
            }
            plans.push((plan, calls));
            let (upper, reply);
            (upper, seeker, reply) = equilibrium(&plans);
            progress(lower.min(upper), upper);
            if upper - lower <= 0.9 * gap {
                break;
            }
            let between =
                |(best, reply): (&f64, f64)| STEADINESS * best + (1.0 - STEADINESS) * reply;
            trial = hider.iter().zip(reply).map(between).collect();
        }
    }
    let shares = seeker.into_iter().map(|share| (share * SHARES).round() as u64);
    let seeker = shares.zip(plans).filter(|(share, _)| *share > 0).map(|(share, it)| (share, it.0));
    Certificate { hand, hider: whole(&hider), seeker: seeker.collect() }
}

/// No class is left out altogether, so that each plan finds every secret.
fn whole(shares: &[f64]) -> Vec<u64> {
    shares.iter().map(|share| ((share * SHARES).round() as u64).max(1)).collect()
}

/// All secrets, each weighing what its class does.
fn weighed(hider: &[u64]) -> Vec<Candidate> {
    let classes: Vec<_> = Code::classes(Digits::Three).collect();
    let weigh = |&code: &Code| {
        let class = classes.binary_search(&code.class()).expect("every secret has a class");
        Candidate { number: code.into(), weight: hider[class] }
    };
    let mut all: Vec<_> = Code::all(Digits::Three).iter().map(weigh).collect();
    all.sort_by_key(|candidate| std::cmp::Reverse(candidate.weight));
    all
}

/// The mean calls of the best plan against `hider`, by an exact search.
fn least_calls(hand: Hand, hider: &[u64]) -> f64 {
    let (all, mut search) =
        (weighed(hider), Search::new(Digits::Three, EVERY_CALL, Budget::UNLIMITED));
    let (_, cost) = search.rank(&all, Kit::new(hand, true), 1).expect("the budget has no limit")[0];
    cost as f64 / candidates::weight(&all) as f64
}

fn best_plan(hand: Hand, hider: &[u64], breadth: usize) -> Plan {
    let mut search = Search::new(Digits::Three, breadth, Budget::UNLIMITED);
    let all = weighed(hider);
    Plan::playing(hand, |secrets: &[Code], kit| -> Question {
        let left: Vec<_> = all
            .iter()
            .filter(|it| secrets.binary_search(&it.number.code()).is_ok())
            .copied()
            .collect();
        search.rank(&left, kit, 1).expect("the budget has no limit")[0].0
    })
}

/// The value of the game in which the seeker has only `plans`, with the seeker's mix and the hider's.
fn equilibrium(plans: &[(Plan, Vec<f64>)]) -> (f64, Vec<f64>, Vec<f64>) {
    let mut program = Problem::new(OptimizationDirection::Minimize);
    let worst = program.add_var(1.0, (0.0, f64::INFINITY));
    let shares: Vec<_> = plans.iter().map(|_| program.add_var(0.0, (0.0, f64::INFINITY))).collect();
    program.add_constraint(shares.iter().map(|&share| (share, 1.0)), ComparisonOp::Eq, 1.0);
    let bound = |class: usize| {
        let calls = shares.iter().zip(plans).map(|(&share, (_, calls))| (share, calls[class]));
        program.add_constraint([(worst, -1.0)].into_iter().chain(calls), ComparisonOp::Le, 0.0)
    };
    let bounds: Vec<_> = (0..plans[0].1.len()).map(bound).collect();
    let solved = program.solve().ok().and_then(|outcome| outcome.into_solution().ok());
    let solution = solved.expect("a finite game has a value");
    let hider = bounds.into_iter().map(|bound| solution.dual(bound).unwrap_or_default().abs());
    let seeker = shares.into_iter().map(|share| solution[share].max(0.0));
    (solution.objective(), seeker.collect(), hider.collect())
}
