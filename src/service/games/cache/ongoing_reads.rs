//! Notices the games that change while they are being read from the database.
//!
//! A change is applied to a game only if the game is cached. So a read that began before a change,
//! and was cached after it, would stay out of date for good.

use std::{
    collections::{BTreeSet, HashMap},
    sync::{Mutex, MutexGuard, PoisonError},
};

use crate::service::GameId;

#[derive(Default)]
pub struct OngoingReads(Mutex<State>);

#[derive(Default)]
struct State {
    /// The number of the read that began last. Reads are numbered in the order of their beginning.
    latest: u64,
    ongoing: BTreeSet<u64>,
    /// For each game that changed during an ongoing read, the value of `latest` at that moment.
    changes: HashMap<GameId, u64>,
}

/// One read, from before its first query until this is dropped.
pub struct OngoingRead<'a> {
    reads: &'a OngoingReads,
    number: u64,
}

impl OngoingReads {
    pub fn begin(&self) -> OngoingRead<'_> {
        let state = &mut *self.state();
        state.latest += 1;
        state.ongoing.insert(state.latest);
        OngoingRead { reads: self, number: state.latest }
    }

    /// Call this for each committed change, before looking whether its game is cached.
    pub fn note_change(&self, game: GameId) {
        let state = &mut *self.state();
        if !state.ongoing.is_empty() {
            state.changes.insert(game, state.latest);
        }
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl OngoingRead<'_> {
    /// Calls `cache` unless the game has changed since this read began, and returns whether it did.
    /// No change is noted while `cache` runs.
    pub fn unless_changed(&self, game: GameId, cache: impl FnOnce()) -> bool {
        let state = self.reads.state();
        let is_current = state.changes.get(&game).is_none_or(|&latest| latest < self.number);
        if is_current {
            cache();
        }
        is_current
    }
}

impl Drop for OngoingRead<'_> {
    fn drop(&mut self) {
        let state = &mut *self.reads.state();
        state.ongoing.remove(&self.number);
        let oldest = state.ongoing.first().copied().unwrap_or(u64::MAX);
        state.changes.retain(|_, latest| *latest >= oldest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_spoils_only_the_reads_of_its_game_that_began_before_it() {
        let [changed, other] = [1, 2].map(|id| GameId(id.try_into().unwrap()));
        let reads = OngoingReads::default();
        let earlier = reads.begin();
        reads.note_change(changed);
        let later = reads.begin();
        assert!(later.unless_changed(changed, || ()));
        drop(later);
        assert!(!earlier.unless_changed(changed, || panic!("it is out of date")));
        assert!(earlier.unless_changed(other, || ()));
        drop(earlier);
        reads.note_change(other);
        assert!(reads.state().changes.is_empty());
    }
}
