//! `numeron backup FILE`.

use std::path::Path;

use anyhow::{Context, Result, ensure};

use crate::config::Config;

pub async fn run(file: &Path) -> Result<()> {
    let database = Config::load()?.database()?;
    let (from, to) = (database.path().display(), file.display());
    ensure!(
        database.path().exists(),
        "There is no database at {from}. Run this in the bot's folder, or set DATABASE_URL."
    );
    ensure!(!file.exists(), "{to} exists already, and was left as it is. Name a new file.");
    database.back_up(file).await.with_context(|| format!("Cannot copy {from} to {to}"))?;
    println!("Copied {from} to {to}.");
    Ok(())
}
