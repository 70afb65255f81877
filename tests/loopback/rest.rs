//! The REST routes that the bot uses, with the faults that a test can inject.

use std::time::{Duration, Instant};

use axum::{
    Json,
    extract::{FromRequest, Multipart, State},
    http::StatusCode,
    response::{AppendHeaders, IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{
    BOT_ID, Message, Shared, TOKEN, User, World,
    limits::{
        Upload,
        response::{DEFERRED_MESSAGE, DEFERRED_UPDATE, LAUNCH_ACTIVITY, MESSAGE, MODAL, UPDATE},
    },
    model::{EPHEMERAL, has_loose_mentions, snowflake},
};

// Discord's error codes.
const UNKNOWN_CHANNEL: u32 = 10003;
const UNKNOWN_MESSAGE: u32 = 10008;
const UNKNOWN_WEBHOOK: u32 = 10015;
const UNKNOWN_INTERACTION: u32 = 10062;
const ALREADY_ACKNOWLEDGED: u32 = 40060;
const MISSING_ACCESS: u32 = 50001;
const INVALID_WEBHOOK_TOKEN: u32 = 50027;
const INVALID_FORM_BODY: u32 = 50035;
const INVALID_JSON: u32 = 50109;

#[derive(Clone, Copy, Debug)]
pub enum Fault {
    Status(u16),
    /// The request is refused with this HTTP status and this error code of Discord's.
    Refuse(u16, u32),
    /// The field `content` is refused as invalid, with an explanation that quotes the whole body.
    InvalidBody,
    /// A proxy in front of Discord answers with this status and a web page.
    Blocked(u16),
    RateLimit {
        wait: Duration,
        global: bool,
    },
    /// The request is not carried out, and this JSON comes back as if it had been.
    Pretend(&'static str),
    /// The request is carried out, and a 502 comes back.
    LostReply,
    /// The request waits this long before anything is done about it.
    Delay(Duration),
    /// The request waits until the test calls `Discord::release`.
    Hold,
}

pub struct PlannedFault {
    pub route: String,
    pub times: usize,
    pub fault: Fault,
}

#[derive(Clone, Debug)]
pub struct Request {
    /// The method and the path, such as `POST /channels/1/messages`.
    pub route: String,
    pub at: Instant,
}

/// An HTTP status with one of Discord's error codes.
struct Refusal(u16, u32);

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        (
            StatusCode::from_u16(self.0).unwrap(),
            Json(json!({ "code": self.1, "message": "As Discord puts it" })),
        )
            .into_response()
    }
}

pub async fn serve(State(world): State<Shared>, request: axum::extract::Request) -> Response {
    let route =
        format!("{} {}", request.method(), request.uri().path().trim_start_matches("/api/v10"));
    let authorised = request
        .headers()
        .get("authorization")
        .is_some_and(|header| *header == format!("Bot {TOKEN}"));
    world.lock().check_user_agent(&route, request.headers());
    let Some((body, file, uploads)) = read(request).await else {
        return Refusal(400, INVALID_JSON).into_response();
    };
    let fault = world.lock().arrive(&route);
    match fault {
        _ if !authorised => return Refusal(401, 0).into_response(),
        Some(Fault::Status(status)) => return Refusal(status, 0).into_response(),
        Some(Fault::Refuse(status, code)) => return Refusal(status, code).into_response(),
        Some(Fault::InvalidBody) => {
            let reason = json!({ "code": "BASE_TYPE_BAD", "message": format!("{body} is bad.") });
            let errors = json!({ "content": { "_errors": [reason] } });
            let body = json!({ "code": INVALID_FORM_BODY, "message": "Invalid Form Body", "errors": errors });
            return (StatusCode::BAD_REQUEST, Json(body)).into_response();
        }
        Some(Fault::Pretend(json)) => return json.into_response(),
        Some(Fault::Blocked(status)) => {
            return (StatusCode::from_u16(status).unwrap(), "<html>").into_response();
        }
        Some(Fault::RateLimit { wait, global }) => {
            let headers = [("retry-after", wait.as_secs_f64().ceil().to_string())];
            let body = json!({ "retry_after": wait.as_secs_f64(), "global": global });
            return (StatusCode::TOO_MANY_REQUESTS, headers, Json(body)).into_response();
        }
        Some(Fault::Delay(delay)) => tokio::time::sleep(delay).await,
        Some(Fault::Hold) => {
            let released = world.lock().released.clone();
            released.cancelled().await;
        }
        Some(Fault::LostReply) | None => {}
    }
    if let Some(refusal) = world.lock().refuse_body(&route, &body, &uploads) {
        return refusal;
    }
    let answer = world.lock().carry_out(&route, body, file).map(Json);
    match fault {
        Some(Fault::LostReply) => StatusCode::BAD_GATEWAY.into_response(),
        _ => (AppendHeaders(world.lock().count(&route)), answer).into_response(),
    }
}

/// Returns the request's JSON, the contents of its first file, and a description of each file.
async fn read(request: axum::extract::Request) -> Option<(Value, Option<Vec<u8>>, Vec<Upload>)> {
    let kind = request.headers().get("content-type");
    if !kind.is_some_and(|kind| kind.as_bytes().starts_with(b"multipart/")) {
        let bytes = axum::body::to_bytes(request.into_body(), usize::MAX).await.ok()?;
        return Some((serde_json::from_slice(&bytes).unwrap_or_default(), None, Vec::new()));
    }
    let mut form = Multipart::from_request(request, &()).await.ok()?;
    let (mut body, mut first_file, mut uploads) = (Value::Null, None, Vec::new());
    while let Some(field) = form.next_field().await.ok()? {
        let (part, filename) = (field.name()?.to_owned(), field.file_name().map(String::from));
        let bytes = field.bytes().await.ok()?;
        if part == "payload_json" {
            body = serde_json::from_slice(&bytes).ok()?;
        } else {
            first_file.get_or_insert_with(|| bytes.to_vec());
            uploads.push(Upload { part, filename, size: bytes.len() });
        }
    }
    Some((body, first_file, uploads))
}

impl World {
    fn arrive(&mut self, route: &str) -> Option<Fault> {
        self.requests.push(Request { route: route.into(), at: Instant::now() });
        let planned = self
            .faults
            .iter_mut()
            .find(|planned| planned.times > 0 && route.contains(&planned.route))?;
        planned.times -= 1;
        Some(planned.fault)
    }

    /// Counts a request against its route's rate limit, and returns the headers that state the
    /// limit.
    fn count(&mut self, route: &str) -> Vec<(&'static str, String)> {
        let limit = match route {
            "POST /users/@me/channels" => self.dm_opening_limit,
            _ if route.starts_with("POST /channels") && route.ends_with("messages") => {
                self.channel_limit
            }
            _ => None,
        };
        let (Some((most, length)), now) = (limit, Instant::now()) else { return Vec::new() };
        let (end, used) = self.windows.entry(route.into()).or_insert((now, 0));
        (*end, *used) = if now < *end { (*end, *used + 1) } else { (now + length, 1) };
        self.over_limit += usize::from(*used > most);
        vec![
            ("x-ratelimit-remaining", most.saturating_sub(*used).to_string()),
            ("x-ratelimit-reset-after", (*end - now).as_secs_f64().to_string()),
        ]
    }

    fn carry_out(
        &mut self,
        route: &str,
        body: Value,
        file: Option<Vec<u8>>,
    ) -> Result<Value, Refusal> {
        let id = |text: &str| text.trim_start_matches("token-").parse::<u64>().unwrap();
        let named = |id: u64| json!({ "id": id.to_string() });
        let words: Vec<_> = route.split([' ', '/']).filter(|word| !word.is_empty()).collect();
        Ok(match words[..] {
            ["GET", "users", "@me"] => named(BOT_ID),
            ["GET", "users", user] => self.user(User::with_id(id(user))),
            ["GET", "guilds", _, "members", user] => self.member(User::with_id(id(user))),
            ["GET", "guilds", _] => self.guild.clone(),
            ["GET", "guilds", _, "threads", "active"] => {
                json!({ "threads": Vec::from_iter(self.thread_list.values().filter(|thread| thread["archived"] != true)) })
            }
            [method, "guilds", _, "members", user, "roles", role] => {
                let held = self.roles.entry(id(user)).or_default();
                held.retain(|&held_role| held_role != id(role));
                if method == "PUT" {
                    held.push(id(role));
                }
                Value::Null
            }
            ["PATCH", "channels", thread] => {
                self.thread_list.get_mut(&id(thread)).ok_or(Refusal(404, UNKNOWN_CHANNEL))?["archived"] =
                    body["archived"].clone();
                json!({ "id": thread, "thread_metadata": { "archived": body["archived"] } })
            }
            ["DELETE", "channels", thread] => {
                self.delete_thread(id(thread)).ok_or(Refusal(404, UNKNOWN_CHANNEL))?
            }
            ["DELETE", "channels", channel, "messages", message] => self
                .delete_message(id(channel), id(message))
                .ok_or(Refusal(404, UNKNOWN_MESSAGE))?,
            ["GET", "oauth2", "applications", "@me"] => self.application.clone(),
            ["GET", "applications", _, "activity-instances", instance] => {
                self.instance(instance).ok_or(Refusal(404, 0))?
            }
            ["GET", "channels", channel] => {
                self.channel(id(channel)).ok_or(Refusal(403, MISSING_ACCESS))?
            }
            [_, "channels", channel, ..] if self.foreign.contains(&id(channel)) => {
                return Err(self.violation("a channel's route where the bot is not a member"));
            }
            [_, "webhooks", _, token, ..]
                if self
                    .interactions
                    .get(&id(token))
                    .is_some_and(|interaction| interaction.expired) =>
            {
                return Err(Refusal(401, INVALID_WEBHOOK_TOKEN));
            }
            ["POST", "webhooks", _, token] => named(self.follow_up(id(token), body)?),
            ["GET", "gateway", "bot"] => json!({
                "url": self.url.replace("http", "ws"),
                "shards": self.shards.len(),
                "session_start_limit":
                    { "total": 1000, "remaining": self.allowance, "reset_after": 80_000_000, "max_concurrency": 16 },
            }),
            ["PUT", "applications", _, "commands"] => {
                self.commands = body;
                self.commands.clone()
            }
            ["GET", "applications", _, "commands"] => self.commands.clone(),
            ["POST", "users", "@me", "channels"] => {
                named(id(body["recipient_id"].as_str().unwrap()) + 1)
            }
            ["POST", "channels", parent, "threads"] => {
                let thread = snowflake();
                let listed = json!({ "id": thread.to_string(), "parent_id": parent, "owner_id": BOT_ID.to_string(), "name": body["name"] });
                self.threads.push(thread);
                self.thread_list.insert(thread, listed);
                named(thread)
            }
            ["POST", "channels", channel, "messages"] => {
                let nonce = body["nonce"].as_str().filter(|_| body["enforce_nonce"] == true);
                let Some(nonce) = nonce.map(String::from) else {
                    return Err(self.violation("a channel message without a nonce"));
                };
                if !self.nonces.contains_key(&nonce) {
                    let message = self.add(id(channel), body, false)?;
                    self.find(id(channel), message)?.file = file;
                    self.nonces.insert(nonce.clone(), message);
                }
                named(self.nonces[&nonce])
            }
            ["PATCH", "channels", channel, "messages", message] => {
                named(self.edit(id(channel), id(message), body, file)?)
            }
            ["POST", "interactions", interaction, _, "callback"] => {
                self.call_back(id(interaction), body)?;
                let made = self.answer_to(id(interaction));
                let made =
                    made.map(|message| json!({ "id": message.id.to_string(), "flags": message.body["flags"] }));
                json!({ "resource": { "message": made } })
            }
            [method, "webhooks", _, token, "messages", which] => {
                let interaction = self.interactions.get(&id(token));
                let found = interaction
                    .and_then(|interaction| Some((interaction.channel, interaction.message?)));
                let (channel, message) = found.ok_or(Refusal(404, UNKNOWN_WEBHOOK))?;
                let message = if which == "@original" { message } else { id(which) };
                if method != "GET" {
                    self.edit(channel, message, body, file)?;
                }
                json!({ "id": message.to_string(), "flags": self.find(channel, message)?.body["flags"] })
            }
            _ => return Err(self.violation(&format!("no such route: {route}"))),
        })
    }

    fn user(&self, user: User) -> Value {
        let mut wire = user.wire();
        if let Some(name) = self.names.get(&user.id) {
            wire["global_name"] = name.as_str().into();
        }
        wire
    }

    pub(super) fn member(&self, user: User) -> Value {
        let mut member = user.member();
        member["user"] = self.user(user);
        member["nick"] = self.nicknames.get(&user.id).cloned().into();
        member["roles"] =
            self.roles.get(&user.id).into_iter().flatten().map(u64::to_string).collect();
        member
    }

    fn call_back(&mut self, id: u64, mut body: Value) -> Result<(), Refusal> {
        let mut interaction =
            self.interactions.get(&id).ok_or(Refusal(404, UNKNOWN_INTERACTION))?.clone();
        if interaction.answered.is_some() {
            return Err(Refusal(400, ALREADY_ACKNOWLEDGED));
        }
        if interaction.sent.elapsed() > Duration::from_secs(3) {
            return Err(Refusal(404, UNKNOWN_INTERACTION));
        }
        let (channel, mut data) = (interaction.channel, body["data"].take());
        if interaction.forced_private && body["type"] == MESSAGE {
            data["flags"] = EPHEMERAL.into();
        }
        match (body["type"].as_u64(), interaction.source) {
            (Some(kind @ (MESSAGE | DEFERRED_MESSAGE)), _) => {
                interaction.message = Some(self.add(channel, data, kind == DEFERRED_MESSAGE)?)
            }
            (Some(DEFERRED_UPDATE), Some(source)) => {
                self.find(channel, source)?.loading = true;
                interaction.message = Some(source);
            }
            (Some(UPDATE), Some(source)) => {
                interaction.message = Some(self.edit(channel, source, data, None)?)
            }
            (Some(MODAL), _) => interaction.form = Some(data),
            (Some(LAUNCH_ACTIVITY), _) if self.application["flags"].is_u64() => {}
            _ => return Err(self.violation("an answer of the wrong type")),
        }
        interaction.answered = Some(Instant::now());
        self.interactions.insert(id, interaction);
        Ok(())
    }

    fn follow_up(&mut self, id: u64, mut body: Value) -> Result<u64, Refusal> {
        let loading = self.answer_to(id).is_some_and(|answer| answer.loading);
        let interaction =
            self.interactions.get_mut(&id).filter(|interaction| interaction.answered.is_some());
        let interaction = interaction.ok_or(Refusal(404, UNKNOWN_WEBHOOK))?;
        interaction.follow_ups += 1;
        if interaction.forced_private {
            body["flags"] = EPHEMERAL.into();
        }
        match interaction.clone() {
            interaction if interaction.holds_secret => {
                Err(self.violation("a follow-up shows a secret option"))
            }
            interaction if loading || interaction.form.is_some() => {
                Err(self.violation("a follow-up to no message"))
            }
            interaction
                if interaction.follow_ups > 5 && self.foreign.contains(&interaction.channel) =>
            {
                Err(self.violation("a sixth follow-up"))
            }
            interaction => self.add(interaction.channel, body, false),
        }
    }

    fn add(&mut self, channel: u64, body: Value, loading: bool) -> Result<u64, Refusal> {
        if !loading && has_loose_mentions(&body) {
            return Err(self.violation("loose mentions"));
        }
        let id = snowflake();
        let message = Message { id, channel, body, file: None, loading };
        if let Some(journal) = &mut self.journal {
            journal.push(message.clone());
        }
        self.messages.entry(channel).or_default().push(message);
        Ok(id)
    }

    fn edit(
        &mut self,
        channel: u64,
        id: u64,
        body: Value,
        file: Option<Vec<u8>>,
    ) -> Result<u64, Refusal> {
        if has_loose_mentions(&body) {
            return Err(self.violation("loose mentions"));
        }
        let message = self.find(channel, id)?;
        message.body.as_object_mut().unwrap().extend(body.as_object().unwrap().clone());
        message.file = file.or(message.file.take());
        message.loading = false;
        if let Some(mut journal) = self.journal.take() {
            journal.push(self.find(channel, id)?.clone());
            self.journal = Some(journal);
        }
        Ok(id)
    }

    fn find(&mut self, channel: u64, id: u64) -> Result<&mut Message, Refusal> {
        let messages = self.messages.entry(channel).or_default();
        messages.iter_mut().rfind(|message| message.id == id).ok_or(Refusal(404, UNKNOWN_MESSAGE))
    }

    fn violation(&mut self, what: &str) -> Refusal {
        self.violations.push(what.into());
        Refusal(400, INVALID_FORM_BODY)
    }
}
