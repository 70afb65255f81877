//! `numeron race`.

use indicatif::ProgressBar;

use super::{print, progress};
use crate::solver::play::Book;

/// Solve the 3-digit duel without items: the first player's score and the best second calls
#[derive(Debug, clap::Args)]
pub struct Race {}

impl Race {
    pub fn run(self) -> anyhow::Result<()> {
        let solve = |bar: &ProgressBar| Book::solve(|| bar.inc(1));
        print(progress::showing("Solving", Some(Book::LINES as u64), solve))
    }
}
