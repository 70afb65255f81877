//! Identical commands that are sent at once count once.
//!
//! Discord's ids grow with time. So a command whose id is below that of its twin's answer was
//! sent before the user could have seen that answer, and is a repeat and not a new decision.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::{
    app::Origin,
    id::{ChannelId, MessageId, UserId},
};

/// A twin that takes longer must still leave time to answer.
const PATIENCE: Duration = Duration::from_secs(1);

type Key = (UserId, ChannelId, String);

/// For each command under way, the id up to which its twins are repeats.
#[derive(Default)]
pub struct Repeats(DashMap<Key, Arc<Mutex<u64>>>);

/// The right to carry a command out.
pub struct Turn<'a> {
    repeats: &'a Repeats,
    key: Key,
    guard: Option<OwnedMutexGuard<u64>>,
}

impl Repeats {
    /// Waits for any twin under way. `None` if the command is a repeat of one.
    pub async fn enter(&self, origin: &Origin, text: &str) -> Option<Turn<'_>> {
        let key = (origin.user, origin.venue.channel, text.to_owned());
        let slot = Arc::clone(&self.0.entry(key.clone()).or_default());
        let guard = tokio::time::timeout(PATIENCE, slot.lock_owned()).await.ok();
        let turn = Turn { repeats: self, key, guard };
        let answered = **turn.guard.as_ref()?;
        origin.event.is_none_or(|event| event.0.get() > answered).then_some(turn)
    }
}

impl Turn<'_> {
    /// The command counted. Without its answer's id, every twin that is waiting is a repeat.
    pub fn answered_by(mut self, message: Option<MessageId>) {
        if let Some(guard) = &mut self.guard {
            **guard = message.map_or(u64::MAX, |message| message.0.get());
        }
    }
}

impl Drop for Turn<'_> {
    fn drop(&mut self) {
        self.guard = None;
        self.repeats.0.remove_if(&self.key, |_, slot| Arc::strong_count(slot) == 1);
    }
}
