//! What a chat adapter must remember across a restart in order to go on speaking.

use jiff::Timestamp;
use secrecy::SecretString;

use super::{EventId, GameId, MessageId, PlayerId, RoomId};

/// The right to speak in a room, which an interaction lends for a while.
#[derive(Clone, Debug)]
pub struct Token {
    pub event: EventId,
    pub room: RoomId,
    /// Whoever has this can speak as the bot, so it has no `Display` and a blank `Debug`.
    pub secret: SecretString,
    pub expires: Timestamp,
    /// All that is said with it is seen by this person alone.
    pub only_for: Option<PlayerId>,
}

/// A message that shows a game, and must be tidied once the game has moved on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shown {
    pub message: MessageId,
    pub room: RoomId,
    pub game: GameId,
    pub revision: u32,
    /// The interaction whose token made it, in a room where nothing else can edit it.
    pub event: Option<EventId>,
}
