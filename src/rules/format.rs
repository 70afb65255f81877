//! The kinds of game.

use super::{Clock, Day, Digits, Level, PuzzleNumber, Rules, Seat};

/// What is fixed when a game is set up. In a solo game the player is the host, and the bot's
/// secret is the guest's. `first` names who calls first in a rematch; otherwise that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Duel { rules: Rules, clock: Clock, first: Option<Seat> },
    Practice { rules: Rules, level: Level, first: Option<Seat> },
    Puzzle { digits: Digits, kind: PuzzleKind },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Drawn,
    Numbered(PuzzleNumber),
    Daily(Day),
}

impl Format {
    /// `None` for a puzzle.
    pub fn rules(self) -> Option<Rules> {
        match self {
            Self::Duel { rules, .. } | Self::Practice { rules, .. } => Some(rules),
            Self::Puzzle { .. } => None,
        }
    }

    pub fn digits(self) -> Digits {
        match self {
            Self::Duel { rules, .. } | Self::Practice { rules, .. } => rules.digits,
            Self::Puzzle { digits, .. } => digits,
        }
    }

    /// Who calls first, unless that is drawn.
    pub fn first(self) -> Option<Seat> {
        match self {
            Self::Duel { first, .. } | Self::Practice { first, .. } => first,
            Self::Puzzle { .. } => None,
        }
    }

    /// The same game with this seat to call first.
    pub fn with_first(mut self, seat: Seat) -> Self {
        if let Self::Duel { first, .. } | Self::Practice { first, .. } = &mut self {
            *first = Some(seat);
        }
        self
    }

    /// Whether two people play.
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel { .. })
    }

    /// The day, if this is a daily puzzle.
    pub fn daily(self) -> Option<Day> {
        match self {
            Self::Puzzle { kind: PuzzleKind::Daily(day), .. } => Some(day),
            _ => None,
        }
    }
}
