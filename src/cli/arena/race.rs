//! `numeron race`.

use super::{print, progress};
use crate::solver::play::Book;

/// Solve the 3-digit duel without items: the first player's score and the best second calls
#[derive(Debug, clap::Args)]
pub struct Race {}

impl Race {
    pub fn run(self) -> anyhow::Result<()> {
        let bar = progress(Book::LINES as u64, "positions");
        let book = Book::solve(|| bar.inc(1));
        bar.finish_and_clear();
        print(book)
    }
}
