//! Computes the opening books that the solver ships with, for `numeron regenerate`. The built-in
//! books are never consulted, so a new book does not depend on the old one.
//!
//! For each hand, starting from the position before any clue:
//!
//! 1. A search chooses the position's move.
//! 2. The candidates are split by their answers to that move, and each part is solved in turn.
//! 3. The parts' totals are added up, and the parts too small for the book are dropped.

use std::{cmp::Reverse, fmt};

use rayon::prelude::*;

use crate::{
    rules::{Code, Digits, Hand, Item},
    solver::search::{
        Budget, Question,
        book_building::{
            BookEntry, BookNode, Candidate, EVERY_CALL, InfoItems, Search, equally_likely,
        },
    },
};

/// How many calls the built-in 5-digit book tried in each position. The other books tried them all.
const FIVE_DIGIT_BREADTH: usize = 40;

/// Computes the text of the book for `digits`, on the current rayon pool.
///
/// `breadth` is how many calls to try in each position, and `None` reproduces the built-in book.
/// `progress` is called with the fraction of all secrets that has just been solved.
pub fn write_book(
    digits: Digits,
    breadth: Option<usize>,
    progress: &(impl Fn(f64) + Sync),
) -> String {
    let (hands, least_size, usual_breadth) = match digits {
        Digits::Three => (every_hand(), 100, EVERY_CALL),
        Digits::Four => (four_digit_hands(), 50, EVERY_CALL),
        Digits::Five => (vec![Hand::EMPTY], 25, FIVE_DIGIT_BREADTH),
    };
    let all = equally_likely(Code::all(digits));
    let builder = BookBuilder {
        digits,
        breadth: breadth.unwrap_or(usual_breadth).max(1),
        least_size,
        on_solved: &|secrets| progress(secrets as f64 / (all.len() * hands.len()) as f64),
    };
    let game = |&hand: &Hand| {
        let node = builder.node(&all, InfoItems::new(hand, true));
        BookText { label: &hand, node: &node, indent: 0 }.to_string()
    };
    let games: String = hands.par_iter().map(game).collect();
    let option = breadth.map_or(String::new(), |breadth| format!(" --breadth {breadth}"));
    format!("# Written by `numeron regenerate --digits {digits}{option}`.\n{games}")
}

fn every_hand() -> Vec<Hand> {
    [Item::HighLow, Item::Slash, Item::Target].into_iter().fold(vec![Hand::EMPTY], |hands, item| {
        hands.iter().copied().chain(hands.iter().map(|hand| hand.with(item))).collect()
    })
}

/// Leaves out the hands with TARGET and no HIGH&LOW, for which the exact search takes too long.
fn four_digit_hands() -> Vec<Hand> {
    let is_quick = |hand: &Hand| hand.has(Item::HighLow) || !hand.has(Item::Target);
    every_hand().into_iter().filter(is_quick).collect()
}

struct BookBuilder<'a> {
    digits: Digits,
    breadth: usize,
    /// Positions with fewer candidates stay out of the book, since play can search them exactly.
    least_size: usize,
    /// Is called with the number of secrets that have just been solved.
    on_solved: &'a (dyn Fn(usize) + Sync),
}

impl BookBuilder<'_> {
    fn node(&self, candidates: &[Candidate], items: InfoItems) -> BookNode {
        let size = candidates.len();
        if size < self.least_size {
            (self.on_solved)(size);
            return BookNode {
                size,
                entry: self.search(candidates, items, EVERY_CALL),
                next: vec![],
            };
        }
        // Without items all first calls are equivalent, so the first is taken without a search. The
        // threads can then start on its parts at once.
        let (question, chosen_exactly) =
            if items == InfoItems::NO_ITEMS && size == Code::all(self.digits).len() {
                (Question::Call(candidates[0].number.code()), true)
            } else {
                let entry = self.search(candidates, items, self.breadth);
                (entry.question, entry.exact)
            };
        let split = question.split(self.digits, candidates);
        (self.on_solved)(usize::from(split.winner().is_some()));

        // The largest parts take longest, so they start first.
        let mut parts: Vec<_> = split.parts().collect();
        parts.sort_by_key(|part| Reverse(part.len()));
        let follow = |part: &[Candidate]| {
            (question.clue(part[0].number.code()), self.node(part, question.items_after(items)))
        };
        let mut next: Vec<_> = if size == Code::all(self.digits).len() {
            parts.into_iter().par_bridge().map(follow).collect()
        } else {
            parts.into_iter().map(follow).collect()
        };
        next.sort_by_key(|&(clue, _)| clue);

        let later = next.iter().map(|(_, node)| node.entry);
        let total =
            later.clone().fold(question.own_cost(candidates), |sum, entry| sum + entry.total);
        let exact = chosen_exactly && later.clone().all(|entry| entry.exact);
        next.retain(|(_, node)| node.size >= self.least_size);
        BookNode { size, entry: BookEntry { question, total, exact }, next }
    }

    fn search(&self, candidates: &[Candidate], items: InfoItems, breadth: usize) -> BookEntry {
        let mut search = Search::new(self.digits, breadth, Budget::UNLIMITED);
        let ranked = search.rank(candidates, items, 1).expect("the budget has no limit");
        BookEntry { question: ranked[0].0, total: ranked[0].1, exact: search.is_exact() }
    }
}

/// Prints a position and all those below it in the book's text format.
struct BookText<'a> {
    label: &'a dyn fmt::Display,
    node: &'a BookNode,
    indent: usize,
}

impl fmt::Display for BookText<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, node: BookNode { size, entry, next }, indent } = *self;
        let mark = if entry.exact { "" } else { "~" };
        writeln!(f, "{:indent$}{label} {size} {} {mark}{}", "", entry.question, entry.total)?;
        next.iter()
            .try_for_each(|(label, node)| BookText { label, node, indent: indent + 1 }.fmt(f))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_three_digit_book_is_what_the_search_writes() {
        assert_eq!(
            write_book(Digits::Three, None, &|_| ()),
            include_str!("../solver/search/book/3.txt")
        );
    }
}
