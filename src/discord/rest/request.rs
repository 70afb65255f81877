//! A request to Discord's API, before it is sent.

use std::time::Duration;

use reqwest::{
    Client, RequestBuilder,
    header::CONTENT_LENGTH,
    multipart::{Form, Part},
};
use serde::Serialize;
use serde_json::json;
use serenity::{
    builder::{CreateAttachment, CreateThread},
    http::{LightMethod, Request, Route},
    model::channel::ChannelType,
};

use super::{priority::Priority, rate_limits::Bucket};
use crate::service::RoomId;

const TIMEOUT: Duration = Duration::from_secs(8);

pub struct ApiRequest<'a> {
    pub(super) method: LightMethod,
    pub(super) route: Route<'a>,
    body: Option<String>,
    files: Vec<CreateAttachment>,
    pub(super) timeout: Duration,
    pub(super) priority: Priority,
}

impl<'a> ApiRequest<'a> {
    /// A request without a body.
    pub fn new(method: LightMethod, route: Route<'a>) -> Self {
        Self {
            method,
            route,
            body: None,
            files: Vec::new(),
            timeout: TIMEOUT,
            priority: Priority::Ordinary,
        }
    }

    pub fn get(route: Route<'a>) -> Self {
        Self::new(LightMethod::Get, route)
    }

    pub fn post(route: Route<'a>, body: &impl Serialize) -> Self {
        Self::new(LightMethod::Post, route).with_body(body)
    }

    pub fn patch(route: Route<'a>, body: &impl Serialize) -> Self {
        Self::new(LightMethod::Patch, route).with_body(body)
    }

    pub fn create_message(room: RoomId, body: &impl Serialize) -> Self {
        Self::post(Route::ChannelMessages { channel_id: room.0.into() }, body)
    }

    /// Creates a public thread that is attached to no message.
    pub fn create_thread(channel: RoomId, name: String) -> Self {
        let thread = CreateThread::new(name).kind(ChannelType::PublicThread);
        Self::post(Route::ChannelThreads { channel_id: channel.0.into() }, &thread)
    }

    pub fn archive_thread(thread: RoomId) -> Self {
        Self::patch(Route::Channel { channel_id: thread.0.into() }, &json!({ "archived": true }))
    }

    pub fn with_body(self, body: &impl Serialize) -> Self {
        Self { body: serde_json::to_string(body).ok(), ..self }
    }

    pub fn with_files(self, files: Vec<CreateAttachment>) -> Self {
        Self { files, ..self }
    }

    pub fn with_timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    pub fn with_priority(self, priority: Priority) -> Self {
        Self { priority, ..self }
    }

    /// The rate limit bucket that the request counts in, or `None` if it is exempt.
    pub(super) fn bucket(&self) -> Option<Bucket> {
        (!self.uses_interaction_token()).then(|| (self.route.ratelimiting_bucket(), self.method))
    }

    /// Whether the request sends, reads or edits the answer to an interaction.
    pub(super) fn is_answer(&self) -> bool {
        use Route::{InteractionResponse, WebhookOriginalInteractionResponse};
        matches!(self.route, InteractionResponse { .. } | WebhookOriginalInteractionResponse { .. })
    }

    /// Whether an interaction's token authorises the request. The bot's rate limits do not count
    /// such requests.
    fn uses_interaction_token(&self) -> bool {
        use Route::{WebhookFollowupMessage, WebhookFollowupMessages};
        self.is_answer()
            || matches!(self.route, WebhookFollowupMessages { .. } | WebhookFollowupMessage { .. })
    }

    pub(super) fn build(
        self,
        client: &Client,
        authorization: &str,
        proxy: Option<&str>,
    ) -> Option<RequestBuilder> {
        let flag = match (self.route, self.method) {
            // With this flag, Discord's response names the message that the answer created.
            (Route::InteractionResponse { .. }, _) => Some("with_response"),
            (Route::Commands { .. }, LightMethod::Get) => Some("with_localizations"),
            _ => None,
        };
        let params = flag.map(|name| vec![(name, "true".into())]);
        let request = Request::new(self.route, self.method).params(params);
        if self.files.is_empty() {
            return request
                .body(self.body.map(String::into_bytes))
                .build(client, authorization, proxy)
                .ok();
        }
        // The multipart form is built here, because serenity's would send every file under the
        // first file's number.
        let mut request = request.build(client, authorization, proxy).ok()?.build().ok()?;
        request.headers_mut().remove(CONTENT_LENGTH);
        let form = self.files.into_iter().enumerate().fold(Form::new(), |form, (id, file)| {
            form.part(format!("files[{id}]"), Part::bytes(file.data).file_name(file.filename))
        });
        Some(
            RequestBuilder::from_parts(client.clone(), request)
                .multipart(form.text("payload_json", self.body?)),
        )
    }
}
