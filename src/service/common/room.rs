//! Where people are when they play.

use serde::{Deserialize, Serialize};

use super::ids::{GuildId, RequestId, RoomId};

/// A channel, a thread, a DM or a terminal. Whoever is in a room sees its games, except for other
/// people's daily puzzles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Room {
    pub id: RoomId,
    pub kind: RoomKind,
    /// For a thread, its channel. Deleting the channel deletes the thread too.
    pub parent: Option<RoomId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoomKind {
    /// A channel or a thread of a server that has the bot as a member.
    Server(GuildId),
    /// One person's DMs with the bot.
    Direct,
    /// A DM between people, or a channel of a server that the bot is not in.
    Foreign,
    /// The one room of `numeron play`.
    Terminal,
}

/// When the bot can send a message to a room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PostingMode {
    /// The bot can post at any time.
    Post,
    /// The bot can only answer, for a while after someone there has used a command or a button.
    Answer,
    /// The bot sends nothing. The front end watches the game and shows it by itself.
    Silent,
}

/// Where a game was started. A venue holds one duel at a time, and one game for each person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Venue {
    Room(Room),
    /// A game that this request started on the web, or a rematch of that game. It is in no room.
    /// A request that is sent twice finds its venue taken, and so starts one game.
    Web(RequestId),
}

impl Room {
    pub const fn new(id: RoomId, kind: RoomKind) -> Self {
        Self { id, kind, parent: None }
    }

    pub fn posting_mode(self) -> PostingMode {
        match self.kind {
            RoomKind::Server(_) | RoomKind::Direct => PostingMode::Post,
            RoomKind::Foreign => PostingMode::Answer,
            RoomKind::Terminal => PostingMode::Silent,
        }
    }

    /// The server whose settings and moderators apply in this room, if there is one.
    pub fn server(self) -> Option<GuildId> {
        match self.kind {
            RoomKind::Server(guild) => Some(guild),
            _ => None,
        }
    }

    /// Whether a second person could be in this room.
    pub fn is_shared(self) -> bool {
        self.kind != RoomKind::Direct
    }

    /// The number of the partition that the room is in, when the rooms are divided into `count`. This is
    /// Discord's formula for shards, so that a process gets the events of the rooms that it runs.
    pub fn partition_number(self, count: u32) -> Option<u32> {
        match self.kind {
            RoomKind::Server(guild) => {
                Some((guild.0.get() >> 22).checked_rem(count.into())? as u32)
            }
            RoomKind::Direct | RoomKind::Foreign => Some(0),
            RoomKind::Terminal => None,
        }
    }
}

impl Venue {
    pub fn room(self) -> Option<Room> {
        match self {
            Self::Room(room) => Some(room),
            Self::Web(_) => None,
        }
    }

    pub fn server(self) -> Option<GuildId> {
        self.room()?.server()
    }

    /// The number under which the venue's games are indexed and stored. Requests' ids have their top
    /// bit set, so none is the id of a room.
    pub fn key(self) -> u64 {
        match self {
            Self::Room(room) => room.id.0.get(),
            Self::Web(request) => request.0.get(),
        }
    }
}

impl From<Room> for Venue {
    fn from(room: Room) -> Self {
        Self::Room(room)
    }
}
