//! Parses the gateway events that the bot acts on.

use std::collections::HashSet;

use serde::Deserialize;

use crate::{
    discord::wire::{
        self, Id, Identified, Interaction, InteractionHeader, Message, UnreadableEvent,
    },
    service::{GuildId, RoomId},
};

pub enum GatewayEvent {
    Interaction(Box<Interaction>),
    /// Any event that the bot needs and cannot parse.
    Unreadable(UnreadableEvent),
    /// An interaction whose data cannot be parsed, but which can still be answered with an error.
    UnreadableInteraction(InteractionHeader),
    Message(Message),
    RoomDeleted(RoomId),
    ThreadUpdated {
        id: RoomId,
        locked: bool,
    },
    /// The bot is a member of this server. The server is unavailable during an outage.
    MemberOfServer {
        id: GuildId,
        available: bool,
    },
    RemovedFromServer(GuildId),
    /// A new session has begun, and `servers` lists all the shard's servers, available or not.
    AllServers {
        shard: u32,
        servers: HashSet<GuildId>,
    },
}

#[derive(Deserialize)]
struct Ready {
    guilds: Option<Vec<Guild>>,
}

#[derive(Deserialize)]
struct Guild {
    id: Id,
    unavailable: Option<bool>,
    threads: Option<Vec<Thread>>,
}

#[derive(Deserialize)]
struct Thread {
    id: Id,
    thread_metadata: Option<ThreadMetadata>,
}

#[derive(Deserialize)]
struct ThreadMetadata {
    locked: Option<bool>,
}

impl GatewayEvent {
    /// Parses the dispatch with this name. One dispatch can yield several events, and yields none if
    /// the bot has no use for it.
    pub(super) fn parse(shard: u32, name: &str, data: &str) -> Vec<Self> {
        Self::try_parse(shard, name, data).unwrap_or_else(|event| vec![Self::Unreadable(event)])
    }

    fn try_parse(shard: u32, name: &str, data: &str) -> Result<Vec<Self>, UnreadableEvent> {
        let thread = |Thread { id, thread_metadata }| {
            let locked = thread_metadata.and_then(|state| state.locked) == Some(true);
            Self::ThreadUpdated { id: RoomId(id.0), locked }
        };
        let server = |Guild { id, unavailable, threads }| {
            let server =
                Self::MemberOfServer { id: GuildId(id.0), available: unavailable != Some(true) };
            threads.into_iter().flatten().map(thread).chain([server])
        };
        Ok(match name {
            "INTERACTION_CREATE" => match wire::parse_event(name, data) {
                Ok(interaction) => vec![Self::Interaction(interaction)],
                Err(event) => {
                    let header = serde_json::from_str(data).map(Self::UnreadableInteraction);
                    [Self::Unreadable(event)].into_iter().chain(header).collect()
                }
            },
            "MESSAGE_CREATE" => vec![Self::Message(wire::parse_event(name, data)?)],
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                vec![Self::RoomDeleted(RoomId(wire::parse_event::<Identified>(name, data)?.id.0))]
            }
            "THREAD_UPDATE" => vec![thread(wire::parse_event(name, data)?)],
            "READY" => {
                let Some(guilds) = wire::parse_event::<Ready>(name, data)?.guilds else {
                    return Ok(Vec::new());
                };
                let servers = guilds.iter().map(|guild| GuildId(guild.id.0)).collect();
                let all = Self::AllServers { shard, servers };
                guilds.into_iter().flat_map(server).chain([all]).collect()
            }
            "GUILD_CREATE" => server(wire::parse_event(name, data)?).collect(),
            // An unavailable server is in an outage, and has not removed the bot.
            "GUILD_DELETE" => match wire::parse_event::<Guild>(name, data)? {
                guild if guild.unavailable == Some(true) => server(guild).collect(),
                guild => vec![Self::RemovedFromServer(GuildId(guild.id.0))],
            },
            _ => Vec::new(),
        })
    }
}
