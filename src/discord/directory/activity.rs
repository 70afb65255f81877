//! Finds out who has opened the Activity, and in which channel. Anything that the page says about
//! that could be forged, so Discord is asked.
//!
//! 1. Exchange the page's OAuth2 code for an access token, and ask whose token that is.
//! 2. Check that Discord lists that user in the Activity's instance, and in the instance's server.
//! 3. Look up the instance's channel.

use std::{sync::Arc, time::Duration};

use dashmap::DashMap;
use moka::future::Cache;
use reqwest::{
    Method, RequestBuilder, Response, StatusCode,
    header::{AUTHORIZATION, RETRY_AFTER},
};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{http::Route, model::id::ApplicationId};
use tokio::time::{Instant, sleep_until};

use crate::{
    chat::Verified,
    discord::{
        rest::{ApiRequest, RequestError, RestClient, error_code},
        wire::{Channel, Id, Identified},
    },
    service::{GuildId, Room, RoomId, RoomKind, UserId},
};

/// How long one request may take, and how long it may wait for a rate limit to pass.
const TIMEOUT: Duration = Duration::from_secs(5);
/// The wait after a 429 is kept between these two bounds.
const SHORTEST_WAIT: Duration = Duration::from_millis(100);
const LONGEST_WAIT: Duration = Duration::from_secs(60 * 60);
/// How long a user's presence is cached, so that a page which keeps reconnecting costs no more
/// requests than one which stays connected.
const PRESENCE_FRESH_FOR: Duration = Duration::from_secs(60);
const MAX_CACHED_PRESENCES: u64 = 10_000;

#[derive(Deserialize)]
struct Grant {
    access_token: String,
}

#[derive(Deserialize)]
struct Authorisation {
    user: Identified,
}

#[derive(Deserialize)]
struct Instance {
    location: Location,
    users: Vec<Id>,
}

#[derive(Deserialize)]
struct Location {
    channel_id: Id,
    guild_id: Option<Id>,
}

/// The endpoints that serenity has no route for. [`RestClient`] does not apply rate limits to them,
/// so this file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::Display)]
pub enum Endpoint {
    #[strum(to_string = "oauth2/token")]
    Token,
    #[strum(to_string = "oauth2/@me")]
    Authorisation,
    #[strum(to_string = "activity-instances")]
    Instance,
}

/// Why someone's sign-in or presence was not confirmed. The error holds no code, token or secret,
/// so it can be logged.
#[derive(Debug, thiserror::Error)]
pub enum VerifyError {
    #[error("Discord does not list the user in that Activity, or in its server")]
    Absent,
    #[error("Discord answered oauth2/token with 401; check DISCORD_CLIENT_SECRET")]
    ClientSecret,
    #[error("Discord answered {0} with {1}")]
    Status(Endpoint, StatusCode),
    #[error("Discord asks to wait {1:.1?} before the next request to {0}")]
    RateLimited(Endpoint, Duration),
    #[error("no answer from Discord to {0}: {1}")]
    Unanswered(Endpoint, reqwest::Error),
    #[error("Discord's answer cannot be read")]
    Unreadable,
    #[error(transparent)]
    Failed(#[from] RequestError),
}

impl VerifyError {
    /// The HTTP status with which one of the [`Endpoint`]s refused the request.
    pub fn status(&self) -> Option<StatusCode> {
        match self {
            Self::ClientSecret => Some(StatusCode::UNAUTHORIZED),
            Self::Status(_, status) => Some(*status),
            Self::RateLimited(..) => Some(StatusCode::TOO_MANY_REQUESTS),
            _ => None,
        }
    }
}

/// Checks the Activity's sign-ins with Discord.
pub struct ActivityVerifier {
    rest: Arc<RestClient>,
    /// The time before which each endpoint gets no request, after it has responded with a 429.
    held_until: DashMap<Endpoint, Instant>,
    /// Whether a user is present in an instance of the Activity.
    presences: Cache<(UserId, String), bool>,
}

impl ActivityVerifier {
    pub fn new(rest: Arc<RestClient>) -> Self {
        let presences = Cache::builder().max_capacity(MAX_CACHED_PRESENCES);
        let presences = presences.time_to_live(PRESENCE_FRESH_FOR).build();
        Self { rest, held_until: DashMap::new(), presences }
    }

    pub async fn verify(
        &self,
        credentials: (ApplicationId, &SecretString),
        code: &str,
        instance: &str,
    ) -> Option<Verified> {
        let verified = self.exchange_code(credentials, code, instance).await;
        verified.inspect_err(|cause| tracing::warn!(%cause, "an Activity's sign-in failed")).ok()
    }

    /// Whether the user is still in the Activity's instance. Returns `None` if Discord cannot be
    /// asked.
    pub async fn is_present(
        &self,
        application: ApplicationId,
        user: UserId,
        instance: &str,
    ) -> Option<bool> {
        let fetch = async {
            match self.locate(application, user, instance).await {
                Ok(_) => Some(true),
                Err(VerifyError::Absent) => Some(false),
                Err(cause) => {
                    tracing::warn!(%cause, "an Activity's sign-in could not be checked again");
                    None
                }
            }
        };
        self.presences.optionally_get_with((user, instance.into()), fetch).await
    }

    /// Proves the client secret by asking for an access token, which is then dropped unused.
    pub async fn check_secret(
        &self,
        credentials: (ApplicationId, &SecretString),
    ) -> Result<(), VerifyError> {
        self.access_token(credentials, "client_credentials", ("scope", "identify")).await.map(drop)
    }

    /// `parameter` is the one further field that this type of grant takes.
    async fn access_token(
        &self,
        (application, secret): (ApplicationId, &SecretString),
        grant_type: &str,
        parameter: (&str, &str),
    ) -> Result<String, VerifyError> {
        let form = [
            ("client_id", &*application.to_string()),
            ("client_secret", secret.expose_secret()),
            ("grant_type", grant_type),
            parameter,
        ];
        let token = || self.rest.raw_request(Method::POST, "oauth2/token").form(&form);
        let Grant { access_token } = self.fetch(Endpoint::Token, token).await?;
        Ok(access_token)
    }

    async fn exchange_code(
        &self,
        credentials: (ApplicationId, &SecretString),
        code: &str,
        instance: &str,
    ) -> Result<Verified, VerifyError> {
        let (application, _) = credentials;
        let access_token =
            self.access_token(credentials, "authorization_code", ("code", code)).await?;
        let current_user =
            || self.rest.raw_request(Method::GET, "oauth2/@me").bearer_auth(&access_token);
        let Authorisation { user } = self.fetch(Endpoint::Authorisation, current_user).await?;
        let user = UserId(user.id.0);
        let room = self.room_at(self.locate(application, user, instance).await?).await?;
        self.presences.insert((user, instance.into()), true).await;
        Ok(Verified { user, room, access_token: access_token.into() })
    }

    /// Returns the channel in which the instance runs, provided that the user is in the instance
    /// and is a member of its server.
    async fn locate(
        &self,
        application: ApplicationId,
        user: UserId,
        instance: &str,
    ) -> Result<Location, VerifyError> {
        // The instance's id comes from the page, and becomes part of a path that is requested with
        // the bot's token.
        if !instance.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return Err(VerifyError::Absent);
        }
        let path = format!("applications/{application}/activity-instances/{instance}");
        let request = || {
            self.rest
                .raw_request(Method::GET, &path)
                .header(AUTHORIZATION, self.rest.authorization())
        };
        let Instance { location, users } = match self.fetch(Endpoint::Instance, request).await {
            Err(VerifyError::Status(_, StatusCode::NOT_FOUND)) => Err(VerifyError::Absent),
            answer => answer,
        }?;
        if !users.iter().any(|listed| listed.0 == user.0) {
            return Err(VerifyError::Absent);
        }
        let Some(guild) = location.guild_id else { return Ok(location) };
        let member = Route::GuildMember { guild_id: guild.0.into(), user_id: user.0.into() };
        match self.rest.send_with_retries(TIMEOUT, || ApiRequest::get(member)).await {
            Err(RequestError::Refused { code: error_code::UNKNOWN_MEMBER, .. }) => {
                Err(VerifyError::Absent)
            }
            // A server without the bot does not show its members, so the instance alone decides.
            Ok(_) | Err(RequestError::Refused { .. }) => Ok(location),
            Err(failure) => Err(failure.into()),
        }
    }

    /// Looks up the room of an instance. If Discord hides the channel from the bot, the Activity
    /// was opened where the bot cannot post.
    async fn room_at(&self, location: Location) -> Result<Room, VerifyError> {
        let Location { channel_id, guild_id } = location;
        let id = RoomId(channel_id.0);
        let route = Route::Channel { channel_id: channel_id.0.into() };
        let channel: Channel =
            match self.rest.send_with_retries(TIMEOUT, || ApiRequest::get(route)).await {
                Ok(body) => body.parse().ok_or(VerifyError::Unreadable)?,
                Err(RequestError::Refused { .. }) => return Ok(Room::new(id, RoomKind::Foreign)),
                Err(failure) => return Err(failure.into()),
            };
        let kind = guild_id.map_or(RoomKind::Direct, |guild| RoomKind::Server(GuildId(guild.0)));
        Ok(Room { id, kind, parent: channel.thread_parent() })
    }

    /// Sends the request, and sends it again after a 429 if the wait is short. During that wait the
    /// endpoint gets no request for any user.
    async fn fetch<T: DeserializeOwned>(
        &self,
        endpoint: Endpoint,
        request: impl Fn() -> RequestBuilder,
    ) -> Result<T, VerifyError> {
        let deadline = Instant::now() + TIMEOUT;
        let unanswered =
            |error: reqwest::Error| VerifyError::Unanswered(endpoint, error.without_url());
        loop {
            let unblocked = Instant::now() + self.rest.health.blocked_for();
            let held = self.held_until.get(&endpoint).map(|until| *until);
            let free_at = held.map_or(unblocked, |until| until.max(unblocked));
            if free_at > deadline {
                return Err(VerifyError::RateLimited(endpoint, free_at - Instant::now()));
            }
            sleep_until(free_at).await;
            let response = request().timeout(TIMEOUT).send().await.map_err(unanswered)?;
            match response.status() {
                StatusCode::TOO_MANY_REQUESTS => {
                    let wait = requested_wait(response).await;
                    tracing::warn!("Discord asks to wait {wait:.1?} before {endpoint}");
                    self.held_until.insert(endpoint, Instant::now() + wait);
                }
                StatusCode::UNAUTHORIZED if endpoint == Endpoint::Token => {
                    return Err(VerifyError::ClientSecret);
                }
                status if !status.is_success() => {
                    return Err(VerifyError::Status(endpoint, status));
                }
                _ => {
                    let body = response.bytes().await.map_err(unanswered)?;
                    return serde_json::from_slice(&body).or(Err(VerifyError::Unreadable));
                }
            }
        }
    }
}

/// The wait that a 429 asks for. The figure in the body is preferred, because the one in the header
/// is rounded up.
async fn requested_wait(response: Response) -> Duration {
    #[derive(Deserialize)]
    struct RateLimit {
        retry_after: f64,
    }
    let header = response.headers().get(RETRY_AFTER);
    let in_header = header.and_then(|value| value.to_str().ok()?.parse().ok());
    let in_body = response.json::<RateLimit>().await.ok().map(|limit| limit.retry_after);
    let wait = in_body.or(in_header).and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    wait.unwrap_or(Duration::from_secs(1)).clamp(SHORTEST_WAIT, LONGEST_WAIT)
}
