//! The HTTP client. Every request takes these steps:
//!
//! 1. Wait until the rate limits allow the request. Requests made with an interaction's token are
//!    exempt.
//! 2. In a cluster, wait until this process's lease is valid, unless the request answers an
//!    interaction.
//! 3. Send the request, and record what the response says about rate limits and the API's health.
//! 4. Sort any failure into a [`RequestError`], which tells the caller whether to try again.

use std::{
    num::{NonZeroU32, NonZeroU64},
    pin::pin,
    sync::{Mutex, OnceLock, PoisonError},
    time::Duration,
};

use reqwest::{Client, Method, RequestBuilder, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Value, json};
use serenity::http::{LightMethod, Route};
use tokio::{sync::watch, time::Instant};
use tokio_util::sync::CancellationToken;

use super::{
    dm_pacing::DmPacing,
    error_code,
    exchange::{Exchange, route_template},
    failure::{Backoff, RequestError},
    form_errors,
    health::ApiHealth,
    priority::Priority,
    rate_limits::{Bucket, RateLimitHeaders, RateLimits, RequestSlot},
    request::ApiRequest,
};
use crate::{
    discord::wire::Identified,
    service::{RoomId, UserId, cluster::LeaseStatus},
};

/// Discord may block a request whose `User-Agent` does not have this form. serenity puts the same
/// value on the requests that it builds.
pub const USER_AGENT: &str = serenity::constants::USER_AGENT;

/// A request that takes longer than this no longer counts as in flight, so that it holds up no
/// other request.
const HUNG_AFTER: Duration = Duration::from_millis(500);
pub struct RestClient {
    client: Client,
    token: SecretString,
    proxy: Option<Url>,
    rate_limits: RateLimits,
    dm_pacing: DmPacing,
    pub health: ApiHealth,
    revoked: CancellationToken,
    /// The status of this process's lease. It is set only in a cluster.
    lease: OnceLock<watch::Receiver<LeaseStatus>>,
    /// The requests since the last [`Self::take_exchanges`]. `None` unless they are recorded.
    exchanges: Option<Mutex<Vec<Exchange>>>,
}

/// The body of a successful response.
pub struct ResponseBody(Vec<u8>);

impl ResponseBody {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.0).ok()
    }

    /// The id of the message, channel or user that the body describes.
    pub fn id(&self) -> Option<NonZeroU64> {
        self.parse::<Identified>().map(|object| object.id.0)
    }
}

/// The JSON body with which Discord refuses a request.
#[derive(Default, Deserialize)]
#[serde(default)]
struct ErrorBody {
    code: u32,
    message: String,
    retry_after: Option<f64>,
    global: bool,
    errors: Value,
}

impl RestClient {
    pub fn new(
        token: SecretString,
        proxy: Option<Url>,
        per_second: NonZeroU32,
    ) -> reqwest::Result<Self> {
        // A redirect or a system proxy could take the bot's token to a host that the operator did
        // not name.
        let client = Client::builder()
            .user_agent(USER_AGENT)
            .redirect(redirect::Policy::none())
            .tcp_nodelay(true);
        let client = if proxy.is_some() { client.no_proxy() } else { client }.build()?;
        Ok(Self {
            client,
            token,
            proxy,
            rate_limits: RateLimits::new(per_second),
            dm_pacing: DmPacing::new(),
            health: ApiHealth::default(),
            revoked: CancellationToken::new(),
            lease: OnceLock::new(),
            exchanges: None,
        })
    }

    /// Makes the client record each request, until [`Self::take_exchanges`] takes the records.
    pub fn recording(self) -> Self {
        Self { exchanges: Some(Mutex::default()), ..self }
    }

    /// The requests that have ended since the last call, oldest first.
    pub fn take_exchanges(&self) -> Vec<Exchange> {
        let Some(exchanges) = &self.exchanges else { return Vec::new() };
        std::mem::take(&mut exchanges.lock().unwrap_or_else(PoisonError::into_inner))
    }

    /// From now on, requests other than answers are sent only while the lease is valid, which means
    /// that no other process can have taken over this one's partitions.
    pub fn require_lease(&self, lease: watch::Receiver<LeaseStatus>) {
        self.set_share(0.0);
        let _ = self.lease.set(lease);
    }

    /// Waits until this process's lease is valid. Outside a cluster it returns at once.
    pub async fn wait_for_lease(&self) {
        if let Some(lease) = self.lease.get() {
            let _ = lease.clone().wait_for(|status| status.until > Some(Instant::now())).await;
        }
    }

    /// Limits this process to a share, from 0 to 1, of the rate limits that apply to the whole bot.
    pub fn set_share(&self, share: f64) {
        self.rate_limits.set_share(share);
        self.dm_pacing.set_share(share);
    }

    pub fn token(&self) -> SecretString {
        self.token.clone()
    }

    pub fn authorization(&self) -> String {
        format!("Bot {}", self.token.expose_secret())
    }

    /// Starts a request that serenity has no route for. The request has no authorisation yet, and
    /// bypasses the rate limits.
    pub fn raw_request(&self, method: Method, path: &str) -> RequestBuilder {
        let host = self.proxy.as_ref().map_or("https://discord.com", Url::as_str);
        self.client.request(method, format!("{}/api/v10/{path}", host.trim_end_matches('/')))
    }

    /// Completes once Discord has rejected the bot's token.
    pub async fn token_revoked(&self) {
        self.revoked.cancelled().await;
    }

    /// Sends the request until it succeeds or is refused, or until the next wait would exceed
    /// `retry_for`.
    pub async fn send_with_retries<'a>(
        &self,
        retry_for: Duration,
        request: impl Fn() -> ApiRequest<'a>,
    ) -> Result<ResponseBody, RequestError> {
        let mut backoff = Backoff::new(retry_for);
        loop {
            let request = request();
            let priority = backoff.priority(request.priority);
            match self.send_once(request.with_priority(priority)).await {
                Ok(body) => return Ok(body),
                Err(error) => backoff.wait_after(error).await?,
            }
        }
    }

    pub async fn send_once(&self, request: ApiRequest<'_>) -> Result<ResponseBody, RequestError> {
        let slot = self.reserve(&request).await;
        self.send_reserved(request, slot).await
    }

    /// Tries once to open a DM channel, when [`DmPacing`] allows it. Returns `None` without a
    /// request if the channel is no longer needed by then.
    pub async fn open_dm(
        &self,
        user: UserId,
        priority: Priority,
        is_needed: impl Fn() -> bool,
    ) -> Result<Option<RoomId>, RequestError> {
        let Some(_turn) = self.dm_pacing.wait(priority, is_needed).await else { return Ok(None) };
        let recipient = json!({ "recipient_id": user.to_string() });
        let request = ApiRequest::post(Route::UserMeDmChannels, &recipient);
        let channel = Box::pin(self.send_once(request.with_priority(priority))).await?.id();
        let channel = channel
            .ok_or_else(|| RequestError::Indeterminate("the DM channel has no id".into()))?;
        self.dm_pacing.opened();
        Ok(Some(RoomId(channel)))
    }

    /// Waits until the rate limits allow the request. Returns `None` at once if the request is
    /// exempt from them.
    pub async fn reserve(&self, request: &ApiRequest<'_>) -> Option<RequestSlot<'_>> {
        Some(self.rate_limits.wait(request.bucket()?, request.priority).await)
    }

    /// Waits until the rate limits allow a message to the room, whose content the caller can then
    /// still choose.
    pub async fn reserve_message(
        &self,
        room: RoomId,
        priority: Priority,
    ) -> Option<RequestSlot<'_>> {
        self.reserve(&ApiRequest::create_message(room, &()).with_priority(priority)).await
    }

    /// Sends the request once, in the slot that [`Self::reserve`] has returned for it.
    pub async fn send_reserved(
        &self,
        request: ApiRequest<'_>,
        mut slot: Option<RequestSlot<'_>>,
    ) -> Result<ResponseBody, RequestError> {
        if !request.is_answer() {
            self.wait_for_lease().await;
        }
        let blocked = self.health.blocked_for();
        if self.revoked.is_cancelled() {
            return Err(RequestError::TokenRevoked);
        } else if !blocked.is_zero() {
            return Err(RequestError::RateLimited(blocked));
        }
        let bucket = request.bucket();
        let (method, route, timeout) = (request.method, request.route, request.timeout);
        let authorization = self.authorization();
        let proxy = self.proxy.as_ref().map(Url::as_str);
        let built = request.build(&self.client, &authorization, proxy);
        let built = built.ok_or_else(|| RequestError::Refused {
            status: 0,
            code: 0,
            message: "no request".into(),
        })?;
        let mut exchange = pin!(async {
            let response = built.timeout(timeout).send().await?;
            let (status, limits) = (response.status(), RateLimitHeaders::read(response.headers()));
            reqwest::Result::Ok((status, limits, ResponseBody(response.bytes().await?.into())))
        });
        let permit = slot.as_mut().and_then(|slot| slot.permit.take());
        let in_time = tokio::time::timeout(HUNG_AFTER, &mut exchange).await;
        drop(permit);
        let response = if let Ok(response) = in_time { response } else { exchange.await };
        self.record(method, route, response.as_ref().ok());
        let outcome = response
            .map_err(no_response)
            .and_then(|(status, limits, body)| self.classify(bucket, status, &limits, body));
        match outcome {
            Err(RequestError::Indeterminate(_)) => self.health.record_failure(),
            _ => self.health.record_success(),
        }
        outcome
    }

    fn record(
        &self,
        method: LightMethod,
        route: Route<'_>,
        response: Option<&(StatusCode, RateLimitHeaders, ResponseBody)>,
    ) {
        let Some(exchanges) = &self.exchanges else { return };
        let refusal = response.filter(|(status, ..)| !status.is_success());
        let refusal = refusal.and_then(|(.., body)| body.parse::<ErrorBody>()).unwrap_or_default();
        exchanges.lock().unwrap_or_else(PoisonError::into_inner).push(Exchange {
            route: route_template(method, route),
            status: response.map(|(status, ..)| *status),
            code: Some(refusal.code).filter(|&code| code > 0),
            refused_fields: form_errors::list(&refusal.errors),
            rate_limit: response.and_then(|(_, limits, _)| limits.left),
        });
    }

    /// Records what a response says about rate limits, and turns any status but success into an
    /// error.
    fn classify(
        &self,
        bucket: Option<Bucket>,
        status: StatusCode,
        limits: &RateLimitHeaders,
        body: ResponseBody,
    ) -> Result<ResponseBody, RequestError> {
        if let Some((bucket, wait)) = bucket.zip(limits.exhausted_for) {
            self.rate_limits.hold(bucket, wait);
        }
        if status.is_success() {
            return Ok(body);
        }
        let error_body: Option<ErrorBody> = body.parse();
        let is_blocked = match &error_body {
            Some(error_body) => error_body.code == error_code::BLOCKED_BY_CLOUDFLARE,
            None => matches!(status, StatusCode::FORBIDDEN | StatusCode::TOO_MANY_REQUESTS),
        };
        let ErrorBody { code, message, retry_after, global, errors } =
            error_body.unwrap_or_default();
        Err(match status {
            _ if is_blocked => {
                let wait = self.health.block(limits.retry_after);
                self.rate_limits.hold_all(wait);
                RequestError::RateLimited(wait)
            }
            _ if code == error_code::OPENING_DMS_TOO_FAST => {
                let wait = self.dm_pacing.pause().max(limits.wait_after_429(retry_after));
                if let Some(bucket) = bucket {
                    self.rate_limits.hold(bucket, wait);
                }
                RequestError::RateLimited(wait)
            }
            StatusCode::TOO_MANY_REQUESTS => {
                let wait = limits.wait_after_429(retry_after);
                match bucket {
                    _ if global || limits.global => self.rate_limits.hold_all(wait),
                    Some(bucket) => self.rate_limits.hold(bucket, wait),
                    None => {}
                }
                RequestError::RateLimited(wait)
            }
            StatusCode::UNAUTHORIZED if bucket.is_some() => {
                self.revoked.cancel();
                RequestError::TokenRevoked
            }
            _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                RequestError::Indeterminate(format!("Discord answered {status}"))
            }
            _ => {
                let message = match form_errors::describe(&errors) {
                    Some(fields) => format!("{message} [{fields}]"),
                    None => message,
                };
                let error = RequestError::Refused { status: status.as_u16(), code, message };
                // An invalid body is a bug in the bot, so it is logged even where the caller can do
                // without the request.
                if code == error_code::INVALID_FORM_BODY {
                    tracing::warn!(%error, "a request's body is invalid; please report this");
                }
                error
            }
        })
    }
}

/// Describes a network error by its root cause. The URL is left out, because it may hold a token.
fn no_response(error: reqwest::Error) -> RequestError {
    let error = error.without_url();
    let mut cause: &dyn std::error::Error = &error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    RequestError::Indeterminate(format!("no answer from Discord: {cause}"))
}
