//! `numeron refine`: makes a last correction to how often the master chooses each secret.

use std::{num::NonZeroU32, path::PathBuf};

use crate::{
    cli::{options::Threads, output, progress},
    lab::training::refine,
    solver::play::Master,
};

/// Correct the settled table of secrets by what each class scores, and write the whole table
#[derive(Debug, clap::Args)]
pub struct Refine {
    /// Where to write the table. A build reads src/solver/play/master/hiding.txt
    file: PathBuf,
    /// The games for each of the four settings
    #[arg(long, value_name = "N", default_value = "40000")]
    games: NonZeroU32,
    #[command(flatten)]
    threads: Threads,
}

impl Refine {
    pub fn run(self) -> anyhow::Result<()> {
        let (master, games) = (Master::shipped().clone(), self.games.get());
        output::save(&self.file, || {
            progress::showing("Playing", Some(4 * u64::from(games)), |bar| {
                self.threads.run(|| refine(master, games, || bar.inc(1)).hiding_file())
            })
        })
    }
}
