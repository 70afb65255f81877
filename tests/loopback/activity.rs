//! Discord's side of an Activity: its instances, and the exchange of a code for a user.

use std::{
    collections::HashMap,
    time::{Duration, Instant},
};

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
    response::{IntoResponse, Response},
};
use serde_json::{Value, json};

use super::{BOT_ID, Channel, Discord, Request, Shared, User, World, limits::oauth2, snowflake};

pub const CLIENT_SECRET: &str = "loopback-client-secret";
const EMBEDDED: u64 = 1 << 17;

#[derive(Default)]
pub struct Activities {
    /// The OAuth2 codes that have been issued. Each can be exchanged once.
    codes: HashMap<String, User>,
    tokens: HashMap<String, User>,
    instances: HashMap<String, (Channel, Vec<User>)>,
    /// The moment until which each OAuth2 route answers 429.
    limited: HashMap<&'static str, Instant>,
}

impl Discord {
    /// Turns Activities on for the application. The bot notices at its next start.
    pub fn enable_activities(&self) {
        self.world().application["flags"] = EMBEDDED.into();
    }

    /// Makes an OAuth2 route, such as `POST /oauth2/token`, answer 429 for this long.
    pub fn limit_oauth2(&self, route: &'static str, wait: Duration) {
        self.world().activities.limited.insert(route, Instant::now() + wait);
    }

    pub fn leave_activity(&self, user: User, channel: Channel) {
        let instances = &mut self.world().activities.instances;
        instances.get_mut(&format!("i-{}", channel.id)).unwrap().1.retain(|other| *other != user);
    }

    /// Changes the bot's permissions in a channel that has an Activity.
    pub fn permit(&self, channel: Channel, permissions: u64) {
        let instances = &mut self.world().activities.instances;
        instances.get_mut(&format!("i-{}", channel.id)).unwrap().0.permissions = permissions;
    }

    /// Has the user open the Activity. Returns what their client passes to the page: an OAuth2 code
    /// and the instance's id.
    pub fn launch(&self, user: User, channel: Channel) -> (String, String) {
        let (code, instance) = (format!("code-{}", snowflake()), format!("i-{}", channel.id));
        let activities = &mut self.world().activities;
        activities.codes.insert(code.clone(), user);
        activities.instances.entry(instance.clone()).or_insert((channel, Vec::new())).1.push(user);
        (code, instance)
    }
}

impl World {
    pub(super) fn instance(&self, id: &str) -> Option<Value> {
        let (channel, users) = self.activities.instances.get(id)?;
        let guild = channel.guild.map(|id| id.to_string());
        Some(json!({
            "location": { "channel_id": channel.id.to_string(), "guild_id": guild },
            "users": Vec::from_iter(users.iter().map(|user| user.id.to_string())),
        }))
    }

    /// Returns a channel as Discord sends it, or `None` if the bot is not a member there. An
    /// overwrite gives the bot its permissions, which are the usual ones where no Activity runs.
    pub(super) fn channel(&self, id: u64) -> Option<Value> {
        let instance = self.activities.instances.get(&format!("i-{id}"));
        let known = instance.map(|(channel, _)| channel).or(self.channels.get(&id));
        let guild = known.and_then(|channel| channel.guild).map(|id| id.to_string());
        let channel = known.copied().unwrap_or(Channel::with_ids(id, 0));
        let (allow, deny) = (channel.permissions.to_string(), (!channel.permissions).to_string());
        let overwrite =
            json!({ "id": BOT_ID.to_string(), "type": 1, "allow": allow, "deny": deny });
        let others = self.overwrites.get(&id).into_iter().flatten();
        let overwrites = Vec::from_iter(others.chain([&overwrite]));
        (!channel.foreign && !self.foreign.contains(&id)).then(|| {
            json!({ "id": id.to_string(), "type": channel.kind, "guild_id": guild, "permission_overwrites": overwrites })
        })
    }

    /// Records a request to an OAuth2 route, and returns its refusal if it is to be refused.
    fn refuse_oauth2(&mut self, route: &'static str, headers: &HeaderMap) -> Option<Response> {
        self.requests.push(Request { route: route.into(), at: Instant::now() });
        let agent = headers.get("user-agent").and_then(|agent| agent.to_str().ok());
        if !agent.is_some_and(|agent| agent.starts_with("DiscordBot (")) {
            return Some((StatusCode::FORBIDDEN, Json(json!({ "code": 40333 }))).into_response());
        }
        let wait = self.activities.limited.get(route)?.checked_duration_since(Instant::now())?;
        let body = json!({ "retry_after": wait.as_secs_f64(), "global": false });
        Some((StatusCode::TOO_MANY_REQUESTS, Json(body)).into_response())
    }

    fn exchange_code(&mut self, form: &str) -> Result<Json<Value>, StatusCode> {
        let field = |name| form.split('&').find_map(|pair| pair.strip_prefix(name));
        if field("client_secret=") != Some(CLIENT_SECRET) {
            return Err(StatusCode::UNAUTHORIZED);
        }
        let token = format!("access-{}", snowflake());
        if field("grant_type=") == Some("client_credentials") {
            return Ok(Json(json!({ "access_token": token, "token_type": "Bearer" })));
        }
        let user = field("code=").and_then(|code| self.activities.codes.remove(code));
        self.activities.tokens.insert(token.clone(), user.ok_or(StatusCode::BAD_REQUEST)?);
        Ok(Json(json!({ "access_token": token, "token_type": "Bearer" })))
    }

    fn bearer(&self, headers: &HeaderMap) -> Result<Json<Value>, StatusCode> {
        let header = headers.get("authorization").and_then(|header| header.to_str().ok());
        let user =
            header.and_then(|text| self.activities.tokens.get(text.strip_prefix("Bearer ")?));
        Ok(Json(json!({ "user": user.ok_or(StatusCode::UNAUTHORIZED)?.wire() })))
    }
}

pub async fn token(State(world): State<Shared>, headers: HeaderMap, form: String) -> Response {
    let mut world = world.lock();
    let content_type = headers.get("content-type").and_then(|kind| kind.to_str().ok());
    if let Err(error) = oauth2::check_token_request(content_type.unwrap_or_default(), &form) {
        world.violations.push(format!("POST /oauth2/token is refused: {error}"));
        return (StatusCode::BAD_REQUEST, Json(json!({ "error": error }))).into_response();
    }
    let refusal = world.refuse_oauth2("POST /oauth2/token", &headers);
    refusal.unwrap_or_else(|| world.exchange_code(&form).into_response())
}

pub async fn me(State(world): State<Shared>, headers: HeaderMap) -> Response {
    let mut world = world.lock();
    let refusal = world.refuse_oauth2("GET /oauth2/@me", &headers);
    refusal.unwrap_or_else(|| world.bearer(&headers).into_response())
}
