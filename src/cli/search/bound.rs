//! `numeron bound`, which proves a lower bound on the calls that any strategy needs without items.

use crate::{
    cli::{
        options::{Length, Threads},
        progress,
    },
    rules::Code,
    solver::search::lower_bound,
};

#[derive(clap::Args)]
pub struct Options {
    #[command(flatten)]
    length: Length,
    /// About how many seconds of processor time to spend at most
    #[arg(long, value_name = "SECONDS", default_value_t = 10)]
    effort: u32,
    #[command(flatten)]
    threads: Threads,
}

impl Options {
    pub(super) fn run(self) -> anyhow::Result<String> {
        let digits = self.length.digits;
        let (secrets, millis) = (Code::all(digits).len(), 1000 * u64::from(self.effort));
        let total = progress::showing("Searching", Some(secrets as u64), |bar| {
            self.threads.run(|| lower_bound(digits, millis, &|done| bar.inc(done as u64)))
        })?;
        // The mean is rounded down, so that it is a lower bound too.
        let mean = (total as f64 / secrets as f64 * 1e4).floor() / 1e4;
        Ok(format!(
            "Against all {secrets} secrets of {digits} digits, without items, every strategy needs\n\
             at least {mean:.4} calls (total {total})\n"
        ))
    }
}
