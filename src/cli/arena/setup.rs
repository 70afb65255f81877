//! The options that `arena` and `exploit` share: who plays, and by which rules.

use std::{str::FromStr, time::Duration};

use anyhow::Result;

use crate::{
    cli::options::{Length, Threads},
    engine::Program,
    rules::{BySeat, Hand, Items, Rules},
    solver::play::{BuiltInPlayer, Player},
};

/// A player as it is named on the command line.
#[derive(Clone, Debug)]
pub enum PlayerArg {
    BuiltIn(BuiltInPlayer),
    /// The command that starts an outside program.
    Outside(String),
}

impl FromStr for PlayerArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text.strip_prefix("engine:") {
            Some(command) => Ok(Self::Outside(command.into())),
            None => text.parse().map(Self::BuiltIn).map_err(|e| format!("{e}; or engine:COMMAND")),
        }
    }
}

/// The value of `--items`: a fixed hand, or `None` for a draft.
#[derive(Clone, Copy, Debug)]
pub struct ItemsArg(pub Option<Hand>);

impl FromStr for ItemsArg {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        match text {
            "draft" => Ok(Self(None)),
            _ => text.parse().map(|hand| Self(Some(hand))).map_err(|e| format!("{e}; or draft")),
        }
    }
}

#[derive(Debug, clap::Args)]
pub struct Setup {
    #[command(flatten)]
    length: Length,
    /// Give the second player one last turn after the first has hit
    #[arg(long)]
    reply: bool,
    /// The fair start: no item on the first turn; a fourth item in a draft; without items, the last turn
    #[arg(long)]
    fair: bool,
    /// How long an outside program may take for one answer, its start included
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    /// The same seed gives the same games, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    pub seed: u64,
    #[command(flatten)]
    pub threads: Threads,
}

impl Setup {
    /// Returns the rules for a series in which the players are dealt `hands`.
    pub fn rules(&self, hands: BySeat<Option<Hand>>) -> Rules {
        let items = match (hands.host, hands.guest) {
            (Some(Hand::EMPTY), Some(Hand::EMPTY)) => Items::None,
            (Some(_), Some(_)) => Items::All,
            _ => Items::Draft,
        };
        let rules =
            Rules { digits: self.length.digits, items, reply: self.reply, ..Rules::default() };
        if self.fair { rules.made_fair() } else { rules }
    }

    /// Creates the player that a command-line argument names.
    pub fn player(&self, argument: &PlayerArg) -> Result<Box<dyn Player>> {
        Ok(match argument {
            PlayerArg::BuiltIn(player) => Box::new(*player),
            PlayerArg::Outside(command) => Box::new(Program::new(command, self.time_limit)?),
        })
    }
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("a time is a number of seconds above 0, such as 0.5")
}
