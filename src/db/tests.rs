//! Databases for tests: real files, or PostgreSQL where `TEST_POSTGRES` names a server.

#[path = "../../tests/loopback/postgres.rs"]
#[allow(dead_code, reason = "other tests use the rest of it")]
mod server;

use std::sync::Arc;

use sqlx::{ConnectOptions, Connection, sqlite::SqliteConnectOptions};
use tempfile::TempDir;

use super::{
    DEFAULT_LEASE, Database, DatabaseUrl, migrate::SQLITE_MIGRATIONS, sqlite::in_memory, transfer,
};

pub(super) fn file() -> (TempDir, SqliteConnectOptions, DatabaseUrl) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("numeron.db");
    let options = SqliteConnectOptions::new().filename(&path).create_if_missing(true);
    (folder, options, format!("sqlite://{}", path.display()).parse().unwrap())
}

/// A database that does not exist yet. Keep the folder for as long as it is used.
pub fn new_database() -> (TempDir, DatabaseUrl) {
    let (folder, _, file) = file();
    (folder, server::suites_database().map_or(file, |url| url.parse().unwrap()))
}

/// An empty database. On PostgreSQL it is in no cluster, so that the test's own time rules it.
pub async fn scratch() -> Arc<Database> {
    match new_database().1 {
        DatabaseUrl::Sqlite(_) => in_memory().await.unwrap(),
        DatabaseUrl::Postgres(server) => {
            Arc::new(Database { cluster: None, ..server.open(DEFAULT_LEASE).await.unwrap() })
        }
    }
}

/// A SQLite file of an older format, with these rows in it.
pub async fn old_file(format: i64, rows: &'static str) -> (TempDir, DatabaseUrl) {
    let (folder, options, url) = file();
    let mut old = options.connect().await.unwrap();
    SQLITE_MIGRATIONS.run_to(format, &mut old).await.unwrap();
    sqlx::raw_sql(rows).execute(&mut old).await.unwrap();
    old.close().await.unwrap();
    (folder, url)
}

#[test]
#[ignore = "needs PostgreSQL's server programs"]
fn the_services_pass_on_postgresql() {
    server::Postgres::start().rerun(&["service::"]);
}

#[tokio::test]
async fn a_transfer_takes_every_table() {
    let (_folder, options, _) = file();
    let mut db = options.connect().await.unwrap();
    SQLITE_MIGRATIONS.run(&mut db).await.unwrap();
    let tables =
        "SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_*' ORDER BY 1";
    let tables: Vec<String> = sqlx::query_scalar(tables).fetch_all(&mut db).await.unwrap();
    assert_eq!(tables, Vec::from_iter(std::collections::BTreeSet::from(transfer::TABLES)));
}
