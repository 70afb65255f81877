//! Works out who plays whom next in a tournament. `rounds`, `arena`, `latecomers` and
//! `corrections` are the entry points.

mod arena;
mod corrections;
mod first_calls;
mod history;
mod knockout;
mod latecomers;
mod lookahead;
mod matching;
mod round_robin;
mod rounds;
mod swiss;

pub use arena::arena_pairs;
pub use corrections::{BracketChange, bracket_changes};
#[cfg(test)]
pub use history::histories;
pub use latecomers::{has_room_for, late_meeting, takes_latecomers};
pub use rounds::{
    Shortfall, has_next_round, next_round, owes_forfeits, planned_rounds, promised_rounds,
    shortfall,
};
