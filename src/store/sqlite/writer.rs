//! The one task that writes. Changes that arrive together share a transaction, and so one sync
//! of the disk.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use sqlx::{Executor, SqlitePool};
use tokio::{
    sync::{mpsc, oneshot},
    time::{Instant, timeout_at},
};

use super::{
    Result, Write,
    custody::{self, Custody},
    transaction,
};
use crate::store::StoreError;

/// How long a write that nobody waits for hopes to share a transaction.
const LINGER: Duration = Duration::from_millis(5);
const RETRY_AFTER: Duration = Duration::from_secs(1);
const MAX_UNITS: usize = 256;

pub struct Writer {
    batches: mpsc::UnboundedSender<Batch>,
    working: Arc<AtomicBool>,
    pool: SqlitePool,
}

enum Batch {
    Now(Unit),
    Soon(Vec<Write>),
}

/// Writes that stand or fall together.
struct Unit {
    writes: Vec<Write>,
    done: oneshot::Sender<Result<()>>,
}

impl Writer {
    /// The pool has one connection.
    pub fn spawn(pool: SqlitePool, custody: Option<Custody>) -> Self {
        let (batches, queue) = mpsc::unbounded_channel();
        let working = Arc::new(AtomicBool::new(true));
        // The last run may have ended with deleted rows still in the log.
        let task = Task {
            pool: pool.clone(),
            working: working.clone(),
            waiting: Vec::new(),
            custody,
            unscrubbed: Some(Instant::now()),
        };
        tokio::spawn(task.run(queue));
        Self { batches, working, pool }
    }

    pub async fn commit(&self, writes: Vec<Write>) -> Result<()> {
        let (done, outcome) = oneshot::channel();
        self.batches.send(Batch::Now(Unit { writes, done })).or(Err(StoreError::Closed))?;
        outcome.await.unwrap_or(Err(StoreError::Closed))
    }

    pub fn commit_soon(&self, writes: Vec<Write>) {
        if !writes.is_empty() {
            let _ = self.batches.send(Batch::Soon(writes));
        }
    }

    pub fn is_working(&self) -> bool {
        self.working.load(Ordering::Relaxed)
    }

    /// The writing connection closes last, because it is the one that folds the log into the file.
    pub async fn close(&self, readers: [&SqlitePool; 2]) {
        let _ = self.commit(Vec::new()).await;
        for pool in readers {
            pool.close().await;
        }
        self.pool.close().await;
    }
}

struct Task {
    pool: SqlitePool,
    working: Arc<AtomicBool>,
    /// Writes that nobody waits for.
    waiting: Vec<Write>,
    custody: Option<Custody>,
    /// When to try next to get deleted rows out of the log, if it has any.
    unscrubbed: Option<Instant>,
}

impl Task {
    async fn run(mut self, mut queue: mpsc::UnboundedReceiver<Batch>) {
        while let Some(units) = self.gather(&mut queue).await {
            let writes = units.iter().flat_map(|unit| &unit.writes);
            match self.transact(writes.collect()).await {
                // One unit must not take the others down with it.
                Err(StoreError::Conflict) if units.len() > 1 => {
                    for unit in units {
                        let outcome = self.transact(unit.writes.iter().collect()).await;
                        let _ = unit.done.send(outcome);
                    }
                }
                outcome => units.into_iter().for_each(|unit| drop(unit.done.send(outcome.clone()))),
            }
        }
    }

    /// Waits until there is something to write, or it is time to look after the files.
    /// `None` once the store is dropped.
    async fn gather(&mut self, queue: &mut mpsc::UnboundedReceiver<Batch>) -> Option<Vec<Unit>> {
        let patience = if self.working.load(Ordering::Relaxed) { LINGER } else { RETRY_AFTER };
        let (mut units, mut batches, mut due) = (Vec::new(), Vec::new(), None);
        while units.is_empty() {
            let arrival = queue.recv_many(&mut batches, MAX_UNITS);
            let due = if self.waiting.is_empty() {
                Instant::now() + RETRY_AFTER
            } else {
                *due.get_or_insert_with(|| Instant::now() + patience)
            };
            let Ok(arrived) = timeout_at(due, arrival).await else { break };
            if arrived == 0 {
                return None;
            }
            for batch in batches.drain(..) {
                match batch {
                    Batch::Now(unit) => units.push(unit),
                    Batch::Soon(writes) => self.waiting.extend(writes),
                }
            }
        }
        Some(units)
    }

    async fn transact(&mut self, writes: Vec<&Write>) -> Result<()> {
        let was_working = self.working.load(Ordering::Relaxed);
        let mut db = self.pool.acquire().await.inspect_err(|_| self.waiting.clear())?;
        let all: Vec<_> = self.waiting.iter().chain(writes).collect();
        let erases = all.iter().any(|write| write.erases());
        let intact = match &mut self.custody {
            Some(custody) => custody.check(&mut db).await,
            None => true,
        };
        let outcome = match (intact, all.is_empty()) {
            (false, _) => Err(StoreError::Gone),
            // Writing nothing does not show that a failing database works again.
            (true, true) if !was_working => return Ok(()),
            (true, true) => Ok(()),
            (true, false) => transaction::run(&mut db, all).await,
        };
        if outcome.is_ok() && (erases || self.unscrubbed.is_some_and(|due| due <= Instant::now())) {
            let done = custody::scrub(&mut db).await.unwrap_or(false);
            self.unscrubbed = (!done).then(|| Instant::now() + RETRY_AFTER);
        }
        match &outcome {
            Ok(()) => self.waiting = Vec::new(),
            Err(StoreError::Conflict) => {}
            Err(_) => self.waiting.retain(Write::outlasts_failure),
        }
        let working = matches!(outcome, Ok(()) | Err(StoreError::Conflict));
        if working != was_working {
            self.working.store(working, Ordering::Relaxed);
            // Once the database is known to be locked, players get their apology without a wait.
            let pragma = match &outcome {
                Err(error) if !working => {
                    tracing::error!(%error, "the database cannot be written; moves are refused");
                    "PRAGMA busy_timeout = 0"
                }
                _ => {
                    tracing::info!("the database can be written again");
                    "PRAGMA busy_timeout = 1000"
                }
            };
            let _ = db.execute(pragma).await;
        }
        outcome
    }
}
