//! The game as a service: checked requests go in, and views and committed changes come out.
//!
//! Each folder is one feature, with its types, its rules and its SQL side by side. `commit` is how
//! any of them stores and publishes a change, and `app.rs` wires them together. Nothing here knows
//! how a front end talks to its users, or in which words.

pub mod achievements;
mod app;
pub mod blocks;
pub mod cluster;
pub mod commit;
pub mod common;
pub mod dares;
pub mod games;
pub mod home;
mod jobs;
pub mod ladder;
pub mod my_games;
pub mod players;
pub mod queue;
pub mod ratings;
pub mod seasons;
pub mod servers;
pub mod setup;
pub mod sharing;
pub mod solo;
mod startup;
#[cfg(test)]
pub mod tests;
pub mod tournaments;
pub mod training;

pub use app::App;
pub use common::*;
pub use startup::{DatabaseReport, check_database};
