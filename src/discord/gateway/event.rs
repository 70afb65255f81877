//! The gateway's events that matter to a game.

use serde::de::DeserializeOwned;
use serenity::model::{application::Interaction, channel::Message, guild::UnavailableGuild, id};

use crate::{
    app::Gone,
    discord::rest::Identified,
    id::{ChannelId, GuildId},
};

pub enum Event {
    /// Whether every shard hears Discord.
    Hearing(bool),
    Interaction(Box<Interaction>),
    Message(Box<Message>),
    Gone(Gone),
}

impl Event {
    /// `None` for an event that the bot has no use for.
    pub(super) fn read(name: &str, data: &str) -> Option<Self> {
        Some(match name {
            "INTERACTION_CREATE" => Self::Interaction(parse(name, data)?),
            "MESSAGE_CREATE" => Self::Message(parse(name, data)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                let channel: Identified<id::ChannelId> = parse(name, data)?;
                Self::Gone(Gone::Channel(ChannelId(channel.id.into())))
            }
            // An unavailable server is in an outage, and has not removed the bot.
            "GUILD_DELETE" => {
                let guild = parse::<UnavailableGuild>(name, data).filter(|it| !it.unavailable)?;
                Self::Gone(Gone::Guild(GuildId(guild.id.into())))
            }
            _ => return None,
        })
    }
}

/// The error is not logged, because it may quote the event.
fn parse<T: DeserializeOwned>(name: &str, data: &str) -> Option<T> {
    let parsed = serde_json::from_str(data);
    parsed.inspect_err(|_| tracing::warn!("a {name} event cannot be read")).ok()
}
