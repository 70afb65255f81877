//! The one way to send a request, with or without `DISCORD_API_URL`.
//!
//! serenity builds the requests. Its own client is not used, because it ignores a proxy while its
//! rate limiter is on, and hides how long to wait while that is off.

use std::{num::NonZeroU64, time::Duration};

use reqwest::{Client, StatusCode, Url, redirect};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serenity::{
    builder::CreateAttachment,
    http::{LightMethod, Multipart, MultipartUpload, Request, Route},
};
use tokio::time::{Instant, sleep};
use tokio_util::sync::CancellationToken;

use super::{
    pacing::{self, Pacing},
    wire::Identified,
};

const TIMEOUT: Duration = Duration::from_secs(8);
const MAX_BACKOFF: Duration = Duration::from_secs(30);

pub struct Rest {
    client: Client,
    token: SecretString,
    proxy: Option<Url>,
    pacing: Pacing,
    revoked: CancellationToken,
}

pub struct Call<'a> {
    method: LightMethod,
    route: Route<'a>,
    body: Option<String>,
    file: Option<CreateAttachment>,
    timeout: Duration,
}

/// It never holds a URL or a body, since those hold tokens and secrets.
#[derive(Debug, PartialEq, thiserror::Error)]
pub enum Failure {
    /// Final: asking again would get the same answer.
    #[error("Discord refused it with status {status} and code {code}")]
    Refused { status: u16, code: u32 },
    #[error("Discord does not accept the token")]
    Revoked,
    #[error("Discord asks to wait {0:.1?}")]
    Limited(Duration),
    /// The request may or may not have been carried out.
    #[error("{0}")]
    Unsure(String),
}

impl Failure {
    pub fn code(&self) -> Option<u32> {
        match self {
            Self::Refused { code, .. } => Some(*code),
            _ => None,
        }
    }
}

/// The body of a successful answer.
pub struct Body(Vec<u8>);

impl Body {
    pub fn parse<T: DeserializeOwned>(&self) -> Option<T> {
        serde_json::from_slice(&self.0).ok()
    }

    /// The id of the message, channel or user that the body describes.
    pub fn id(&self) -> Option<NonZeroU64> {
        self.parse::<Identified>().map(|object| object.id.0)
    }
}

/// The waits between the tries of one request.
pub struct Backoff {
    start: Instant,
    patience: Duration,
    next: Duration,
}

impl Backoff {
    pub fn new(patience: Duration) -> Self {
        Self { start: Instant::now(), patience, next: Duration::from_millis(250) }
    }

    /// Waits until the next try, or gives the failure back if it is final or patience would run out.
    pub async fn after(&mut self, failure: Failure) -> Result<(), Failure> {
        let wait = match failure {
            Failure::Limited(wait) => wait,
            Failure::Unsure(_) => {
                let doubled = MAX_BACKOFF.min(self.next * 2);
                std::mem::replace(&mut self.next, doubled).mul_f64(rand::random_range(1.0..1.25))
            }
            Failure::Refused { .. } | Failure::Revoked => return Err(failure),
        };
        if self.start.elapsed() + wait > self.patience {
            return Err(failure);
        }
        tracing::warn!(%failure, "a request to Discord failed; trying again in {wait:.1?}");
        sleep(wait).await;
        Ok(())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Complaint {
    code: u32,
    retry_after: Option<f64>,
    global: bool,
}

impl<'a> Call<'a> {
    pub fn get(route: Route<'a>) -> Self {
        Self { method: LightMethod::Get, route, body: None, file: None, timeout: TIMEOUT }
    }

    pub fn send(method: LightMethod, route: Route<'a>, body: &impl Serialize) -> Self {
        Self { method, body: serde_json::to_string(body).ok(), ..Self::get(route) }
    }

    pub fn with_file(self, file: Option<CreateAttachment>) -> Self {
        Self { file, ..self }
    }

    pub fn within(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// An interaction's own token authorises these, and the bot's limits do not count them.
    fn is_interactive(&self) -> bool {
        matches!(
            self.route,
            Route::InteractionResponse { .. }
                | Route::WebhookOriginalInteractionResponse { .. }
                | Route::WebhookFollowupMessages { .. }
                | Route::WebhookFollowupMessage { .. }
        )
    }

    fn request(self) -> Request<'a> {
        // With this, a callback's answer names the message that it made.
        let is_callback = matches!(self.route, Route::InteractionResponse { .. });
        let params = is_callback.then(|| vec![("with_response", "true".into())]);
        let request = Request::new(self.route, self.method).params(params);
        match self.file {
            Some(file) => request.multipart(Some(Multipart {
                upload: MultipartUpload::Attachments(vec![file]),
                fields: Vec::new(),
                payload_json: self.body,
            })),
            None => request.body(self.body.map(String::into_bytes)),
        }
    }
}

impl Rest {
    pub fn new(token: SecretString, proxy: Option<Url>) -> reqwest::Result<Self> {
        // A redirect or a system proxy could take the token somewhere that nobody named.
        let client = Client::builder().redirect(redirect::Policy::none()).tcp_nodelay(true);
        let client = if proxy.is_some() { client.no_proxy() } else { client }.build()?;
        Ok(Self { client, token, proxy, pacing: Pacing::new(), revoked: Default::default() })
    }

    pub(super) fn token(&self) -> SecretString {
        self.token.clone()
    }

    /// Completes once Discord has rejected the bot's token.
    pub(super) async fn revoked(&self) {
        self.revoked.cancelled().await;
    }

    /// Tries until it works, is refused, or `patience` would run out.
    pub(super) async fn persist<'a>(
        &self,
        patience: Duration,
        call: impl Fn() -> Call<'a>,
    ) -> Result<Body, Failure> {
        let mut backoff = Backoff::new(patience);
        loop {
            match self.once(call()).await {
                Ok(body) => return Ok(body),
                Err(failure) => backoff.after(failure).await?,
            }
        }
    }

    pub(super) async fn once(&self, call: Call<'_>) -> Result<Body, Failure> {
        let bucket =
            (!call.is_interactive()).then(|| (call.route.ratelimiting_bucket(), call.method));
        let _permit = match bucket {
            Some(bucket) => self.pacing.wait(bucket).await,
            None => None,
        };
        if self.revoked.is_cancelled() {
            return Err(Failure::Revoked);
        }
        let (timeout, authorization) =
            (call.timeout, format!("Bot {}", self.token.expose_secret()));
        let request = call.request().build(
            &self.client,
            &authorization,
            self.proxy.as_ref().map(Url::as_str),
        );
        let request = request.or(Err(Failure::Refused { status: 0, code: 0 }))?;
        let response = request.timeout(timeout).send().await.map_err(unsure)?;
        let (status, limits) = (response.status(), pacing::Headers::read(response.headers()));
        let body = Body(response.bytes().await.map_err(unsure)?.into());
        if let Some((bucket, wait)) = bucket.zip(limits.exhausted_for) {
            self.pacing.hold(bucket, wait);
        }
        if status.is_success() {
            return Ok(body);
        }
        let complaint: Complaint = body.parse().unwrap_or_default();
        Err(match status {
            StatusCode::TOO_MANY_REQUESTS => {
                let wait = limits.wait_after_429(complaint.retry_after);
                match bucket {
                    _ if complaint.global || limits.global => self.pacing.hold_all(wait),
                    Some(bucket) => self.pacing.hold(bucket, wait),
                    None => {}
                }
                Failure::Limited(wait)
            }
            StatusCode::UNAUTHORIZED if bucket.is_some() => {
                self.revoked.cancel();
                Failure::Revoked
            }
            _ if status.is_server_error() || status == StatusCode::REQUEST_TIMEOUT => {
                Failure::Unsure(format!("Discord answered {status}"))
            }
            _ => Failure::Refused { status: status.as_u16(), code: complaint.code },
        })
    }
}

fn unsure(error: reqwest::Error) -> Failure {
    let error = error.without_url();
    let mut cause: &dyn std::error::Error = &error;
    while let Some(deeper) = cause.source() {
        cause = deeper;
    }
    Failure::Unsure(format!("no answer from Discord: {cause}"))
}
