//! Checks what belongs to the application as a whole: its commands and its client secret.

use std::sync::Arc;

use secrecy::SecretString;

use super::{
    failure::{CHECK_NETWORK, Failure},
    requests::{Checked, RETRY_FOR, attempt, unexpected},
};
use crate::discord::{
    directory::ActivityVerifier,
    rest::RestClient,
    setup::{Identity, command_differences, register_commands},
};

/// A failure names at most this many of the commands and options that differ.
const MAX_DIFFERENCES: usize = 10;

pub async fn commands(rest: &RestClient, identity: Identity) -> Checked {
    let register = register_commands(rest, identity, RETRY_FOR);
    attempt(rest, "The commands were not registered", register).await?;
    let read_back = command_differences(rest, identity, RETRY_FOR);
    let differences = attempt(rest, "The commands were not read back", read_back).await?;
    if !differences.is_empty() {
        let mut failure = unexpected(rest, "Discord lists other commands than were registered");
        failure.refused_fields = differences.into_iter().take(MAX_DIFFERENCES).collect();
        return Err(failure);
    }
    Ok("all are registered, and Discord lists them".into())
}

pub async fn client_secret(
    rest: &Arc<RestClient>,
    identity: Identity,
    secret: &SecretString,
) -> Checked {
    let verifier = ActivityVerifier::new(Arc::clone(rest));
    let Err(error) = verifier.check_secret((identity.application, secret)).await else {
        return Ok("Discord accepts it".into());
    };
    let http_status = error.status().map(|status| status.as_u16());
    let advice = match http_status {
        Some(400 | 401) => {
            "Reset the secret on the developer portal's OAuth2 page, and put the new one in \
             DISCORD_CLIENT_SECRET."
        }
        _ => CHECK_NETWORK,
    };
    let mut failure =
        Failure::new("The client secret got no access token", advice).caused_by(error);
    (failure.route, failure.http_status) = (Some("POST /oauth2/token".into()), http_status);
    Err(failure)
}
