//! The latest events, so that one delivered twice counts once.

use std::{
    collections::{BTreeSet, VecDeque},
    sync::{Mutex, PoisonError},
};

use crate::id::EventId;

/// As many as the `handled` table keeps.
const KEPT: usize = 50_000;

#[derive(Default)]
pub struct Handled(Mutex<(BTreeSet<EventId>, VecDeque<EventId>)>);

impl Handled {
    /// Whether the event is new.
    pub fn insert(&self, event: EventId) -> bool {
        let (seen, order) = &mut *self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !seen.insert(event) {
            return false;
        }
        if order.len() == KEPT {
            order.pop_front().map(|oldest| seen.remove(&oldest));
        }
        order.push_back(event);
        true
    }
}

impl FromIterator<EventId> for Handled {
    fn from_iter<I: IntoIterator<Item = EventId>>(events: I) -> Self {
        let handled = Self::default();
        for event in events {
            handled.insert(event);
        }
        handled
    }
}
