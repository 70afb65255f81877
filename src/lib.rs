//! The inside of the `numeron` program. `docs/architecture.md` is the map.
//!
//! **This library is no interface.** It exists so that the binary, the benchmarks and the tests
//! can share code, and any part of it may change in any release.
#![doc(hidden)]

pub mod app;
mod chat;
pub mod cli;
pub mod competition;
mod config;
mod discord;
mod engine;
mod logging;
mod metrics;
pub mod model;
pub mod rules;
pub mod solver;
pub mod store;
mod terminal;
mod web;
