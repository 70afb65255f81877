//! What comes of a command. It carries all that a screen needs.

use std::sync::Arc;

use super::{Claim, DailyReport, Form, Limit, Profile, Study, Table, Which};
use crate::{
    id::{ChannelId, UserId},
    rules::{Denied, Digits, Hand, Illegal, Item, Malformed, Secret, Terms},
    solver::play::Hint,
    store::{Leaderboard, Settings, StoreError},
};

pub type Outcome = Result<Reply, Refusal>;

/// Every reply but `News` and `Leaderboard` is for the asker's eyes alone.
pub enum Reply {
    /// The public notice is the answer.
    News(Claim),
    /// The board, for someone who only watches.
    Watching(Arc<Table>),
    Drafted(Hand),
    Hidden {
        secret: Secret,
        table: Arc<Table>,
    },
    MySecret(Secret),
    /// SHUFFLE or CHANGE left this secret.
    Defended {
        item: Item,
        secret: Secret,
        bluff: bool,
    },
    Form {
        form: Form,
        which: Which,
        digits: Digits,
    },
    Daily(Box<DailyReport>),
    Hint(Hint),
    Review(Box<Study>),
    Stats(Box<Profile>),
    Leaderboard(Leaderboard),
    Help,
    ConfirmForget(UserId),
    Forgotten,
    Settings(Settings),
    RatingReset(UserId),
}

/// Why nothing was changed.
#[derive(Clone, Debug, PartialEq)]
pub enum Refusal {
    Malformed(Malformed),
    NotADigit,
    Denied(Denied),
    NoGameHere,
    NotYourGame,
    /// The button or form is from an earlier turn or a game that is over, or was never ours.
    Stale,
    ServerOnly,
    SelfChallenge,
    BotChallenge,
    /// The challenge was for this very bot.
    UsePractice,
    /// The channel has its duel. A thread may be offered for this opponent and these terms.
    ChannelBusy(Option<(Option<UserId>, Terms)>),
    AlreadyPlaying,
    AlreadyInviting,
    /// The user's game in this channel is their daily puzzle, which they would not want to resign.
    DailyInTheWay,
    NotInvited,
    OwnInvitation,
    OpponentGone,
    NoSecretYet,
    NothingAwaited,
    /// A number in a DM, from someone who has a game running in this channel.
    CallThere(ChannelId),
    /// A number in a DM fits several games, or none of several.
    WhichGame(Vec<Arc<Table>>),
    PuzzleNumber,
    PuzzleLength,
    DailyUsed,
    DailyElsewhere(ChannelId),
    NoHintHere,
    NoHintDuringDuel,
    StillInProgress,
    NothingToReview,
    /// The user's last request of this kind is still with the solver.
    StillThinking,
    ModeratorsOnly,
    NoDuelHere,
    NotRated(UserId),
    Limit(Limit),
    /// The bot lacks these permissions here, named by their keys.
    Permissions(Vec<&'static str>),
    NoThread,
    /// The same command is being carried out at this moment.
    Repeated,
    UnknownCommand,
    Storage,
    Fault,
}

impl From<Malformed> for Refusal {
    fn from(cause: Malformed) -> Self {
        Self::Malformed(cause)
    }
}

impl From<Denied> for Refusal {
    fn from(cause: Denied) -> Self {
        Self::Denied(cause)
    }
}

impl From<Illegal> for Refusal {
    fn from(cause: Illegal) -> Self {
        Self::Denied(cause.into())
    }
}

/// The player gets an apology, and the cause goes to the log.
impl From<StoreError> for Refusal {
    fn from(error: StoreError) -> Self {
        tracing::warn!(%error, "the database failed a command");
        Self::Storage
    }
}
