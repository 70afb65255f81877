//! Ranks the moves of a position within a budget of work.

use super::{
    Position, Question,
    book::{self, Entry},
    budget::{Budget, Spent},
    candidates::{self, Cost, equally_likely},
    curve::{Curve, ESTIMATE_UNIT},
    greedy::{self, Among},
    optimum::{EVERY_CALL, Search, distinct_items},
    position::Hunt,
    stage::Stage,
    symmetry::Symmetry,
};
use crate::rules::{Code, Digits};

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
///
/// All the moves are valued by the same search, the deepest that the budget allows, so the
/// differences between them mean something even where the figures are not exact.
pub fn advise(
    position: Position<'_>,
    keep: usize,
    given: Option<Question>,
    budget: Budget,
) -> Advice {
    position.with_hunt(|hunt| advice(hunt, keep.max(1), given, budget))
}

/// What the strategy `best` plays.
pub(super) fn best(hunt: Hunt<'_>) -> Question {
    let always_exact = hunt.digits == Digits::Three && candidates::is_uniform(hunt.candidates);
    let budget = if always_exact { Budget::UNLIMITED } else { Budget::HINT };
    advice(hunt, 1, None, budget).best[0].question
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

fn advice(hunt: Hunt<'_>, keep: usize, given: Option<Question>, budget: Budget) -> Advice {
    let symmetry =
        std::cell::LazyCell::new(|| Symmetry::of(hunt.digits, hunt.candidates, hunt.stage.hand()));
    let alike = |a: Question, b: Question| match (a, b) {
        (Question::Call(x), Question::Call(y)) if x != y => {
            symmetry.representative(x.into()) == symmetry.representative(y.into())
        }
        _ => a == b,
    };
    let booked = book::look_up(hunt).map(|Entry { question, total, exact }| Valued {
        question,
        expected_calls: mean(hunt, total),
        exact,
    });

    let only_move = hunt.clues.is_empty() && hunt.stage == Stage::NO_ITEMS;
    let mut moves = match booked {
        Some(booked)
            if (keep == 1 || only_move)
                && (booked.exact || budget != Budget::UNLIMITED)
                && given.is_none_or(|given| alike(given, booked.question)) =>
        {
            vec![booked]
        }
        _ => {
            let also: Vec<_> = booked.map(|b| b.question).into_iter().chain(given).collect();
            let mut moves = deepest(hunt, keep, &also, budget);
            if let Some(booked) = booked {
                anchor(&mut moves, booked);
            }
            moves
        }
    };
    moves.sort_by(|a, b| a.expected_calls.total_cmp(&b.expected_calls));

    let given = given.and_then(|question| {
        let valued = moves.iter().find(|valued| alike(valued.question, question))?;
        Some(Valued { question, ..*valued })
    });
    let mut best: Vec<Valued> = Vec::new();
    for valued in moves {
        if best.len() < keep && !best.iter().any(|kept| alike(kept.question, valued.question)) {
            best.push(valued);
        }
    }
    Advice { best, given }
}

/// The book comes from a longer search than the one that valued `moves`, unless that was exact.
/// So its move goes first, and the others keep their distance behind it.
fn anchor(moves: &mut Vec<Valued>, booked: Valued) {
    let index = moves.iter().position(|valued| valued.question == booked.question);
    let searched = moves.remove(index.expect("the book's move was valued"));
    if searched.exact {
        return moves.insert(0, searched);
    }
    for valued in moves.iter_mut() {
        let behind = (valued.expected_calls - searched.expected_calls).max(0.0);
        valued.expected_calls = booked.expected_calls + behind;
    }
    moves.insert(0, booked);
}

/// At least the `keep` best moves, and those of `also`. Half the budget goes to an exact search,
/// and if that fails, the other half to ever broader ones.
fn deepest(hunt: Hunt<'_>, keep: usize, also: &[Question], budget: Budget) -> Vec<Valued> {
    let mut exact = Search::new(hunt.digits, EVERY_CALL, budget.half());
    if let Ok(moves) = searched(hunt, keep, also, &mut exact) {
        return moves;
    }
    drop(exact);
    let (mut found, mut budget) = (None, budget.half());
    for breadth in (0..12).map(|doublings| 1 << doublings) {
        let mut search = Search::new(hunt.digits, breadth, budget);
        let Ok(moves) = searched(hunt, keep.max(3), also, &mut search) else { break };
        (found, budget) = (Some(moves), search.budget());
    }
    found.unwrap_or_else(|| estimated(hunt, keep, also))
}

fn searched(
    hunt: Hunt<'_>,
    keep: usize,
    also: &[Question],
    search: &mut Search,
) -> Result<Vec<Valued>, Spent> {
    let mut moves = search.rank(hunt.candidates, hunt.stage, keep)?;
    for &question in also {
        if moves.iter().all(|&(ranked, _)| ranked != question) {
            moves.push((question, search.value(hunt.candidates, hunt.stage, question)?));
        }
    }
    let exact = search.is_exact();
    let value = |(question, cost)| Valued { question, expected_calls: mean(hunt, cost), exact };
    Ok(moves.into_iter().map(value).collect())
}

/// Judges the moves by the sizes of their parts alone.
fn estimated(hunt: Hunt<'_>, keep: usize, also: &[Question]) -> Vec<Valued> {
    let Hunt { digits, candidates, stage, .. } = hunt;
    let value = |question: Question| {
        let curve = Curve::estimate(digits, question.leads_to(stage), candidates.len());
        let later: Cost = question.split(digits, candidates).parts().map(|p| curve.cost(p)).sum();
        let later = mean(hunt, later) / f64::from(ESTIMATE_UNIT);
        let expected_calls = mean(hunt, question.price(candidates)) + later;
        Valued { question, expected_calls, exact: false }
    };
    let calls = greedy::rank(digits, candidates, Among::AllNumbers, keep.saturating_add(20));
    let calls = calls.into_iter().map(|call| Question::Call(call.code()));
    let items = distinct_items(digits, candidates, stage);
    items.into_iter().chain(calls).chain(also.iter().copied()).map(value).collect()
}

fn mean(hunt: Hunt<'_>, cost: Cost) -> f64 {
    cost as f64 / candidates::weight(hunt.candidates) as f64
}
