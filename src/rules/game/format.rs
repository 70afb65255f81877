//! The kinds of game, and the options that a player names to ask for one.

use std::num::NonZeroU64;

use serde::{Deserialize, Serialize};

use super::{ladder_stage::LadderStage, puzzle::PuzzleNumber, time::Day};
use crate::rules::{BestOf, Clock, Digits, Items, Level, Rules, Seat};

/// The kind of a game and its options, which are fixed when the game is set up.
///
/// In a solo game (practice or a puzzle) the player is the host, and the bot's secret is the
/// guest's. `first` is the seat that calls first, as in a rematch. If it is `None`, that seat is
/// drawn at random. A game of the ladder is a practice game with a `stage`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Duel {
        rules: Rules,
        clock: Clock,
        best_of: BestOf,
        first: Option<Seat>,
    },
    Practice {
        rules: Rules,
        level: Level,
        best_of: BestOf,
        first: Option<Seat>,
        stage: Option<LadderStage>,
    },
    Puzzle {
        digits: Digits,
        kind: PuzzleKind,
    },
}

/// Where a puzzle's secret comes from: a random draw, a puzzle number, the day or a person.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleKind {
    Drawn,
    Numbered(PuzzleNumber),
    Daily(Day),
    /// A past day's daily puzzle, played from the archive. It counts for nothing.
    Archived(Day),
    /// An attempt at the dare with this id.
    Dare(NonZeroU64),
}

impl Format {
    /// Returns the format of a game of this stage of the ladder.
    pub fn of_stage(stage: LadderStage) -> Self {
        Self::Practice {
            rules: stage.rules(),
            level: stage.level(),
            best_of: BestOf::One,
            first: Some(stage.first()),
            stage: Some(stage),
        }
    }

    /// Returns the rules of a two-sided game, or `None` for a puzzle.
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

    /// Returns the length of the match that this game belongs to, or `None` for a single game.
    pub fn match_length(self) -> Option<BestOf> {
        match self {
            Self::Duel { best_of, .. } | Self::Practice { best_of, .. } => {
                (best_of != BestOf::One).then_some(best_of)
            }
            Self::Puzzle { .. } => None,
        }
    }

    /// Returns terms that name every option of this duel, so that they give the same duel whatever
    /// a server's defaults are. Returns `None` for a solo game.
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

    /// Returns the seat that calls first, or `None` if that is drawn at random or does not apply.
    pub fn first(self) -> Option<Seat> {
        match self {
            Self::Duel { first, .. } | Self::Practice { first, .. } => first,
            Self::Puzzle { .. } => None,
        }
    }

    /// Returns this format with `seat` calling first. A puzzle is returned unchanged.
    pub fn with_first(mut self, seat: Seat) -> Self {
        if let Self::Duel { first, .. } | Self::Practice { first, .. } = &mut self {
            *first = Some(seat);
        }
        self
    }

    /// Returns this duel without the reply, so that the first hit wins it.
    pub fn without_reply(mut self) -> Self {
        if let Self::Duel { rules, .. } = &mut self {
            rules.reply = false;
        }
        self
    }

    /// Returns this duel without the second player's extra item.
    pub fn without_extra_item(mut self) -> Self {
        if let Self::Duel { rules, .. } = &mut self {
            rules.extra_item = false;
        }
        self
    }

    /// Returns this format with [`Rules::for_a_new_game`] applied to its rules.
    pub fn for_a_new_game(mut self) -> Self {
        if let Self::Duel { rules, .. } | Self::Practice { rules, .. } = &mut self {
            *rules = rules.for_a_new_game();
        }
        self
    }

    /// Returns whether two people play, rather than one person and the bot.
    pub fn is_duel(self) -> bool {
        matches!(self, Self::Duel { .. })
    }

    /// Returns whether the player may have the solver's help, which is allowed in every solo game
    /// but the daily puzzle, its archive and a dare.
    pub fn allows_help(self) -> bool {
        !self.is_duel() && !self.is_private()
    }

    /// Returns the stage, if this is a game of the ladder.
    pub fn ladder_stage(self) -> Option<LadderStage> {
        match self {
            Self::Practice { stage, .. } => stage,
            _ => None,
        }
    }

    /// Returns whether nobody but its player may see the game.
    pub fn is_private(self) -> bool {
        self.daily().or(self.archived()).is_some() || self.dare().is_some()
    }

    /// Returns the dare's id, if this is an attempt at one.
    pub fn dare(self) -> Option<NonZeroU64> {
        match self {
            Self::Puzzle { kind: PuzzleKind::Dare(dare), .. } => Some(dare),
            _ => None,
        }
    }

    /// Returns the puzzle's day, if this is a daily puzzle that is played from the archive.
    pub fn archived(self) -> Option<Day> {
        match self {
            Self::Puzzle { kind: PuzzleKind::Archived(day), .. } => Some(day),
            _ => None,
        }
    }

    /// Returns the puzzle's day, if this is the one attempt at a daily puzzle that counts.
    pub fn daily(self) -> Option<Day> {
        match self {
            Self::Puzzle { kind: PuzzleKind::Daily(day), .. } => Some(day),
            _ => None,
        }
    }
}

/// The options that a player or a server has named. An option that is `None` takes its default.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Terms {
    pub digits: Option<Digits>,
    pub items: Option<Items>,
    pub clock: Option<Clock>,
    pub reply: Option<bool>,
    pub fair: Option<bool>,
    pub best_of: Option<BestOf>,
}

impl Terms {
    /// Fills in the options that these terms leave out from `defaults`.
    pub fn or(self, defaults: Self) -> Self {
        Self {
            digits: self.digits.or(defaults.digits),
            items: self.items.or(defaults.items),
            clock: self.clock.or(defaults.clock),
            // Whoever asks for the fair start does not inherit the default for the reply, which
            // would upset the balance that they asked for.
            reply: self.reply.or(defaults.reply.filter(|_| self.fair != Some(true))),
            fair: self.fair.or(defaults.fair),
            best_of: self.best_of.or(defaults.best_of),
        }
    }

    pub fn rules(self) -> Rules {
        let (digits, items) = (self.digits.unwrap_or_default(), self.items.unwrap_or_default());
        let plain = Rules { digits, items, ..Rules::default() };
        let rules = if self.fair == Some(true) { plain.made_fair() } else { plain };
        Rules { reply: self.reply.unwrap_or(rules.reply), ..rules }.for_a_new_game()
    }

    pub fn duel(self) -> Format {
        let (clock, best_of) = (self.clock.unwrap_or_default(), self.best_of.unwrap_or_default());
        Format::Duel { rules: self.rules(), clock, best_of, first: None }
    }

    pub fn practice(self, level: Level) -> Format {
        let best_of = self.best_of.unwrap_or_default();
        Format::Practice { rules: self.rules(), level, best_of, first: None, stage: None }
    }
}
