//! Copies the write-ahead log into the database beside the writer, so that no move waits for that.
//!
//! By default SQLite does this *checkpoint* inside whichever commit has filled the log, and every move
//! behind that commit waits until all those pages are synced.

use tokio_util::task::AbortOnDropHandle;

use crate::db::{
    error::Result,
    query::{Pool, query_as},
};

/// The writer checkpoints by itself once the log has this many pages. That happens only if its commits
/// leave no gap in which the log could start again.
pub const MAX_LOG_PAGES: usize = 8_000;
/// A checkpoint begins after this many writes. Each adds one or two pages to the log.
const WRITES_BETWEEN: usize = 2_000;
/// How often a checkpoint is repeated for the commits that were made during it.
const MAX_PASSES: usize = 8;

pub struct Checkpoints {
    /// This pool has a single connection, which is not the writer's.
    pool: Pool,
    writes: usize,
    running: Option<AbortOnDropHandle<()>>,
}

impl Checkpoints {
    pub fn new(pool: Pool) -> Self {
        Self { pool, writes: 0, running: None }
    }

    /// Counts a commit's writes, and begins a checkpoint if one is due.
    pub fn committed(&mut self, writes: usize) {
        self.writes += writes;
        if self.writes >= WRITES_BETWEEN
            && self.running.as_ref().is_none_or(|task| task.is_finished())
        {
            self.writes = 0;
            let pool = self.pool.clone();
            // After a failure the log only grows, until the writer's own checkpoint reports the cause.
            let task = tokio::spawn(async move { _ = copy_log(&pool).await });
            self.running = Some(AbortOnDropHandle::new(task));
        }
    }

    /// Waits until no checkpoint is running.
    pub async fn finish(&mut self) {
        if let Some(task) = self.running.take() {
            let _ = task.await;
        }
    }
}

/// The writer starts the log again only if it finds all of it copied. So this repeats, with less to
/// copy each time, until the log has stopped growing or has started again.
async fn copy_log(pool: &Pool) -> Result<()> {
    let (connection, mut copied) = (&mut pool.get().await?, 0);
    for _ in 0..MAX_PASSES {
        let checkpoint = query_as::<(bool, i64, i64)>("PRAGMA wal_checkpoint(PASSIVE)");
        let (_, pages, _) = checkpoint.fetch_one(connection).await?;
        if pages <= copied {
            break;
        }
        copied = pages;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::db::{DEFAULT_LEASE, query, tests::file};

    #[tokio::test]
    async fn the_log_is_copied_long_before_the_writer_would_do_that() {
        let (_folder, options, database) = file();
        let db = database.open(DEFAULT_LEASE).await.unwrap();
        db.commit(vec![query("CREATE TABLE marks (mark TEXT)").into()]).await.unwrap();
        let mark = || query("INSERT INTO marks VALUES ('only in the log')").into();
        db.commit(std::iter::repeat_with(mark).take(WRITES_BETWEEN).collect()).await.unwrap();
        let size = || std::fs::metadata(options.get_filename()).unwrap().len();
        let pages = query_as::<u64>(
            "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size",
        );
        let whole = pages.fetch_one(&mut db.quick().await.unwrap()).await.unwrap();
        let copied = async {
            while size() < whole {
                tokio::time::sleep(std::time::Duration::from_millis(5)).await;
            }
        };
        tokio::time::timeout(std::time::Duration::from_secs(60), copied).await.unwrap();
    }
}
