//! Finds one secret in the fewest calls, by simple strategies or by exact search. `docs/solver.md`
//! explains the methods.
//!
//! | To | Use |
//! |---|---|
//! | describe what a player knows and holds | [`Position`] |
//! | play a named strategy | [`Strategy::pick`] |
//! | rank the moves for a hint, or value one for a review | [`advise`] with a [`Budget`] |
//! | find the calls that split the candidates best | [`sharpest_calls`] |
//! | see how one call splits the candidates | [`Partition`] |
//! | play a strategy against every secret | [`Run::evaluate`] |
//! | prove that no strategy beats some total | [`lower_bound`] |
//! | solve the game of hider against seeker | [`minimax`] |
//! | count the calls that the strategy `best` needs for a secret | [`par`] |
//!
//! A [`Question`] is a move that asks about the secret: a call, HIGH&LOW, SLASH or TARGET. DOUBLE,
//! SHUFFLE and CHANGE matter only in a duel, and are never chosen here.
//!
//! All of these give the same result every time, and keep nothing between calls but a few fixed
//! tables. [`Run::evaluate`] and [`lower_bound`] use the current rayon pool, and the others use the
//! caller's thread.

mod advice;
mod book;
mod evaluation;
mod lower_bound;
mod minimax;
mod model;
mod optimum;
mod scoring;
mod strategy;
mod symmetry;
#[cfg(test)]
mod tests;

pub use advice::{Advice, ValuedMove, advise, par};

pub use evaluation::{Evaluation, Playout, Run};
pub use lower_bound::lower_bound;
pub use minimax::{Certificate, minimax};
pub use model::{AnswerTable, Number, Position, Question, SLOTS};
pub use optimum::{Budget, scramble};
pub use scoring::{Among, CallSampler, Partition, best_candidate_splits, sharpest_calls};
pub use strategy::Strategy;
pub use symmetry::{Relabelling, calls_up_to_symmetry, with_random_relabelling};

/// The parts of the search that `lab` needs to compute an opening book.
pub(crate) mod book_building {
    pub use super::{
        book::{BookEntry, BookNode},
        model::{Candidate, InfoItems, equally_likely},
        optimum::{EVERY_CALL, Search},
    };
}
