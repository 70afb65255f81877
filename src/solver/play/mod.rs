//! Playing a duel to win, and judging how well it was played.
//!
//! - [`opponents`] holds the bot's four levels. The strongest of them is in [`master`], which
//!   hands the 3-digit game without items to the exact solver in [`race`].
//! - [`ladder`] holds the characters of the ladder's stages.
//! - [`coach`] helps a player during a game, and [`review`] grades the moves afterwards.
//! - [`arena`] plays many duels between two players, to measure their strength.
//!
//! Everything here is synchronous, and only [`Series::play`] uses more than the calling thread.
//! `docs/strategy.md` explains the methods and gives the measurements.

mod arena;
mod coach;
mod defence;
mod first_seat;
mod game_rng;
mod hands;
mod ladder;
pub mod master;
mod opponents;
mod race;
mod review;
#[cfg(test)]
mod tests;

pub use arena::{
    BuiltInPlayer, ItemUse, Player, PlayerTotals, Series, Totals, Trick, TrickKind, TrickPlayer,
};
pub use coach::{Analysis, Hint, Nudge, Retry, analyse, duel_hint, puzzle_hint};
pub use first_seat::{distinct_rules, first_seat_row_name, first_seat_score};
pub use game_rng::GameRng;
pub use hands::Hands;
pub use ladder::{Character, Habit, HabitReader, Stars, Strength, stage_series};
pub use master::{Master, OpponentModel, Situation};
pub use opponents::{choose_hand, choose_move, choose_secret, random_secret};
pub use race::{Book, Endgame, RaceChances, exact_race, is_race};
pub use review::{
    Better, DraftReview, Grade, HidingAdvice, Judgement, MistakeKind, Reason, Review, Reviewed,
    SecretStrength, Source, Summary, Topic, review_duel, review_puzzle,
};
