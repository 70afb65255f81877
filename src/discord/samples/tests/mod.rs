//! The samples of every language against Discord's limits, the snapshots, and the messages in use.

mod commands;
mod limits;
mod problems;
mod snapshots;
mod usage;
