//! The actions that a game's log is made of, and the ways in which a game can end.

use super::seal::Salt;
use crate::rules::{BySeat, Hand, Illegal, Move, Seat, Secret};

/// One step of a game's log. An action holds the outcome of any random draw, so replaying the log
/// always gives the same game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The host turns on the fair start (no item on the first turn) before the guest accepts.
    /// `extra_item` says whether that brings the second player's extra item.
    AddFairStart {
        extra_item: bool,
    },
    Accept,
    /// Before a duel is dealt, makes the time for its draft and its secrets follow its clock, because
    /// other players are waiting for its result.
    ShortenSetUp,
    /// Begins a duel that needs no acceptance, such as a tournament's. If hands are given, they
    /// replace the hands that the rules would deal.
    Deal(Option<BySeat<Hand>>),
    /// Sets up a practice game that repeats the start of an earlier game. It holds the hands to
    /// deal and the number of moves to repeat. A game of the ladder begins with this action too, for
    /// its hands alone: it repeats no move, and does not count as a retry.
    Retry(BySeat<Hand>, usize),
    /// A player picks their hand in a draft.
    Draft(Seat, Hand),
    /// A player sets their secret.
    Hide(Seat, Secret),
    /// Records a commitment to the bot's current secret, so that the player can check afterwards
    /// that the bot did not cheat. The bot always has the guest's seat.
    Seal(Salt),
    /// Starts play once both secrets are set. The given seat calls first.
    Begin(Seat),
    Move(Seat, Move),
    /// Records that the player of a solo game had the solver's help.
    Hint,
    /// Records that the players who must act were warned that their time is running out.
    Warn,
    Stop(Stop),
}

impl Action {
    /// Returns whether this action turns an invitation into a game with two players.
    pub fn seats_the_guest(self) -> bool {
        matches!(self, Self::Accept | Self::Deal(_))
    }
}

/// A reason to end a game other than by a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// This player quits. Depending on the phase, that counts as withdrawing or declining an
    /// invitation, leaving during the set-up, or resigning.
    Quit(Seat),
    /// The time allowed for the current step has run out.
    Expire,
    /// A moderator ends the game.
    Abort,
    /// A tournament's host has set the game's result, or changed its pairing.
    Overrule,
    /// The channel or thread in which the game was played no longer exists.
    Vanish,
    /// The players have been unable to reach the game for too long.
    Strand,
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat, Victory),
    Drawn,
    Solved,
    /// The player of a puzzle reached the limit on calls without solving it.
    OutOfCalls,
    GaveUp,
    Void(Void),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Victory {
    Hit,
    Resignation,
    Timeout,
}

/// Why a game ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Void {
    Declined,
    Withdrawn,
    /// This player left after the invitation was accepted and before the first turn.
    Left(Seat),
    /// Time ran out during the set-up, or in a solo game.
    Lapsed,
    /// A moderator ended the game.
    Aborted,
    /// A tournament's host set the game's result, or changed its pairing.
    Overruled,
    /// The game's channel or thread no longer exists.
    Vanished,
    /// The players were unable to reach the game for too long.
    Stranded,
}

impl Ending {
    /// Returns whether the game ended in a win or a draw.
    pub fn is_decision(self) -> bool {
        matches!(self, Self::Won(..) | Self::Drawn)
    }

    /// Returns whether the last move on the board is what ended the game.
    pub fn came_by_move(self) -> bool {
        matches!(self, Self::Won(_, Victory::Hit) | Self::Drawn | Self::Solved | Self::OutOfCalls)
    }
}

/// Why a game refuses an action in its current state.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Illegal(Illegal),
    NotAccepted,
    StillDrafting,
    StillHiding,
    /// The player already has a hand, and cannot draft another.
    HandStands,
    /// The player has already set a secret, and cannot set another.
    SecretStands,
    /// The hand cannot be drafted: a draft takes three items, and never both HIGH&LOW and SLASH.
    Undraftable,
    NoItemsInPuzzle,
    /// The action does not belong to this kind of game, or not to its current phase.
    OutOfPlace,
}

impl From<Illegal> for Denied {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}
