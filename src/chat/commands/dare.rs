//! The commands about dares, and their replies.

use crate::{
    rules::{Digits, Secret},
    service::{
        DareId, GameId,
        dares::{AttemptReport, Dare},
    },
};

/// What is settled about a new dare before its secret is typed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct DareForm {
    pub digits: Digits,
    /// The dare whose maker is being dared back.
    pub answering: Option<DareId>,
}

/// What a button on a dare's public message does.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum DareAction {
    Take,
    Close,
    /// Brings the message up to date, in a room where the bot can only answer.
    Refresh,
    Link,
}

#[derive(Clone, PartialEq, Eq)]
pub enum DareCommand {
    /// Opens the form for the secret.
    Ask(DareForm),
    /// Makes a dare with the typed secret.
    Make(DareForm, String),
    Act(DareId, DareAction),
    /// Takes a dare that dares the player back, wherever it was made.
    TakeListed(DareId),
    /// Asks for the link of a dare in the player's list.
    LinkListed(DareId),
    /// Goes on with an attempt in this room.
    Resume(GameId),
    /// Posts the grid of a finished attempt for the room to see.
    Share(GameId),
}

pub enum DareReply {
    Form(DareForm),
    /// Tells the maker that the dare's message is being posted.
    Made(Secret),
    /// The dare's public message, where only an answer can post it.
    Message(Box<Dare>),
    /// A private copy of how the dare stands.
    Standing(Box<Dare>),
    /// A link to the dare's page. The front end adds the board's address.
    Link(Box<Dare>),
    Attempt(Box<AttemptReport>),
    /// An attempt's grid, for the whole room.
    Shared(Box<AttemptReport>),
}
