//! What a process tells the others in its cluster, inside the transaction that made the change.
//!
//! Two releases run side by side during an upgrade, and each skips what it cannot read. So a variant
//! or an optional field may be added here, but no name in the JSON may change.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::{announcement::Announcement, notice::Notice};
use crate::{
    db::{Database, Write},
    rules::{Action, Seat, Timer, Uptime},
    service::{
        DareId, EventId, GameId, PlayerId, RoomId, TournamentId,
        games::{GameOutline, notation},
        tournaments::TournamentStep,
    },
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum ChangeEvent {
    Game(GameChange),
    Tournament {
        id: TournamentId,
        revision: u32,
        /// The steps that led to this revision. `None` if the tournament must be read from the database.
        steps: Option<Vec<TournamentStep>>,
    },
    #[serde(rename = "Bulletin")]
    Announcement(Announcement),
    /// A game's timer, from the process that runs it.
    Timer(GameId, Timer),
    /// The players have been shown the game at this progress, so its clock may start.
    Seen(GameId, u32),
    /// One player of a duel that is played apart has been shown it at this progress.
    Told(GameId, Seat, u32),
    #[serde(rename = "Aside")]
    Notification(Notification),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GameChange {
    pub game: GameOutline,
    pub revision: u32,
    /// The actions that led to this revision. `None` if the game must be read from the database.
    pub actions: Option<Vec<TimedAction>>,
    /// This and the fields below are those of [`GameCommit`](super::GameCommit).
    pub advanced: bool,
    pub notices: Vec<Notice>,
    pub cause: Option<EventId>,
    pub claimed: bool,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct TimedAction(
    pub Uptime,
    #[serde(serialize_with = "write_action", deserialize_with = "read_action")] pub Action,
);

/// Something that front ends must hear of, and that changes no game's moves and no tournament.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Notification {
    /// This player's notepad for the game has changed. With `None`, the consent to share it has.
    Noted(GameId, Option<PlayerId>),
    /// Some of the player's sign-ins have ended.
    SignedOut(PlayerId),
    /// The player has deleted their data.
    Forgotten(PlayerId),
    /// The player has chosen a language, or gone back to their app's.
    LanguageChosen(PlayerId),
    /// These players have the Activity open in the room, on the web server with this random number.
    Present(RoomId, u64, Vec<PlayerId>),
    /// The dare has closed, or its secret has been revealed.
    Dare(DareId),
    /// A front end's message to itself in the other processes, which the core does not read.
    #[serde(untagged)]
    FrontEnd(OpaqueJson),
}

/// JSON that may hold a credential, so its `Debug` is blank.
#[derive(Clone, Serialize, Deserialize)]
pub struct OpaqueJson(pub serde_json::Value);

impl std::fmt::Debug for OpaqueJson {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("..")
    }
}

impl ChangeEvent {
    /// The write that relays this change. `None` if the database has no cluster.
    pub fn relayed(&self, db: &Database) -> Option<Write> {
        db.cluster().map(|_| Write::relay(self))
    }
}

fn write_action<S: Serializer>(action: &Action, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&notation::write(*action))
}

fn read_action<'de, D: Deserializer<'de>>(from: D) -> Result<Action, D::Error> {
    notation::read(&String::deserialize(from)?).ok_or_else(|| Error::custom("no action"))
}
