//! The requests about the bot's own application, which are made at start-up and by `numeron
//! doctor`.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use serenity::{
    http::{LightMethod, Route},
    model::id::ApplicationId,
};

use super::slash_commands;
use crate::{
    discord::{
        error::FatalError,
        gateway::{GatewayInfo, SessionStartLimit, probe_gateway},
        permissions,
        rest::{ApiRequest, RequestError, ResponseBody, RestClient},
        wire::Id,
    },
    service::UserId,
};

/// The application flag that is set if the application has an Activity.
const EMBEDDED: u64 = 1 << 17;
/// The key of `integration_types_config` that is present if users may install the app.
const USER_INSTALL: &str = "1";

/// Whose token the bot has, and how its application is set up.
#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub application: ApplicationId,
    pub user: UserId,
    /// Whether the application lets people add it to their own accounts.
    pub user_install: bool,
    /// Whether the operator has enabled Activities.
    pub has_activity: bool,
    has_interactions_endpoint: bool,
    needs_code_grant: bool,
}

#[derive(Deserialize)]
struct Application {
    id: Id,
    integration_types_config: Option<Value>,
    interactions_endpoint_url: Option<String>,
    bot_require_code_grant: Option<bool>,
    flags: Option<u64>,
}

impl Identity {
    /// Describes each setting of the application that keeps the bot from working, and how to fix
    /// it.
    pub fn misconfigurations(self) -> Vec<&'static str> {
        let endpoint = "The application has an Interactions Endpoint URL, so no command reaches the \
                        bot. Clear it on the developer portal's General Information page.";
        let grant = "The application requires an OAuth2 code grant, so the invite link fails. Turn \
                     that off on the developer portal's Bot page.";
        let all = [(self.has_interactions_endpoint, endpoint), (self.needs_code_grant, grant)];
        all.into_iter().filter_map(|(found, advice)| found.then_some(advice)).collect()
    }

    /// One line of text for each way in which the app can be installed: in a server, and on a
    /// user's account.
    pub fn install_links(self) -> [String; 2] {
        let link = format!("https://discord.com/oauth2/authorize?client_id={}", self.application);
        let permissions = permissions::REQUESTED.bits();
        [
            format!(
                "Invite the bot to a server: {link}&scope=bot+applications.commands&permissions={permissions}"
            ),
            if self.user_install {
                format!(
                    "Add it to an account, to play in any chat: {link}&integration_type=1&scope=applications.commands"
                )
            } else {
                "For play in any chat, tick User Install on the developer portal's Installation page, \
                 and restart the bot.".into()
            },
        ]
    }
}

/// Asks Discord whose token the bot has.
pub async fn fetch_identity(
    rest: &RestClient,
    retry_for: Duration,
) -> Result<Identity, FatalError> {
    let what = "look up the bot";
    let user = rest.send_with_retries(retry_for, || ApiRequest::get(Route::UserMe)).await;
    let user = UserId(parse_or_fail(what, user, ResponseBody::id)?);
    let application =
        rest.send_with_retries(retry_for, || ApiRequest::get(Route::Oauth2ApplicationCurrent));
    let application: Application = parse_or_fail(what, application.await, ResponseBody::parse)?;
    let user_install = application
        .integration_types_config
        .is_some_and(|config| config.get(USER_INSTALL).is_some());
    Ok(Identity {
        application: application.id.0.into(),
        user,
        user_install,
        has_activity: application.flags.is_some_and(|flags| flags & EMBEDDED != 0),
        has_interactions_endpoint: application
            .interactions_endpoint_url
            .is_some_and(|url| !url.is_empty()),
        needs_code_grant: application.bot_require_code_grant == Some(true),
    })
}

/// How the slash commands that Discord lists differ from those of this version of the bot.
pub async fn command_differences(
    rest: &RestClient,
    identity: Identity,
    retry_for: Duration,
) -> Result<Vec<String>, FatalError> {
    Ok(slash_commands::differences(
        &listed_commands(rest, identity, retry_for).await?,
        identity.user_install,
    ))
}

/// Checks that the gateway can be reached, and describes its shard count and remaining connections.
pub async fn check_gateway(rest: &RestClient, retry_for: Duration) -> Result<String, FatalError> {
    let GatewayInfo { url, shards, session_start_limit: limit } =
        fetch_gateway_info(rest, retry_for).await?;
    let what = "reach the gateway";
    probe_gateway(&url).await.map_err(|failure| FatalError::Request { what, failure })?;
    let SessionStartLimit { remaining: left, total, .. } = limit;
    Ok(format!("it answers (shards: {shards}; connections left today: {left} of {total})"))
}

/// Replaces the registered commands with this version's, and keeps the Activity's entry point.
pub async fn register_commands(
    rest: &RestClient,
    identity: Identity,
    retry_for: Duration,
) -> Result<(), FatalError> {
    let mut all = listed_commands(rest, identity, retry_for).await?;
    all.retain(slash_commands::is_entry_point);
    all.extend(slash_commands::all(identity.user_install));
    let route = Route::Commands { application_id: identity.application };
    let response = rest
        .send_with_retries(retry_for, || ApiRequest::new(LightMethod::Put, route).with_body(&all))
        .await;
    parse_or_fail("register the commands", response, |_| Some(()))
}

async fn listed_commands(
    rest: &RestClient,
    identity: Identity,
    retry_for: Duration,
) -> Result<Vec<Value>, FatalError> {
    let route = Route::Commands { application_id: identity.application };
    parse_or_fail(
        "list the commands",
        rest.send_with_retries(retry_for, || ApiRequest::get(route)).await,
        ResponseBody::parse,
    )
}

pub async fn fetch_gateway_info(
    rest: &RestClient,
    retry_for: Duration,
) -> Result<GatewayInfo, FatalError> {
    let response = rest.send_with_retries(retry_for, || ApiRequest::get(Route::GatewayBot)).await;
    let info: GatewayInfo = parse_or_fail("find the gateway", response, ResponseBody::parse)?;
    // Exceeding the day's allowance of identifies would make Discord reset the token.
    if info.session_start_limit.remaining < info.shards {
        return Err(FatalError::IdentifiesExhausted(
            info.session_start_limit.reset_after.div_ceil(60_000),
        ));
    }
    Ok(info)
}

fn parse_or_fail<T>(
    what: &'static str,
    response: Result<ResponseBody, RequestError>,
    parse: impl FnOnce(&ResponseBody) -> Option<T>,
) -> Result<T, FatalError> {
    let failure = match response.map(|body| parse(&body)) {
        Ok(Some(value)) => return Ok(value),
        Ok(None) => "the answer is not Discord's".into(),
        Err(RequestError::TokenRevoked) => return Err(FatalError::Token),
        // Only Discord's own refusals have an error code. Any other refusal comes from a wrong
        // address or a proxy.
        Err(failure) if failure.code().is_some_and(|code| code > 0) => {
            return Err(FatalError::Refused { what, failure });
        }
        Err(failure) => failure.to_string(),
    };
    Err(FatalError::Request { what, failure })
}
