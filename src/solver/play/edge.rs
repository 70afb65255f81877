//! What calling first is worth.

use crate::rules::Rules;

/// The first player's expected score, a win counting 1 and a draw 0.5.
pub fn first_seat_score(rules: Rules) -> f64 {
    if rules.reply { 0.5 } else { 2.0 / 3.0 }
}
