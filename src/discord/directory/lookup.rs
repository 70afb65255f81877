//! Discord's implementation of [`Directory`]. It also supplies players' names for pictures, where a
//! mention cannot be used.

use std::{
    sync::{Arc, OnceLock},
    time::Duration,
};

use async_trait::async_trait;
use moka::future::Cache;
use secrecy::SecretString;
use serde::Deserialize;
use serenity::{http::Route, model::id::ApplicationId};

use super::{activity::ActivityVerifier, channel_permissions::ChannelPermissions};
use crate::{
    chat::{Directory, Verified},
    discord::{
        rest::{ApiRequest, Priority, RequestError, RestClient},
        setup::Identity,
        wire::Text,
    },
    service::{
        GuildId, Name, PlayerId, Room, UserId,
        commit::{Notification, Watcher},
    },
};

const MAX_CACHED_NAMES: u64 = 2000;
/// How long a name is cached, and so how long a change of name may take to show.
const FRESH_FOR: Duration = Duration::from_secs(10 * 60);

pub struct DiscordDirectory {
    rest: Arc<RestClient>,
    names: Cache<(UserId, Option<GuildId>), String>,
    activities: ActivityVerifier,
    permissions: ChannelPermissions,
    client_secret: Option<SecretString>,
    /// This is set once Discord has said whose token the bot has. The web board starts without
    /// waiting for that.
    identity: OnceLock<Identity>,
}

/// The names of a user object, or of a member object with its user inside.
#[derive(Deserialize)]
struct Named {
    nick: Option<Text>,
    global_name: Option<Text>,
    username: Option<Text>,
    user: Option<Box<Named>>,
}

impl Named {
    /// The first of the nickname, the display name and the username that is not blank.
    fn name(self) -> Option<String> {
        let names = [self.nick, self.global_name, self.username].into_iter().flatten();
        let visible = names.map(|text| text.0).find(|text| Name::new(text).is_some());
        visible.or_else(|| self.user?.name())
    }
}

/// Asks once for the member or the user at `route`. Returns `None` if the answer holds no name.
pub async fn fetch_name(
    rest: &RestClient,
    route: Route<'_>,
    priority: Priority,
) -> Result<Option<String>, RequestError> {
    let body = rest.send_once(ApiRequest::get(route).with_priority(priority)).await?;
    Ok(body.parse().and_then(Named::name))
}

impl DiscordDirectory {
    /// Without the client secret, nobody can sign in to the Activity.
    pub fn new(rest: Arc<RestClient>, client_secret: Option<SecretString>) -> Self {
        let names = Cache::builder().max_capacity(MAX_CACHED_NAMES).time_to_live(FRESH_FOR);
        Self {
            names: names.support_invalidation_closures().build(),
            activities: ActivityVerifier::new(Arc::clone(&rest)),
            permissions: ChannelPermissions::new(Arc::clone(&rest)),
            rest,
            client_secret,
            identity: OnceLock::new(),
        }
    }

    pub fn set_identity(&self, identity: Identity) {
        let _ = self.identity.set(identity);
    }

    fn activity_credentials(&self) -> Option<(ApplicationId, &SecretString)> {
        let identity = self.identity.get().filter(|identity| identity.has_activity)?;
        Some((identity.application, self.client_secret.as_ref()?))
    }

    /// The user's name as `server` shows it, or their global name if they are not in that server.
    /// The name is unchecked user input.
    pub async fn name_of(
        &self,
        user: UserId,
        server: Option<GuildId>,
        priority: Priority,
    ) -> Option<String> {
        let fetch = async {
            let user_id = user.0.into();
            let member =
                server.map(|guild| Route::GuildMember { guild_id: guild.0.into(), user_id });
            for route in member.into_iter().chain([Route::User { user_id }]) {
                if let Ok(name) = fetch_name(&self.rest, route, priority).await {
                    return name;
                }
            }
            None
        };
        self.names.optionally_get_with((user, server), fetch).await
    }
}

#[async_trait]
impl Directory for DiscordDirectory {
    async fn name(&self, user: UserId, server: Option<GuildId>) -> Option<String> {
        self.name_of(user, server, Priority::Ordinary).await
    }

    fn activity(&self) -> Option<String> {
        self.activity_credentials().map(|(application, _)| application.to_string())
    }

    async fn verify(&self, code: &str, instance: &str) -> Option<Verified> {
        self.activities.verify(self.activity_credentials()?, code, instance).await
    }

    async fn is_present(&self, user: UserId, instance: &str) -> Option<bool> {
        self.activities.is_present(self.identity.get()?.application, user, instance).await
    }

    async fn missing_permissions(&self, room: Room) -> Option<Vec<&'static str>> {
        self.permissions.missing_in(room, self.identity.get()?.user).await
    }
}

/// Drops a player's cached names when that player is forgotten, by this process or another.
impl Watcher for DiscordDirectory {
    fn notified(self: Arc<Self>, notification: &Notification) {
        if let Notification::Forgotten(PlayerId::Discord(forgotten)) = *notification {
            self.names
                .invalidate_entries_if(move |&(user, _), _| user == forgotten)
                .expect("the cache supports invalidation closures");
        }
    }
}
