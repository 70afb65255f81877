//! Who sent a command, and where.

use std::time::Duration;

use crate::service::{App, EventId, Language, PlayerId, Room};

#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// Identifies the command, so that it counts once even if it is delivered twice. `None` in a
    /// terminal, where that cannot happen.
    pub event: Option<EventId>,
    pub player: PlayerId,
    pub room: Room,
    /// The language of the player's app, until [`Self::in_chosen_language`] replaces it.
    pub language: Language,
    /// Whether the player may manage the server.
    pub moderator: bool,
    /// Whether the bot could start a thread here and play in it.
    pub threads: bool,
    /// Whether the server hides all of the bot's replies to this player from everyone else.
    pub replies_hidden: bool,
    /// How long the room makes people wait between typed commands.
    pub slowmode: Duration,
}

impl Origin {
    /// The same origin in the language that its player has chosen, if they have chosen one.
    pub fn in_chosen_language(self, app: &App) -> Self {
        Self { language: app.languages.of(self.player).unwrap_or(self.language), ..self }
    }
}
