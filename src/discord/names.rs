//! People's names, for the places where a mention cannot stand in.

use std::time::Duration;

use moka::future::Cache;
use serde::Deserialize;
use serenity::http::Route;

use super::{
    Bot,
    rest::{Call, Urgency},
    wire::Text,
};
use crate::model::{GuildId, UserId};

const KEPT: u64 = 2000;
/// A new name shows after this at the latest.
const FRESH_FOR: Duration = Duration::from_secs(10 * 60);

pub struct Names(Cache<(UserId, Option<GuildId>), String>);

impl Default for Names {
    fn default() -> Self {
        Self(Cache::builder().max_capacity(KEPT).time_to_live(FRESH_FOR).build())
    }
}

/// A user, or a member with their user inside.
#[derive(Deserialize)]
struct Named {
    nick: Option<Text>,
    global_name: Option<Text>,
    username: Option<Text>,
    user: Option<Box<Named>>,
}

impl Named {
    fn name(self) -> Option<String> {
        let own = self.nick.or(self.global_name).or(self.username);
        own.map(|text| text.0).or_else(|| self.user?.name())
    }
}

impl Bot {
    /// As the server shows it, if there is one and the user is still in it. It may be any text.
    pub(super) async fn name_of(
        &self,
        user: UserId,
        server: Option<GuildId>,
        urgency: Urgency,
    ) -> Option<String> {
        let ask = async {
            let user_id = user.0.into();
            let member =
                server.map(|guild| Route::GuildMember { guild_id: guild.0.into(), user_id });
            for route in member.into_iter().chain([Route::User { user_id }]) {
                if let Ok(body) = self.rest.once(Call::get(route).with_urgency(urgency)).await {
                    return body.parse::<Named>()?.name();
                }
            }
            None
        };
        self.names.0.optionally_get_with((user, server), ask).await
    }
}
