//! Parses the command line and runs the chosen command. With no command, it runs the Discord bot.

mod arena;
mod backup;
mod bot;
mod doctor;
mod engine;
mod licenses;
mod monitor;
mod options;
mod output;
mod play;
mod problems;
mod progress;
mod screens;
mod search;
mod supervisor;
mod table;
mod transfer;
mod web;

use std::{io::Write, path::PathBuf, process::ExitCode};

use anyhow::Result;
use clap::Parser;

const ABOUT: &str =
    concat!(env!("CARGO_PKG_DESCRIPTION"), ".\nWith no command, numeron runs the Discord bot.");

const SETTINGS: &str = "\
Settings come from the environment, then from .env in the working folder:
  DISCORD_TOKEN                The bot's token
  DATABASE_URL                 A SQLite file, or postgres://… [default: sqlite://numeron.db]
  DISCORD_API_URL              A REST proxy or a stand-in, to use instead of discord.com
  NUMERON_TIMEZONE             Where the daily puzzle turns at midnight [default: UTC]
  NUMERON_PRIVACY_URL          Your privacy statement, which the help links to
  NUMERON_RETENTION_DAYS       How long a server's data outlasts the bot there [default: 30]
  NUMERON_REQUESTS_PER_SECOND  The limit that Discord gives this bot [default: 50]
  NUMERON_LEASE_SECONDS        PostgreSQL: how long a silent process keeps shards [default: 10]
  NUMERON_METRICS_ADDR         Serve /healthz and /metrics on this address [default: off]
  NUMERON_WEB_ADDR             Serve the board on this address, beside the bot [default: off]
  NUMERON_PUBLIC_URL           The address at which players reach that board
  NUMERON_WEB_GUESTS           Let people without Discord play there [default: false]
  NUMERON_BEHIND_PROXY         Take the client's address from X-Forwarded-For [default: false]
  DISCORD_CLIENT_SECRET        Lets people open the board as an Activity
  RUST_LOG                     The log filter [default: info]";

#[derive(Parser)]
#[command(version, about = ABOUT, after_help = SETTINGS)]
#[command(mut_subcommand("regenerate", |command| command.hide(true)))]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

// The help lists the commands in this order: for players, for operators, for analysts, and for
// translators. Those that only rebuild the shipped tables are hidden, as is `regenerate` above.
#[derive(clap::Subcommand)]
enum Command {
    /// Play against the bot in this terminal, with no token
    Play(play::Play),
    Web(web::Web),

    Doctor(doctor::Doctor),
    /// Copy the database, also while the bot runs
    Backup {
        /// The copy, which must not exist yet
        file: PathBuf,
    },
    /// Copy the database into an empty SQLite or PostgreSQL one. Stop the bot first
    Transfer {
        /// Such as postgres://user:password@host/numeron or sqlite://numeron.db
        url: String,
    },
    /// Print the licences of the crates, fonts and data in this program
    Licenses,

    #[command(flatten)]
    Search(search::Command),
    Problems(problems::Problems),
    Race(arena::Race),
    Arena(arena::Arena),
    Exploit(arena::Exploit),
    Engine(engine::Options),

    Screens(screens::Screens),

    #[command(hide = true)]
    Train(arena::Train),
    #[command(hide = true)]
    Settle(arena::Settle),
    #[command(hide = true)]
    Calibrate(arena::Calibrate),
    #[command(hide = true)]
    Refine(arena::Refine),
    #[command(hide = true)]
    Edges(arena::Edges),
}

pub fn run() -> ExitCode {
    let outcome = match Cli::parse().command {
        None => supervisor::restart_after_eviction(bot::run),
        Some(Command::Play(play)) => play.run(),
        Some(Command::Web(web)) => {
            supervisor::restart_after_eviction(async |term| web.run(term).await)
        }
        Some(Command::Search(command)) => command.run(),
        Some(Command::Problems(problems)) => problems.run(),
        Some(Command::Screens(screens)) => screens.run(),
        Some(Command::Arena(arena)) => arena.run(),
        Some(Command::Engine(engine)) => engine.run(),
        Some(Command::Exploit(exploit)) => exploit.run(),
        Some(Command::Edges(edges)) => edges.run(),
        Some(Command::Race(race)) => race.run(),
        Some(Command::Train(train)) => train.run(),
        Some(Command::Settle(settle)) => settle.run(),
        Some(Command::Calibrate(calibrate)) => calibrate.run(),
        Some(Command::Refine(refine)) => refine.run(),
        Some(Command::Doctor(doctor)) => block_on(doctor.run()),
        Some(Command::Backup { file }) => block_on(backup::run(&file)),
        Some(Command::Transfer { url }) => transfer::run(&url),
        Some(Command::Licenses) => licenses::run(),
    };
    let Err(error) = outcome else { return ExitCode::SUCCESS };
    let _ = writeln!(std::io::stderr(), "numeron: {error:#}");
    ExitCode::FAILURE
}

/// Runs `work` on a new runtime. Afterwards it does not wait for blocking tasks, such as a solver
/// search whose result nobody needs any more.
fn block_on(work: impl Future<Output = Result<()>>) -> Result<()> {
    let runtime = tokio::runtime::Runtime::new()?;
    let outcome = runtime.block_on(work);
    runtime.shutdown_background();
    outcome
}

#[cfg(test)]
mod tests {
    use clap::{CommandFactory, error::ErrorKind};

    use super::*;

    #[test]
    fn the_help_lists_commands_for_players_then_operators_then_analysts() {
        let help = Cli::command().render_help().to_string();
        let rows = help.lines().skip_while(|&line| line != "Commands:").skip(1);
        let names: Vec<_> = rows.map_while(|row| row.split_whitespace().next()).collect();
        assert_eq!(
            names.join(" "),
            "play web doctor backup transfer licenses solve evaluate bound minimax problems race arena exploit engine screens help"
        );
    }

    #[test]
    fn the_unlisted_commands_still_have_their_own_help() {
        for name in ["train", "settle", "calibrate", "refine", "edges", "regenerate"] {
            let outcome = Cli::try_parse_from(["numeron", name, "--help"]);
            assert_eq!(
                outcome.err().map(|error| error.kind()),
                Some(ErrorKind::DisplayHelp),
                "{name}"
            );
        }
    }
}
