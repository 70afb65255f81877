//! A PostgreSQL server: reading its URL, checking that it can be used, and opening its database.

use std::{fmt, str::FromStr, sync::Arc, time::Duration};

use sqlx::{
    ConnectOptions,
    postgres::{PgConnectOptions, PgPoolOptions, PgSslMode},
};

use super::{
    cluster::Cluster,
    connections::{self, Pools},
    limits::{SLOW_TIMEOUT, TIMEOUT},
    listener::{USE_LOCK, is_listening},
    tls,
    transactions::PostgresTransactions,
};
use crate::db::{
    database::{Database, Inspection},
    error::DbError,
    migrate::{POSTGRES_MIGRATIONS, migrate, newest_format, stored_format},
    open_error::{BadUrl, OpenError},
    query::{Connection, Pool, query, query_as},
    writer::Writer,
};

const OLDEST_VERSION: i64 = 13;

/// How to connect to a server. This has no `Debug`, and its `Display` leaves the password out.
#[derive(Clone)]
pub struct Server(Arc<PgConnectOptions>);

impl FromStr for Server {
    type Err = BadUrl;

    fn from_str(url: &str) -> Result<Self, BadUrl> {
        // A bare / in a password would make the rest of it the database's name, which is printed.
        let after_host =
            url.split_once("://").and_then(|(_, rest)| rest.split_once(['/', '?', '#']));
        if after_host.is_some_and(|(before, after)| !before.contains('@') && after.contains('@')) {
            return Err(BadUrl::Server);
        }
        let options = PgConnectOptions::from_str(url).or(Err(BadUrl::Server))?;
        let url = url.parse().or(Err(BadUrl::Server))?;
        let ssl_mode = tls::ssl_mode(&options, &url, |name| std::env::var(name).ok());
        // PgBouncer refuses a connection that starts with this parameter.
        let options = options.ssl_mode(ssl_mode).extra_float_digits(None);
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
    pub async fn open(&self, lease: Duration) -> Result<Database, OpenError> {
        let (mut connection, format) = self.connect().await?;
        if format < newest_format(&POSTGRES_MIGRATIONS) {
            migrate(&mut connection).await?;
        }
        delete_foreign_changes(&mut connection).await?;
        drop(connection);
        let (Pools { writing, quick, slow, listening }, listener) = Pools::open(&self.0).await?;
        let writing = Pool::Postgres(writing, TIMEOUT);
        let cluster = Cluster::join(writing.clone(), listening, listener, lease).await?;
        let transactions = PostgresTransactions::new(
            writing.clone(),
            cluster.process,
            Arc::clone(&cluster.wakeups),
        );
        Ok(Database {
            quick: Pool::Postgres(quick, TIMEOUT),
            slow: Pool::Postgres(slow, SLOW_TIMEOUT),
            writing: vec![writing],
            writer: Writer::spawn(transactions),
            cluster: Some(cluster),
            _file_lock: None,
        })
    }

    /// `None` if the database has no tables yet, and this user may create them.
    pub async fn inspect(&self) -> Result<Option<Inspection>, OpenError> {
        let (mut connection, format) = self.connect().await?;
        let may_create = "SELECT coalesce(has_schema_privilege(current_schema(), 'CREATE'), false)";
        if format == 0 && !query_as::<bool>(may_create).fetch_one(&mut connection).await? {
            return Err(OpenError::NoPrivilege);
        }
        let running = query_as(concat!("SELECT count(*) FROM processes WHERE ", is_listening!()));
        let processes = if format == 0 { 0 } else { running.fetch_one(&mut connection).await? };
        // A running process has shown that the server allows enough connections, and must not be
        // left short of them by this test.
        if processes == 0 {
            drop(connection);
            Pools::open(&self.0).await?;
            (connection, _) = self.connect().await?;
        }
        let encrypted = self.is_encrypted(&mut connection).await?;
        let is_newest_format = format == newest_format(&POSTGRES_MIGRATIONS);
        Ok((format > 0).then_some(Inspection {
            connection,
            is_newest_format,
            processes,
            encrypted,
            _copy: None,
        }))
    }

    /// Whether the server must show a certificate that is valid for the URL's host.
    pub fn is_verified(&self) -> bool {
        matches!(self.0.get_ssl_mode(), PgSslMode::VerifyFull)
    }

    /// The server is asked only if the mode leaves it open, since behind a pooler it knows only of
    /// the pooler's own connection.
    async fn is_encrypted(&self, connection: &mut Connection) -> Result<Option<bool>, DbError> {
        match self.0.get_ssl_mode() {
            PgSslMode::Disable | PgSslMode::Allow => Ok(Some(false)),
            PgSslMode::Require | PgSslMode::VerifyCa | PgSslMode::VerifyFull => Ok(Some(true)),
            PgSslMode::Prefer => {
                let ssl = query_as("SELECT ssl FROM pg_stat_ssl WHERE pid = pg_backend_pid()");
                ssl.fetch_optional(connection).await
            }
        }
    }

    /// A connection that has the database to itself, and the database's format.
    pub async fn reserve(&self) -> Result<(Connection, i64), OpenError> {
        let (mut connection, format) = self.connect().await?;
        let locked = query_as("SELECT pg_try_advisory_lock($1)").bind(USE_LOCK);
        if locked.fetch_one(&mut connection).await? {
            Ok((connection, format))
        } else {
            Err(OpenError::InUse)
        }
    }

    /// A connection for long work on a database that this version can use, and the database's format.
    async fn connect(&self) -> Result<(Connection, i64), OpenError> {
        connections::check_route(&self.0).await?;
        let pool = PgPoolOptions::new().max_connections(1).connect_lazy_with((*self.0).clone());
        let mut connection = Pool::Postgres(pool, Duration::MAX).get().await?;
        let facts = query_as::<(i64, bool, bool, bool)>(
            "SELECT current_setting('server_version_num')::bigint / 10000,
                    current_setting('transaction_read_only')::boolean,
                    to_regclass('_sqlx_migrations') IS NOT NULL, to_regclass('link_secret') IS NOT NULL",
        );
        let (version, read_only, migrated, ours) = facts.fetch_one(&mut connection).await?;
        let found = if migrated { stored_format(&mut connection).await? } else { 0 };
        let known = newest_format(&POSTGRES_MIGRATIONS);
        // Another process may have begun to migrate between the two reads.
        let is_ours = query_as("SELECT to_regclass('link_secret') IS NOT NULL");
        match found {
            _ if version < OLDEST_VERSION => Err(OpenError::OldServer(version)),
            _ if read_only => Err(OpenError::ReadOnly),
            1.. if !ours && !is_ours.fetch_one(&mut connection).await? => Err(OpenError::Foreign),
            _ if found > known => Err(OpenError::Newer { found, known }),
            _ => Ok((connection, found)),
        }
    }
}

/// Deletes the rows of `changes` that a dump has brought from a cluster whose transaction ids are
/// ahead of this one's. Readers would take them for new at every read, and a commit that got the
/// same id would conflict with one.
///
/// A statement sees this cluster's own rows only if its snapshot covers their transactions, so none
/// of those is deleted. Nor does a foreign row that it covers matter, since every later snapshot
/// covers that too.
async fn delete_foreign_changes(connection: &mut Connection) -> Result<(), DbError> {
    let delete = "DELETE FROM changes WHERE NOT pg_visible_in_snapshot(xid, pg_current_snapshot())";
    query(delete).execute(connection).await.map(drop)
}
