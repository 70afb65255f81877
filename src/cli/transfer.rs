//! `numeron transfer URL`.

use anyhow::{Context, Result, ensure};
use tokio::runtime::Runtime;

use super::{output, progress, supervisor::stop_signal};
use crate::{
    config::Config,
    db::{DatabaseUrl, Transfer},
};

pub fn run(url: &str) -> Result<()> {
    let from = Config::load()?.database()?;
    let to: DatabaseUrl = url.trim().parse().context("The target is wrong")?;
    ensure!(!is_same(&from, &to), "{to} is the source itself (DATABASE_URL). Name the new one.");
    let new_file = match &to {
        DatabaseUrl::Sqlite(file) => Some(file).filter(|file| !file.path().exists()),
        DatabaseUrl::Postgres(_) => None,
    };
    let runtime = Runtime::new()?;
    let copied = progress::showing("Copying and verifying", Some(1), |bar| {
        let copy = async {
            let transfer = Transfer::prepare(&from, &to).await?;
            let rows = transfer.rows;
            bar.set_length(2 * rows);
            transfer.run(|done| bar.inc(done)).await.map(|()| rows)
        };
        // A signal drops the work, and with it the one transaction that holds the copy.
        runtime.block_on(async {
            Ok(stop_signal()?
                .run_until_cancelled_owned(copy)
                .await
                .context("Stopped, so nothing was kept.")??)
        })
    });
    drop(runtime);
    let rows: u64 = copied
        .inspect_err(|_: &anyhow::Error| new_file.into_iter().for_each(|file| file.delete()))
        .with_context(|| format!("Cannot transfer {from} to {to}"))?;
    Ok(output::print(&format!(
        "Copied and verified {rows} rows from {from} to {to}.\n\
         Set DATABASE_URL to the new database, and start the bot.\n"
    ))?)
}

fn is_same(from: &DatabaseUrl, to: &DatabaseUrl) -> bool {
    if let (DatabaseUrl::Sqlite(from), DatabaseUrl::Sqlite(to)) = (from, to)
        && let (Ok(from), Ok(to)) = (from.path().canonicalize(), to.path().canonicalize())
    {
        return from == to;
    }
    from.to_string() == to.to_string()
}
