//! Numer0n on Discord and in the terminal. `docs/architecture.md` is the map.

mod app;
mod cli;
mod config;
mod discord;
mod id;
mod language;
mod logging;
mod monitor;
mod present;
mod rules;
mod solver;
mod store;
mod terminal;

fn main() -> std::process::ExitCode {
    cli::run()
}
