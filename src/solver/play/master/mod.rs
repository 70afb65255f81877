//! The master: the bot's strongest level, which plays for the best chance to win.
//!
//! A *candidate* is a number that a secret may still be, and a *score* is an expected result, where
//! a win counts 1 and a draw 0.5. To choose a move, [`Master`] does this:
//!
//! 1. Replays the board into a [`Situation`]: each player's [`belief`] about the other's secret,
//!    listed as a [`candidate_set`]. Its own prior comes from [`hiding`].
//! 2. Draws up a [`shortlist`] of promising calls, and adds its items.
//! 3. Tries each choice against every answer that it may get ([`lookahead`]).
//! 4. Sums up each resulting position ([`set_stats`], [`exposure`], [`features`]), and scores it
//!    with the value [`network`].
//!
//! The 3-digit game without items is solved exactly instead, in [`super::race`]. The network's
//! weights and the mixes of secrets come from self-play, in `lab::training`. So does a second set of
//! weights, which gives the chance to win that people see.

mod agent;
mod belief;
mod candidate;
mod candidate_set;
mod draft;
mod exposure;
mod features;
mod hiding;
mod lookahead;
mod network;
mod set_stats;
mod shortlist;
mod situation;

pub use agent::{Master, OpponentModel, best_of, to_move};
pub use features::Features;
pub use hiding::{HidingPolicy, MixKey};
pub use network::{Inputs, Network};
pub use situation::Situation;
