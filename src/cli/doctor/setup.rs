//! The checks of each thing that the bot needs in order to start. They change nothing. Their texts
//! may hold addresses and ids, and so are for the terminal alone.

use std::{sync::Arc, time::Duration};

use anyhow::{Context, Result, bail, ensure};

use crate::{
    config::Config,
    db::DatabaseUrl,
    discord::{self, Identity, RestClient},
};

const RETRY_FOR: Duration = Duration::from_secs(2);
/// The most damaged records that the report names.
const MAX_LISTED_DAMAGED: usize = 10;

pub fn settings(config: &Config) -> Result<String> {
    let errors = [
        config.metrics_address().err(),
        config.retention().err(),
        config.lease().err(),
        config.board().err(),
        config.privacy_url().err(),
        config.guests().err(),
        config.behind_proxy().err(),
        config.time_zone().err(),
    ];
    let errors = Vec::from_iter(errors.iter().flatten().map(|error| format!("{error:#}")));
    ensure!(errors.is_empty(), errors.join("\n"));
    let zone = config.time_zone()?;
    let privacy = match config.privacy_url()? {
        Some(_) => "",
        None => "\nNUMERON_PRIVACY_URL is not set. Discord's terms ask for a privacy statement.",
    };
    let zone = zone.iana_name().unwrap_or("UTC");
    Ok(format!("the daily puzzle turns at midnight in {zone}{privacy}"))
}

/// Returns the description of the database, and whether a bot is running on it.
pub async fn database(config: &Config) -> Result<(String, bool)> {
    let database = config.database()?;
    let path = &database;
    let checkup = crate::service::check_database(&database)
        .await
        .with_context(|| format!("{path} (DATABASE_URL)"))?;
    let Some(checkup) = checkup else {
        let text = match database {
            DatabaseUrl::Sqlite(ref file) if file.path().exists() => {
                format!("{path} is empty, and gets its tables at the first start")
            }
            DatabaseUrl::Sqlite(_) => format!("{path} will be created at the first start"),
            DatabaseUrl::Postgres(_) => {
                format!("{path} answers, and gets its tables at the first start")
            }
        };
        return Ok((text, false));
    };
    if !checkup.unreadable.is_empty() {
        let named = checkup.unreadable.iter().take(MAX_LISTED_DAMAGED).map(ToString::to_string);
        bail!(
            "{path} has {} unfinished games, tournaments or announcements that cannot be replayed: {}. \
             Everything else goes on. Restore a backup to get these back, or delete their rows from \
             the tables `games`, `tournaments` or `bulletins` to free their channels.",
            checkup.unreadable.len(),
            Vec::from_iter(named).join(", ")
        );
    }
    let user = match checkup.users {
        0 => String::new(),
        1 => "; a bot is running on it".into(),
        count => format!("; {count} processes are running on it"),
    };
    let is_verified = matches!(&database, DatabaseUrl::Postgres(server) if server.is_verified());
    let tls = match checkup.encrypted {
        Some(true) if is_verified => "\nThe connection is encrypted, and the server is verified.",
        Some(true) => {
            "\nThe connection is encrypted, but the server is not verified. Across a network, use \
             ?sslmode=verify-full."
        }
        Some(false) => {
            "\nThe connection is not encrypted. Across a network, use ?sslmode=verify-full."
        }
        None => "",
    };
    let live = checkup.live_games;
    let finished = checkup.finished_games;
    let text = format!("{path} is sound (games: {live} live, {finished} finished){user}{tls}");
    Ok((text, checkup.users > 0))
}

pub fn client(config: &Config) -> Result<Arc<RestClient>> {
    let rest = RestClient::new(config.token()?, config.api_url()?, config.requests_per_second()?)?;
    Ok(Arc::new(rest.recording()))
}

pub async fn token(rest: &RestClient) -> Result<Identity> {
    Ok(discord::fetch_identity(rest, RETRY_FOR).await?)
}

pub fn board(config: &Config, identity: Identity) -> Result<String> {
    let Some((address, url)) = config.board()? else {
        return Ok("it is off; NUMERON_WEB_ADDR and NUMERON_PUBLIC_URL turn it on".into());
    };
    let activity = match (identity.has_activity, config.client_secret()) {
        (true, Some(_)) => "It is an Activity too.",
        (true, None) => bail!(
            "The application has Activities enabled, and nobody can sign in to it. Copy the secret \
             from the developer portal's OAuth2 page to DISCORD_CLIENT_SECRET."
        ),
        (false, _) => "It is not an Activity, since the application does not have those enabled.",
    };
    let plain = match url.scheme() {
        "http" => "\nWithout https, anyone on the way can read the secrets and the sign-ins.",
        _ => "",
    };
    Ok(format!("it listens on {address}, and players open {url}\n{activity}{plain}"))
}

pub async fn commands(rest: &RestClient, identity: Identity) -> Result<String> {
    ensure!(
        discord::command_differences(rest, identity, RETRY_FOR).await?.is_empty(),
        "This version's commands are not registered yet. Start the bot with `numeron`, which \
         registers them."
    );
    Ok("all are registered".into())
}

pub async fn gateway(rest: &RestClient) -> Result<String> {
    Ok(discord::check_gateway(rest, RETRY_FOR).await?)
}
