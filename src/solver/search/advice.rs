//! Ranks the moves of a position within a budget of work.

use super::{
    Position, Question,
    candidates::{self, equally_likely},
    curve::{Curve, ESTIMATE_UNIT},
    greedy::{self, Among},
    position::Hunt,
    stage::Stage,
};
use crate::rules::{Code, Digit};

/// How much a search may do. It counts work, not time, so a search gives the same result on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

impl Budget {
    /// For a hint or a move in play.
    pub const HINT: Self = Self::millis(300);
    /// For one of the many moves of a review.
    pub const REVIEW: Self = Self::millis(50);

    /// The work that one 2 GHz core does in about this many milliseconds.
    pub const fn millis(millis: u64) -> Self {
        Self(millis.saturating_mul(1_000_000))
    }
}

/// A move with its worth.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Valued {
    pub question: Question,
    /// The calls to win from now on, this move included, with best play after it.
    pub expected_calls: f64,
    /// Whether `expected_calls` is proven, not estimated.
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Advice {
    /// Best first, and never empty. Moves that are the same by symmetry appear once.
    pub best: Vec<Valued>,
    /// The move that was asked about. It never beats the first of `best`.
    pub given: Option<Valued>,
}

/// Up to `keep` of the best moves, and the worth of `given`, which must be legal.
pub fn advise(
    position: Position<'_>,
    keep: usize,
    given: Option<Question>,
    _budget: Budget,
) -> Advice {
    position.with_hunt(|hunt| estimated(hunt, keep, given))
}

pub(super) fn best(hunt: Hunt<'_>) -> Question {
    estimated(hunt, 1, None).best[0].question
}

fn estimated(hunt: Hunt<'_>, keep: usize, given: Option<Question>) -> Advice {
    let Hunt { digits, candidates, stage, .. } = hunt;
    let value = |question: Question| {
        let curve = Curve::estimate(digits, question.leads_to(stage), candidates.len());
        let later: u64 = question.split(digits, candidates).parts().map(|p| curve.cost(p)).sum();
        let later = later as f64 / f64::from(ESTIMATE_UNIT) / candidates::weight(candidates) as f64;
        let expected_calls = later + f64::from(question.item().is_none());
        Valued { question, expected_calls, exact: false }
    };
    let calls = greedy::rank(digits, candidates, Among::AllNumbers, keep + 20);
    let items =
        [Question::HighLow, Question::Slash].into_iter().chain(Digit::all().map(Question::Target));
    let items =
        items.filter(|q| stage.item_allowed() && q.item().is_some_and(|i| stage.hand().has(i)));
    let calls = calls.into_iter().map(|call| Question::Call(call.code()));
    let mut best: Vec<_> = calls.chain(items).chain(given).map(value).collect();
    best.sort_by(|a, b| a.expected_calls.total_cmp(&b.expected_calls));
    best.truncate(keep.max(1));
    Advice { best, given: given.map(value) }
}

/// The calls that `best` needs, without items, to win against `secret`.
pub fn par(secret: Code) -> usize {
    let (digits, mut clues) = (secret.digits(), Vec::new());
    let mut left = Code::all(digits).to_vec();
    loop {
        let candidates = &equally_likely(&left);
        let clue =
            best(Hunt { digits, candidates, clues: &clues, stage: Stage::NO_ITEMS }).clue(secret);
        clues.push(clue);
        if clue.is_hit() {
            return clues.len();
        }
        left.retain(|&code| clue.fits(code));
    }
}
