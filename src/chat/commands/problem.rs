//! Why a command changed nothing.

use std::sync::Arc;

use crate::{
    chat::input::when::WhenProblem,
    rules::{Code, Digits, Malformed, Terms},
    service::{GameId, PlayerId, Refusal, games::GameView},
};

#[derive(Clone, Debug, PartialEq, derive_more::From)]
pub enum Problem {
    /// The service refused, as it would for any front end. The other problems arise only in chat.
    #[from]
    Refused(Refusal),
    #[from(TypingProblem, Malformed, WhenProblem)]
    Typing(TypingProblem),
    #[from]
    Lookup(LookupProblem),
    #[from]
    Place(PlaceProblem),
}

impl Problem {
    pub fn refused(refusal: impl Into<Refusal>) -> Self {
        Self::Refused(refusal.into())
    }
}

/// What was typed is not what the command takes.
#[derive(Clone, Copy, Debug, PartialEq, derive_more::From)]
pub enum TypingProblem {
    #[from]
    Malformed(Malformed),
    NotADigit,
    /// The answer to a training problem names TARGET, and no digit.
    TargetWithoutDigit,
    #[from]
    When(WhenProblem),
    /// A time of day has passed in the operator's zone, which may not be the one that was meant.
    PastWithoutZone,
    /// A name is empty, or has more than this many characters.
    Name(usize),
    /// The teams are too few or too many, or two of them have the same name.
    Teams,
    /// The call on the notepad has fewer digits than the game needs.
    IncompleteCall(Digits),
    UnknownCommand,
    /// The challenge was for another bot.
    BotChallenge,
    /// The challenge was for someone who is not in this server.
    Outsider,
    /// A host has named a bot, or someone who is not in the server.
    NotAMember,
    /// The challenge was for this bot, which is played with `/practice`.
    UsePractice,
}

/// The command fits no game, or several.
#[derive(Clone, Debug, PartialEq)]
pub enum LookupProblem {
    NoGameHere,
    /// The button or form is from an earlier turn of this game, which is still running.
    Outdated(GameId),
    /// The player's clock ran out before this move came.
    TooLate,
    NoSecretYet,
    /// The player sent a number in a DM, and no game is waiting for one.
    NothingAwaited,
    /// The player has no game in this room, but has this one in another.
    Elsewhere(Arc<GameView>),
    /// Text in a DM could be meant for any of these games, and may be a secret.
    WhichGame(Vec<Arc<GameView>>),
    /// A command that names no game could be meant for any of these games in the room.
    WhichBoard(Vec<Arc<GameView>>),
    /// Each of these games could take the call.
    WhichCall(Code, Vec<Arc<GameView>>),
}

/// What was asked for cannot be done in this room or server.
#[derive(Clone, Debug, PartialEq)]
pub enum PlaceProblem {
    /// The room already has a duel, but the new one could be played in a thread.
    ThreadOffered(ThreadStart),
    /// Discord did not let the bot create a thread.
    NoThread,
    /// The button leads to the web board, which has since been switched off.
    NoWeb,
    /// The bot lacks these permissions here. Each has a message `permission-<key>`.
    Permissions(Vec<&'static str>),
    /// The server hides the bot's replies to this player, so an opponent would not see their moves.
    RepliesHidden,
    /// A tournament needs a channel that can have threads, and this room cannot.
    NoThreadsHere,
    /// The moderator chose a channel for the feed in which they could not post themselves.
    FeedOutOfReach,
    Role(RoleProblem),
}

/// Why a role cannot be given to champions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum RoleProblem {
    /// The role carries permissions, which nobody should get by winning a game.
    Powers,
    /// Discord assigns the role itself: it is `@everyone`, or belongs to an integration.
    Automatic,
    AboveModerator,
    AboveBot,
    /// The server's roles could not be read.
    Unchecked,
}

/// What to do in a new thread, because the room itself already has a duel.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThreadStart {
    Challenge(Option<PlayerId>, Terms),
    Accept(GameId),
}
