//! The loop of a background task that works from the database alone.

use super::{refusal::Refusal, time::HEARTBEAT};
use crate::db::Database;

/// Calls `catch_up` after each heartbeat at which the database is writable. It never returns.
///
/// A failure is ignored, so `catch_up` must leave what it could not do for its next call.
pub async fn every_heartbeat<Work>(db: &Database, catch_up: impl Fn() -> Work)
where
    Work: Future<Output = Result<(), Refusal>>,
{
    loop {
        tokio::time::sleep(HEARTBEAT).await;
        if db.is_writable() {
            let _ = catch_up().await;
        }
    }
}
