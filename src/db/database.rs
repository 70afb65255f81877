//! An open database.

use std::fs::File;

use tempfile::TempDir;

use super::{
    error::Result,
    postgres::Cluster,
    query::{Connection, Pool},
    write::Write,
    writer::Writer,
};

/// Connections for reading, and the one task that writes. A read sees every commit that has returned.
pub struct Database {
    pub(super) quick: Pool,
    pub(super) slow: Pool,
    /// The pools that the writer uses.
    pub(super) writing: Vec<Pool>,
    pub(super) writer: Writer,
    pub(super) cluster: Option<Cluster>,
    /// The lock that keeps a second process out of a SQLite file.
    pub(super) _file_lock: Option<File>,
}

/// A database that is opened only to be checked.
pub struct Inspection {
    /// A connection to the database. An older SQLite file is read through a migrated copy.
    pub connection: Connection,
    /// Whether the connection sees the newest format, as the queries under `service` need it to.
    pub is_newest_format: bool,
    /// How many processes are running on the database.
    pub processes: u32,
    /// Whether the connection is encrypted. `None` for a file.
    pub encrypted: Option<bool>,
    /// The folder with that migrated copy, which is deleted when this is dropped.
    pub(super) _copy: Option<TempDir>,
}

impl Database {
    /// A connection for a short look-up that a player's move may be waiting for.
    pub async fn quick(&self) -> Result<Connection> {
        self.quick.get().await
    }

    /// A connection for a query over many rows. These have a pool of their own, so that they delay
    /// no move however many of them are waiting.
    pub async fn slow(&self) -> Result<Connection> {
        self.slow.get().await
    }

    /// This process's membership among those that share the database. `None` on SQLite.
    pub fn cluster(&self) -> Option<&Cluster> {
        self.cluster.as_ref()
    }

    /// Makes all the writes durable, or none of them.
    pub async fn commit(&self, writes: Vec<Write>) -> Result<()> {
        self.writer.commit(writes).await
    }

    /// Queues writes that nobody waits for and that cannot conflict. They keep their order, commit
    /// together, and go ahead of later commits. A crash may lose the latest ones.
    pub fn commit_soon(&self, writes: impl IntoIterator<Item = Write>) {
        self.writer.commit_soon(writes.into_iter().collect());
    }

    /// Whether the latest transaction went through.
    pub fn is_writable(&self) -> bool {
        self.writer.is_working()
    }

    /// Finishes the queued writes and closes the connections. Later writes fail.
    pub async fn close(&self) {
        let _ = self.writer.commit(Vec::new()).await;
        if let Some(cluster) = &self.cluster {
            let _ = cluster.leave().await;
        }
        // A writing connection closes last, since it then moves SQLite's log into the file.
        for pool in [&self.quick, &self.slow].into_iter().chain(&self.writing) {
            pool.close().await;
        }
    }
}
