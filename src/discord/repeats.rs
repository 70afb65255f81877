//! Identical commands that are sent at once count once.
//!
//! The rules cannot always tell: a puzzle or a DOUBLE takes the same call twice. But Discord's ids
//! grow with time, so a command whose id is below that of its twin's answer was sent before the
//! user could have seen that answer. It is a repeat, and not a new decision.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use jiff::Timestamp;
use tokio::sync::{Mutex, OwnedMutexGuard};

use crate::{
    chat::Origin,
    model::{MessageId, PlayerId, RoomId},
};

/// A twin that takes longer must still leave time to answer.
const PATIENCE: Duration = Duration::from_secs(1);
/// How long a command is remembered, for twins that are still on their way.
const MEMORY: Duration = Duration::from_secs(5);
const DISCORD_EPOCH_MILLIS: i64 = 1_420_070_400_000;

/// Who sent what, and where.
type Sent = (PlayerId, RoomId, String);

/// For each recent command: when it last came, and the id below which its twins are repeats.
#[derive(Default)]
pub struct Repeats(DashMap<Sent, (Instant, Arc<Mutex<u64>>)>);

/// The right to carry a command out.
pub struct Pass(OwnedMutexGuard<u64>);

impl Repeats {
    /// Waits for any twin under way. `None` if the command is a repeat.
    pub async fn enter(&self, origin: &Origin, text: &str) -> Option<Pass> {
        let slot = {
            let entry = self.0.entry((origin.player, origin.room.id, text.to_owned()));
            let mut entry = entry.or_insert_with(|| (Instant::now(), Arc::default()));
            entry.0 = Instant::now();
            Arc::clone(&entry.1)
        };
        let answered = tokio::time::timeout(PATIENCE, slot.lock_owned()).await.ok()?;
        origin.event.is_none_or(|event| event.0.get() >= *answered).then_some(Pass(answered))
    }

    /// Forgets old commands.
    pub fn sweep(&self) {
        self.0.retain(|_, (came, slot)| came.elapsed() < MEMORY || Arc::strong_count(slot) > 1);
    }
}

impl Pass {
    /// The command counted. Without its answer's id, the id of this moment stands in.
    pub fn answered_by(mut self, message: Option<MessageId>) {
        let now = (Timestamp::now().as_millisecond() - DISCORD_EPOCH_MILLIS).unsigned_abs() << 22;
        *self.0 = message.map_or(now, |message| message.0.get());
    }
}
