//! The Discord front end. It turns interactions and DMs into chat commands, and screens into
//! messages.
//!
//! Data flows through the folders in this order:
//!
//! 1. `gateway` holds the WebSocket connections on which Discord's events arrive.
//! 2. `inbound` parses each event, runs its command and answers it.
//! 3. `outbound` watches the app's commits, and queues and delivers the messages that they owe.
//! 4. `render` turns a screen into the JSON of a message.
//! 5. `rest` sends every HTTP request, within Discord's rate limits.
//!
//! `runtime` connects those parts for each partition that this process holds. `setup` has the
//! requests made at start-up, and `directory` answers the web board's questions about Discord.
//! `samples` shows what would be sent for a sample of each screen, and `doctor` tries all of
//! these parts against Discord itself.

mod directory;
pub mod doctor;
mod error;
mod gateway;
mod inbound;
mod outbound;
mod permissions;
mod place;
mod reachability;
mod render;
mod rest;
mod runtime;
mod samples;
mod setup;
mod storage;
mod tasks;
mod wire;

pub use directory::DiscordDirectory;
pub use rest::RestClient;
pub use runtime::{Dependencies, serve};
pub use samples::sample_text;
pub use setup::{Identity, check_gateway, command_differences, fetch_identity};
pub use storage::DiscordStorage;
