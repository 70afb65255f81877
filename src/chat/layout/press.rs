//! What a button, a menu or a form does when it is used.

use super::daily_press::DailyPress;
use super::dare_press::DarePress;
use super::queue_press::QueuePress;
use super::result_press::ResultPress;
use super::setup_press::SetupPress;
use super::training_press::TrainingPress;
use crate::{
    chat::{Form, GameRef, HelpPage, ThreadStart},
    rules::{Code, LadderStage, Place, Seat},
    service::{
        GameId, SeasonId, TournamentId, UserId, games::notes::PadInput, players::Preference,
        sharing::LinkTarget,
    },
    view::tutorial::Lesson,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LadderPress {
    /// Shows the ladder, with the player's next stage.
    Open,
    /// Shows the ladder, with the stage that was picked from the menu.
    Pick,
    Play(LadderStage),
}

/// A block is named by its game, so that no button holds the other player's id.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AcrossBotPress {
    Leaderboard,
    /// Agrees to be named on the leaderboard, or withdraws that.
    ShowName(bool),
    Block(GameId),
    Unblock(GameId),
    /// Shows this page of the player's blocks.
    Blocks(u32),
}

/// The `u32` of `Item`, `Pick`, `Call` and `Reveal` is the game's progress counter when the control
/// was shown, so that the control does nothing on a later turn. Any other `u32` is a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Press {
    Accept(GameId),
    /// Turns on the fair start in an invitation.
    Fair(GameId),
    Decline(GameId),
    Draft(GameId),
    /// Sets a random secret.
    Random(GameId),
    MySecret(GameId),
    Open(Form, GameRef),
    Submit(Form, GameRef),
    /// Uses the item that was picked from the menu.
    Item(GameId, u32),
    /// Picks the place that the opponent must show for their DOUBLE.
    Pick(GameId, u32, Place),
    /// Makes this call. Such a button appears only on private messages.
    Call(GameId, u32, Code),
    Board(GameId),
    /// Asks the player to confirm that they want to resign.
    ConfirmResign(GameId),
    /// Resigns, or withdraws an invitation, at once.
    Resign(GameRef),
    HeadToHead(GameId),
    Achievements,
    Review(GameId),
    /// Opens the list of a review's moves in a new message.
    ReviewMoves(GameId),
    ReviewPage(GameId, u32),
    Rematch(GameId),
    Ladder(LadderPress),
    Queue(QueuePress),
    LeaderboardPage(u32),
    AcrossBot(AcrossBotPress),
    /// Without a page, the list opens in a new message.
    MyGames(Option<u32>),
    /// Confirms that this user's data is to be deleted.
    Forget(UserId),
    Thread(ThreadStart),
    Notes(GameId, PadInput),
    /// Sets what the notepad's digit keys do, to the mode that was picked from the menu.
    Pen(GameId),
    /// Makes the notepad's call. With `true`, it does so even if the call repeats an earlier one.
    NotesCall(GameId, bool),
    /// Opens the spectator's view. With a seat, it also predicts that this seat will win.
    Watch(GameId, Option<Seat>),
    /// Shows a hint's first step, which does not name the move.
    Hint(GameId),
    /// Shows a hint's second step, which names the move.
    Reveal(GameId, u32),
    Retry(GameId),
    Seal(GameId),
    Share(GameId),
    /// Replies with a link to the web board.
    Web(LinkTarget),
    /// Opens the web board inside Discord, as an Activity.
    Launch,
    /// Opens the help in a new message.
    Help,
    /// Turns the help in this message to another page.
    HelpPage(HelpPage),
    Tutorial(Lesson),
    Training(TrainingPress),
    /// Starts a beginner's game against the bot.
    Practice,
    Daily,
    Dailies(DailyPress),
    Dare(DarePress),
    /// Opens the home screen in a new message.
    Home,
    /// Starts a puzzle with a random secret.
    Puzzle,
    /// Invites anyone in the room to a duel on its default terms.
    OpenChallenge,
    /// Shows the player's own record.
    OwnStats,
    /// Turns a preference on or off.
    Preference(Preference, bool),
    /// Sets the player's own language to the one that was picked from the menu.
    OwnLanguage,
    Join(TournamentId),
    /// Joins the team that was picked from the menu.
    Team(TournamentId),
    /// Joins a TV-show tournament with the items that were picked from the menu.
    Hand(TournamentId),
    CheckIn(TournamentId),
    /// Reads the tournament's typed start again in the zone of this name.
    StartZone(TournamentId, &'static str),
    /// The same, for the zone that was picked from the menu with this number.
    StartZoneMenu(TournamentId, usize),
    Leave(TournamentId),
    /// Opens the tournament that follows this one.
    RunAgain(TournamentId),
    Standings(TournamentId, u32),
    Result(TournamentId, ResultPress),
    SeasonTable(SeasonId, u32),
    Seasons(u32),
    Setup(SetupPress),
}
