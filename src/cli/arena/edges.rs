//! `numeron edges`: rebuilds the table of the first player's scores.

use std::{num::NonZeroU32, path::PathBuf};

use crate::{
    cli::{options::Threads, output, progress},
    lab::edges::{edge_series, measure_edges},
};

/// Measure what calling first is worth under each set of rules, and write the ratings' table
#[derive(Debug, clap::Args)]
pub struct Edges {
    /// Where to write it. A build reads src/solver/play/edges.txt
    file: PathBuf,
    /// The games for each set with 3 digits. Those with 4 or 5 get a share of that
    #[arg(long, value_name = "N", default_value = "10000")]
    games: NonZeroU32,
    #[command(flatten)]
    threads: Threads,
}

impl Edges {
    pub fn run(self) -> anyhow::Result<()> {
        let all = edge_series(self.games.get()).map(|(_, games)| u64::from(games)).sum();
        output::save(&self.file, || {
            progress::showing("Playing", Some(all), |bar| {
                self.threads.run(|| measure_edges(self.games.get(), || bar.inc(1)))?
            })
        })
    }
}
