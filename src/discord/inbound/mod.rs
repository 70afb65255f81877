//! Handles what arrives from Discord. The router sorts each gateway event, `parse` turns an
//! interaction into a chat command, and a handler runs the command and answers it.

mod command_metrics;
mod direct_messages;
mod duplicates;
mod interactions;
mod membership;
mod order;
mod parse;
mod redelivery;
mod router;

pub use direct_messages::DmHandler;
pub use duplicates::DuplicateFilter;
pub use interactions::{InteractionHandler, ReplySender};
pub use order::CommandOrder;
pub use parse::{InteractionAction, ParsedInteraction, parse_interaction};
pub use router::EventRouter;
