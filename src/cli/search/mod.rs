//! `numeron solve`, `numeron evaluate` and `numeron regenerate`.

mod evaluate;
mod progress;
mod regenerate;
mod solve;
mod table;

use std::num::NonZeroUsize;

use anyhow::Context;

use super::{options::on_threads, output};
use crate::rules::Digits;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the numbers that fit some steps, and the best moves from there
    Solve(solve::Options),
    /// Play a strategy against every secret
    Evaluate(evaluate::Options),
    /// Search an opening book from scratch
    Regenerate(regenerate::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let report = match self {
            Self::Solve(options) => options.run()?,
            Self::Evaluate(options) => options.run()?,
            Self::Regenerate(options) => options.run()?,
        };
        output::print(&report).context("cannot write the report")
    }
}

#[derive(clap::Args)]
struct Length {
    /// How many digits a number has: 3, 4 or 5
    #[arg(long, default_value_t, value_parser = parse_digits)]
    digits: Digits,
}

fn parse_digits(text: &str) -> Result<Digits, &'static str> {
    text.parse().ok().and_then(Digits::new).ok_or("a number has 3, 4 or 5 digits")
}

#[derive(clap::Args)]
struct Threads {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Threads {
    fn run<T: Send>(&self, work: impl FnOnce() -> T + Send) -> anyhow::Result<T> {
        on_threads(self.threads, work)
    }
}
