//! Compares who can see two channels. The bot has no list of a server's members, so it compares the
//! channels' overwrites, and says no wherever those leave a doubt.

use std::{collections::BTreeMap, num::NonZeroU64, sync::Arc, time::Duration};

use async_trait::async_trait;
use moka::future::Cache;
use serenity::http::Route;

use super::channel_permissions::{Guild, GuildChannel};
use crate::{
    discord::rest::{ApiRequest, RequestError, RestClient},
    service::{GuildId, RoomId, UserId, tournaments::Audiences},
};

/// A command waits for the answer, and must itself be answered within three seconds.
const TIMEOUT: Duration = Duration::from_millis(1500);
/// How long an answer of Discord's is cached. The cache bounds the requests that a player can cause.
const FRESH_FOR: Duration = Duration::from_secs(10);
const MAX_CACHED: u64 = 2000;

/// For each role or member for whom a channel overwrites View Channel, whether it allows that.
type ViewOverwrites = BTreeMap<NonZeroU64, bool>;

pub struct ChannelAudiences {
    rest: Arc<RestClient>,
    bot: UserId,
    /// `None` for a channel that Discord does not show to the bot.
    channels: Cache<RoomId, Option<Arc<ViewOverwrites>>>,
    /// Whether each server's role @everyone has View Channel.
    open_servers: Cache<GuildId, bool>,
}

impl ChannelAudiences {
    pub fn new(rest: Arc<RestClient>, bot: UserId) -> Self {
        let channels = Cache::builder().max_capacity(MAX_CACHED).time_to_live(FRESH_FOR).build();
        let servers = Cache::builder().max_capacity(MAX_CACHED).time_to_live(FRESH_FOR).build();
        Self { rest, bot, channels, open_servers: servers }
    }

    async fn compare(&self, guild: GuildId, here: RoomId, there: RoomId) -> Option<bool> {
        let overwrites = |id| self.channels.optionally_get_with(id, self.read_overwrites(id));
        let (here, there) = tokio::join!(overwrites(here), overwrites(there));
        let Some((here, there)) = here?.zip(there?) else { return Some(false) };
        if is_no_stricter(&there, &here) {
            Some(true)
        } else if there.values().any(|allows| !allows) {
            Some(false)
        } else if there.contains_key(&guild.0) {
            // The role @everyone has its server's id.
            Some(true)
        } else {
            self.open_servers.optionally_get_with(guild, self.read_is_open(guild)).await
        }
    }

    async fn read_overwrites(&self, channel: RoomId) -> Option<Option<Arc<ViewOverwrites>>> {
        let channel = self.get::<GuildChannel>(Route::Channel { channel_id: channel.0.into() });
        Some(channel.await?.map(|channel| {
            let all = channel.permission_overwrites.into_iter().flatten();
            let about_view = all.filter(|one| one.id.0 != self.bot.0).filter_map(|one| {
                let allows = one.allow.permissions().view_channel();
                (allows || one.deny.permissions().view_channel()).then_some((one.id.0, allows))
            });
            Arc::new(about_view.collect())
        }))
    }

    async fn read_is_open(&self, guild: GuildId) -> Option<bool> {
        let server = self.get::<Guild>(Route::Guild { guild_id: guild.0.into() }).await?;
        let mut roles = server.into_iter().flat_map(|server| server.roles);
        Some(
            roles.any(|role| role.id.0 == guild.0 && role.permissions.permissions().view_channel()),
        )
    }

    /// `None` if Discord cannot be asked, and `Some(None)` if it refuses or its answer is unreadable.
    async fn get<T: serde::de::DeserializeOwned>(
        &self,
        route: Route<'static>,
    ) -> Option<Option<T>> {
        match self.rest.send_with_retries(TIMEOUT, || ApiRequest::get(route)).await {
            Ok(body) => Some(body.parse()),
            Err(RequestError::Refused { .. }) => Some(None),
            Err(_) => None,
        }
    }
}

#[async_trait]
impl Audiences for ChannelAudiences {
    async fn can_all_see(&self, guild: GuildId, here: RoomId, there: RoomId) -> Option<bool> {
        tokio::time::timeout(TIMEOUT, self.compare(guild, here, there)).await.ok()?
    }
}

/// Whether `channel` denies nothing that `other` does not, and allows all that `other` allows. In
/// Discord's order of overwrites, whoever sees `other` then sees `channel`, whatever their roles.
fn is_no_stricter(channel: &ViewOverwrites, other: &ViewOverwrites) -> bool {
    channel.iter().all(|(id, &allows)| allows || other.get(id) == Some(&false))
        && other.iter().all(|(id, &allows)| !allows || channel.get(id) == Some(&true))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The role @everyone, two more roles, and a member.
    const IDS: [u64; 4] = [1, 2, 3, 4];

    fn every_channel() -> impl Iterator<Item = ViewOverwrites> {
        (0..3_u64.pow(4)).map(|number| {
            let setting = |id: u64| number / 3_u64.pow(id as u32 - 1) % 3;
            let set = IDS.into_iter().filter(|&id| setting(id) > 0);
            set.map(|id| (id.try_into().unwrap(), setting(id) == 2)).collect()
        })
    }

    fn sees(channel: &ViewOverwrites, granted: bool, roles: &[u64]) -> bool {
        [&[1], roles, &[4]].into_iter().fold(granted, |sees, ids| {
            let applying = channel.iter().filter(|(id, _)| ids.contains(&id.get()));
            applying.map(|(_, &allows)| allows).max().unwrap_or(sees)
        })
    }

    #[test]
    fn a_channel_that_is_no_stricter_is_seen_by_all_who_see_the_other() {
        for channel in every_channel() {
            assert!(is_no_stricter(&channel, &channel));
            for other in every_channel().filter(|other| is_no_stricter(&channel, other)) {
                for roles in [&[][..], &[2], &[3], &[2, 3]] {
                    for granted in [false, true] {
                        assert!(sees(&channel, granted, roles) || !sees(&other, granted, roles));
                    }
                }
            }
        }
    }
}
