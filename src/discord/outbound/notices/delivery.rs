//! A notice on its way out, and how its delivery can end.

use std::sync::Arc;

use crate::{
    chat::layout::Screen,
    discord::{outbound::boards::BoardKey, rest::RequestError, storage::ReplyToken},
    service::{
        MessageId,
        commit::{DeliveryRecord, Notice, UnsentNotice},
        games::{ChatPlace, GameView},
    },
};

/// An unsent notice together with the place that it is sent for.
pub struct PlacedNotice {
    pub notice: Notice,
    /// The game as it was when the notice was created.
    pub game_view: Arc<GameView>,
    /// The place that the notice names. For a DM this is its player's place, whose language is the
    /// fallback.
    pub place: ChatPlace,
    /// Whether later notices of the game may have been sent already.
    pub superseded: bool,
    /// An interaction whose answer may have announced the notice before a restart.
    pub claim: Option<DeliveryRecord>,
}

impl PlacedNotice {
    /// Returns `None` if the game has no place for the notice.
    pub fn new(
        UnsentNotice { notice, game_view, superseded, claim }: UnsentNotice,
    ) -> Option<Self> {
        let place = game_view.place_for(notice.to)?;
        Some(Self { notice, game_view, place, superseded, claim })
    }

    pub fn board_key(&self) -> BoardKey {
        BoardKey::of(&self.game_view, self.place.room.id)
    }
}

/// How the attempt to deliver a notice ended.
pub enum Delivery {
    Sent {
        screen: Box<Screen>,
        message: Option<MessageId>,
        /// The interaction token with which the message was sent, if any.
        token: Option<Arc<ReplyToken>>,
    },
    /// The notice is no longer of use, or can never be sent.
    Dropped,
    /// The notice cannot be sent to its room, so the game's players are to get it by DM.
    Redirected,
    /// The notice stays in the outbox until the partition is next started.
    Postponed,
}

impl Delivery {
    /// The end of a delivery that failed for good. If the bot's token was revoked, a later start
    /// with a new token can still send the notice.
    pub fn after_error(error: &RequestError) -> Self {
        if *error == RequestError::TokenRevoked { Self::Postponed } else { Self::Dropped }
    }
}
