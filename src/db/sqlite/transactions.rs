//! Transactions on SQLite's one writing connection.

use std::time::Duration;

use async_trait::async_trait;
use tokio::time::Instant;

use super::{
    checkpoints::Checkpoints,
    file_watch::{FileWatch, empty_log},
};
use crate::db::{
    batch::Batch,
    error::{DbError, Result},
    query::{Pool, query},
    write::Write,
    writer::Transactions,
};

const EMPTY_LOG_RETRY: Duration = Duration::from_secs(1);

pub struct SqliteTransactions {
    /// This pool has a single connection.
    pool: Pool,
    /// `None` for a database in memory.
    file: Option<(FileWatch, Checkpoints)>,
    /// When to try next to empty the write-ahead log. `None` unless the log may hold erased data.
    empty_log_at: Option<Instant>,
}

impl SqliteTransactions {
    /// The log is emptied at once, since the last run may have ended with erased data still in it.
    pub fn new(pool: Pool, file: Option<(FileWatch, Checkpoints)>) -> Self {
        Self { pool, file, empty_log_at: Some(Instant::now()) }
    }
}

#[async_trait]
impl Transactions for SqliteTransactions {
    async fn transact(&mut self, writes: &[&Write]) -> Result<()> {
        let connection = &mut self.pool.get().await?;
        if let Some((watch, _)) = &mut self.file
            && !watch.check(connection).await
        {
            return Err(DbError::FileGone);
        }
        if !writes.is_empty() {
            connection.begin_writing().await?;
            let written =
                async { Batch::run(connection, writes).await?.flush(connection).await }.await;
            connection.end(written).await?;
        }
        let Some((_, checkpoints)) = &mut self.file else { return Ok(()) };
        checkpoints.committed(writes.len());
        let is_due = self.empty_log_at.is_some_and(|due| due <= Instant::now());
        if is_due || writes.iter().any(|write| write.erases) {
            checkpoints.finish().await;
            let done = empty_log(connection).await.unwrap_or(false);
            self.empty_log_at = (!done).then(|| Instant::now() + EMPTY_LOG_RETRY);
        }
        Ok(())
    }

    /// Once the database is known to be locked, players get their apology without a wait.
    async fn health_changed(&mut self, working: bool) {
        let pragma = if working { "PRAGMA busy_timeout = 1000" } else { "PRAGMA busy_timeout = 0" };
        if let Ok(connection) = &mut self.pool.get().await {
            let _ = query(pragma).execute(connection).await;
        }
    }
}
