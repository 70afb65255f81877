//! Copying all that is stored from one database to another, of either engine.

use std::{fs::File, num::Wrapping};

use futures_util::TryStreamExt;
use sha2::{Digest, Sha256};
use sqlx::AssertSqlSafe;

use super::{
    columns::{Row, Value},
    error::{DbError, Result},
    migrate::{POSTGRES_MIGRATIONS, migrate, newest_format},
    open_error::OpenError,
    query::{Connection, query, query_as},
    sqlite::Reading,
    url::DatabaseUrl,
};

/// Every table that a transfer copies. Each comes after the tables that its foreign keys refer to.
pub const TABLES: [&str; 55] = [
    "games",
    "actions",
    "holds",
    "timers",
    "outbox",
    "shown",
    "tokens",
    "handled",
    "uptime",
    "alarms",
    "players",
    "preferences",
    "ladder_wins",
    "training",
    "pads",
    "predictions",
    "skills",
    "achievements",
    "ratings",
    "rated_counts",
    "rated_games",
    "rated_pairs",
    "leaderboard_names",
    "blocks",
    "block_salt",
    "settings",
    "customs",
    "crowned",
    "dailies",
    "daily_attempts",
    "daily_reminders",
    "dares",
    "dare_attempts",
    "searches",
    "no_shows",
    "tournaments",
    "tournament_steps",
    "tournament_sequels",
    "feed_posts",
    "entrants",
    "cohosts",
    "seasons",
    "season_rows",
    "bulletins",
    "sign_ins",
    "guests",
    "shares",
    "link_secret",
    "direct_channels",
    "roles_to_revoke",
    "declines",
    "former_entrants",
    "season_games",
    "season_places",
    "apart_sides",
];
/// The tables in which a new database has one row already.
const SEEDED: [&str; 4] = ["uptime", "alarms", "link_secret", "block_salt"];
/// The table that is not copied, because a trigger fills it as the ratings arrive.
const DERIVED: &str = "rated_counts";
/// The most parameters in one INSERT. SQLite looks each one up by its name, so more would be slow.
const PARAMETERS: usize = 600;

#[derive(Debug, thiserror::Error)]
pub enum TransferError {
    #[error("the source cannot be read: {0}")]
    Source(OpenError),
    #[error("the source holds nothing yet; run this in the bot's folder, or set DATABASE_URL")]
    NoSource,
    #[error("the source is in an older format; start the bot on it once, which upgrades it")]
    OldSource,
    #[error("the target cannot be opened: {0}")]
    Target(OpenError),
    #[error("the target holds data already, and was left as it is; name an empty database")]
    Occupied,
    #[error("the copy failed, and none of it was kept: {0}")]
    Failed(DbError),
    #[error("the copy of `{0}` differs from the source, so nothing was kept")]
    Differs(&'static str),
}

impl From<DbError> for TransferError {
    fn from(error: DbError) -> Self {
        Self::Failed(error)
    }
}

/// A copy between two databases, both locked against other use. Dropping it before it has finished
/// leaves the target empty.
pub struct Transfer {
    source: Connection,
    target: Connection,
    /// How many rows there are to copy.
    pub rows: u64,
    _reading: Option<Reading>,
    _locks: Vec<File>,
}

/// A checksum of a table's rows that does not depend on their order.
#[derive(Default, PartialEq)]
struct Fingerprint(Wrapping<u128>);

impl Transfer {
    pub async fn prepare(from: &DatabaseUrl, to: &DatabaseUrl) -> Result<Self, TransferError> {
        use TransferError::{NoSource, OldSource, Source, Target};
        let (mut _locks, mut _reading) = (Vec::new(), None);
        let mut source = match from {
            DatabaseUrl::Sqlite(file) if !file.path().exists() => return Err(NoSource),
            DatabaseUrl::Sqlite(file) => {
                let (lock, format) = file.reserve().await.map_err(Source)?;
                _locks.push((format > 0).then_some(lock).ok_or(NoSource)?);
                _reading.insert(file.for_reading().await.map_err(Source)?).pool.get().await?
            }
            DatabaseUrl::Postgres(server) => match server.reserve().await.map_err(Source)? {
                (_, 0) => return Err(NoSource),
                (connection, format) if format == newest_format(&POSTGRES_MIGRATIONS) => connection,
                _ => return Err(OldSource),
            },
        };
        // A target that is refused is neither migrated nor opened for writing.
        let target = match to {
            DatabaseUrl::Sqlite(file) => {
                let (lock, format) = file.reserve().await.map_err(Target)?;
                _locks.push(lock);
                if format > 0 {
                    let reading = file.for_reading().await.map_err(Target)?;
                    must_be_empty(&mut reading.pool.get().await?, TABLES).await?;
                    reading.pool.close().await;
                }
                file.for_writing().await.map_err(Target)?.get().await?
            }
            DatabaseUrl::Postgres(server) => {
                let (mut connection, format) = server.reserve().await.map_err(Target)?;
                if format > 0 {
                    let tables = tables_on_server(&mut connection).await?;
                    must_be_empty(&mut connection, tables).await?;
                }
                migrate(&mut connection).await.map_err(Target)?;
                connection
            }
        };
        let mut rows = 0;
        for table in TABLES {
            rows += count(&mut source, table).await?;
        }
        Ok(Self { source, target, rows, _reading, _locks })
    }

    /// Copies each table and reads it back, and commits only if all are the same. `progress` is told
    /// of each row twice: when it is copied, and when it is checked.
    pub async fn run(mut self, progress: impl Fn(u64) + Sync) -> Result<(), TransferError> {
        self.source.begin_reading().await?;
        self.target.begin_writing().await?;
        for table in TABLES {
            let columns = self.columns(table).await?;
            let copied = self.copy(table, &columns, &progress).await?;
            let mut stored = Fingerprint::default();
            let mut rows = query(select(table, &columns)).rows(&mut self.target);
            while let Some(row) = rows.try_next().await? {
                stored.add(&values(&row, &columns)?);
                progress(1);
            }
            if stored != copied {
                return Err(TransferError::Differs(table));
            }
        }
        if self.target.is_postgres() {
            let adopt = query(
                "UPDATE desks SET uptime = (SELECT millis FROM uptime), session = NULL;
                 SELECT setval('handled_seq_seq', max(seq)) FROM handled;
                 SELECT setval('predictions_rowid_seq', max(rowid)) FROM predictions;
                 SELECT setval('season_rows_rowid_seq', max(rowid)) FROM season_rows;
                 ANALYZE",
            );
            adopt.execute(&mut self.target).await?;
        }
        self.target.end(Ok(())).await?;
        if !self.target.is_postgres() {
            // After a checkpoint the file is whole without its log. The copy is committed either way.
            let _ = query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut self.target).await;
        }
        Ok(())
    }

    /// The table's columns, each with a NULL of its type. SQLite cannot tell a boolean from a number,
    /// so the types are taken from PostgreSQL if either database is on it.
    async fn columns(&mut self, table: &str) -> Result<Vec<(String, Value)>> {
        let connection =
            if self.source.is_postgres() { &mut self.source } else { &mut self.target };
        let columns = query_as::<(String, String)>(if connection.is_postgres() {
            "SELECT attname::text, format_type(atttypid, NULL) FROM pg_attribute
             WHERE attrelid = $1::regclass AND attnum > 0 AND NOT attisdropped"
        } else {
            "SELECT name, lower(type) FROM pragma_table_info($1)
             UNION ALL SELECT 'rowid', 'integer' WHERE $1 IN ('predictions', 'season_rows')"
        });
        let null = |kind: &str| match kind {
            "boolean" => Value::Flag(None),
            "double precision" | "real" => Value::Real(None),
            "text" => Value::Text(None),
            "bytea" | "blob" => Value::Bytes(None),
            _ => Value::Integer(None),
        };
        let columns = columns.bind(table).fetch_all(connection).await?;
        Ok(columns.into_iter().map(|(name, kind)| (name, null(&kind))).collect())
    }

    async fn copy(
        &mut self,
        table: &str,
        columns: &[(String, Value)],
        progress: &(impl Fn(u64) + Sync),
    ) -> Result<Fingerprint> {
        if SEEDED.contains(&table) {
            query(AssertSqlSafe(format!("DELETE FROM {table}"))).execute(&mut self.target).await?;
        }
        let (mut fingerprint, width) = (Fingerprint::default(), columns.len());
        let rows = query(select(table, columns)).rows(&mut self.source);
        let mut chunks = rows.try_chunks(PARAMETERS / width);
        while let Some(chunk) = chunks.try_next().await.map_err(|error| error.1)? {
            let places = (0..chunk.len()).map(|row| {
                Vec::from_iter((1..=width).map(|column| format!("${}", row * width + column)))
                    .join(", ")
            });
            let (names, places) = (names(columns), Vec::from_iter(places).join("), ("));
            let mut insert =
                query(AssertSqlSafe(format!("INSERT INTO {table} ({names}) VALUES ({places})")));
            for row in &chunk {
                let values = values(row, columns)?;
                fingerprint.add(&values);
                insert = values.into_iter().fold(insert, |insert, value| insert.bind(value));
            }
            if table != DERIVED {
                insert.execute(&mut self.target).await?;
            }
            progress(chunk.len() as u64);
        }
        Ok(fingerprint)
    }
}

impl Fingerprint {
    fn add(&mut self, row: &[Value]) {
        let hash = Sha256::digest(format!("{row:?}"));
        self.0 += u128::from_be_bytes(*hash.first_chunk().expect("a hash has 32 bytes"));
    }
}

/// The rows of a table that are copied, as SQL. SQLite keeps only the latest 50,000 handled events.
fn rows_of(table: &str) -> &str {
    match table {
        "handled" => "handled WHERE seq > (SELECT max(seq) - 50000 FROM handled)",
        table => table,
    }
}

async fn count(connection: &mut Connection, table: &str) -> Result<u64> {
    query_as(AssertSqlSafe(format!("SELECT count(*) FROM {}", rows_of(table))))
        .fetch_one(connection)
        .await
}

async fn must_be_empty(
    connection: &mut Connection,
    tables: impl IntoIterator<Item = &'static str>,
) -> Result<(), TransferError> {
    for table in tables {
        if count(connection, table).await? > SEEDED.contains(&table).into() {
            return Err(TransferError::Occupied);
        }
    }
    Ok(())
}

/// Those of [`TABLES`] that a PostgreSQL database has, which in an earlier format is not all.
async fn tables_on_server(connection: &mut Connection) -> Result<Vec<&'static str>> {
    let mut tables = Vec::new();
    for table in TABLES {
        let exists = query_as::<bool>("SELECT to_regclass($1) IS NOT NULL").bind(table);
        if exists.fetch_one(connection).await? {
            tables.push(table);
        }
    }
    Ok(tables)
}

fn names(columns: &[(String, Value)]) -> String {
    Vec::from_iter(columns.iter().map(|(name, _)| name.as_str())).join(", ")
}

fn select(table: &str, columns: &[(String, Value)]) -> AssertSqlSafe<String> {
    AssertSqlSafe(format!("SELECT {} FROM {}", names(columns), rows_of(table)))
}

fn values(row: &Row, columns: &[(String, Value)]) -> Result<Vec<Value>> {
    let value = |(place, (_, null)): (usize, &(String, Value))| {
        Ok(match null {
            Value::Integer(_) => Value::Integer(row.get(place)?),
            Value::Flag(_) => Value::Flag(row.get(place)?),
            Value::Real(_) => Value::Real(row.get(place)?),
            Value::Text(_) => Value::Text(row.get(place)?),
            Value::Bytes(_) => Value::Bytes(row.get(place)?),
        })
    };
    columns.iter().enumerate().map(value).collect()
}
