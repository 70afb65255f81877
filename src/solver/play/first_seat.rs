//! Looks up the advantage of calling first under each set of rules. Ratings allow for it.

use std::{collections::HashMap, sync::LazyLock};

use strum::VariantArray;

use super::race::Book;
use crate::rules::{Digits, Items, Rules};

/// The first player's score by row name, from the table that `numeron edges` wrote.
static SHIPPED: LazyLock<HashMap<&str, f64>> = LazyLock::new(|| {
    let lines = include_str!("edges.txt").lines().filter(|line| !line.starts_with('#'));
    let read = |line: &'static str| {
        let (rules, figures) = line.split_once(':')?;
        Some((rules, figures.split_whitespace().next()?.parse().ok()?))
    };
    lines.map(read).collect::<Option<_>>().expect("the table is well formed")
});

/// Returns the first player's expected score when both play to win, where a win counts 1 and a draw
/// 0.5. The figure is exact for 3 digits without items, and otherwise measured between two masters.
pub fn first_seat_score(rules: Rules) -> f64 {
    if (rules.digits, rules.items) == (Digits::Three, Items::None) {
        return Book::shipped().first_seat_score(rules.reply);
    }
    // The fair start only forbids an item, so the table has no row for it in games without items.
    let fair = rules.fair && rules.items != Items::None;
    SHIPPED[first_seat_row_name(Rules { fair, ..rules }).as_str()]
}

/// Returns the label of the row for these rules in `edges.txt`, such as `3 all fair`.
pub fn first_seat_row_name(Rules { digits, items, reply, fair, extra_item }: Rules) -> String {
    let [fair, extra, reply] = [(fair, " fair"), (extra_item, " extra"), (reply, " reply")]
        .map(|(on, word)| if on { word } else { "" });
    format!("{digits} {items}{fair}{extra}{reply}")
}

/// Lists every combination of rules, except the fair start without items, which changes nothing.
/// A draft with the fair start is listed with and without the extra item, because a stored game that
/// lacks it may still have to be rated.
pub fn distinct_rules() -> impl Iterator<Item = Rules> {
    let starts = [(false, false), (true, false), (true, true)];
    let all = Digits::VARIANTS.iter().flat_map(move |&digits| {
        Items::VARIANTS.iter().flat_map(move |&items| {
            starts.into_iter().flat_map(move |(fair, extra_item)| {
                [false, true].map(|reply| Rules { digits, items, reply, fair, extra_item })
            })
        })
    });
    all.filter(|rules| !rules.fair || rules.items != Items::None)
        .filter(|rules| !rules.extra_item || rules.for_a_new_game().extra_item)
}
