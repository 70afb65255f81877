//! Searches a book from scratch. Nothing here reads the books that are built in.

use std::{cmp::Reverse, fmt};

use rayon::prelude::*;

use super::{Entry, Page};
use crate::{
    rules::{Code, Digits, Hand, Item},
    solver::search::{
        Budget, Question,
        candidates::{Candidate, equally_likely},
        kit::Kit,
        optimum::{EVERY_CALL, Search},
    },
};

/// The breadth of the 5-digit book that is built in. The others are exact.
const FIVE_DIGIT_BREADTH: usize = 16;

/// The text of the book for `digits`, worked out on the current rayon pool.
///
/// `breadth` is how many calls to try in each position, and `None` gives the book that is built
/// in. `progress` is told of the share of the secrets that has just been settled.
pub fn write_book(
    digits: Digits,
    breadth: Option<usize>,
    progress: &(impl Fn(f64) + Sync),
) -> String {
    let (hands, least_size, usual_breadth) = match digits {
        Digits::Three => (every_hand(), 100, EVERY_CALL),
        Digits::Four => (vec![Hand::EMPTY], 50, EVERY_CALL),
        Digits::Five => (vec![Hand::EMPTY], 25, FIVE_DIGIT_BREADTH),
    };
    let all = equally_likely(Code::all(digits));
    let author = Author {
        digits,
        breadth: breadth.unwrap_or(usual_breadth).max(1),
        least_size,
        settled: &|secrets| progress(secrets as f64 / (all.len() * hands.len()) as f64),
    };
    let game = |&hand: &Hand| {
        let page = author.page(&all, Kit::new(hand, true));
        Lines { label: &hand, page: &page, indent: 0 }.to_string()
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

struct Author<'a> {
    digits: Digits,
    breadth: usize,
    /// Smaller positions are left to an exact search in play.
    least_size: usize,
    settled: &'a (dyn Fn(usize) + Sync),
}

impl Author<'_> {
    fn page(&self, candidates: &[Candidate], kit: Kit) -> Page {
        let size = candidates.len();
        if size < self.least_size {
            (self.settled)(size);
            return Page { size, entry: self.search(candidates, kit, EVERY_CALL), next: vec![] };
        }
        // All first calls are alike, and not searching them lets the threads share the parts.
        let (question, chosen_exactly) =
            if kit == Kit::NO_ITEMS && size == Code::all(self.digits).len() {
                (Question::Call(candidates[0].number.code()), true)
            } else {
                let entry = self.search(candidates, kit, self.breadth);
                (entry.question, entry.exact)
            };
        let split = question.split(self.digits, candidates);
        (self.settled)(usize::from(split.winner().is_some()));

        // The largest parts take longest, so they start first.
        let mut parts: Vec<_> = split.parts().collect();
        parts.sort_by_key(|part| Reverse(part.len()));
        let follow = |part: &[Candidate]| {
            (question.clue(part[0].number.code()), self.page(part, question.leads_to(kit)))
        };
        let mut next: Vec<_> = if size == Code::all(self.digits).len() {
            parts.into_iter().par_bridge().map(follow).collect()
        } else {
            parts.into_iter().map(follow).collect()
        };
        next.sort_by_key(|&(clue, _)| clue);

        let later = next.iter().map(|(_, page)| page.entry);
        let total = later.clone().fold(question.price(candidates), |sum, entry| sum + entry.total);
        let exact = chosen_exactly && later.clone().all(|entry| entry.exact);
        next.retain(|(_, page)| page.size >= self.least_size);
        Page { size, entry: Entry { question, total, exact }, next }
    }

    fn search(&self, candidates: &[Candidate], kit: Kit, breadth: usize) -> Entry {
        let mut search = Search::new(self.digits, breadth, Budget::UNLIMITED);
        let ranked = search.rank(candidates, kit, 1).expect("the budget has no limit");
        Entry { question: ranked[0].0, total: ranked[0].1, exact: search.is_exact() }
    }
}

/// A page and those after it, as the book's text.
struct Lines<'a> {
    label: &'a dyn fmt::Display,
    page: &'a Page,
    indent: usize,
}

impl fmt::Display for Lines<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { label, page: Page { size, entry, next }, indent } = *self;
        let mark = if entry.exact { "" } else { "~" };
        writeln!(f, "{:indent$}{label} {size} {} {mark}{}", "", entry.question, entry.total)?;
        next.iter().try_for_each(|(label, page)| Lines { label, page, indent: indent + 1 }.fmt(f))
    }
}
