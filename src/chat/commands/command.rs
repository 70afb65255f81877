//! What players ask for. A command may hold a secret, so it does not implement `Debug`.

use super::{
    across_bot::AcrossBotCommand,
    daily::DailyCommand,
    dare::DareCommand,
    ladder::LadderCommand,
    queue::QueueCommand,
    season::SeasonCommand,
    setup::SetupCommand,
    tournament::{TournamentAction, TournamentOptions},
    training::TrainingCommand,
};
use crate::{
    chat::input::TypedMove,
    rules::{Digits, Hand, Level, Seat, Terms},
    service::{
        GameId, PlayerId, TournamentId,
        games::notes::PadInput,
        players::PreferencesChange,
        servers::{GameDefaultsChange, ServerSettingsChange},
        sharing::LinkTarget,
    },
    view::tutorial::Lesson,
};

/// Says which game a command is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GameRef {
    /// The player's game in the room where the command was given.
    Here,
    Game(GameId),
    /// This game, but only while its progress counter has this value. So a button from an earlier
    /// turn does nothing.
    Turn(GameId, u32),
}

/// Wherever a command names a page, pages count from 0.
#[derive(Clone, PartialEq, Eq)]
pub enum Command {
    /// Invites `opponent` to a duel, or anyone in the room if that is `None`.
    Challenge {
        opponent: Option<PlayerId>,
        terms: Terms,
    },
    /// Turns on the fair start in the player's own invitation.
    MakeFair(GameId),
    Accept(GameId),
    /// Accepts an invitation that was made in this thread's channel, to play the game in the
    /// thread.
    AcceptHere(GameId),
    Decline(GameId),
    Rematch(GameId),
    Practice {
        level: Level,
        terms: Terms,
    },
    Ladder(LadderCommand),
    Queue(QueueCommand),
    Puzzle {
        number: Option<i64>,
        digits: Digits,
    },
    Daily,
    Dailies(DailyCommand),
    Dare(DareCommand),
    /// Shows the home screen.
    Home,
    /// Posts the grid of a finished daily puzzle for the room to see.
    Share(GameId),
    Draft(GameRef, Hand),
    /// Sets the player's secret to the typed text, or to a random number if there is no text.
    Hide(GameRef, Option<String>),
    MySecret(GameRef),
    /// Bare text in a DM or a terminal, which is taken as a secret or a call, whichever is awaited.
    Say(String),
    /// Asks for a form, which opens only if what it submits could be accepted.
    Ask(GameRef, Form),
    Play(GameRef, TypedMove),
    Board(GameRef),
    Notes(GameId, PadInput),
    /// Makes the call that the player has entered on the notepad.
    CallFromNotes {
        game: GameId,
        /// Whether the player has confirmed that they want to repeat an earlier call.
        again: bool,
    },
    /// Opens the spectator's view. With a seat, it also predicts that this seat will win.
    Watch(GameId, Option<Seat>),
    Seal(GameId),
    /// Asks for a link to the web board.
    Link(LinkTarget),
    /// Asks the player to confirm that they want to resign.
    ConfirmResign(GameId),
    Resign(GameRef),
    /// Asks for a hint's first step, which does not name the move.
    Nudge(GameId),
    Hint(GameRef),
    /// Plays a finished game again from the player's worst choice.
    Retry(GameId),
    /// Reviews `game`, or the player's latest game if that is `None`.
    Review {
        game: Option<GameId>,
        part: ReviewPart,
    },
    /// Shows a player's record, or the asker's own.
    Stats(Option<PlayerId>),
    /// Lists the asker's achievements.
    Achievements,
    /// Shows how this game's two players stand in their duels outside servers.
    HeadToHead(GameId),
    Leaderboard {
        page: u32,
    },
    AcrossBot(AcrossBotCommand),
    /// Lists all that the player has running.
    MyGames {
        page: u32,
    },
    Help(HelpPage),
    Tutorial(Lesson),
    Training(TrainingCommand),
    /// Shows the player's preferences, after making the change.
    Preferences(PreferencesChange),
    /// Deletes the player's data, once they have confirmed that.
    Forget {
        confirmed: bool,
    },
    /// A moderator ends the room's duel without a result.
    Abort,
    Settings(GameDefaultsChange, ServerSettingsChange),
    /// A moderator opens or uses the settings panel.
    Setup(SetupCommand),
    CreateTournament(Box<TournamentOptions>),
    /// Acts on a tournament, or on the channel's latest if there is no id.
    Tournament(Option<TournamentId>, TournamentAction),
    Season(SeasonCommand),
    /// A moderator clears this player's rating in the server.
    Reset(PlayerId),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReviewPart {
    /// The picture, the reader's worst choice and one lesson.
    Summary,
    /// This page of the list of moves.
    Moves(u32),
}

/// A private dialog in which a player enters a secret or a move.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum Form {
    Secret,
    Call,
    Target,
    Shuffle,
    Change,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::Display, strum::VariantArray,
)]
#[strum(serialize_all = "lowercase")]
pub enum HelpPage {
    Start,
    Rules,
    Items,
    Duels,
    Solo,
    Events,
    More,
}
