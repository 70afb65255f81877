//! What players agree on before a game.

use std::time::Duration;

use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{Digits, Hand};

/// The rules of one duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub digits: Digits,
    pub items: Items,
    /// Whether a hit by the first player gives the second one last turn.
    pub reply: bool,
}

/// The options that somebody named. Each one left out falls back to a default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Terms {
    pub digits: Option<Digits>,
    pub items: Option<Items>,
    pub clock: Option<Clock>,
    pub reply: Option<bool>,
}

impl Terms {
    pub fn or(self, defaults: Self) -> Self {
        Self {
            digits: self.digits.or(defaults.digits),
            items: self.items.or(defaults.items),
            clock: self.clock.or(defaults.clock),
            reply: self.reply.or(defaults.reply),
        }
    }

    pub fn rules(self) -> Rules {
        Rules {
            digits: self.digits.unwrap_or_default(),
            items: self.items.unwrap_or_default(),
            reply: self.reply.unwrap_or_default(),
        }
    }
}

/// Which items the players hold.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Items {
    #[default]
    All,
    None,
    Draft,
}

impl Items {
    /// Each player's hand, or `None` when the players pick their own.
    pub fn dealt(self) -> Option<Hand> {
        match self {
            Self::All => Some(Hand::FULL),
            Self::None => Some(Hand::EMPTY),
            Self::Draft => None,
        }
    }
}

/// The time allowed for each move of a duel.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray,
)]
pub enum Clock {
    #[strum(serialize = "30s")]
    HalfMinute,
    #[strum(serialize = "1m")]
    Minute,
    #[default]
    #[strum(serialize = "10m")]
    TenMinutes,
    #[strum(serialize = "1d")]
    Day,
}

impl Clock {
    pub fn length(self) -> Duration {
        Duration::from_secs(match self {
            Self::HalfMinute => 30,
            Self::Minute => 60,
            Self::TenMinutes => 600,
            Self::Day => 86_400,
        })
    }
}

/// How well the bot plays.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Level {
    Easy,
    #[default]
    Normal,
    Hard,
    Master,
}
