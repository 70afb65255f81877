//! Connections and statements that work on either engine.
//!
//! sqlx's own `Any` driver is not used, because it has no unsigned numbers and cannot read a boolean
//! from SQLite.
//!
//! sqlx's futures are large, so they are boxed here. Otherwise every caller's future would hold them,
//! and the compiler would generate the code that drops them again for each.

use std::{marker::PhantomData, time::Duration};

use futures_util::{FutureExt, StreamExt, TryStreamExt, future::BoxFuture, stream::BoxStream};
use sqlx::{
    AssertSqlSafe, PgPool, Postgres, SqlSafeStr, SqlStr, Sqlite, SqlitePool, pool::PoolConnection,
};

use super::{
    columns::{Bind, FromRow, Row, Value},
    error::{DbError, Result},
    postgres::acquire,
};

#[derive(Clone)]
pub enum Pool {
    Sqlite(SqlitePool),
    /// The duration limits the wait for each answer, since a network that drops packets gives no error.
    Postgres(PgPool, Duration),
}

/// One connection from a [`Pool`], to which it returns when it is dropped.
pub struct Connection {
    pub(super) engine: EngineConnection,
    /// Whether the connection is inside a transaction or has stopped answering. It is then closed when
    /// it is dropped, and not returned to its pool.
    must_close: bool,
}

pub enum EngineConnection {
    Sqlite(PoolConnection<Sqlite>),
    Postgres(PoolConnection<Postgres>, Duration),
}

impl Pool {
    pub fn get(&self) -> BoxFuture<'_, Result<Connection>> {
        self.acquire().boxed()
    }

    async fn acquire(&self) -> Result<Connection> {
        let engine = match self {
            Self::Sqlite(pool) => EngineConnection::Sqlite(pool.acquire().await?),
            Self::Postgres(pool, timeout) => {
                EngineConnection::Postgres(acquire(pool).await?, *timeout)
            }
        };
        Ok(Connection { engine, must_close: false })
    }

    pub async fn close(&self) {
        match self {
            Self::Sqlite(pool) => pool.close().await,
            Self::Postgres(pool, _) => {
                drop(tokio::time::timeout(CLOSE_TIMEOUT, pool.close()).await)
            }
        }
    }
}

/// How long a server gets to acknowledge that its connections are closed.
const CLOSE_TIMEOUT: Duration = Duration::from_millis(200);

impl Connection {
    /// Begins a transaction in which every read sees the same snapshot, until [`Self::end`]. It locks
    /// no row, so it may take as long as it needs.
    pub async fn begin_reading(&mut self) -> Result<()> {
        let postgres = "BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
                        SET LOCAL idle_in_transaction_session_timeout = 0";
        self.begin("BEGIN", postgres).await
    }

    pub async fn begin_writing(&mut self) -> Result<()> {
        self.begin("BEGIN IMMEDIATE", "BEGIN ISOLATION LEVEL READ COMMITTED").await
    }

    /// Commits if `outcome` is `Ok`, and otherwise rolls back. sqlx's transaction type is not used, because
    /// SQLite rolls back by itself when the disk is full, and a rollback that then fails must do no harm.
    pub async fn end<T>(&mut self, outcome: Result<T>) -> Result<T> {
        let outcome = match outcome {
            Ok(value) => query("COMMIT").execute(self).await.map(|_| value),
            failed => failed,
        };
        let is_lost = outcome.as_ref().is_err_and(DbError::is_lost_connection);
        if outcome.is_err() && !is_lost {
            let _ = query("ROLLBACK").execute(self).await;
        }
        self.must_close = is_lost;
        outcome
    }

    pub fn is_postgres(&self) -> bool {
        matches!(self.engine, EngineConnection::Postgres(..))
    }

    async fn begin(&mut self, sqlite: &'static str, postgres: &'static str) -> Result<()> {
        // This future may be dropped before the answer comes, with the transaction begun.
        self.must_close = true;
        let begun = query(if self.is_postgres() { postgres } else { sqlite }).execute(self).await;
        self.must_close = begun.is_ok() || self.is_postgres();
        begun.map(drop)
    }

    fn timeout(&self) -> Duration {
        if let EngineConnection::Postgres(_, timeout) = self.engine {
            timeout
        } else {
            Duration::MAX
        }
    }

    fn unless_timed_out<T, E>(&mut self, answer: Result<Result<T>, E>) -> Result<T> {
        self.must_close |= answer.is_err();
        answer.unwrap_or(Err(DbError::TimedOut))
    }
}

impl Drop for Connection {
    fn drop(&mut self) {
        match &mut self.engine {
            _ if !self.must_close => {}
            EngineConnection::Sqlite(connection) => connection.close_on_drop(),
            EngineConnection::Postgres(connection, _) => connection.close_on_drop(),
        }
    }
}

/// SQL with its parameters, which are written `$1`, `$2` and so on. Each row is read as a `T`.
#[derive(Clone)]
#[must_use]
pub struct Query<T> {
    sql: SqlStr,
    values: Vec<Value>,
    row: PhantomData<fn() -> T>,
}

pub fn query(sql: impl SqlSafeStr) -> Query<()> {
    query_as(sql)
}

pub fn query_as<T>(sql: impl SqlSafeStr) -> Query<T> {
    Query { sql: sql.into_sql_str(), values: Vec::new(), row: PhantomData }
}

macro_rules! bound {
    ($sql:expr, $values:expr) => {
        $values.into_iter().fold(sqlx::query($sql), |query, value| match value {
            Value::Integer(value) => query.bind(value),
            Value::Flag(value) => query.bind(value),
            Value::Real(value) => query.bind(value),
            Value::Text(value) => query.bind(value),
            Value::Bytes(value) => query.bind(value),
        })
    };
}

impl<T> Query<T> {
    pub fn bind(mut self, value: impl Bind) -> Self {
        self.values.push(value.value());
        self
    }

    /// Runs one statement, or several that are separated by `;`, and returns how many rows they changed.
    pub fn execute(self, connection: &mut Connection) -> BoxFuture<'_, Result<u64>> {
        execute(self.sql, self.values, connection).boxed()
    }

    /// Streams the rows with no timeout, for a copy of a whole table.
    pub fn rows(self, connection: &mut Connection) -> BoxStream<'_, Result<Row>> {
        rows(self.sql, self.values, connection)
    }
}

impl<T: FromRow + Send> Query<T> {
    /// Hands the rows over as they come, so that many take little memory.
    pub async fn for_each(
        self,
        connection: &mut Connection,
        mut take: impl FnMut(T) + Send,
    ) -> Result<()> {
        let mut take_row = |row: &Row| T::from_row(row).map(&mut take);
        for_each(self.sql, self.values, connection, &mut take_row).boxed().await
    }

    pub async fn fetch_all(self, connection: &mut Connection) -> Result<Vec<T>> {
        let mut all = Vec::new();
        self.for_each(connection, |row| all.push(row)).await.map(|()| all)
    }

    pub async fn fetch_optional(self, connection: &mut Connection) -> Result<Option<T>> {
        Ok(self.fetch_all(connection).await?.pop())
    }

    pub async fn fetch_one(self, connection: &mut Connection) -> Result<T> {
        Ok(self.fetch_optional(connection).await?.ok_or(sqlx::Error::RowNotFound)?)
    }
}

async fn execute(sql: SqlStr, values: Vec<Value>, connection: &mut Connection) -> Result<u64> {
    let timeout = connection.timeout();
    let postgres = match &mut connection.engine {
        EngineConnection::Sqlite(sqlite) => {
            return Ok(bound!(sql, values).execute(&mut **sqlite).await?.rows_affected());
        }
        EngineConnection::Postgres(postgres, _) => postgres,
    };
    // PostgreSQL prepares one statement at a time.
    let run = async {
        let mut changed = 0;
        for statement in sql.as_str().split(';') {
            let statement = bound!(AssertSqlSafe(statement), values.clone());
            changed += statement.execute(&mut **postgres).await?.rows_affected();
        }
        Ok(changed)
    };
    let answer = tokio::time::timeout(timeout, run).await;
    connection.unless_timed_out(answer)
}

fn rows(
    sql: SqlStr,
    values: Vec<Value>,
    connection: &mut Connection,
) -> BoxStream<'_, Result<Row>> {
    match &mut connection.engine {
        EngineConnection::Sqlite(sqlite) => {
            bound!(sql, values).fetch(&mut **sqlite).map_ok(Row::Sqlite).err_into().boxed()
        }
        EngineConnection::Postgres(postgres, _) => {
            bound!(sql, values).fetch(&mut **postgres).map_ok(Row::Postgres).err_into().boxed()
        }
    }
}

async fn for_each(
    sql: SqlStr,
    values: Vec<Value>,
    connection: &mut Connection,
    take: &mut (dyn FnMut(&Row) -> Result<()> + Send),
) -> Result<()> {
    let timeout = connection.timeout();
    let read = rows(sql, values, connection).try_for_each(|row| std::future::ready(take(&row)));
    let answer = tokio::time::timeout(timeout, read).await;
    connection.unless_timed_out(answer)
}
