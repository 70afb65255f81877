//! `numeron settle`: rebalances how often the master chooses each kind of secret.

use std::{num::NonZeroUsize, path::PathBuf};

use crate::{
    cli::{options::Threads, output, progress},
    lab::training::settle,
    solver::play::Master,
};

/// Rebalance how often the master chooses each 3-digit secret, and write the whole table
#[derive(Debug, clap::Args)]
pub struct Settle {
    /// Where to write the table. A build reads src/solver/play/master/hiding.txt
    file: PathBuf,
    /// How long to play, in rounds of 250 games
    #[arg(long, value_name = "N", default_value = "720")]
    rounds: NonZeroUsize,
    #[command(flatten)]
    threads: Threads,
}

impl Settle {
    pub fn run(self) -> anyhow::Result<()> {
        let (master, rounds) = (Master::shipped().clone(), self.rounds.get());
        output::save(&self.file, || {
            progress::showing("Playing", Some(rounds as u64), |bar| {
                self.threads.run(|| settle(master, rounds, || bar.inc(1)).hiding_file())
            })
        })
    }
}
