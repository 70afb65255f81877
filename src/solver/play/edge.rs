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
        (Digits::Three, Items::All) => [0.691, 0.481],
        (Digits::Three, Items::Draft) => [0.599, 0.398],
        (Digits::Four, Items::None) => [0.676, 0.498],
        (Digits::Four, Items::All) => [0.668, 0.447],
        (Digits::Four, Items::Draft) => [0.624, 0.431],
        (Digits::Five, Items::None) => [0.679, 0.493],
        (Digits::Five, Items::All) => [0.597, 0.397],
        (Digits::Five, Items::Draft) => [0.567, 0.469],
    };
    if rules.reply { with_reply } else { sudden }
}
