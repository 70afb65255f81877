//! `numeron train`.

use std::{fs, num::NonZeroUsize, path::PathBuf};

use anyhow::Context;

use super::{on_threads, progress};
use crate::solver::play::train;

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
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

impl Train {
    pub fn run(self) -> anyhow::Result<()> {
        let refusal = || format!("cannot write {}", self.file.display());
        // A wrong path is reported now, and old weights stay until the new ones are ready.
        fs::File::options().create(true).append(true).open(&self.file).with_context(refusal)?;

        let (bar, mut last) = (progress(self.rounds.get() as u64, "rounds"), 0.0);
        let weights = on_threads(self.threads, || {
            train(self.rounds.get(), self.seed, |error| {
                last = error;
                bar.set_message(format!("(error {error:.4})"));
                bar.inc(1);
            })
        })?;
        bar.finish_and_clear();
        fs::write(&self.file, weights).with_context(refusal)?;
        eprintln!("Wrote {}. The last round's error was {last:.4}.", self.file.display());
        Ok(())
    }
}
