//! The commands that analyse how to find one secret in the fewest calls.

mod bound;
mod evaluate;
mod minimax;
mod regenerate;
mod rival;
mod solve;
mod steps;

use anyhow::Context;

use super::output;

#[derive(clap::Subcommand)]
pub enum Command {
    /// List the numbers that fit some steps, and the best moves from there
    Solve(solve::Options),
    /// Play a strategy against every secret
    Evaluate(evaluate::Options),
    /// Prove a lower bound on the calls that any strategy needs without items
    Bound(bound::Options),
    /// Solve the 3-digit game of a hider who wants to last against a seeker with items
    Minimax(minimax::Options),
    /// Search an opening book from scratch
    Regenerate(regenerate::Options),
}

impl Command {
    pub fn run(self) -> anyhow::Result<()> {
        let report = match self {
            Self::Solve(options) => options.run()?,
            Self::Evaluate(options) => options.run()?,
            Self::Bound(options) => options.run()?,
            Self::Minimax(options) => options.run()?,
            Self::Regenerate(options) => options.run()?,
        };
        output::print(&report).context("cannot write the report")
    }
}
