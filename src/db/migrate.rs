//! The migrations of both engines. A database's *format* is the number of its latest migration.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};
use sqlx::{
    SqlSafeStr,
    migrate::{Migration, MigrationType, Migrator},
};

use super::{
    error::Result,
    open_error::OpenError,
    query::{Connection, EngineConnection, query_as},
};

// `sqlx::migrate!` is not used, because it compiles sqlx, SQLite and tokio a second time.
static FOLDER: Dir = include_dir!("$CARGO_MANIFEST_DIR/migrations");
pub static SQLITE_MIGRATIONS: LazyLock<Migrator> = LazyLock::new(|| migrator(&FOLDER));
pub static POSTGRES_MIGRATIONS: LazyLock<Migrator> =
    LazyLock::new(|| migrator(FOLDER.get_dir("postgres").expect("the folder is compiled in")));

fn migrator(folder: &'static Dir) -> Migrator {
    Migrator::with_migrations(folder.files().filter_map(migration).collect())
}

/// Reads a file whose name is like `0001_games.sql`. Returns `None` for any other.
fn migration(file: &'static File) -> Option<Migration> {
    let name = file.path().file_name()?.to_str()?.strip_suffix(".sql")?;
    let (version, description) = name.split_once('_')?;
    let sql = file.contents_utf8()?;
    Some(Migration::new(
        version.parse().ok()?,
        description.replace('_', " ").into(),
        MigrationType::Simple,
        sql.into_sql_str(),
        sql.starts_with("-- no-transaction"),
    ))
}

pub fn newest_format(migrations: &Migrator) -> i64 {
    migrations.iter().map(|migration| migration.version).max().unwrap_or(0)
}

pub async fn stored_format(connection: &mut Connection) -> Result<i64> {
    query_as("SELECT coalesce(max(version), 0) FROM _sqlx_migrations").fetch_one(connection).await
}

/// On PostgreSQL this takes a lock, so that processes which start together migrate once.
pub async fn migrate(connection: &mut Connection) -> Result<(), OpenError> {
    let migrated = match &mut connection.engine {
        EngineConnection::Sqlite(sqlite) => {
            SQLITE_MIGRATIONS.run_direct(None, &mut **sqlite, false).await
        }
        EngineConnection::Postgres(postgres, _) => {
            POSTGRES_MIGRATIONS.run_direct(None, &mut **postgres, false).await
        }
    };
    migrated.map_err(OpenError::Migration)
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    #[tokio::test]
    async fn the_compiled_migrations_are_those_that_sqlx_reads_from_the_folders() {
        // `Migration`'s own equality compares only the version and the type.
        let all = |migrator: &Migrator| {
            Vec::from_iter(migrator.iter().cloned().map(|each| {
                let sql = each.sql.as_str().to_owned();
                (
                    each.version,
                    each.migration_type,
                    each.description,
                    sql,
                    each.checksum,
                    each.no_tx,
                )
            }))
        };
        for (folder, compiled) in
            [("migrations", &SQLITE_MIGRATIONS), ("migrations/postgres", &POSTGRES_MIGRATIONS)]
        {
            let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(folder);
            assert_eq!(all(compiled), all(&Migrator::new(path).await.unwrap()), "{folder}");
        }
    }
}
