//! Discord's objects, in their wire form and as a person reads them.

use std::{
    sync::atomic::{AtomicU64, Ordering},
    time::Instant,
};

use serde_json::{Value, json};

use super::BOT_ID;

/// The usual permissions: view, send, embed, attach, create public threads, and send in threads.
const PERMISSIONS: u64 = 1 << 10 | 1 << 11 | 1 << 14 | 1 << 15 | 1 << 35 | 1 << 38;
/// A moderator's permissions: Manage Server and Manage Roles.
const MANAGE_SERVER: u64 = 1 << 5 | 1 << 28;
const USE_EXTERNAL_APPS: u64 = 1 << 50;
pub const EPHEMERAL: u64 = 1 << 6;
const DATE: &str = "2026-01-01T00:00:00Z";

/// Returns a new id. Ids grow with time, as Discord's do. They are even, which leaves the odd ones
/// for DM channels.
pub fn snowflake() -> u64 {
    static LAST: AtomicU64 = AtomicU64::new(0);
    let now = (jiff::Timestamp::now().as_millisecond() as u64 - 1_420_070_400_000) << 22;
    LAST.fetch_max(now, Ordering::Relaxed);
    LAST.fetch_add(2, Ordering::Relaxed)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct User {
    pub id: u64,
    pub locale: &'static str,
    pub moderator: bool,
    pub bot: bool,
    /// Whether the user has Use External Apps. Without it, an app that is not a member of the
    /// server can answer them only privately.
    pub external_apps: bool,
}

impl User {
    pub fn new() -> Self {
        Self::with_id(snowflake())
    }

    pub const fn with_id(id: u64) -> Self {
        Self { id, locale: "en-US", moderator: false, bot: false, external_apps: true }
    }

    pub const fn dms(self) -> Channel {
        Channel {
            guild: None,
            kind: 1,
            permissions: 1 << 14 | 1 << 15,
            ..Channel::with_ids(self.id + 1, 0)
        }
    }

    /// Returns the user as Discord sends it. The names try to ping and to format, so that every
    /// test checks that names are escaped.
    pub fn wire(self) -> Value {
        json!({ "id": self.id.to_string(), "username": "**@everyone**", "global_name": "# @here", "bot": self.bot })
    }

    pub fn member(self) -> Value {
        let permissions = PERMISSIONS
            | if self.moderator { MANAGE_SERVER } else { 0 }
            | if self.external_apps { USE_EXTERNAL_APPS } else { 0 };
        json!({
            "user": self.wire(), "roles": [], "joined_at": DATE, "deaf": false, "mute": false,
            "flags": 0, "permissions": permissions.to_string(),
        })
    }
}

impl std::fmt::Display for User {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "<@{}>", self.id)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Channel {
    pub id: u64,
    pub guild: Option<u64>,
    /// Discord's channel type: 0 for text, 1 for a DM, 3 for a group DM and 11 for a thread.
    pub kind: u8,
    /// The bot's permissions in the channel.
    pub permissions: u64,
    /// Whether the bot is not a member here, and is present only because a user has installed it.
    pub foreign: bool,
    /// The parent channel, if this is a thread.
    pub parent: Option<u64>,
    /// The seconds that a user must wait between two messages.
    pub slowmode: u32,
}

impl Channel {
    pub const fn with_ids(id: u64, guild: u64) -> Self {
        Self {
            id,
            guild: Some(guild),
            kind: 0,
            permissions: PERMISSIONS,
            foreign: false,
            parent: None,
            slowmode: 0,
        }
    }

    pub fn foreign(kind: u8, guild: Option<u64>) -> Self {
        Self {
            guild,
            kind,
            permissions: 1 << 14 | 1 << 15,
            foreign: true,
            ..Self::with_ids(snowflake(), 0)
        }
    }
}

#[derive(Clone, Debug)]
pub struct Message {
    pub id: u64,
    pub channel: u64,
    /// The message's JSON, with all edits applied.
    pub body: Value,
    pub file: Option<Vec<u8>>,
    /// Whether the message is a placeholder that awaits its edit.
    pub loading: bool,
}

impl Message {
    pub fn is_private(&self) -> bool {
        self.body["flags"].as_u64().is_some_and(|flags| flags & EPHEMERAL != 0)
    }

    /// Returns the text of the content and the embeds, without Markdown's marks.
    pub fn text(&self) -> String {
        let embeds =
            list(&self.body["embeds"]).flat_map(|embed| [&embed["title"], &embed["description"]]);
        let parts = [&self.body["content"]].into_iter().chain(embeds).filter_map(Value::as_str);
        parts.collect::<Vec<_>>().join("\n").replace(['*', '`'], "")
    }

    /// Whether the text has this whole number. Its digits may also occur inside an id, by chance.
    pub fn has_number(&self, number: &str) -> bool {
        self.text().split(|c: char| !c.is_ascii_digit()).any(|digits| digits == number)
    }

    pub fn headline(&self) -> String {
        self.text().lines().next().unwrap_or_default().into()
    }

    pub fn pings(&self) -> Vec<u64> {
        let users = list(&self.body["allowed_mentions"]["users"]);
        users.map(|id| id.as_str().unwrap().parse().unwrap()).collect()
    }

    /// Returns the player whom the message names as the next to act, in English or Japanese.
    pub fn next(&self) -> Option<User> {
        let content = self.body["content"].as_str()?;
        let before = [" to call", ", pick the place", " のターンです"]
            .iter()
            .find_map(|phrase| content.split_once(phrase))?
            .0;
        before.strip_suffix('>')?.rsplit_once("<@")?.1.parse().ok().map(User::with_id)
    }

    pub fn controls(&self) -> impl Iterator<Item = &Value> {
        list(&self.body["components"]).flat_map(|row| list(&row["components"]))
    }

    /// Finds the button with this label, or the menu with such an option.
    pub fn control(&self, label: &str) -> Option<&Value> {
        self.controls().find(|control| {
            control["label"] == label
                || list(&control["options"]).any(|option| option["label"] == label)
        })
    }

    pub fn wire(&self) -> Value {
        let author = User { bot: true, ..User::with_id(BOT_ID) };
        let mut wire = message_wire(self.id, self.channel, author, "");
        wire["flags"] = self.body["flags"].as_u64().unwrap_or(0).into();
        wire["components"] = list(&self.body["components"]).cloned().collect();
        wire
    }
}

pub fn message_wire(id: u64, channel: u64, author: User, content: &str) -> Value {
    json!({
        "id": id.to_string(), "channel_id": channel.to_string(), "author": author.wire(),
        "content": content, "timestamp": DATE, "tts": false, "mention_everyone": false,
        "mentions": [], "mention_roles": [], "attachments": [], "embeds": [], "pinned": false,
        "type": 0,
    })
}

#[derive(Clone, Debug)]
pub struct Interaction {
    pub channel: u64,
    /// The message whose control was used.
    pub source: Option<u64>,
    pub submits_form: bool,
    pub sent: Instant,
    pub answered: Option<Instant>,
    pub message: Option<u64>,
    pub form: Option<Value>,
    pub follow_ups: usize,
    /// Whether the interaction's token has expired, as it does after 15 minutes.
    pub expired: bool,
    /// Whether the interaction is a command whose options hold a secret.
    pub holds_secret: bool,
    pub forced_private: bool,
}

pub fn list(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}

/// Whether a message's body could ping more users than it should. Discord would accept it.
pub fn has_loose_mentions(body: &Value) -> bool {
    let mentions = &body["allowed_mentions"];
    let may_ping_many =
        body["content"].as_str().is_some_and(|text| text.starts_with(['⏰', '🏆', '🛑', '🎬']));
    mentions["parse"] != json!([])
        || list(&mentions["users"]).count() > if may_ping_many { 100 } else { 2 }
}
