//! `numeron licenses`, which prints the notices of the crates, fonts and data in the binary.

use anyhow::{Context, Result};

use super::output;

/// `tests/licenses` generates this file.
const NOTICES: &str = include_str!("notices.txt");

pub fn run() -> Result<()> {
    output::print(NOTICES).context("cannot write the notices")
}
