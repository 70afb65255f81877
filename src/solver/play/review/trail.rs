//! One player's hunt, measured in calls.

use std::collections::HashMap;

use super::Judgement;
use crate::{
    rules::{Clue, Digits, Hand},
    solver::{
        knowledge::Knowledge,
        search::{Advice, Budget, Position, Question, Valued, advise},
    },
};

/// Smaller differences are rounding, or lie within what a cut-short search can tell.
const NEGLIGIBLE: f64 = 0.005;

/// What the player knew at each point. Clues that told nothing are left out, so that a long game
/// of idle calls takes no more searches than a short one.
pub struct Trail {
    clues: Vec<Clue>,
    /// Before the first clue, and after each.
    known: Vec<Knowledge>,
}

/// A point of the trail, with what could be done there.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Point {
    clues: usize,
    hand: Hand,
    item_allowed: bool,
}

#[derive(Clone, Copy)]
pub struct Asked {
    question: Question,
    at: Point,
    /// Whether the question had more than one possible answer, or was sure to hit.
    telling: bool,
}

impl Trail {
    pub fn new(digits: Digits) -> Self {
        Self { clues: Vec::new(), known: vec![Knowledge::new(digits)] }
    }

    pub fn known(&self) -> &Knowledge {
        &self.known[self.clues.len()]
    }

    pub fn positions(&self) -> usize {
        self.known.len()
    }

    pub fn is_news(&self, clue: Clue) -> bool {
        matches!(clue, Clue::Shuffle | Clue::Change(..))
            || clue.is_hit()
            || !self.known().candidates().iter().all(|&code| clue.fits(code))
    }

    pub fn learn(&mut self, clue: Clue) {
        if self.is_news(clue) {
            self.known.push(self.known().learn(clue));
            self.clues.push(clue);
        }
    }

    /// Marks a question whose answer is the next clue to be learned.
    pub fn ask(&self, question: Question, hand: Hand, item_allowed: bool) -> Asked {
        let telling = self.is_news(question.clue(self.known().candidates()[0]));
        Asked { question, at: Point { clues: self.clues.len(), hand, item_allowed }, telling }
    }

    /// One judgement for each question. Each search may spend `budget`.
    pub fn judge(&self, asked: impl Iterator<Item = Asked>, budget: Budget) -> Vec<Judgement> {
        let key = |point: Point| Point {
            item_allowed: point.item_allowed && !point.hand.is_empty(),
            ..point
        };
        // The search that judges one question also tells how lucky the previous answer was.
        let mut best = HashMap::new();
        let mut search = |asked: Asked| {
            let advice = asked.telling.then(|| self.advice(asked.at, Some(asked.question), budget));
            best.extend(advice.as_ref().map(|advice| (key(asked.at), advice.best[0])));
            (asked, advice.and_then(|advice| advice.given))
        };
        let searched: Vec<_> = asked.map(&mut search).collect();
        let mut best_at = |point| -> Valued {
            *best.entry(key(point)).or_insert_with(|| self.advice(point, None, budget).best[0])
        };

        let judge = |(Asked { question, at, telling }, given): (Asked, Option<Valued>)| {
            let item = question.item();
            let next = Point {
                clues: at.clues + usize::from(telling),
                hand: item.map_or(at.hand, |item| at.hand.without(item)),
                item_allowed: item.is_none(),
            };
            let hit = telling && self.clues[at.clues].is_hit();
            let to_go = if hit { 0.0 } else { best_at(next).expected_calls };
            let actual = f64::from(item.is_none()) + to_go;
            let (expected, best) =
                (given.map_or(actual, |given| given.expected_calls), best_at(at));
            let (cost, luck) = (expected - best.expected_calls, expected - actual);
            match cost < NEGLIGIBLE {
                true => Judgement { best: question.into(), cost: 0.0, luck },
                false => Judgement { best: best.question.into(), cost, luck },
            }
        };
        searched.into_iter().map(judge).collect()
    }

    fn advice(&self, point: Point, given: Option<Question>, budget: Budget) -> Advice {
        let Point { clues, hand, item_allowed } = point;
        let (knowledge, clues) = (&self.known[clues], &self.clues[..clues]);
        advise(Position { knowledge, clues, hand, item_allowed }, 1, given, budget)
    }
}
