//! What a tournament's host can do to it.

mod commands;
mod powers;
mod results;

pub use commands::HostCommand;
pub(super) use powers::check_host;
