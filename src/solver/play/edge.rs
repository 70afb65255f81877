//! What calling first is worth.

use super::Book;
use crate::rules::{Digits, Items, Rules};

/// The first player's expected score when both play for the win, a win counting 1 and a draw 0.5.
///
/// It is exact for 3 digits without items. The rest is measured between two masters, by the
/// command in `docs/strategy.md`, and is to be measured again when the master changes.
pub fn first_seat_score(rules: Rules) -> f64 {
    // Plain, with the reply, with the fair start, and with both.
    let scores = match (rules.digits, rules.items) {
        (Digits::Three, Items::None) => return Book::shipped().first_seat_score(rules.reply),
        (Digits::Three, Items::All) => [0.691, 0.481, 0.514, 0.305],
        (Digits::Three, Items::Draft) => [0.599, 0.398, 0.546, 0.356],
        (Digits::Four, Items::None) => [0.676, 0.498, 0.676, 0.498],
        (Digits::Four, Items::All) => [0.668, 0.447, 0.483, 0.304],
        (Digits::Four, Items::Draft) => [0.624, 0.431, 0.618, 0.438],
        (Digits::Five, Items::None) => [0.679, 0.493, 0.679, 0.493],
        (Digits::Five, Items::All) => [0.597, 0.397, 0.568, 0.380],
        (Digits::Five, Items::Draft) => [0.567, 0.469, 0.575, 0.441],
    };
    scores[usize::from(rules.reply) + 2 * usize::from(rules.fair)]
}
