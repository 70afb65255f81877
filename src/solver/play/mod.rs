//! Playing a duel to win: the opponents, hints and the review.
//!
//! Everything here is synchronous and runs on the calling thread.

mod edge;
mod hint;
mod opponent;
mod review;

pub use edge::first_seat_score;
pub use hint::{Hint, duel_hint, puzzle_hint};
pub use opponent::{choose_hand, choose_move, choose_secret};
pub use review::{Judgement, Review, Reviewed, Summary, review_duel, review_puzzle};
