//! The options that players agree on before a game.

use std::time::Duration;

use serde::{Deserialize, Serialize};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    duel::{BySeat, Hand, Item, Seat},
    numbers::Digits,
};

/// The rules of one duel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rules {
    pub digits: Digits,
    pub items: Items,
    /// Whether the second player gets one last turn, the reply, after the first player has hit.
    pub reply: bool,
    /// Whether the fair start is on, which usually [forbids an item](Self::bans_first_item) on the
    /// first turn.
    pub fair: bool,
    /// Whether the second player gets a fourth item, which is part of the fair start in a draft. It
    /// is off in a show, and in games that were stored before the fair start included it.
    pub extra_item: bool,
}

impl Rules {
    /// Returns these rules with the fair start on. In a game without items that would change
    /// nothing, so there the reply is turned on too. In a draft it brings the extra item.
    pub fn made_fair(self) -> Self {
        let reply = self.reply || self.items == Items::None;
        Self { fair: true, reply, ..self }.for_a_new_game()
    }

    /// Returns these rules with the extra item exactly if they are a draft with the fair start. The
    /// reply already favours the second player, so with it there is no extra item.
    pub fn for_a_new_game(self) -> Self {
        Self { extra_item: self.fair && self.items == Items::Draft && !self.reply, ..self }
    }

    /// Returns whether the first player may use no item on the first turn. With 4 digits the
    /// extra item replaces this ban, because both together would favour the second player.
    pub fn bans_first_item(self) -> bool {
        self.fair && !(self.extra_item && self.digits == Digits::Four)
    }

    /// Lists the items of which the second player gets the first that they did not pick, or returns
    /// `None` without the extra item. There are four, so every draft leaves one.
    ///
    /// The first is the one that evens out a game between masters. With 3 digits CHANGE would be
    /// worth too much, and with more digits TARGET would.
    pub fn extra_items(self) -> Option<[Item; 4]> {
        self.extra_item.then_some(match self.digits {
            Digits::Three => [Item::Target, Item::Change, Item::Shuffle, Item::Double],
            _ => [Item::Change, Item::Shuffle, Item::Target, Item::Double],
        })
    }

    /// Returns the extra item that a second player with this hand gets, if any.
    pub fn extra_item_for(self, hand: Hand) -> Option<Item> {
        self.extra_items()?.into_iter().find(|&item| !hand.has(item))
    }

    /// Returns `hands` as they are once `first` is known to call first, with any extra item added.
    pub fn starting_hands(self, mut hands: BySeat<Hand>, first: Seat) -> BySeat<Hand> {
        let second = &mut hands[first.other()];
        *second = self.extra_item_for(*second).map_or(*second, |item| second.with(item));
        hands
    }

    /// Returns whether the first player keeps the whole advantage of calling first, because neither
    /// the reply nor the fair start is on.
    pub fn favour_the_first(self) -> bool {
        !self.reply && !self.fair
    }
}

/// How many games a match has. It ends sooner once it is decided, and goes on if it is level.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
pub enum BestOf {
    #[default]
    #[strum(serialize = "1")]
    One = 1,
    #[strum(serialize = "3")]
    Three = 3,
    #[strum(serialize = "5")]
    Five = 5,
    #[strum(serialize = "7")]
    Seven = 7,
}

impl BestOf {
    pub fn new(games: u8) -> Option<Self> {
        Self::VARIANTS.iter().copied().find(|&length| length as u8 == games)
    }

    pub fn games(self) -> u32 {
        self as u32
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
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Items {
    #[default]
    All,
    None,
    Draft,
}

impl Items {
    /// Returns the hand that each player is dealt, or `None` if the players draft their own.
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
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Display,
    EnumString,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[serde(rename_all = "snake_case")]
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
