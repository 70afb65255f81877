//! The figures that the benchmarks of a running bot report: memory and percentiles.

use std::{fs, time::Duration};

use crate::loopback::Bot;

impl Bot {
    /// Returns a field of Linux's `/proc/PID/status` for the bot's process, in MB.
    pub fn memory(&self, field: &str) -> u64 {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.pid().as_raw_pid())).unwrap();
        let line = status.lines().find(|line| line.starts_with(field)).unwrap();
        line.split_whitespace().nth(1).unwrap().parse::<u64>().unwrap() * 1024 / 1_000_000
    }
}

pub fn percentile(times: &[Duration], percent: usize) -> Duration {
    *times.to_vec().select_nth_unstable((times.len() - 1) * percent / 100).1
}

pub fn percentiles(times: Vec<Duration>) -> String {
    let [median, p99, max] = [50, 99, 100].map(|percent| percentile(&times, percent));
    format!("median {median:.1?}, p99 {p99:.1?}, max {max:.1?}")
}
