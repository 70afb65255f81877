//! The fields of Discord's objects that the bot reads, and no others.
//!
//! Any field that is not named here is skipped unparsed, so an unexpected value there cannot make a
//! player's command fail.

use std::{collections::HashMap, num::NonZeroU64, str::FromStr};

use serde::{Deserialize, Deserializer, de::Error};
use serde_bytes::ByteBuf;
use serde_json::value::RawValue;
use serenity::model::{Permissions, channel::MessageFlags};

use crate::service::{RoleId, RoomId};

// These are the types of channel and of message that the bot tells apart.
const TEXT_CHANNEL: u8 = 0;
const ANNOUNCEMENT_THREAD: u8 = 10;
const PUBLIC_THREAD: u8 = 11;
const PRIVATE_THREAD: u8 = 12;
const DEFAULT_MESSAGE: u32 = 0;
const REPLY_MESSAGE: u32 = 19;

#[derive(Deserialize)]
pub struct Interaction {
    pub id: Id,
    pub token: String,
    #[serde(rename = "type")]
    pub kind: u8,
    pub data: InteractionData,
    pub channel_id: Id,
    pub channel: Option<Channel>,
    pub guild_id: Option<Id>,
    pub member: Option<Member>,
    pub user: Option<User>,
    pub locale: Option<Text>,
    pub app_permissions: Option<Bits>,
    pub context: Option<u8>,
    pub authorizing_integration_owners: Option<InstallationOwners>,
    /// The message whose button or menu was used.
    pub message: Option<SourceMessage>,
}

/// The fields that are needed to answer an interaction whose other fields cannot be read.
#[derive(Deserialize)]
pub struct InteractionHeader {
    pub id: Id,
    pub token: String,
    pub locale: Option<Text>,
}

/// The data of a slash command, a used component or a submitted form. Each of those fills only its
/// own fields.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct InteractionData {
    pub name: String,
    pub options: Option<Vec<CommandOption>>,
    pub resolved: Option<Resolved>,
    pub custom_id: Text,
    pub values: Option<Vec<Text>>,
    pub components: Option<Vec<ModalComponent>>,
}

#[derive(Deserialize)]
pub struct CommandOption {
    pub name: String,
    pub value: Option<Text>,
    pub options: Option<Vec<CommandOption>>,
}

/// The users, roles and channels that a command's options name, by id.
#[derive(Deserialize)]
pub struct Resolved {
    pub users: Option<HashMap<String, User>>,
    /// Has an entry for each of `users` who is a member of the server.
    pub members: Option<HashMap<String, Member>>,
    pub roles: Option<HashMap<String, Role>>,
    pub channels: Option<HashMap<String, Channel>>,
}

/// A part of a submitted form: an input, a label around one input, or a row of inputs.
#[derive(Deserialize)]
pub struct ModalComponent {
    pub custom_id: Option<Text>,
    pub value: Option<Text>,
    pub values: Option<Vec<Text>>,
    pub component: Option<Box<ModalComponent>>,
    pub components: Option<Vec<ModalComponent>>,
}

#[derive(Deserialize)]
pub struct Channel {
    #[serde(rename = "type")]
    pub kind: Option<u8>,
    pub parent_id: Option<Id>,
    /// The channel's slowmode, in seconds.
    pub rate_limit_per_user: Option<u64>,
    /// The invoking user's permissions in this channel.
    pub permissions: Option<Bits>,
}

impl Channel {
    pub fn is_thread(&self) -> bool {
        matches!(self.kind, Some(ANNOUNCEMENT_THREAD | PUBLIC_THREAD | PRIVATE_THREAD))
    }

    /// Whether this is a server's plain text channel.
    pub fn is_text(&self) -> bool {
        self.kind == Some(TEXT_CHANNEL)
    }

    /// The channel that contains this thread. Any other channel's parent is a category, which is
    /// ignored because a channel survives its category's deletion.
    pub fn thread_parent(&self) -> Option<RoomId> {
        self.parent_id.filter(|_| self.is_thread()).map(|id| RoomId(id.0))
    }
}

#[derive(Deserialize)]
pub struct Member {
    pub user: Option<User>,
    pub permissions: Option<Bits>,
    pub nick: Option<Text>,
    roles: Option<Vec<Text>>,
}

impl Member {
    pub fn role_ids(&self) -> Vec<RoleId> {
        self.roles.iter().flatten().filter_map(Text::parsed).collect()
    }
}

#[derive(Deserialize)]
pub struct Role {
    pub id: Id,
    pub permissions: Bits,
    pub position: Option<i64>,
    pub managed: Option<bool>,
}

#[derive(Deserialize)]
pub struct User {
    pub id: Id,
    pub global_name: Option<Text>,
    pub username: Option<Text>,
    pub bot: Option<bool>,
    pub system: Option<bool>,
}

/// Says whether the interaction came through a server's installation of the app, a user's, or both.
#[derive(Deserialize)]
pub struct InstallationOwners {
    #[serde(rename = "0")]
    pub server: Option<Text>,
    #[serde(rename = "1")]
    pub user: Option<Text>,
}

#[derive(Deserialize)]
pub struct SourceMessage {
    pub id: Option<Id>,
    pub flags: Option<Bits>,
}

#[derive(Deserialize)]
pub struct Message {
    pub id: Id,
    pub channel_id: Id,
    pub guild_id: Option<Id>,
    pub author: User,
    #[serde(rename = "type")]
    pub kind: Option<u32>,
    #[serde(default)]
    pub content: Text,
}

impl Message {
    /// Whether a person wrote this message in a DM. Discord's own messages, such as the one for a
    /// pin, do not count.
    pub fn is_dm_from_a_person(&self) -> bool {
        let by_person = self.author.bot != Some(true) && self.author.system != Some(true);
        let is_written = matches!(self.kind, None | Some(DEFAULT_MESSAGE | REPLY_MESSAGE));
        self.guild_id.is_none() && by_person && is_written
    }
}

/// Any of Discord's objects, when only its id matters.
#[derive(Deserialize)]
pub struct Identified {
    pub id: Id,
}

/// A JSON value read as text: a string's content, or the source text of any other value. Half a
/// surrogate pair is read as U+FFFD.
#[derive(Default)]
pub struct Text(pub String);

impl<'de> Deserialize<'de> for Text {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let raw = <&RawValue>::deserialize(from)?.get();
        Ok(Self(match serde_json::from_str::<ByteBuf>(raw) {
            Ok(bytes) => String::from_utf8_lossy(&bytes).into_owned(),
            Err(_) => raw.into(),
        }))
    }
}

impl Text {
    pub fn parsed<T: FromStr>(&self) -> Option<T> {
        self.0.parse().ok()
    }
}

#[derive(Clone, Copy)]
pub struct Id(pub NonZeroU64);

impl<'de> Deserialize<'de> for Id {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Text::deserialize(from)?.parsed().map(Self).ok_or_else(|| Error::custom("not an id"))
    }
}

/// A set of flags. Discord's sets may have any number of bits, of which the lowest 64 are kept.
#[derive(Clone, Copy)]
pub struct Bits(pub u64);

impl<'de> Deserialize<'de> for Bits {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let push =
            |bits: u64, c: char| Some(bits.wrapping_mul(10).wrapping_add(c.to_digit(10)?.into()));
        let bits = Text::deserialize(from)?.0.chars().try_fold(0, push);
        bits.map(Self).ok_or_else(|| Error::custom("not a set of flags"))
    }
}

impl Bits {
    /// Whether these message flags mark a message that only one user can see.
    pub fn is_ephemeral(self) -> bool {
        self.0 & MessageFlags::EPHEMERAL.bits() != 0
    }

    pub fn permissions(self) -> Permissions {
        Permissions::from_bits_retain(self.0)
    }
}

/// An event that cannot be parsed. This holds no id, and no value, which may be a secret.
#[derive(Clone)]
pub struct UnreadableEvent {
    /// The dispatch's name, such as `GUILD_CREATE`.
    pub name: String,
    /// The path of the field that is missing or has the wrong type.
    pub field: String,
}

/// Parses the data of the dispatch with this name, and logs a failure.
pub fn parse_event<'a, T: Deserialize<'a>>(
    name: &str,
    data: &'a str,
) -> Result<T, UnreadableEvent> {
    let parsed = serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(data));
    parsed.map_err(|error| {
        let cause = error.inner().to_string();
        let missing = cause.strip_prefix("missing field `").and_then(|rest| rest.split('`').next());
        let path = error.path().to_string();
        let steps = path.split('.').filter(|step| !step.is_empty()).chain(missing);
        let steps = steps.map(|step| if step.parse::<u64>().is_ok() { "{id}" } else { step });
        let field = Vec::from_iter(steps).join(".");
        tracing::warn!(%field, "a {name} event cannot be read");
        UnreadableEvent { name: name.into(), field }
    })
}
