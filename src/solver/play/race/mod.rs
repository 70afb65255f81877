//! Solves the "race" exactly: the duel with 3 digits and no items, in which all secrets are equally
//! likely and both players play for the best chance to win.
//!
//! [`best_call`] is the entry point. It consults the opening [`book`] and otherwise runs the
//! [`search`], which takes its bounds from [`secret_sets`]. [`chances`] uses the same two for the
//! chances to win that players are shown.

mod answers;
mod best_call;
mod book;
mod chances;
mod endgame;
mod hit_curve;
mod search;
mod secret_sets;
#[cfg(test)]
mod tests;

pub use best_call::{exact_call, exact_race, is_race};
pub use book::Book;
pub use chances::RaceChances;
pub use endgame::Endgame;
