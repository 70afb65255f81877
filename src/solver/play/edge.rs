//! What calling first is worth.

use super::Book;
use crate::rules::{Digits, Items, Rules};

/// The first player's expected score when both play for the win, a win counting 1 and a draw 0.5.
///
/// It is exact for 3 digits without items. The rest is measured between two masters, by the
/// command in `docs/strategy.md`, and is to be measured again when the master changes.
pub fn first_seat_score(rules: Rules) -> f64 {
    let [sudden, with_reply] = match (rules.digits, rules.items) {
        (Digits::Three, Items::None) => return Book::shipped().first_seat_score(rules.reply),
        _ => [2.0 / 3.0, 0.5],
    };
    if rules.reply { with_reply } else { sudden }
}
