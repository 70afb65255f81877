//! The samples of every language against Discord's limits, the snapshots, and the messages in use.

mod commands;
#[path = "../../../../tests/loopback/limits/mod.rs"]
#[allow(dead_code, reason = "the fake Discord uses the rest of it")]
mod discord_limits;
mod limits;
mod problems;
mod snapshots;
mod usage;
