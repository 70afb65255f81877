//! The entries of a tournament's log. They are stored as JSON, so their names are part of the
//! database's format.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::{corrections::Correction, info::TournamentPlan, repeat::Sequel};
use crate::{
    competition::{Entrant, PairingNo, PlannedMeeting, Presence, Side, Verdict},
    rules::{BySeat, Hand},
    service::{GameId, MessageId, Name, RoomId},
};

/// A step names players only by their number in the tournament, so forgetting one changes no step.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentStep {
    /// A player joins, comes back, or changes teams.
    Enter(Entrant, Option<Side>),
    /// In a show, these are the items that the player has from now on.
    #[serde(rename = "hold")]
    SetHand(Entrant, Hand),
    CheckIn(Entrant),
    Withdraw(Entrant, Presence),
    #[serde(rename = "remind")]
    OpenCheckIn {
        starts: Timestamp,
    },
    /// The host changes the name or the plan. What that means for a start or for a break under way
    /// is a step of its own.
    Edit(Box<PlanEdit>),
    /// The host sets another start, or none. Unless `keeps_check_in`, check-in is closed and everyone
    /// must check in again.
    MoveStart {
        starts: Option<Timestamp>,
        at: Timestamp,
        keeps_check_in: bool,
    },
    /// The players are pinged about a new time.
    Pinged,
    /// The co-hosts change. They are stored apart, and this step orders that among the other changes.
    Cohosts,
    Start {
        seeds: Vec<Entrant>,
        at: Timestamp,
    },
    /// The pairings are stored as they were made, so a log replays the same if the way of pairing changes.
    Round {
        draws: Vec<PlannedMeeting>,
        at: Timestamp,
    },
    /// A latecomer is paired in the current round.
    LateMeeting(PlannedMeeting),
    /// The break after a round begins.
    Rest {
        until: Timestamp,
    },
    Decide(PairingNo, Verdict),
    Correct(Correction),
    Pause(Timestamp),
    Resume(Timestamp),
    /// The sign-up message has been posted.
    Posted(MessageId),
    #[serde(rename = "add_table")]
    AddThread(RoomId),
    #[serde(rename = "drop_table")]
    DropThread(RoomId),
    #[serde(rename = "sit")]
    GameStarted(PairingNo, RunningGame),
    #[serde(rename = "rise")]
    GameEnded(PairingNo, Option<BestGame>),
    End(TournamentEnd, Timestamp),
    /// The tournament was part of a series, which has gone on or stopped.
    Sequel(Sequel),
    /// The front end has finished cleaning up after the end.
    Close,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum TournamentEnd {
    Finished,
    Cancelled,
    TooFew,
    /// The tournament was never started, or its channel is gone.
    Abandoned,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RunningGame {
    #[serde(rename = "table")]
    pub thread: RoomId,
    /// The games that each player had won in the match when this game began. `None` for a single
    /// game, and in a step that an earlier release stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub match_wins: Option<BySeat<u32>>,
    pub game: GameId,
}

/// A candidate for the tournament's best game. Only a game that was won by a hit is one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BestGame {
    pub game: GameId,
    pub pairing: PairingNo,
    /// How many numbers still fitted the loser's clues.
    pub left: usize,
    /// How many calls the two players made together.
    pub calls: usize,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PlanEdit {
    pub name: Name,
    pub plan: TournamentPlan,
    /// Each entrant's side from now on, if the teams have changed.
    pub sides: Option<Vec<Side>>,
}
