//! What results add up to. Like the rules, it has no I/O, clock or chance.

mod rating;

pub use rating::{PAIR_LIMIT, PAIR_WINDOW, Rating, RatingChange};
