//! The gateway's events that matter to a game.

use serde::Deserialize;

use crate::{
    app::Gone,
    discord::wire::{self, Envelope, Id, Identified, Interaction, Message},
    model::{GuildId, RoomId},
};

pub enum Event {
    /// Whether each shard hears Discord.
    Hearing(Vec<bool>),
    Interaction(Box<Interaction>),
    /// An interaction that can be answered, and not understood.
    Unreadable(Envelope),
    Message(Message),
    Gone(Gone),
}

#[derive(Deserialize)]
struct Guild {
    id: Id,
    unavailable: Option<bool>,
}

impl Event {
    /// `None` for an event that the bot has no use for.
    pub(super) fn read(name: &str, data: &str) -> Option<Self> {
        Some(match name {
            "INTERACTION_CREATE" => match wire::read(name, data) {
                Some(interaction) => Self::Interaction(interaction),
                None => Self::Unreadable(serde_json::from_str(data).ok()?),
            },
            "MESSAGE_CREATE" => Self::Message(wire::read(name, data)?),
            "CHANNEL_DELETE" | "THREAD_DELETE" => {
                Self::Gone(Gone::Room(RoomId(wire::read::<Identified>(name, data)?.id.0)))
            }
            // An unavailable server is in an outage, and has not removed the bot.
            "GUILD_DELETE" => {
                let guild =
                    wire::read::<Guild>(name, data).filter(|it| it.unavailable != Some(true))?;
                Self::Gone(Gone::Server(GuildId(guild.id.0)))
            }
            _ => return None,
        })
    }
}
