//! What a player can do in a duel, and why it may be refused.

use std::fmt;

use super::{Class, Code, Digit, Digits, Item, Place, Secret};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Move {
    Call(Code),
    Double,
    /// The answer to the opponent's DOUBLE: which of their digits is shown.
    Pick(Place),
    HighLow,
    Target(Digit),
    Slash,
    /// The mover's secret in its new order.
    Shuffle(Secret),
    /// The digit is part of the mover's new secret.
    Change(Place, Digit),
}

impl Move {
    /// Whether it is a SHUFFLE or a CHANGE that leaves the mover's secret as it is.
    pub fn is_bluff(self, own: Secret) -> bool {
        match self {
            Self::Shuffle(order) => order == own,
            Self::Change(place, digit) => own.expose().place_of(digit) == Some(place),
            _ => false,
        }
    }

    /// The item that the move spends.
    pub fn item(self) -> Option<Item> {
        Choice::from(self).item()
    }
}

/// A move as the table sees it: without the new secret of a defence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Call(Code),
    Double,
    Pick(Place),
    HighLow,
    Target(Digit),
    Slash,
    Shuffle,
    Change(Place),
}

impl Choice {
    pub fn item(self) -> Option<Item> {
        match self {
            Self::Call(_) | Self::Pick(_) => None,
            Self::Double => Some(Item::Double),
            Self::HighLow => Some(Item::HighLow),
            Self::Target(_) => Some(Item::Target),
            Self::Slash => Some(Item::Slash),
            Self::Shuffle => Some(Item::Shuffle),
            Self::Change(_) => Some(Item::Change),
        }
    }
}

impl From<Move> for Choice {
    fn from(mv: Move) -> Self {
        match mv {
            Move::Call(call) => Self::Call(call),
            Move::Double => Self::Double,
            Move::Pick(place) => Self::Pick(place),
            Move::HighLow => Self::HighLow,
            Move::Target(digit) => Self::Target(digit),
            Move::Slash => Self::Slash,
            Move::Shuffle(_) => Self::Shuffle,
            Move::Change(place, _) => Self::Change(place),
        }
    }
}

/// Shows only what the opponent is told.
impl fmt::Debug for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Choice::from(*self).fmt(f)
    }
}

/// Why a well-formed move is not allowed now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Illegal {
    GameOver,
    NotYourTurn,
    /// The mover used DOUBLE, and the opponent has yet to pick a place.
    AwaitingPick,
    /// The opponent used DOUBLE, and the mover must pick a place first.
    MustPick,
    NothingToPick,
    OneItemATurn,
    /// The first player may use no item on the first turn.
    FairStart,
    Spent(Item),
    NeverHeld(Item),
    /// The number has another length than the game's.
    Length(Digits),
    NoSuchPlace(Digits),
    NotAReordering,
    /// CHANGE must keep this class.
    OtherClass(Class),
    DigitInUse,
}
