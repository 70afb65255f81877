//! Who has opened the Activity, and where. Whatever the page says of that may be forged, so
//! Discord is asked.

use std::time::Duration;

use reqwest::{Method, RequestBuilder};
use secrecy::{ExposeSecret, SecretString};
use serde::{Deserialize, de::DeserializeOwned};
use serenity::{http::Route, model::id::ApplicationId};

use super::{
    Rest,
    rest::{Call, Failure},
    wire::{Channel, Id, Identified},
};
use crate::{
    chat::Verified,
    model::{GuildId, Room, RoomId, RoomKind, UserId},
};

const PATIENCE: Duration = Duration::from_secs(5);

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

impl Rest {
    pub(super) async fn verify(
        &self,
        (application, secret): (ApplicationId, &SecretString),
        code: &str,
        instance: &str,
    ) -> Option<Verified> {
        // It becomes part of a path that is sent with the bot's token.
        if !instance.chars().all(|c| c.is_ascii_alphanumeric() || c == '-') {
            return None;
        }
        let form = [
            ("client_id", &*application.to_string()),
            ("client_secret", secret.expose_secret()),
            ("grant_type", "authorization_code"),
            ("code", code),
        ];
        let grant: Grant = ask(self.unrouted(Method::POST, "oauth2/token").form(&form)).await?;
        let me = self.unrouted(Method::GET, "oauth2/@me").bearer_auth(&grant.access_token);
        let user = ask::<Authorisation>(me).await?.user.id.0;
        let path = format!("applications/{application}/activity-instances/{instance}");
        let request =
            self.unrouted(Method::GET, &path).header("authorization", self.authorization());
        let Instance { location, users } = ask(request).await?;
        users.iter().find(|it| it.0 == user)?;
        let room = self.room_at(location).await?;
        Some(Verified { user: UserId(user), room, access_token: grant.access_token.into() })
    }

    /// An Activity can be opened where the bot cannot post. It is then not let see the channel.
    async fn room_at(&self, Location { channel_id, guild_id }: Location) -> Option<Room> {
        let (id, route) =
            (RoomId(channel_id.0), Route::Channel { channel_id: channel_id.0.into() });
        let channel: Channel = match self.persist(PATIENCE, || Call::get(route)).await {
            Ok(body) => body.parse()?,
            Err(Failure::Refused { .. }) => return Some(Room::new(id, RoomKind::Foreign)),
            Err(_) => return None,
        };
        let kind = guild_id.map_or(RoomKind::Direct, |guild| RoomKind::Server(GuildId(guild.0)));
        Some(Room { id, kind, parent: channel.thread_parent() })
    }
}

async fn ask<T: DeserializeOwned>(request: RequestBuilder) -> Option<T> {
    let answer =
        async { request.timeout(PATIENCE).send().await?.error_for_status()?.bytes().await };
    let log = |error: reqwest::Error| match error.status().map(|status| status.as_u16()) {
        Some(401) => tracing::warn!("an Activity's sign-in failed; check DISCORD_CLIENT_SECRET"),
        _ => tracing::debug!(error = %error.without_url(), "an Activity's sign-in failed"),
    };
    serde_json::from_slice(&answer.await.map_err(log).ok()?).ok()
}
