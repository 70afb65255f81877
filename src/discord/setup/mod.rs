//! What the bot asks of Discord before it plays: whose token it has, the registration of its slash
//! commands, and where the gateway is. `numeron doctor` makes the same checks.

mod application;
mod localisations;
mod slash_commands;

pub use application::{
    Identity, check_gateway, command_differences, fetch_gateway_info, fetch_identity,
    register_commands,
};
#[cfg(test)]
pub use slash_commands::all as all_commands;
