//! What a tournament stores about the series that it is part of. This is stored as JSON, so its names
//! are part of the database's format.

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::period::RegularStart;
use crate::service::{Name, RoleId, TournamentId, servers::Hosts};

/// A series stops after this many tournaments in a row that nobody joined.
pub const MAX_UNJOINED: u32 = 3;

/// What decides whether a tournament is followed by another, and when. Every tournament has this,
/// since any can be made to repeat.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Series {
    /// The date that the tournament has in its series, even if it was moved. With `None`, the series
    /// counts from this tournament's start.
    pub regular_start: Option<RegularStart>,
    /// How many tournaments just before this one nobody joined.
    pub unjoined: u32,
    pub host_rank: HostRank,
}

/// What the host was when they opened the series. Discord does not report later changes to that.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum HostRank {
    #[default]
    Member,
    /// A member of this role, which was the server's host role.
    Role(RoleId),
    Moderator,
}

/// What became of a series when one of its tournaments ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Sequel {
    /// The next tournament, with the name and the start that it opened with.
    Opened {
        id: TournamentId,
        name: Name,
        starts: Timestamp,
    },
    Stopped(SeriesEnd),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum SeriesEnd {
    Cancelled,
    /// The tournament was never started, or its channel is gone.
    Abandoned,
    NobodyJoined,
    HostForgotten,
    HostNotAllowed,
}

impl HostRank {
    pub fn may_host(self, hosts: Hosts) -> bool {
        match (self, hosts) {
            (Self::Moderator, _) | (_, Hosts::Everyone) => true,
            (Self::Role(held), Hosts::Role(needed)) => held == needed,
            _ => false,
        }
    }
}
