//! `numeron train`.

use std::{io::Write, num::NonZeroUsize, path::PathBuf};

use super::progress;
use crate::{
    cli::{options::Threads, output},
    solver::play::train,
};

/// Teach the master's judge by self-play, and write its weights
#[derive(Debug, clap::Args)]
pub struct Train {
    /// Where to write them. A build reads src/solver/play/master/judge.bin
    file: PathBuf,
    /// How long to learn, in rounds of 250 games
    #[arg(long, value_name = "N", default_value = "240")]
    rounds: NonZeroUsize,
    /// The same seed gives the same weights, on any number of threads
    #[arg(long, value_name = "S", default_value_t = 1)]
    seed: u64,
    #[command(flatten)]
    threads: Threads,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let mut last = 0.0;
        output::save(&self.file, || {
            progress::showing("Learning", Some(self.rounds.get() as u64), |bar| {
                let advance = |error| {
                    last = error;
                    bar.inc(1);
                };
                self.threads.run(|| train(self.rounds.get(), self.seed, advance))
            })
        })?;
        let _ = writeln!(
            std::io::stderr(),
            "Wrote {}. The last round's error was {last:.4}.",
            self.file.display()
        );
        Ok(())
    }
}
