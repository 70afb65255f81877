//! `numeron calibrate`: rebuilds the network that gives the chance to win.

use std::{num::NonZeroU32, path::PathBuf};

use crate::{
    cli::{options::Threads, output, progress},
    lab::training::{calibrate, calibration_series},
    solver::play::Master,
};

/// Learn from games between masters how often each position is won, and write those weights
#[derive(Debug, clap::Args)]
pub struct Calibrate {
    /// Where to write the weights. A build reads src/solver/play/master/chance_network.bin
    file: PathBuf,
    /// The games for each main setting with 3 digits. The other settings get a share of that
    #[arg(long, value_name = "N", default_value = "40000")]
    games: NonZeroU32,
    #[command(flatten)]
    threads: Threads,
}

impl Calibrate {
    pub fn run(self) -> anyhow::Result<()> {
        let games = self.games.get();
        let all = calibration_series(games).iter().map(|series| u64::from(series.games)).sum();
        output::save(&self.file, || {
            progress::showing("Playing", Some(all), |bar| {
                self.threads.run(|| calibrate(Master::shipped(), games, || bar.inc(1)).to_bytes())
            })
        })
    }
}
