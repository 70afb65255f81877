//! Turns an interaction's JSON into a chat command. Nothing here waits or sends a request.

mod action;
mod components;
mod daily;
mod host_commands;
mod interaction;
mod setup;
mod slash_command;
mod training;

pub use action::InteractionAction;
pub use interaction::{ParsedInteraction, parse_interaction};
