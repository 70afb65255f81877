//! Works out the bot's permissions in a channel. An interaction states them, but a request from the
//! web board does not.

use std::{num::NonZeroU64, sync::Arc, time::Duration};

use moka::future::Cache;
use serde::Deserialize;
use serenity::{http::Route, model::Permissions};

use crate::{
    discord::{
        permissions,
        rest::{ApiRequest, RequestError, RestClient},
        wire::{Bits, Id, Member, Role},
    },
    service::{GuildId, Room, UserId},
};

const RETRY_FOR: Duration = Duration::from_secs(3);
/// How long the bot's roles in a server are cached. The cache bounds the requests that a player can
/// cause.
const ROLES_FRESH_FOR: Duration = Duration::from_secs(10);
const MAX_CACHED_SERVERS: u64 = 1000;

pub struct ChannelPermissions {
    rest: Arc<RestClient>,
    roles: Cache<GuildId, Arc<BotRoles>>,
}

/// The bot's roles in one server, and the permissions that they grant before any channel's
/// overwrites.
struct BotRoles {
    user: NonZeroU64,
    /// The role @everyone has its server's id.
    everyone: NonZeroU64,
    others: Vec<NonZeroU64>,
    granted: Permissions,
}

#[derive(Deserialize)]
pub(super) struct Guild {
    pub roles: Vec<Role>,
}

#[derive(Deserialize)]
pub(super) struct GuildChannel {
    pub permission_overwrites: Option<Vec<Overwrite>>,
}

/// What a channel changes for one role or one member.
#[derive(Deserialize)]
pub(super) struct Overwrite {
    pub id: Id,
    pub allow: Bits,
    pub deny: Bits,
}

impl ChannelPermissions {
    pub fn new(rest: Arc<RestClient>) -> Self {
        let roles = Cache::builder().max_capacity(MAX_CACHED_SERVERS).time_to_live(ROLES_FRESH_FOR);
        Self { rest, roles: roles.build() }
    }

    /// Lists the permissions that the bot lacks for announcing a game in the room. Returns `None`
    /// if the room is not in a server, or if Discord cannot be asked.
    pub async fn missing_in(&self, room: Room, bot: UserId) -> Option<Vec<&'static str>> {
        Some(permissions::missing(self.held_in(room, bot).await?, room.parent.is_some()))
    }

    /// The bot's permissions in the room. Returns `None` as [`Self::missing_in`] does.
    pub async fn held_in(&self, room: Room, bot: UserId) -> Option<Permissions> {
        let guild = room.server()?;
        // A thread has the overwrites of its channel.
        let route = Route::Channel { channel_id: room.parent.unwrap_or(room.id).0.into() };
        match self.rest.send_with_retries(RETRY_FOR, || ApiRequest::get(route)).await {
            Ok(body) => {
                let overwrites = body.parse::<GuildChannel>()?.permission_overwrites;
                let roles = self.roles.optionally_get_with(guild, self.read_roles(guild, bot));
                Some(roles.await?.in_channel(&overwrites.unwrap_or_default()))
            }
            Err(RequestError::Refused { .. }) => Some(Permissions::empty()),
            Err(_) => None,
        }
    }

    async fn read_roles(&self, guild: GuildId, bot: UserId) -> Option<Arc<BotRoles>> {
        let guild_id = guild.0.into();
        let get = |route| self.rest.send_with_retries(RETRY_FOR, move || ApiRequest::get(route));
        let (server, member) = tokio::join!(
            get(Route::Guild { guild_id }),
            get(Route::GuildMember { guild_id, user_id: bot.0.into() })
        );
        let (server, member): (Guild, Member) = (server.ok()?.parse()?, member.ok()?.parse()?);
        let others = Vec::from_iter(member.role_ids().into_iter().map(|role| role.0));
        let is_held = |role: &&Role| role.id.0 == guild.0 || others.contains(&role.id.0);
        let held = server.roles.iter().filter(is_held);
        let granted = held.map(|role| role.permissions.permissions()).collect();
        Some(Arc::new(BotRoles { user: bot.0, everyone: guild.0, others, granted }))
    }
}

impl BotRoles {
    /// Discord applies the overwrite for @everyone, then those for the member's roles together, and
    /// then the member's own. In each step, what is allowed wins over what is denied.
    fn in_channel(&self, overwrites: &[Overwrite]) -> Permissions {
        if self.granted.administrator() {
            return Permissions::all();
        }
        let steps: [&[NonZeroU64]; 3] = [&[self.everyone], &self.others, &[self.user]];
        steps.into_iter().fold(self.granted, |held, ids| {
            let applying = || overwrites.iter().filter(|overwrite| ids.contains(&overwrite.id.0));
            let denied: Permissions =
                applying().map(|overwrite| overwrite.deny.permissions()).collect();
            let allowed: Permissions =
                applying().map(|overwrite| overwrite.allow.permissions()).collect();
            held.difference(denied).union(allowed)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const EVERYONE: u64 = 1;
    const OWN_ROLES: [u64; 2] = [2, 3];
    const OTHER_ROLE: u64 = 4;
    const BOT: u64 = 5;

    /// Each overwrite names a role or a member, and allows or denies Send Messages.
    fn may_send(granted: Permissions, overwrites: &[(u64, bool)]) -> bool {
        let id = |number| NonZeroU64::new(number).unwrap();
        let send = |set: bool| Bits(if set { Permissions::SEND_MESSAGES.bits() } else { 0 });
        let overwrites = Vec::from_iter(overwrites.iter().map(|&(number, allowed)| Overwrite {
            id: Id(id(number)),
            allow: send(allowed),
            deny: send(!allowed),
        }));
        let others = OWN_ROLES.map(id).into();
        let roles = BotRoles { user: id(BOT), everyone: id(EVERYONE), others, granted };
        !permissions::missing(roles.in_channel(&overwrites), false).contains(&"send")
    }

    #[test]
    fn overwrites_apply_in_discords_order() {
        let [role, second_role] = OWN_ROLES;
        let cases: [(&[_], bool); 7] = [
            (&[], true),
            (&[(OTHER_ROLE, false)], true),
            (&[(EVERYONE, false)], false),
            (&[(role, true), (EVERYONE, false)], true),
            (&[(role, true), (second_role, false)], true),
            (&[(BOT, false), (role, true)], false),
            (&[(BOT, true), (role, false)], true),
        ];
        for (overwrites, expected) in cases {
            assert_eq!(may_send(permissions::REQUESTED, overwrites), expected, "{overwrites:?}");
        }
        assert!(!may_send(Permissions::VIEW_CHANNEL, &[]));
        assert!(may_send(Permissions::ADMINISTRATOR, &[(BOT, false)]));
    }
}
