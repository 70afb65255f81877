//! The kinds of game.

use super::{BestOf, Clock, Day, Digits, Level, PuzzleNumber, Rules, Seat, Terms};

/// What is fixed when a game is set up. In a solo game the player is the host, and the bot's
/// secret is the guest's. `first` names who calls first in a rematch; otherwise that is drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Duel { rules: Rules, clock: Clock, best_of: BestOf, first: Option<Seat> },
    Practice { rules: Rules, level: Level, best_of: BestOf, first: Option<Seat> },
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

    /// The length of its match, unless it is a single game.
    pub fn match_length(self) -> Option<BestOf> {
        match self {
            Self::Duel { best_of, .. } | Self::Practice { best_of, .. } => {
                (best_of != BestOf::One).then_some(best_of)
            }
            Self::Puzzle { .. } => None,
        }
    }

    /// The terms that ask for this duel, whatever a server's defaults are.
    pub fn terms(self) -> Option<Terms> {
        let Self::Duel { rules, clock, best_of, .. } = self else { return None };
        Some(Terms {
            digits: Some(rules.digits),
            items: Some(rules.items),
            clock: Some(clock),
            reply: Some(rules.reply),
            fair: Some(rules.fair),
            best_of: Some(best_of),
        })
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

    /// Whether its player may have the solver's help.
    pub fn allows_help(self) -> bool {
        !self.is_duel() && self.daily().is_none()
    }

    /// The day, if this is a daily puzzle.
    pub fn daily(self) -> Option<Day> {
        match self {
            Self::Puzzle { kind: PuzzleKind::Daily(day), .. } => Some(day),
            _ => None,
        }
    }
}
