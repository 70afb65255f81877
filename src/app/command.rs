//! What players ask for. Commands may hold secrets, so they cannot be printed.

use crate::{
    id::{EventId, GameId, GuildId, UserId},
    language::Language,
    rules::{Digits, Hand, Item, Level, Move, Terms},
    store::{SettingsChange, Venue},
};

use super::Refusal;

/// Who asks, and where.
#[derive(Clone, Copy, Debug)]
pub struct Origin {
    /// `None` in a terminal, where nothing comes twice and no rate is limited.
    pub event: Option<EventId>,
    pub user: UserId,
    pub venue: Venue,
    pub language: Language,
    /// Whether the user may manage the server.
    pub moderator: bool,
    /// Whether the bot could start a thread here and play in it.
    pub threads: bool,
}

impl Origin {
    pub(super) fn guild(&self) -> Result<GuildId, Refusal> {
        self.venue.guild.ok_or(Refusal::ServerOnly)
    }
}

/// Which game a command means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Which {
    /// The user's game in this channel.
    Here,
    Game(GameId),
    /// This game, as long as its progress is still this.
    Turn(GameId, u32),
}

#[derive(Clone, PartialEq, Eq)]
pub enum Command {
    /// Without an opponent, anyone may accept.
    Challenge {
        opponent: Option<UserId>,
        terms: Terms,
    },
    Accept(GameId),
    Decline(GameId),
    Rematch(GameId),
    Practice {
        level: Level,
        terms: Terms,
    },
    Puzzle {
        number: Option<i64>,
        digits: Digits,
    },
    Daily,
    Draft(Which, Hand),
    /// Without text, the secret is drawn.
    Hide(Which, Option<String>),
    MySecret(Which),
    /// Bare text in private: a secret or a call, whichever is awaited.
    Say(String),
    /// Asks for a form, which opens only if what it submits could be accepted.
    Ask(Which, Form),
    Play(Which, Typed),
    Board,
    Resign,
    Hint,
    /// Without a game, the user's latest. Pages count from 0.
    Review {
        game: Option<GameId>,
        page: u32,
    },
    Stats(Option<UserId>),
    Leaderboard {
        page: u32,
    },
    Help,
    Forget {
        confirmed: bool,
    },
    Abort,
    Settings(SettingsChange),
    Reset(UserId),
}

/// A move as it was typed. Only the game knows how many digits and places there are.
#[derive(Clone, PartialEq, Eq)]
pub enum Typed {
    Call(String),
    Pick(String),
    Target(String),
    Shuffle(String),
    Change {
        place: String,
        digit: String,
    },
    /// A move that takes no text.
    Plain(Move),
}

impl Typed {
    /// The use of an item. `argument` is asked for each of the item's options, in their order.
    pub fn item(item: Item, mut argument: impl FnMut(&str) -> String) -> Self {
        match item {
            Item::Double => Self::Plain(Move::Double),
            Item::HighLow => Self::Plain(Move::HighLow),
            Item::Slash => Self::Plain(Move::Slash),
            Item::Target => Self::Target(argument("digit")),
            Item::Shuffle => Self::Shuffle(argument("order")),
            Item::Change => Self::Change { place: argument("place"), digit: argument("digit") },
        }
    }
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Secret,
    Call,
    Target,
    Shuffle,
    Change,
}
