//! The store on a PostgreSQL server, which any number of processes may share.

mod fleet;
mod listener;
mod scribe;

use std::{fmt, str::FromStr, sync::Arc, time::Duration};

use fleet::Reader;
pub use fleet::{Fleet, Handover, Manning, Post, Roles, Roster};
pub use listener::MAX_PROCESSES;
use sqlx::{
    ConnectOptions, Connection, Executor, PgPool,
    migrate::Migrator,
    postgres::{PgConnectOptions, PgPoolOptions},
};
use tokio_util::task::AbortOnDropHandle;

use super::{
    open::{self, BadUrl, Checkup, OpenError},
    sql::{Db, Pool, SqlStore, Writer, query_as},
};

pub static MIGRATOR: Migrator = sqlx::migrate!("migrations/postgres");

/// Every process shares this advisory lock, and a transfer takes it alone.
const USE_LOCK: i64 = i64::from_be_bytes(*b"numeron.");
/// For a connection, and for the answer to anything that a move waits for.
const PATIENCE: Duration = Duration::from_secs(5);
const LONG_PATIENCE: Duration = Duration::from_secs(120);
const OLDEST_VERSION: i64 = 13;

/// A frozen process must not keep its locks. And a plan is made once, so it must not take a table
/// that is empty now to stay small.
const SESSION: &str = "SET idle_in_transaction_session_timeout = '3s'; SET jit = off;
                       SET plan_cache_mode = force_generic_plan; SET enable_seqscan = off;
                       SET client_min_messages = error";

/// It has no `Debug`, and its `Display` leaves the password out.
#[derive(Clone)]
pub struct Server(Arc<PgConnectOptions>);

impl FromStr for Server {
    type Err = BadUrl;

    fn from_str(url: &str) -> Result<Self, BadUrl> {
        // A bare / in a password would make the rest of it the database's name, which is printed.
        let after_host = url.split_once("://").and_then(|(_, it)| it.split_once(['/', '?', '#']));
        if after_host.is_some_and(|(before, after)| !before.contains('@') && after.contains('@')) {
            return Err(BadUrl::Server);
        }
        let options = PgConnectOptions::from_str(url).or(Err(BadUrl::Server))?;
        let name = options.get_application_name().unwrap_or("numeron").to_owned();
        Ok(Self(Arc::new(options.application_name(&name).disable_statement_logging())))
    }
}

impl fmt::Display for Server {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (user, host, port) = (self.0.get_username(), self.0.get_host(), self.0.get_port());
        write!(f, "postgres://{user}@{host}:{port}/{}", self.0.get_database().unwrap_or(user))
    }
}

impl Server {
    /// Migrates the database as needed, and joins the processes that use it.
    pub(super) async fn open(&self, lease: Duration) -> Result<SqlStore, OpenError> {
        let (mut db, format) = self.connect().await?;
        if format < open::newest_format(&MIGRATOR) {
            open::migrate(&mut db).await?;
        }
        drop(db);
        let listening = self.pool(2);
        let (first, process, number) = listener::join(&listening, lease).await?;
        let tidings = Arc::default();
        let listener = listener::listen(listening, first, process, Arc::clone(&tidings));
        let listener = AbortOnDropHandle::new(tokio::spawn(listener));
        // The writer and the reader of changes each keep one.
        let own = Pool::Postgres(self.pool(4), PATIENCE);
        let snapshot = query_as("SELECT pg_current_snapshot()::text");
        let snapshot = snapshot.fetch_one(&mut own.get().await?).await?;
        let scribe = scribe::ServerScribe::new(own.clone(), process, Arc::clone(&tidings));
        let (number, reader) = (number.unsigned_abs(), Reader { db: None, snapshot }.into());
        let fleet = Fleet { process, number, lease, pool: own.clone(), reader, tidings, listener };
        Ok(SqlStore {
            quick: Pool::Postgres(self.pool(3), PATIENCE),
            slow: Pool::Postgres(self.pool(2), LONG_PATIENCE),
            writing: own,
            writer: Writer::spawn(scribe),
            fleet: Some(fleet),
            _lock: None,
        })
    }

    /// `None` if it has no tables yet, and they can be made.
    pub(super) async fn check(&self) -> Result<Option<Checkup>, OpenError> {
        let (mut db, format) = self.connect().await?;
        if format == 0 {
            let may_create =
                "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
            let may_create = query_as(may_create).fetch_one(&mut db).await?;
            return if may_create { Ok(None) } else { Err(OpenError::NoPrivilege) };
        }
        let users = query_as(
            "SELECT count(*) FROM processes WHERE backend IN (SELECT pid FROM pg_stat_activity)",
        );
        let users = users.fetch_one(&mut db).await?;
        let encrypted = query_as("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
        let encrypted = encrypted.fetch_optional(&mut db).await?;
        Ok(Some(Checkup { users, encrypted, ..open::examine(&mut db).await? }))
    }

    /// A connection that has the database to itself, and the database's format.
    pub(super) async fn reserve(&self) -> Result<(Db, i64), OpenError> {
        let (mut db, format) = self.connect().await?;
        let locked = query_as("SELECT pg_try_advisory_lock($1)").bind(USE_LOCK);
        if locked.fetch_one(&mut db).await? { Ok((db, format)) } else { Err(OpenError::InUse) }
    }

    /// A connection for long work on a database that this version can use, and the database's format.
    async fn connect(&self) -> Result<(Db, i64), OpenError> {
        // A pool would try again until its time is up, and then not say what was wrong.
        let first = tokio::time::timeout(PATIENCE, self.0.connect()).await;
        first.unwrap_or(Err(sqlx::Error::PoolTimedOut)).map_err(unreachable)?.close().await?;
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with((*self.0).clone());
        let mut db = Pool::Postgres(pool, Duration::MAX).get().await?;
        let facts = query_as::<(i64, bool, bool, bool)>(
            "SELECT current_setting('server_version_num')::bigint / 10000,
                    current_setting('transaction_read_only')::boolean,
                    to_regclass('_sqlx_migrations') IS NOT NULL, to_regclass('link_secret') IS NOT NULL",
        );
        let (version, read_only, migrated, ours) = facts.fetch_one(&mut db).await?;
        let found = if migrated { open::format(&mut db).await? } else { 0 };
        let known = open::newest_format(&MIGRATOR);
        // Another process may have begun to migrate between the two reads.
        let is_ours = query_as("SELECT to_regclass('link_secret') IS NOT NULL");
        match found {
            _ if version < OLDEST_VERSION => Err(OpenError::OldServer(version)),
            _ if read_only => Err(OpenError::ReadOnly),
            1.. if !ours && !is_ours.fetch_one(&mut db).await? => Err(OpenError::Foreign),
            _ if found > known => Err(OpenError::Newer { found, known }),
            _ => Ok((db, found)),
        }
    }

    fn pool(&self, connections: u32) -> PgPool {
        PgPoolOptions::new()
            .max_connections(connections)
            .acquire_timeout(PATIENCE)
            .after_connect(|db, _| Box::pin(async move { db.execute(SESSION).await.map(drop) }))
            .connect_lazy_with((*self.0).clone())
    }
}

fn unreachable(error: sqlx::Error) -> OpenError {
    OpenError::Unreachable(match error {
        sqlx::Error::Database(refusal) => refusal.message().into(),
        sqlx::Error::Io(error) => error.to_string(),
        sqlx::Error::PoolTimedOut => "no answer".into(),
        error => error.to_string(),
    })
}
