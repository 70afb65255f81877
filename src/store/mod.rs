//! Everything that outlives the process. All SQL is here.

mod columns;
mod daily;
mod file;
mod games;
mod notation;
mod outbox;
mod players;
mod ratings;
mod record;
mod settings;
#[cfg(test)]
mod tests;
mod transaction;
mod write;
mod writer;

use std::sync::Arc;

pub use daily::{Daily, DailyRow};
pub use file::Database;
pub use games::Score;
pub use outbox::{Owed, Topic};
#[cfg(test)]
pub use players::Mean;
pub use players::{Stats, Tally};
pub use ratings::{Leaderboard, Rated, RatedDuel, RatingChange, Standing};
pub use record::{Player, Record, Venue};
pub use settings::{Settings, SettingsChange};
use sqlx::SqlitePool;
pub use write::Write;

use crate::id::GameId;

/// Reads see every commit that has returned. Writes all go through one task.
pub struct Store {
    readers: SqlitePool,
    writer: writer::Writer,
    /// Held for as long as the store is open, to keep a second bot out.
    _lock: Option<std::fs::File>,
}

#[derive(Clone, Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{0}")]
    Sql(Arc<sqlx::Error>),
    #[error("the write contradicts what is stored")]
    Conflict,
    #[error("game {0} cannot be read")]
    Unreadable(GameId),
    #[error("the database is closed")]
    Closed,
}

impl From<sqlx::Error> for StoreError {
    fn from(error: sqlx::Error) -> Self {
        match error.as_database_error() {
            Some(cause) if cause.is_unique_violation() || cause.is_foreign_key_violation() => {
                Self::Conflict
            }
            _ => Self::Sql(Arc::new(error)),
        }
    }
}

type Result<T, E = StoreError> = std::result::Result<T, E>;

impl Store {
    /// Makes all the writes durable, or none.
    pub async fn commit(&self, writes: Vec<Write>) -> Result<()> {
        self.writer.commit(writes).await
    }

    /// Queues a write that nobody waits for. A crash may lose it.
    pub fn commit_soon(&self, write: Write) {
        self.writer.commit_soon(write);
    }

    /// Whether the latest transaction went through.
    pub fn is_writable(&self) -> bool {
        self.writer.is_working()
    }

    /// Finishes the queued writes. Later ones fail.
    pub async fn close(&self) {
        self.writer.close(&self.readers).await;
    }
}
