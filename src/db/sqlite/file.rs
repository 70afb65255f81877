//! Opening, checking, locking and backing up a SQLite file.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    ConnectOptions,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};
use tempfile::TempDir;

use super::{
    checkpoints::{Checkpoints, MAX_LOG_PAGES},
    copy::copy_to,
    file_watch::FileWatch,
    transactions::SqliteTransactions,
};
use crate::db::{
    database::{Database, Inspection},
    migrate::{SQLITE_MIGRATIONS, migrate, newest_format, stored_format},
    open_error::{BadUrl, OpenError},
    query::{Pool, query_as},
    writer::Writer,
};

/// The number of connections in each of the two pools for reading.
const READERS: u32 = 2;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DatabaseFile(PathBuf);

impl FromStr for DatabaseFile {
    type Err = BadUrl;

    fn from_str(url: &str) -> Result<Self, BadUrl> {
        if url.contains(":memory:") || url.contains("mode=memory") {
            return Err(BadUrl::Neither);
        }
        let options = SqliteConnectOptions::from_str(url).or(Err(BadUrl::Neither))?;
        let path = options.get_filename();
        path.file_name().map(|_| Self(path.into())).ok_or(BadUrl::Neither)
    }
}

/// A database in the newest format, which is only to be read.
pub struct Reading {
    pub pool: Pool,
    /// The folder of the migrated copy, if the file itself has an older format.
    _folder: Option<TempDir>,
}

impl DatabaseFile {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Creates and migrates the database as needed, and keeps other bots out of it.
    pub async fn open(&self) -> Result<Database, OpenError> {
        let (lock, _) = self.reserve().await?;
        let writing = self.for_writing().await?;
        // Each commit empties a reader's cache, so a large one would only cost memory.
        let reading = self.options().read_only(true).pragma("cache_size", "-256");
        let readers = || pool(READERS, reading.clone());
        let (quick, slow) = (readers().await?, readers().await?);
        let watch = FileWatch::of(&self.sibling("")?, &self.sibling("-wal")?)?;
        let checkpointing = pool(1, self.options().synchronous(SqliteSynchronous::Full)).await?;
        let file = (watch, Checkpoints::new(checkpointing.clone()));
        let writer = Writer::spawn(SqliteTransactions::new(writing.clone(), Some(file)));
        let writing = vec![checkpointing, writing];
        Ok(Database { quick, slow, writing, writer, cluster: None, _file_lock: Some(lock) })
    }

    /// Creates the file as needed. Returns the lock that keeps other processes out, and the file's format.
    pub async fn reserve(&self) -> Result<(File, i64), OpenError> {
        self.refuse_orphaned_log()?;
        private_file().create(true).open(&self.0)?;
        let lock = self.lock()?;
        let (pool, format) = self.read_only().await?;
        pool.close().await;
        Ok((lock, format))
    }

    /// Migrates the file and opens its one writing connection. Call [`Self::reserve`] first.
    pub async fn for_writing(&self) -> Result<Pool, OpenError> {
        #[cfg(unix)]
        for suffix in ["", "-wal", "-shm"] {
            use std::os::unix::fs::PermissionsExt;
            match fs::set_permissions(self.sibling(suffix)?, fs::Permissions::from_mode(0o600)) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    tracing::warn!(%error, "the database cannot be made private to its owner");
                }
                _ => {}
            }
        }
        let writing = self
            .options()
            .journal_mode(SqliteJournalMode::Wal)
            .synchronous(SqliteSynchronous::Full)
            .pragma("wal_autocheckpoint", MAX_LOG_PAGES.to_string())
            .pragma("secure_delete", "ON");
        migrated(writing).await
    }

    /// An older format is read in a migrated copy, which also shows that it can be upgraded.
    pub async fn for_reading(&self) -> Result<Reading, OpenError> {
        let (pool, format) = self.read_only().await?;
        if format == newest_format(&SQLITE_MIGRATIONS) {
            return Ok(Reading { pool, _folder: None });
        }
        let folder = tempfile::tempdir()?;
        let copy = folder.path().join("copy.db");
        copy_to(&mut pool.get().await?, &copy).await?;
        pool.close().await;
        let pool = migrated(SqliteConnectOptions::new().filename(copy)).await?;
        Ok(Reading { pool, _folder: Some(folder) })
    }

    /// Runs SQLite's own check of the file. `None` if there is no database yet, and one can be made.
    pub async fn inspect(&self) -> Result<Option<Inspection>, OpenError> {
        self.refuse_orphaned_log()?;
        if !self.0.try_exists()? {
            private_file().create_new(true).open(&self.0)?;
            fs::remove_file(&self.0)?;
            return Ok(None);
        }
        private_file().open(&self.0)?;
        let in_use = self.sibling(".lock")?.exists()
            && match self.lock() {
                Err(OpenError::InUse) => true,
                lock => lock.map(|_| false)?,
            };
        let (pool, format) = self.read_only().await?;
        let verdict: String =
            query_as("PRAGMA quick_check(1)").fetch_one(&mut pool.get().await?).await?;
        if verdict != "ok" {
            return Err(OpenError::Damaged(verdict.replace('\n', " ")));
        }
        pool.close().await;
        if format == 0 {
            return Ok(None);
        }
        let Reading { pool, _folder } = self.for_reading().await?;
        let connection = pool.get().await?;
        Ok(Some(Inspection {
            connection,
            is_newest_format: true,
            processes: in_use.into(),
            encrypted: None,
            _copy: _folder,
        }))
    }

    /// Writes a consistent copy of the database to a new file, whether the bot is running or not.
    pub async fn back_up(&self, copy: &Path) -> Result<(), OpenError> {
        self.refuse_orphaned_log()?;
        copy_to(&mut self.read_only().await?.0.get().await?, copy).await
    }

    /// Deletes the file with its log and its lock. A failure to delete is ignored.
    pub fn delete(&self) {
        for suffix in ["-wal", "-shm", ".lock", ""] {
            let _ = fs::remove_file(suffixed(self.0.clone(), suffix));
        }
    }

    /// Refuses a write-ahead log without its database. SQLite would delete that log, with its data.
    fn refuse_orphaned_log(&self) -> Result<(), OpenError> {
        let is_filled = |path: &Path| path.metadata().is_ok_and(|file| file.len() > 0);
        let log = self.sibling("-wal").unwrap_or_else(|_| suffixed(self.0.clone(), "-wal"));
        if is_filled(&log) && !is_filled(&self.0) { Err(OpenError::Orphaned) } else { Ok(()) }
    }

    /// A connection to a database that this version can use, and the database's format.
    async fn read_only(&self) -> Result<(Pool, i64), OpenError> {
        let pool = pool(1, self.options().read_only(true)).await?;
        let connection = &mut pool.get().await?;
        let tables = query_as("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(connection).await?;
        let has = |name| tables.iter().any(|table| table == name);
        let found = match (has("_sqlx_migrations"), has("games") && has("outbox"), tables.len()) {
            (false, _, 0) | (true, _, 1) => 0,
            (true, true, _) => stored_format(connection).await?,
            _ => return Err(OpenError::Foreign),
        };
        let known = newest_format(&SQLITE_MIGRATIONS);
        if found > known { Err(OpenError::Newer { found, known }) } else { Ok((pool, found)) }
    }

    /// The system lets go of this lock when the process ends, however it ends.
    fn lock(&self) -> Result<File, OpenError> {
        let file = private_file().create(true).open(self.sibling(".lock")?)?;
        match file.try_lock() {
            Ok(()) => Ok(file),
            Err(TryLockError::WouldBlock) => Err(OpenError::InUse),
            Err(TryLockError::Error(error)) => Err(error.into()),
        }
    }

    fn sibling(&self, suffix: &str) -> io::Result<PathBuf> {
        Ok(suffixed(self.0.canonicalize()?, suffix))
    }

    /// A wait for a lock must leave time to apologise within Discord's three seconds.
    fn options(&self) -> SqliteConnectOptions {
        let options = SqliteConnectOptions::new().filename(&self.0);
        options.busy_timeout(Duration::from_secs(1)).disable_statement_logging()
    }
}

/// An empty database in memory, for the terminal and for tests.
pub async fn in_memory() -> Result<Arc<Database>, OpenError> {
    let pool = migrated(SqliteConnectOptions::from_str("sqlite::memory:")?).await?;
    let (quick, slow, writing) = (pool.clone(), pool.clone(), vec![pool.clone()]);
    let writer = Writer::spawn(SqliteTransactions::new(pool, None));
    Ok(Arc::new(Database { quick, slow, writing, writer, cluster: None, _file_lock: None }))
}

fn suffixed(mut path: PathBuf, suffix: &str) -> PathBuf {
    path.as_mut_os_string().push(suffix);
    path
}

async fn migrated(options: SqliteConnectOptions) -> Result<Pool, OpenError> {
    let pool = pool(1, options).await?;
    migrate(&mut pool.get().await?).await?;
    Ok(pool)
}

async fn pool(connections: u32, options: SqliteConnectOptions) -> Result<Pool, OpenError> {
    let pool = SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(Duration::from_secs(2))
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false);
    Ok(Pool::Sqlite(pool.connect_with(options).await?))
}

/// The files hold secrets, so only their owner may read them.
fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
