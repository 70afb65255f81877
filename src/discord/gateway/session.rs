//! The state of a shard that outlives a connection, and that another process can take over.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};

/// All that a new connection needs in order to resume where another has stopped.
#[derive(Clone, Serialize, Deserialize)]
pub struct Session {
    pub session_id: String,
    pub resume_gateway_url: String,
    /// The sequence number of the latest event that has been handled.
    #[serde(default)]
    pub sequence: u64,
}

#[derive(Default)]
pub struct ShardState {
    /// Whether the shard receives Discord's events at this moment.
    pub is_up: bool,
    pub session: Option<Session>,
    /// Whether the interactions that a resume is about to replay are too old to be answered.
    pub is_replaying_stale_events: bool,
    /// Whether a stop leaves the session open to be resumed, even if no other process would do so.
    pub keeps_session: bool,
    /// Whether Discord has ever acknowledged a heartbeat.
    pub has_heartbeat: bool,
    /// Why the shard last lost its connection.
    pub last_disconnect: Option<String>,
    /// The code with which Discord last closed the connection.
    pub last_close_code: Option<u16>,
}

/// A shard's state, shared between the shard and the lease that publishes it to the cluster.
#[derive(Clone, Default)]
pub struct SharedShardState(Arc<Mutex<ShardState>>);

impl SharedShardState {
    pub fn lock(&self) -> MutexGuard<'_, ShardState> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
