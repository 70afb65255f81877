//! How the bot copes with Discord's limits, failures and unusual events.

mod direct_messages;
mod edge_cases;
mod failing_discord;
mod foreign;
pub mod languages;
mod limits;
mod locked_threads;
mod many_players;
mod removals;
