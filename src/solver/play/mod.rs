//! Playing a duel to win: the opponents, hints, the review, and series that measure them.
//!
//! Everything here is synchronous. Only [`Series::play`] and [`train`] use more than the calling
//! thread.

mod casual;
mod contender;
mod defence;
mod dice;
mod disguise;
mod edge;
mod hint;
mod master;
mod opponent;
mod player;
mod race;
mod review;
mod series;
mod shortlist;
mod steady;
#[cfg(test)]
mod tests;
mod totals;

pub use contender::Contender;
pub use dice::Dice;
pub use edge::first_seat_score;
pub use hint::{Hint, duel_hint, puzzle_hint};
pub use master::{expected_score, train};
pub use opponent::{choose_hand, choose_move, choose_secret, random_secret};
pub use player::{Hands, Player};
pub use race::Book;
pub use review::{Judgement, Review, Reviewed, Summary, review_duel, review_puzzle};
pub use series::Series;
pub use totals::{Showing, Totals, Use};
