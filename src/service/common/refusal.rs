//! Why a request changed nothing, grouped by the feature that refuses it. The words are in `locales`.

use super::{
    caller::Limit,
    ids::{GameId, RoomId},
    player::{Player, PlayerId},
};
use crate::{
    competition::{PairingNo, System, Verdict},
    db::DbError,
    rules::{Denied, Illegal},
    service::servers::Hosts,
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
    Block(BlockRefusal),
    #[from]
    Coach(CoachRefusal),
    #[from]
    Dare(DareRefusal),
    #[from]
    Server(ServerRefusal),
    #[from]
    Queue(QueueRefusal),
    #[from]
    Tournament(TournamentRefusal),
    #[from]
    Training(TrainingRefusal),
    #[from]
    Limit(Limit),
    #[from]
    Internal(InternalError),
    /// What the request is about is damaged in the database. Unlike with [`InternalError`], a second try
    /// would not help.
    Unreadable,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SeatRefusal {
    NotSeated,
    /// The request belongs to an earlier turn, or to a game that does not exist.
    Stale,
    /// A player asked for the spectators' figures, which would do their thinking for them.
    Playing,
    PredictionsClosed,
    /// The game is over, and its players have not agreed to share its review.
    Unshared,
    /// A spectator's link ends some minutes after its game.
    LinkExpired,
}

/// Why a game does not start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LobbyRefusal {
    /// A duel was asked for in a player's DMs with the bot, where there is no second person.
    NobodyElseHere,
    SelfChallenge,
    RoomBusy,
    AlreadyPlaying,
    AlreadyInviting,
    NotInvited,
    OwnInvitation,
    HostOnly,
    OpponentGone,
    /// The caller has not won the stages of the ladder that come before this one.
    StageLocked,
    PuzzleNumber,
    PuzzleLength,
    DailyUsed,
    /// The day is not in the archive, or someone may still be playing its puzzle.
    NotInArchive,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockRefusal {
    /// The opponent has deleted their data, so the game no longer says who they were.
    OpponentGone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CoachRefusal {
    NoHintHere,
    /// The solver is closed to whoever has a duel running.
    DuringDuel,
    /// The solver is closed to whoever has a daily puzzle open.
    DuringDaily,
    /// The solver is closed to whoever is attempting a dare.
    DuringDare,
    /// A solo game's review is closed to everyone while it is closed to its player.
    Withheld,
    StillInProgress,
    NothingToReview,
    /// The player's last request of this kind is still with the solver.
    StillThinking,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DareRefusal {
    /// The caller has as many open dares as one person may have.
    TooMany,
    /// A dare was asked for in a player's DMs with the bot.
    NobodyElseHere,
    OwnDare,
    AttemptUsed,
    Closed,
    /// A guest asked to take a dare that was made in a chat.
    NoGuests,
    MakerOnly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ServerRefusal {
    ServerOnly,
    ModeratorsOnly,
    NoDuelHere,
    /// A moderator tried to abort a duel that is played apart.
    AbortApartDuel,
    NotRated(PlayerId),
    SeasonRunning,
    NoSeason,
}

/// Why a search for an opponent does not begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QueueRefusal {
    /// A moderator has turned the queue off in this server.
    TurnedOff,
    /// The search would outlast the bot's right to speak in the room, and the caller's DMs are not known.
    CannotSpeakLater,
    InQuickDuel,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TournamentRefusal {
    MayNotHost(Hosts),
    ChannelBusy,
    TooMany,
    AlreadyRunAgain,
    /// Not everyone in the caller's room is known to see this channel, which has the tournament.
    JoinInItsChannel(RoomId),
    /// The named option has no meaning in this format of tournament.
    OptionDoesNotApply(&'static str, System),
    /// This channel has no tournament. The id is the channel of another one in the server, if any.
    NoneHere(Option<RoomId>),
    Over,
    NotBegun,
    /// The tournament has begun, and takes no more players.
    Begun(System),
    CannotAdd(PlayerId, AddProblem),
    CannotEdit(EditProblem),
    Cohost(CohostProblem),
    Running,
    Paused,
    Full,
    TooFew,
    NotEntered,
    /// The host has removed the caller.
    Barred,
    /// The caller was in the tournament before they deleted their data.
    FormerEntrant,
    /// A team and a hand cannot be changed after the start.
    ChoicesFixed,
    HostOnly(Player),
    /// The named player is not in the tournament.
    NoSuchEntrant(PlayerId),
    NoPairing(PlayerId),
    /// In an arena, a result without a round could be meant for either of the player's last games.
    WhichRound {
        player: PlayerId,
        finished: u32,
        running: u32,
    },
    Result(ResultProblem),
    NeedsWinner,
}

/// Why a co-host cannot be appointed or removed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CohostProblem {
    /// The caller is neither this host nor a moderator.
    NotInCharge(Player),
    IsHost(PlayerId),
    AlreadyCohost(PlayerId),
    NotCohost(PlayerId),
    TooMany,
}

/// Why a host cannot change their tournament in this way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditProblem {
    NothingNamed,
    NothingChanged,
    /// The start, the format, the terms and the teams cannot change after the start.
    Fixed,
    StartPassed,
    /// Edits have closed an open check-in as often as they may.
    PostponedTooOften,
    /// A running Swiss can have this many rounds in all.
    Rounds {
        least: u32,
        most: u32,
    },
    /// The arena has run for this long already, which is no less than its new length.
    LengthUsedUp {
        minutes: i64,
    },
}

impl From<EditProblem> for Refusal {
    fn from(problem: EditProblem) -> Self {
        TournamentRefusal::CannotEdit(problem).into()
    }
}

/// Why a host cannot set a result, or undo one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResultProblem {
    /// The tournament ended without being played out.
    CalledOff,
    /// The channel has had no tournament with the name that was typed.
    UnknownName,
    /// The pairing, which is in this round, has that result already.
    Unchanged {
        round: u32,
    },
    Unconfirmed(UnconfirmedResult),
    /// The game that was to be stopped is no longer running.
    StaleConfirmation,
    /// The ruling has been undone, or replaced by another.
    StaleUndo,
    /// A pairing of the bracket that depends on the result has begun.
    NextGameBegun,
    /// A pairing of the bracket would have to be played, and a round after it has begun.
    LaterRoundBegun,
    /// The tournament has been over for too long for its bracket to change.
    BracketFinal,
    /// A pairing would have to be played, and the tournament ended too long ago or has a successor.
    CannotGoOn,
}

/// A result that would stop a game in which someone has called, so the host must confirm it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnconfirmedResult {
    pub pairing: PairingNo,
    pub verdict: Verdict,
    pub game: GameId,
    /// The round of the named player's pairing before this one, which the host may have meant.
    pub earlier_round: Option<u32>,
}

impl From<ResultProblem> for Refusal {
    fn from(problem: ResultProblem) -> Self {
        TournamentRefusal::Result(problem).into()
    }
}

/// Why a host cannot add a player to their tournament.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AddProblem {
    AlreadyIn,
    /// The player has chosen to leave.
    Left,
    Removed,
    /// The player would get no game.
    TooLate(System),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TrainingRefusal {
    /// The task is not open, and was not the latest to be answered.
    Answered,
    NotAnOption,
    /// The streak run to share is not the caller's latest.
    OldRun,
    /// The streak run has been posted before.
    AlreadyShared,
}

/// A failure that is not the caller's mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InternalError {
    /// The same request has been carried out already.
    Repeated,
    /// The database failed, and nothing was changed.
    Storage,
    /// Something unforeseen failed, and the change may or may not have been made.
    Fault,
}

/// The player gets an apology, and the cause goes to the log.
impl From<DbError> for Refusal {
    fn from(error: DbError) -> Self {
        tracing::warn!(%error, "the database failed a command");
        if error.is_unreadable() {
            return Self::Unreadable;
        }
        // The apology for `Storage` promises that nothing has changed, which is not known here.
        if matches!(error, DbError::Unconfirmed) {
            InternalError::Fault
        } else {
            InternalError::Storage
        }
        .into()
    }
}
