//! Why nothing was changed, by the part of the app that says so.

use super::Limit;
use crate::{
    model::PlayerId,
    rules::{Denied, Illegal},
    store::StoreError,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, derive_more::From)]
pub enum Refusal {
    #[from(Denied, Illegal)]
    Rules(Denied),
    #[from]
    Seat(SeatRefusal),
    #[from]
    Lobby(LobbyRefusal),
    #[from]
    Coach(CoachRefusal),
    #[from]
    Server(ServerRefusal),
    #[from]
    Limit(Limit),
    #[from]
    Trouble(Trouble),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRefusal {
    NotSeated,
    /// What was asked belongs to an earlier turn, or to a game that does not exist.
    Stale,
    /// What spectators see would do a player's thinking for them.
    Playing,
    PredictionsClosed,
}

/// Why a game does not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyRefusal {
    /// A duel needs a room that has space for a second person.
    NobodyElseHere,
    SelfChallenge,
    RoomBusy,
    AlreadyPlaying,
    AlreadyInviting,
    NotInvited,
    OwnInvitation,
    HostOnly,
    OpponentGone,
    PuzzleNumber,
    PuzzleLength,
    DailyUsed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachRefusal {
    NoHintHere,
    /// The solver is closed to whoever has a duel running.
    DuringDuel,
    /// Or a daily puzzle.
    DuringDaily,
    StillInProgress,
    NothingToReview,
    /// The player's last request of this kind is still with the solver.
    StillThinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerRefusal {
    ServerOnly,
    ModeratorsOnly,
    NoDuelHere,
    NotRated(PlayerId),
}

/// What is nobody's mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trouble {
    /// The same request has been carried out already.
    Repeated,
    Storage,
    Fault,
}

/// The player gets an apology, and the cause goes to the log.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the database failed a command");
        Trouble::Storage.into()
    }
}
