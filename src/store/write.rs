//! Every change that can be made to the database.

use std::sync::Arc;

use jiff::Timestamp;

use super::{Daily, Owed, RatedDuel, Record, SettingsChange};
use crate::{
    id::{EventId, GameId, GuildId, MessageId, NoticeId, UserId},
    language::Language,
    rules::{Action, BySeat, Uptime},
};

#[derive(Clone, Debug)]
pub enum Write {
    /// Stores the record's set-up, without any action.
    Create(Arc<Record>, Uptime),
    /// The action that brought the game to this revision.
    Act {
        game: GameId,
        revision: u32,
        at: Uptime,
        action: Action,
    },
    /// Fills the free seat of an open challenge.
    Seat(GameId, UserId),
    Language(UserId, Language),
    /// Sums up a game that is over.
    Finish(Arc<Record>, Timestamp),
    Rate(RatedDuel),
    Owe(Owed),
    Told(NoticeId),
    BoardMessage(GameId, MessageId),
    Handled(EventId),
    Heartbeat(Uptime),
    /// Deletes a player from every finished game and every server's ratings.
    Forget(UserId),
    ResetRating(GuildId, UserId),
    Settings(GuildId, SettingsChange),
    Skill(GameId, BySeat<Option<u8>>),
    /// Proposes the day's puzzle. The first proposal stands.
    OpenDaily(Daily),
    /// Conflicts if the player has had their attempt.
    AttemptDaily(Daily, UserId),
}

impl Write {
    /// Whether the write is worth holding on to while the database fails. Those that are come
    /// one for each committed notice, so they cannot pile up.
    pub(super) fn outlasts_failure(&self) -> bool {
        matches!(self, Self::Told(_) | Self::BoardMessage(..))
    }
}
