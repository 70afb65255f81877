//! How kind the answers were to a player. In a duel luck is measured in chance to win, and in a
//! puzzle in calls.

use crate::{
    rules::Seat,
    solver::play::{Review, Reviewed},
    view::{Localiser, plain, tenths},
};

/// A duel's luck is mentioned once it changes the chance to win by this much.
const NOTABLE_CHANCE: f64 = 0.1;
/// A puzzle's luck is mentioned once it saves or costs this many calls.
const NOTABLE_CALLS: f64 = 0.4;

/// Selects a message's variant: `good` from `threshold` up, `bad` from its negative down, and
/// `even` in between.
pub fn variant(figure: f64, threshold: f64) -> &'static str {
    match figure {
        _ if figure >= threshold => "good",
        _ if figure <= -threshold => "bad",
        _ => "even",
    }
}

/// Describes a player's luck over the whole game.
pub fn over_the_game(loc: Localiser, review: &Review, seat: Seat) -> String {
    let luck = review.players[seat].luck;
    if review.opening.is_some() {
        let swing = (100.0 * luck.abs()).round() as u8;
        plain!(loc, "review-luck-duel", luck = overall(review, seat), swing = swing)
    } else {
        let swing = tenths(luck.abs());
        plain!(loc, "review-luck", luck = overall(review, seat), swing = swing)
    }
}

/// Selects a message's variant for a player's luck over the whole game.
pub fn overall(review: &Review, seat: Seat) -> &'static str {
    let threshold = if review.opening.is_some() { NOTABLE_CHANCE } else { NOTABLE_CALLS };
    variant(review.players[seat].luck, threshold)
}

/// Calls a move's answer lucky or unlucky. `None` if it was neither.
pub fn of_answer(loc: Localiser, mv: &Reviewed) -> Option<String> {
    let luck = variant(mv.luck, if mv.chance.is_some() { NOTABLE_CHANCE } else { NOTABLE_CALLS });
    (luck != "even").then(|| plain!(loc, "review-answer", luck = luck))
}
