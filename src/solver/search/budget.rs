//! Limits on a search, counted in work so that they act the same on every machine.

use super::relabelling::orders;
use crate::rules::Digits;

/// How much a search may do. It counts work, not time, so a search gives the same result on
/// every machine.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Budget(u64);

/// The budget ran out.
#[derive(Clone, Copy, Debug)]
pub struct Spent;

impl Budget {
    /// For a hint or a move in play.
    pub const HINT: Self = Self::millis(300);
    /// For one of the many moves of a review.
    pub const REVIEW: Self = Self::millis(50);
    /// Every figure comes out exact, however long that takes.
    pub const UNLIMITED: Self = Self(u64::MAX);

    /// The work that one core with AVX2 does in about this many milliseconds.
    pub const fn millis(millis: u64) -> Self {
        Self(millis.saturating_mul(1_000_000))
    }

    /// Sets aside one of `shares` equal parts.
    pub(super) fn take_share(&mut self, shares: u64) -> Self {
        let share = self.0 / shares;
        self.0 -= share;
        Self(share)
    }

    /// Takes back what is left of a share.
    pub(super) fn put_back(&mut self, rest: Self) {
        self.0 += rest.0;
    }

    /// Pays for scoring `blocks` of calls against `candidates`.
    pub(super) fn scan(&mut self, blocks: usize, candidates: usize) -> Result<(), Spent> {
        self.spend(400 + 20 * candidates + blocks * (300 + 18 * candidates))
    }

    /// Pays for splitting `candidates` by one move and looking up the parts.
    pub(super) fn split(&mut self, candidates: usize) -> Result<(), Spent> {
        self.spend(400 + 30 * candidates)
    }

    /// Pays for finding the symmetry of `candidates`.
    pub(super) fn symmetry(&mut self, digits: Digits, candidates: usize) -> Result<(), Spent> {
        self.spend(60 * orders(digits).len() + 100 * candidates)
    }

    fn spend(&mut self, work: usize) -> Result<(), Spent> {
        self.0 = self.0.checked_sub(work as u64).ok_or(Spent)?;
        Ok(())
    }
}
