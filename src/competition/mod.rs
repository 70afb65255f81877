//! Ratings, and the pairings and standings of tournaments. Nothing here does I/O, reads a clock or
//! draws at random.
//!
//! A [`Contest`] records a tournament's entrants and results. The functions in `pairing` work out
//! who plays next from that record, and those in `scoring` work out who is ahead.

mod contest;
mod pairing;
mod queue;
mod rating;
mod scoring;
#[cfg(test)]
mod tests;

pub use contest::{
    Contest, Entrant, Entry, Meeting, Pairing, PairingNo, PlannedMeeting, Presence, Side, System,
    Verdict,
};
pub use pairing::{
    BracketChange, Shortfall, arena_pairs, bracket_changes, has_next_round, has_room_for,
    late_meeting, next_round, owes_forfeits, planned_rounds, promised_rounds, shortfall,
    takes_latecomers,
};
pub use queue::{Seeker, queue_pairs};
pub use rating::{PAIR_LIMIT, PAIR_WINDOW, Rating, RatingChange};
pub use scoring::{StandingsRow, podium, standings, tables};
