//! A move's latency beside its floor: a command that writes nothing, and a write with no command.

use std::time::{Duration, Instant};

use crate::{
    crowd::{Activity, Crowd, GAMES},
    figures::{percentile, percentiles},
    loopback::Sql,
    run::report,
};

pub const PACE: u32 = 500;

/// The p99 of help plus that of a bare commit.
#[derive(Clone, Copy)]
pub struct Floor(Duration);

impl Floor {
    /// `bare` must be a connection to the bot's disk or server, with the bot's durability.
    pub fn measure(crowd: &mut Crowd, mut bare: Sql) -> Self {
        bare.run("CREATE TABLE IF NOT EXISTS moves (move TEXT)");
        let commit = |_| {
            let start = Instant::now();
            bare.run("INSERT INTO moves VALUES ('host call 01234')");
            start.elapsed()
        };
        let commits = Vec::from_iter((0..5_000).map(commit));
        let rate = commits.len() as f64 / commits.iter().sum::<Duration>().as_secs_f64();
        let help = crowd.drive(Activity::Help, GAMES, Some(PACE));
        let floor = Self(percentile(&commits, 99) + percentile(&help, 99));
        report("bare commits", format!("{rate:.0}/s, {}", percentiles(commits)));
        report(&format!("help at {PACE}/s"), percentiles(help));
        floor
    }

    pub fn report_moves(self, times: Vec<Duration>) {
        let ratio = percentile(&times, 99).div_duration_f64(self.0);
        let figures = format!("{}; p99 is {ratio:.1} times the floor", percentiles(times));
        report(&format!("durable moves at {PACE}/s"), figures);
    }
}
