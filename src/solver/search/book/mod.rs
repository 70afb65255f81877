//! The opening books: the moves of `best` in the positions that take too long to search in play.
//!
//! A book is text. Each line is a position, indented one space further than the position before
//! it, and holds the step that leads there, the number of candidates, the move to play and the
//! calls that follow, summed over the candidates. A `~` marks a total that is not proven to be
//! the least. A line without indent starts a game, and names the items in hand instead of a step.

mod write;

use std::sync::OnceLock;

pub use write::write_book;

use super::{
    Question,
    candidates::{self, Cost},
    kit::Kit,
    number::{BLANK, Number, SAME_NAMES},
    position::Hunt,
    relabelling::{Order, Relabelling, orders},
};
use crate::rules::{Clue, Digits, Hand, Item};

const TEXTS: [&str; 3] = [include_str!("3.txt"), include_str!("4.txt"), include_str!("5.txt")];

/// What a book says about one position.
#[derive(Clone, Copy)]
pub struct Entry {
    pub question: Question,
    pub total: Cost,
    pub exact: bool,
}

/// A position, with those that follow it in the book.
struct Page {
    size: usize,
    entry: Entry,
    next: Vec<(Clue, Page)>,
}

/// Finds the position by its clues. A game of calls alone is also found under other names for
/// its digits and places, so any first call stays in the book.
pub fn look_up(hunt: Hunt<'_>) -> Option<Entry> {
    let used = hunt.clues.iter().filter_map(|clue| clue.item());
    let hand: Hand = hunt.kit.hand().iter().chain(used).collect();
    let (_, first) = games(hunt.digits).iter().find(|(held, _)| *held == hand)?;
    let renamable = hand.without(Item::Target).is_empty()
        && hunt.clues.iter().all(|clue| matches!(clue, Clue::Call(..)));
    let as_played = first.follow(hunt.clues).map(|page| (page, page.entry));
    let (page, entry) = as_played.or_else(|| {
        let orders = if renamable { orders(hunt.digits) } else { &[] };
        orders.iter().find_map(|&order| first.follow_renamed(hunt.clues, order))
    })?;

    let after_item = hunt.clues.last().is_some_and(|clue| clue.item().is_some());
    let fits = |number: Number| hunt.clues.iter().all(|clue| clue.fits(number.code()));
    let is_that_position = page.size == hunt.candidates.len()
        && hunt.kit == Kit::new(hunt.kit.hand(), !after_item)
        && candidates::is_uniform(hunt.candidates)
        && hunt.candidates.iter().all(|candidate| fits(candidate.number));
    is_that_position.then(|| Entry { total: entry.total * hunt.candidates[0].weight, ..entry })
}

impl Page {
    fn after(&self, clue: Clue) -> Option<&Self> {
        self.next.iter().find(|(step, _)| *step == clue).map(|(_, page)| page)
    }

    fn follow(&self, clues: &[Clue]) -> Option<&Self> {
        clues.iter().try_fold(self, |page, &clue| page.after(clue))
    }

    /// Follows calls that are the book's with the places in `order` and the digits renamed. The
    /// entry is in the player's terms.
    fn follow_renamed(&self, clues: &[Clue], order: Order) -> Option<(&Self, Entry)> {
        let (mut page, mut names) = (self, [None; BLANK as usize]);
        for &clue in clues {
            let (Clue::Call(played, answer), Question::Call(booked)) = (clue, page.entry.question)
            else {
                return None;
            };
            let reordered = Relabelling { order, names: SAME_NAMES }.apply(booked.into());
            for (digit, name) in reordered.digits().zip(Number::from(played).digits()) {
                if !names.contains(&Some(name)) {
                    names[usize::from(digit)].get_or_insert(name);
                }
                if names[usize::from(digit)] != Some(name) {
                    return None;
                }
            }
            page = page.after(Clue::Call(booked, answer))?;
        }
        // The digits that were never called are interchangeable.
        let mut spare = (0..BLANK).filter(|&name| !names.contains(&Some(name)));
        let mut relabelling = Relabelling { order, names: SAME_NAMES };
        for (slot, name) in relabelling.names.iter_mut().zip(names) {
            *slot = name.or_else(|| spare.next())?;
        }
        let question = relabelling.question(page.entry.question);
        Some((page, Entry { question, ..page.entry }))
    }
}

/// The first position of the game with each hand.
fn games(digits: Digits) -> &'static [(Hand, Page)] {
    static BOOKS: [OnceLock<Vec<(Hand, Page)>>; 3] = [const { OnceLock::new() }; 3];
    let index = digits.count() - 3;
    BOOKS[index].get_or_init(|| {
        let mut lines = TEXTS[index].lines().filter(|line| !line.starts_with('#')).peekable();
        read(&mut lines, 0).expect("the book was written by `numeron regenerate`")
    })
}

/// The positions with this indent that come next, each with the first word of its line.
fn read<'a, Label: std::str::FromStr>(
    lines: &mut std::iter::Peekable<impl Iterator<Item = &'a str>>,
    indent: usize,
) -> Option<Vec<(Label, Page)>> {
    let mut pages = Vec::new();
    while let Some(line) = lines.next_if(|line| line.len() - line.trim_start().len() == indent) {
        let mut words = line.split_whitespace();
        let (label, size) = (words.next()?.parse().ok()?, words.next()?.parse().ok()?);
        let (question, total) = (Question::read(words.next()?)?, words.next()?);
        let exact = !total.starts_with('~');
        let entry = Entry { question, total: total.trim_start_matches('~').parse().ok()?, exact };
        pages.push((label, Page { size, entry, next: read(lines, indent + 1)? }));
    }
    Some(pages)
}
