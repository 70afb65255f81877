//! Discord's side of an Activity: its instances, and the exchange of a code for a user.

use std::collections::HashMap;

use axum::{
    Json,
    extract::State,
    http::{HeaderMap, StatusCode},
};
use serde_json::{Value, json};

use super::{Channel, Discord, Shared, User, World, snowflake};

pub const CLIENT_SECRET: &str = "loopback-client-secret";
const EMBEDDED: u64 = 1 << 17;

#[derive(Default)]
pub struct Activities {
    /// Each works once.
    codes: HashMap<String, User>,
    tokens: HashMap<String, User>,
    instances: HashMap<String, (Channel, Vec<User>)>,
}

impl Discord {
    /// From the bot's next start.
    pub fn enable_activities(&self) {
        self.world().application["flags"] = EMBEDDED.into();
    }

    /// The user opens the Activity. Gives what their client tells the page: a code, and the instance.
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
        let guild = channel.guild.map(|it| it.to_string());
        Some(json!({
            "location": { "channel_id": channel.id.to_string(), "guild_id": guild },
            "users": Vec::from_iter(users.iter().map(|it| it.id.to_string())),
        }))
    }

    /// A channel with an Activity, unless the bot is not a member there.
    pub(super) fn venue(&self, id: u64) -> Option<Value> {
        let (channel, _) = self.activities.instances.get(&format!("i-{id}"))?;
        (!channel.foreign).then(|| json!({ "id": id.to_string(), "type": channel.kind }))
    }
}

pub async fn token(State(world): State<Shared>, form: String) -> Result<Json<Value>, StatusCode> {
    let field = |name| form.split('&').find_map(|it| it.strip_prefix(name));
    if field("client_secret=") != Some(CLIENT_SECRET) {
        return Err(StatusCode::UNAUTHORIZED);
    }
    let (activities, token) = (&mut world.lock().activities, format!("access-{}", snowflake()));
    let user = field("code=").and_then(|code| activities.codes.remove(code));
    activities.tokens.insert(token.clone(), user.ok_or(StatusCode::BAD_REQUEST)?);
    Ok(Json(json!({ "access_token": token, "token_type": "Bearer" })))
}

pub async fn me(State(world): State<Shared>, asked: HeaderMap) -> Result<Json<Value>, StatusCode> {
    let token = asked.get("authorization").and_then(|it| it.to_str().ok()?.strip_prefix("Bearer "));
    let user = token.and_then(|token| world.lock().activities.tokens.get(token).copied());
    Ok(Json(json!({ "user": user.ok_or(StatusCode::UNAUTHORIZED)?.wire() })))
}
