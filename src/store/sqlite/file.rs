//! The database as a file: opening, checking and copying it.

use std::{
    fs::{self, File, OpenOptions, TryLockError},
    io,
    path::{Path, PathBuf},
    str::FromStr,
    sync::Arc,
    time::Duration,
};

use sqlx::{
    ConnectOptions, Connection, SqliteConnection, SqlitePool,
    migrate::{MigrateError, Migrator},
    query_as, query_scalar,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{SqliteStore, Store, copy::copy_to, custody::Custody, games, writer::Writer};
use crate::{model::GameId, store::StoreError};

pub static MIGRATOR: Migrator = sqlx::migrate!();

/// In each of the two pools.
const READERS: u32 = 2;

/// Where the bot keeps its games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Database(PathBuf);

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("another numeron is running on it; stop that one first")]
    InUse,
    #[error(
        "a newer numeron wrote it (format {found}; this one reads up to {known}), so it was left \
         untouched; upgrade numeron, or restore a backup"
    )]
    Newer { found: i64, known: i64 },
    #[error("it belongs to another program, so it was left untouched; name another file")]
    Foreign,
    #[error(
        "it is missing or empty, but its log beside it (the same name with -wal) is not, so both \
         were left untouched; put the file back or restore a backup, or delete the log to start afresh"
    )]
    Orphaned,
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("{0}; check that its folder exists and that this user may write there")]
    Io(io::Error),
    #[error("{0}")]
    Sql(sqlx::Error),
    #[error("{0}")]
    Read(#[from] StoreError),
    #[error("{0}")]
    Migration(MigrateError),
}

impl From<io::Error> for OpenError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<sqlx::Error> for OpenError {
    fn from(error: sqlx::Error) -> Self {
        const CORRUPT: &str = "11";
        const NOT_A_DATABASE: &str = "26";
        match error.as_database_error().map(|cause| (cause.code(), cause.message())) {
            Some((Some(code), _)) if code == NOT_A_DATABASE => Self::Foreign,
            Some((Some(code), message)) if code == CORRUPT => Self::Damaged(message.into()),
            _ => Self::Sql(error),
        }
    }
}

/// What a database holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Checkup {
    pub live_games: u64,
    pub finished_games: u64,
    pub in_use: bool,
    /// The live games that cannot be replayed.
    pub unreadable: Vec<GameId>,
}

#[derive(Debug, thiserror::Error)]
#[error("it must name a SQLite file, such as sqlite://numeron.db")]
pub struct NotAFileUrl;

impl FromStr for Database {
    type Err = NotAFileUrl;

    fn from_str(url: &str) -> Result<Self, NotAFileUrl> {
        if !url.starts_with("sqlite:") || url.contains(":memory:") || url.contains("mode=memory") {
            return Err(NotAFileUrl);
        }
        let options = SqliteConnectOptions::from_str(url).or(Err(NotAFileUrl))?;
        let path = options.get_filename();
        path.file_name().map(|_| Self(path.into())).ok_or(NotAFileUrl)
    }
}

impl Database {
    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Creates and migrates the database as needed, and keeps other bots out of it.
    pub async fn open(&self) -> Result<Arc<dyn Store>, OpenError> {
        self.has_its_file()?;
        private_file().create(true).open(&self.0)?;
        let lock = self.lock()?;
        self.read_only().await?.0.close().await?;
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
            .pragma("secure_delete", "ON");
        let writer = migrated(writing).await?;
        // Each commit empties a reader's cache, so a large one would only cost memory.
        let reading = self.options().read_only(true).pragma("cache_size", "-256");
        let readers = || pool(READERS).connect_with(reading.clone());
        let (quick, slow) = (readers().await?, readers().await?);
        let custody = Custody::of(&self.sibling("")?, &self.sibling("-wal")?)?;
        let writer = Writer::spawn(writer, Some(custody));
        Ok(Arc::new(SqliteStore { quick, slow, writer, _lock: Some(lock) }))
    }

    /// Checks the database without changing it. `None` if there is none yet and one can be made.
    pub async fn check(&self) -> Result<Option<Checkup>, OpenError> {
        self.has_its_file()?;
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
        let (mut db, format) = self.read_only().await?;
        let verdict: String = query_scalar("PRAGMA quick_check(1)").fetch_one(&mut db).await?;
        if verdict != "ok" {
            return Err(OpenError::Damaged(verdict.replace('\n', " ")));
        }
        let counts = query_as("SELECT count(*) - count(ended_at), count(ended_at) FROM games");
        let (live_games, finished_games) =
            if format == 0 { (0, 0) } else { counts.fetch_one(&mut db).await? };
        let unreadable =
            if live_games == 0 { Vec::new() } else { unreadable(&mut db, format).await? };
        db.close().await?;
        Ok(Some(Checkup { live_games, finished_games, in_use, unreadable }))
    }

    /// Writes one moment of the database to a new file, while the bot runs or not.
    pub async fn back_up(&self, copy: &Path) -> Result<(), OpenError> {
        self.has_its_file()?;
        copy_to(&mut self.read_only().await?.0, copy).await
    }

    /// SQLite would take a lone log for a leftover, and delete it.
    fn has_its_file(&self) -> Result<(), OpenError> {
        let is_filled = |path: &Path| path.metadata().is_ok_and(|file| file.len() > 0);
        let log = self.sibling("-wal").unwrap_or_else(|_| suffixed(self.0.clone(), "-wal"));
        if is_filled(&log) && !is_filled(&self.0) { Err(OpenError::Orphaned) } else { Ok(()) }
    }

    /// A connection to a database that this version can use, and the database's format.
    async fn read_only(&self) -> Result<(SqliteConnection, i64), OpenError> {
        let mut db = self.options().read_only(true).connect().await?;
        let tables = query_scalar("SELECT name FROM sqlite_schema WHERE type = 'table'");
        let tables: Vec<String> = tables.fetch_all(&mut db).await?;
        let has = |name| tables.iter().any(|table| table == name);
        let found = match (has("_sqlx_migrations"), has("games") && has("outbox"), tables.len()) {
            (false, _, 0) | (true, _, 1) => 0,
            (true, true, _) => {
                query_scalar("SELECT max(version) FROM _sqlx_migrations").fetch_one(&mut db).await?
            }
            _ => return Err(OpenError::Foreign),
        };
        let known = newest_format();
        if found > known { Err(OpenError::Newer { found, known }) } else { Ok((db, found)) }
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

/// A store that lasts as long as the process.
pub async fn in_memory() -> Result<Arc<dyn Store>, OpenError> {
    let pool = migrated(SqliteConnectOptions::from_str("sqlite::memory:")?).await?;
    let (quick, slow) = (pool.clone(), pool.clone());
    Ok(Arc::new(SqliteStore { quick, slow, writer: Writer::spawn(pool, None), _lock: None }))
}

fn suffixed(mut path: PathBuf, suffix: &str) -> PathBuf {
    path.as_mut_os_string().push(suffix);
    path
}

fn newest_format() -> i64 {
    MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0)
}

/// An older format is replayed in a migrated copy, which also shows that it can be upgraded.
async fn unreadable(db: &mut SqliteConnection, format: i64) -> Result<Vec<GameId>, OpenError> {
    if format == newest_format() {
        // One snapshot, since a running bot may end a game between two reads.
        return Ok(games::live(&mut *db.begin().await?).await?.1);
    }
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join("copy.db");
    copy_to(db, &copy).await?;
    let pool = migrated(SqliteConnectOptions::new().filename(copy)).await?;
    let (_, unreadable) = games::live(&mut *pool.acquire().await?).await?;
    pool.close().await;
    Ok(unreadable)
}

async fn migrated(options: SqliteConnectOptions) -> Result<SqlitePool, OpenError> {
    let pool = pool(1).connect_with(options).await?;
    MIGRATOR.run(&pool).await.map_err(OpenError::Migration)?;
    Ok(pool)
}

fn pool(connections: u32) -> SqlitePoolOptions {
    SqlitePoolOptions::new()
        .max_connections(connections)
        .acquire_timeout(Duration::from_secs(2))
        .idle_timeout(None)
        .max_lifetime(None)
        .test_before_acquire(false)
}

/// The files hold secrets, so only their owner may read them.
fn private_file() -> OpenOptions {
    let mut options = OpenOptions::new();
    options.write(true);
    #[cfg(unix)]
    std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    options
}
