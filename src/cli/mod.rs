//! The command line.

mod arena;

mod search;

use clap::Parser;

#[derive(Parser)]
#[command(version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

#[derive(clap::Subcommand)]
enum Command {
    #[command(flatten)]
    Search(search::Command),
}

pub fn run() -> anyhow::Result<()> {
    match Cli::parse().command {
        Command::Search(command) => command.run(),
    }
}
