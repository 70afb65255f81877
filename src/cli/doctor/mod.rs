//! `numeron doctor` checks each thing that the bot needs, and says how to fix what is wrong. With
//! `--channel` it also tries the bot's messages, threads and gateway session against Discord.

mod command;
mod public_address;
mod setup;

pub use command::Doctor;
