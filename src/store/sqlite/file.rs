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
    query, query_as, query_scalar,
    sqlite::{SqliteConnectOptions, SqliteJournalMode, SqlitePoolOptions, SqliteSynchronous},
};

use super::{SqliteStore, Store, writer::Writer};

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
    #[error("it is damaged ({0}); restore a backup")]
    Damaged(String),
    #[error("{0}; check that its folder exists and that this user may write there")]
    Io(io::Error),
    #[error("{0}")]
    Sql(sqlx::Error),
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

/// What a sound database holds.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Checkup {
    pub live_games: u64,
    pub finished_games: u64,
    pub in_use: bool,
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
        let readers = || pool(READERS).connect_with(self.options().read_only(true));
        let (quick, slow) = (readers().await?, readers().await?);
        Ok(Arc::new(SqliteStore { quick, slow, writer: Writer::spawn(writer), _lock: Some(lock) }))
    }

    /// Checks the database without changing it. `None` if there is none yet and one can be made.
    pub async fn check(&self) -> Result<Option<Checkup>, OpenError> {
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
        db.close().await?;
        Ok(Some(Checkup { live_games, finished_games, in_use }))
    }

    /// Writes one moment of the database to a new file, while the bot runs or not.
    pub async fn back_up(&self, copy: &Path) -> Result<(), OpenError> {
        let (mut db, _) = self.read_only().await?;
        let file = private_file().create_new(true).open(copy)?;
        let copied = async {
            let absolute = std::path::absolute(copy)?;
            query("VACUUM INTO ?").bind(absolute.to_string_lossy()).execute(&mut db).await?;
            Ok(file.sync_all()?)
        }
        .await;
        if copied.is_err() {
            let _ = fs::remove_file(copy);
        }
        copied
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
        let known = MIGRATOR.iter().map(|migration| migration.version).max().unwrap_or(0);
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
        let mut path = self.0.canonicalize()?.into_os_string();
        path.push(suffix);
        Ok(path.into())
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
    Ok(Arc::new(SqliteStore { quick, slow, writer: Writer::spawn(pool), _lock: None }))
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
