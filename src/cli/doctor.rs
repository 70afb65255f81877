//! `numeron doctor`: each thing that the bot needs, and how to mend it. It changes nothing.

use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::{
    config::Config,
    discord::{Identity, Rest},
};

const PATIENCE: Duration = Duration::from_secs(2);

pub async fn run() -> Result<()> {
    let config = Config::load()?;
    let mut problems = 0;
    let mut report = |name: &str, finding: Result<String>| match finding {
        Ok(good) => println!("ok    {name}: {}", good.replace('\n', "\n      ")),
        Err(problem) => {
            problems += 1;
            println!("FAIL  {name}: {}", format!("{problem:#}").replace('\n', "\n      "));
        }
    };
    report("settings", settings(&config));
    report("database", database(&config).await);
    match token(&config).await {
        Ok((rest, me)) => {
            report("token", Ok(format!("Discord accepts it\n{}", me.install_links().join("\n"))));
            report("commands", commands(&rest, me).await);
        }
        Err(problem) => {
            report("token", Err(problem));
            println!("skip  commands: they cannot be checked without a token that works");
        }
    }
    ensure!(problems == 0, "Mend what failed above, and run `numeron doctor` again.");
    Ok(())
}

fn settings(config: &Config) -> Result<String> {
    config.metrics_address()?;
    let zone = config.time_zone()?;
    Ok(format!("the daily puzzle turns at midnight in {}", zone.iana_name().unwrap_or("UTC")))
}

async fn database(config: &Config) -> Result<String> {
    let database = config.database()?;
    let path = database.path().display();
    let checkup = database.check().await.with_context(|| format!("{path} (DATABASE_URL)"))?;
    let Some(checkup) = checkup else {
        return Ok(format!("{path} will be created at the first start"));
    };
    let user = if checkup.in_use { "; a bot is running on it" } else { "" };
    let (live, finished) = (checkup.live_games, checkup.finished_games);
    Ok(format!("{path} is sound (games: {live} live, {finished} finished){user}"))
}

async fn token(config: &Config) -> Result<(Rest, Identity)> {
    let rest = Rest::new(config.token()?, config.api_url()?)?;
    let me = rest.identify(PATIENCE).await?;
    Ok((rest, me))
}

async fn commands(rest: &Rest, me: Identity) -> Result<String> {
    if !rest.has_commands(me, PATIENCE).await? {
        bail!(
            "This version's commands are not registered yet. Start the bot with `numeron`, which registers them."
        );
    }
    Ok("all are registered".into())
}
