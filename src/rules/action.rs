//! The steps that a game is made of, and the ways it can end.

use super::{BySeat, Hand, Illegal, Move, Salt, Seat, Secret};

/// One step of a game's log. Chance enters as its outcome, so a log replays exactly.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// The host turns the fair start on, before the invitation is accepted.
    Fair,
    Accept,
    /// Begins a duel that nobody has to accept. Its hands stand in for those of the rules.
    Deal(Option<BySeat<Hand>>),
    /// Sets a practice game up with these hands, to repeat this many moves of an earlier game.
    Retry(BySeat<Hand>, usize),
    Draft(Seat, Hand),
    Hide(Seat, Secret),
    /// Commits the guest's seat, which the bot holds, to its present secret.
    Seal(Salt),
    /// Starts the duel with this seat to call.
    Begin(Seat),
    Move(Seat, Move),
    Hint,
    Warn,
    Stop(Stop),
}

impl Action {
    pub fn seats_the_guest(self) -> bool {
        matches!(self, Self::Accept | Self::Deal(_))
    }
}

/// An end that no move brings about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// Resigns, withdraws, declines or leaves, as the phase has it.
    Quit(Seat),
    /// The deadline has passed.
    Expire,
    /// A moderator ends the game.
    Abort,
    /// The room is gone.
    Vanish,
    /// The game has been out of its players' reach for too long.
    Strand,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won(Seat, Victory),
    Drawn,
    Solved,
    /// A puzzle reached the limit on calls.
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

/// Why a game has no result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Void {
    Declined,
    Withdrawn,
    /// A player left after accepting and before the first turn.
    Left(Seat),
    Lapsed,
    Aborted,
    Vanished,
    Stranded,
}

impl Ending {
    /// Whether it is a win or a draw.
    pub fn is_decision(self) -> bool {
        matches!(self, Self::Won(..) | Self::Drawn)
    }

    /// Whether the last move on the board is what ended the game.
    pub fn came_by_move(self) -> bool {
        matches!(self, Self::Won(_, Victory::Hit) | Self::Drawn | Self::Solved | Self::OutOfCalls)
    }
}

/// Why an action does not fit the game as it stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Denied {
    Illegal(Illegal),
    NotAccepted,
    StillDrafting,
    StillHiding,
    HandStands,
    SecretStands,
    /// A draft takes three items, and never both HIGH&LOW and SLASH.
    Undraftable,
    NoItemsInPuzzle,
    /// The game is past this action, or never has it.
    OutOfPlace,
}

impl From<Illegal> for Denied {
    fn from(illegal: Illegal) -> Self {
        Self::Illegal(illegal)
    }
}
