//! Tests the search against a slow reference solver, and the opening books against the search.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};

use super::*;
use crate::{
    rules::{Clue, Code, Digit, Digits, Hand},
    solver::knowledge::Knowledge,
};

/// A slow solver that tries every move using only the rules: no bounds, symmetry or vector code.
struct Reference<'a> {
    knowledge: &'a Knowledge,
    /// The costs found so far. A key is the candidates as a bit set, the hand, and whether an item
    /// may be used.
    solved: HashMap<(u64, Hand, bool), f64>,
}

impl<'a> Reference<'a> {
    fn expected_calls(position: Position<'a>, question: Option<Question>) -> f64 {
        let Position { knowledge, hand, item_allowed, .. } = position;
        let mut reference = Self { knowledge, solved: HashMap::new() };
        let all = (1 << knowledge.candidates().len()) - 1;
        match question {
            Some(question) => reference.after(question, reference.split(all, question), hand),
            None => reference.least(all, hand, item_allowed),
        }
    }

    fn least(&mut self, set: u64, hand: Hand, item_allowed: bool) -> f64 {
        if set.is_power_of_two() {
            return self.members(set).map(|(_, (_, chance))| chance).sum();
        }
        if let Some(&cost) = self.solved.get(&(set, hand, item_allowed)) {
            return cost;
        }
        let mut least = f64::INFINITY;
        for question in legal(self.knowledge.digits(), hand, item_allowed) {
            let parts = self.split(set, question);
            if parts.len() > 1 {
                least = least.min(self.after(question, parts, hand));
            }
        }
        self.solved.insert((set, hand, item_allowed), least);
        least
    }

    fn after(&mut self, question: Question, parts: BTreeMap<Clue, u64>, hand: Hand) -> f64 {
        let cost = |(clue, part): (Clue, u64)| {
            let chance: f64 = self.members(part).map(|(_, (_, chance))| chance).sum();
            match question.item() {
                Some(item) => self.least(part, hand.without(item), false),
                None if clue.is_hit() => chance,
                None => chance + self.least(part, hand, true),
            }
        };
        parts.into_iter().map(cost).sum()
    }

    fn split(&self, set: u64, question: Question) -> BTreeMap<Clue, u64> {
        let mut parts = BTreeMap::new();
        for (index, (secret, _)) in self.members(set) {
            *parts.entry(question.clue(secret)).or_default() |= 1 << index;
        }
        parts
    }

    fn members(&self, set: u64) -> impl Iterator<Item = (usize, (Code, f64))> {
        self.knowledge.iter().enumerate().filter(move |(index, _)| set >> index & 1 == 1)
    }
}

fn legal(digits: Digits, hand: Hand, item_allowed: bool) -> impl Iterator<Item = Question> {
    let items = [Question::HighLow, Question::Slash].into_iter();
    let items = items.chain(Digit::all().map(Question::Target));
    let usable = move |item: &Question| item_allowed && item.item().is_some_and(|i| hand.has(i));
    items.filter(usable).chain(Code::all(digits).iter().copied().map(Question::Call))
}

/// Draws random clues, mostly calls and sometimes a CHANGE, until the number of candidates is
/// within `sizes`.
fn random_clues(
    digits: Digits,
    sizes: std::ops::RangeInclusive<usize>,
    rng: &mut SmallRng,
) -> (Knowledge, Vec<Clue>) {
    let (mut known, mut clues) = (Knowledge::new(digits), Vec::new());
    while !sizes.contains(&known.candidates().len()) {
        if known.candidates().len() < *sizes.start() {
            (known, clues) = (Knowledge::new(digits), Vec::new());
        }
        let secret = *known.candidates().choose(rng).unwrap();
        let place = digits.places().choose(rng).unwrap();
        let clue = match rng.random_range(0..4) {
            0 => Clue::Change(place, secret.at(place).class()),
            _ => Clue::call(secret, *Code::all(digits).choose(rng).unwrap()),
        };
        known = known.learn(clue);
        clues.push(clue);
    }
    (known, clues)
}

fn without_items<'a>(knowledge: &'a Knowledge, clues: &'a [Clue]) -> Position<'a> {
    Position { knowledge, clues, hand: Hand::EMPTY, item_allowed: true }
}

#[track_caller]
fn assert_close(found: f64, expected: f64, position: Position<'_>) {
    let Position { clues, hand, item_allowed, .. } = position;
    assert!(
        (found - expected).abs() < 1e-9,
        "{found} ≠ {expected}: {clues:?} {hand} {item_allowed}"
    );
}

#[test]
fn exact_figures_are_those_of_the_slow_reference() {
    let rng = &mut SmallRng::seed_from_u64(1);
    let cases = [(Digits::Three, 1..=9, 60), (Digits::Three, 10..=14, 6), (Digits::Four, 5..=7, 6)];
    for (digits, sizes, count) in cases {
        for _ in 0..count {
            let (knowledge, clues) = &random_clues(digits, sizes.clone(), rng);
            let hand = Hand::FULL.iter().filter(|_| rng.random_bool(0.4)).collect();
            let position = Position { knowledge, clues, hand, item_allowed: rng.random_bool(0.7) };
            let given = legal(digits, hand, position.item_allowed).choose(rng);
            let Advice { best, given } = advise(position, 2, given.as_slice(), Budget::UNLIMITED);

            let least = Reference::expected_calls(position, None);
            assert_close(best[0].expected_calls, least, position);
            for ValuedMove { question, expected_calls, exact } in [*best.last().unwrap(), given[0]]
            {
                assert!(exact);
                let expected = Reference::expected_calls(position, Some(question));
                assert_close(expected_calls, expected, position);
            }
        }
    }
}

#[test]
fn any_budget_gives_ordered_advice_and_calls_only_true_figures_exact() {
    let rng = &mut SmallRng::seed_from_u64(2);
    let mut kinds = BTreeSet::new();
    for _ in 0..12 {
        let (knowledge, clues) = &random_clues(Digits::Three, 30..=120, rng);
        let hand = Hand::FULL.iter().filter(|_| rng.random()).collect();
        let position = Position { knowledge, clues, hand, item_allowed: true };
        let given = legal(Digits::Three, hand, true).choose(rng);
        let truth = advise(position, 1, given.as_slice(), Budget::UNLIMITED);
        for millis in [0, 1, 5, 50] {
            let advice = advise(position, 3, given.as_slice(), Budget::millis(millis));
            let (best, given) = (advice.best[0], advice.given[0]);
            assert!(advice.best.is_sorted_by_key(|valued| valued.expected_calls));
            assert!(best.expected_calls <= given.expected_calls);
            for (found, truth) in [(best, truth.best[0]), (given, truth.given[0])] {
                if found.exact {
                    assert_close(found.expected_calls, truth.expected_calls, position);
                }
                kinds.insert(found.exact);
            }
        }
    }
    assert_eq!(kinds.len(), 2, "the budgets should lie on both sides of an exact search");
}

#[test]
fn the_book_is_followed_under_other_names() {
    let rng = &mut SmallRng::seed_from_u64(3);
    let mut checked = 0;
    for _ in 0..20 {
        let [secret, first] = *Code::all(Digits::Four).sample_array(rng).as_ref().unwrap();
        let mut clues = vec![Clue::call(secret, first)];
        loop {
            let knowledge = &Knowledge::after(Digits::Four, clues.iter().copied());
            let position = without_items(knowledge, &clues);
            if knowledge.candidates().len() < 50 {
                break;
            }
            // With no budget, only the book can be exact.
            let booked = advise(position, 1, &[], Budget::millis(0)).best[0];
            assert!(booked.exact, "{clues:?}");
            if knowledge.candidates().len() < 150 {
                let unbooked = without_items(knowledge, &[]);
                let searched = advise(unbooked, 1, &[booked.question], Budget::UNLIMITED);
                for valued in [searched.best[0], searched.given[0]] {
                    assert_close(valued.expected_calls, booked.expected_calls, position);
                }
                checked += 1;
            }
            clues.push(booked.question.clue(secret));
        }
    }
    assert!(checked > 0);
}

#[test]
fn the_book_is_left_when_the_clues_do_not_describe_the_candidates() {
    let booked = ["0123=0-1".parse().unwrap()];
    let knowledge = &Knowledge::after(Digits::Four, ["4567=0-1".parse().unwrap()]);
    let advice = advise(without_items(knowledge, &booked), 1, &[], Budget::millis(0));
    assert!(!advice.best[0].exact);
}

#[test]
fn par_with_four_and_five_digits_is_the_length_of_the_game_that_follows_the_advice() {
    for (secret, expected) in [("5831", 5), ("58316", 6)] {
        let (secret, mut clues) = (secret.parse::<Code>().unwrap(), Vec::<Clue>::new());
        while !clues.last().is_some_and(|clue| clue.is_hit()) {
            let knowledge = &Knowledge::after(secret.digits(), clues.iter().copied());
            let advice = advise(without_items(knowledge, &clues), 1, &[], Budget::HINT);
            clues.push(advice.best[0].question.clue(secret));
        }
        assert_eq!([par(secret), clues.len()], [expected; 2], "{secret}");
    }
}

#[test]
fn par_is_the_length_of_the_game_that_best_plays() {
    let run = Run { strategy: Strategy::Best, digits: Digits::Three, hand: Hand::EMPTY, seed: 0 };
    for game in run.evaluate(&|| ()).games().iter().step_by(7) {
        assert_eq!(par(game.secret), game.steps.len(), "{}", game.secret);
    }
}

#[test]
fn the_sharpest_call_leaves_the_fewest_on_average() {
    let rng = &mut SmallRng::seed_from_u64(4);
    for _ in 0..20 {
        let (knowledge, clues) = &random_clues(Digits::Three, 2..=300, rng);
        let left = |&call: &Code| Partition::new(knowledge, call).mean_left();
        for (among, calls) in [
            (Among::AllNumbers, Code::all(Digits::Three)),
            (Among::Candidates, knowledge.candidates()),
        ] {
            let least = calls.iter().map(left).fold(f64::INFINITY, f64::min);
            let sharpest = sharpest_calls(knowledge, among, 1)[0];
            assert_close(left(&sharpest), least, without_items(knowledge, clues));
        }
    }
}
