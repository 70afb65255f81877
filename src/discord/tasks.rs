//! The background tasks of one partition, and how they are stopped.

use std::time::Duration;

use futures_util::FutureExt;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// Spawns tasks that all end when this process gives up the partition. Clones share the same set of
/// tasks.
#[derive(Clone, Default)]
pub struct Tasks {
    tracker: TaskTracker,
    /// Cancelled when the shutdown begins, which ends every wait that has no bound.
    closing: CancellationToken,
    /// Cancelled when the shutdown's grace period is over, which ends every task.
    aborted: CancellationToken,
}

impl Tasks {
    /// Spawns work that may use the shutdown's grace period to finish.
    pub fn spawn(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.aborted.clone().run_until_cancelled_owned(work.boxed()));
    }

    /// Spawns work that is dropped as soon as the shutdown begins.
    pub fn spawn_until_closing(&self, work: impl Future<Output = ()> + Send + 'static) {
        self.tracker.spawn(self.closing.clone().run_until_cancelled_owned(work.boxed()));
    }

    /// The token that is cancelled when the shutdown begins.
    pub fn closing(&self) -> &CancellationToken {
        &self.closing
    }

    /// Gives the running tasks `grace` to finish, and then drops them. No task runs once this
    /// returns.
    pub async fn shut_down(&self, grace: Duration) {
        self.closing.cancel();
        self.tracker.close();
        let _ = tokio::time::timeout(grace, self.tracker.wait()).await;
        self.aborted.cancel();
        self.tracker.wait().await;
    }
}
