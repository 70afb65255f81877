//! Commands about tournaments, and their replies.

use std::sync::Arc;

use jiff::tz::TimeZone;

use crate::{
    competition::System,
    rules::Terms,
    service::{
        Name, PlayerId, RoleId, TournamentId, UnconfirmedResult,
        tournaments::{EditOutcome, EntryChoices, HostCommand, Repeat, RulingNo, Tournament},
    },
};

pub const MAX_TEAMS: usize = 16;

/// The options of `/tournament create` and `edit`, with names, times and lengths of time still as typed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TournamentOptions {
    pub name: Option<String>,
    pub system: Option<System>,
    pub terms: Terms,
    pub rounds: Option<u32>,
    pub starts: Option<String>,
    /// The break between rounds.
    pub rest: Option<String>,
    /// How long an arena runs.
    pub length: Option<String>,
    /// A list of team names, or the number of teams.
    pub teams: Option<String>,
    /// `Some(None)` turns repeating off.
    pub repeat: Option<Option<Repeat>>,
    /// The roles of the person who creates the tournament, which may entitle them to host.
    pub roles: Vec<RoleId>,
    /// The locale of that person's app, such as `en-GB`, which hints at their time zone.
    pub locale: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TournamentAction {
    /// Enters or checks in the player, under the name that they have in the server.
    Join(Option<Name>, EntryChoices),
    /// The host enters this player, under the name that they have in the server.
    Add(PlayerId, Option<Name>),
    Edit(Box<TournamentOptions>),
    /// Reads the typed start again in this zone, and keeps the zone.
    ChooseZone(TimeZone),
    /// Makes this player a co-host, or with `false` no longer one.
    Cohost(PlayerId, bool),
    Leave,
    /// Shows this page of the standings.
    Standings(u32),
    Export,
    /// Opens the next tournament. These roles of the player's may entitle them to host it.
    RunAgain(Vec<RoleId>),
    Host(HostCommand),
    /// A host's command for the channel's tournament with this name, which may be long over.
    HostOfNamed(String, HostCommand),
}

pub enum TournamentReply {
    /// The new tournament, and the name of the time zone in which its start was read.
    Created(Arc<Tournament>, String),
    /// The tournament after an edit. If that named a time of day, the zone in which it was read.
    Edited(Arc<Tournament>, EditOutcome, Option<String>),
    /// A reply to a typed time of day, below which other zones for that time are offered.
    WithZoneOffer(Box<Self>, ZoneOffer),
    ZoneChosen {
        tournament: Arc<Tournament>,
        outcome: EditOutcome,
        zone: String,
        /// Whether it has become the server's zone too.
        for_server: bool,
    },
    /// This player has become a co-host.
    Appointed(Arc<Tournament>, PlayerId),
    Joined(Arc<Tournament>, PlayerId),
    Left(Arc<Tournament>),
    /// The tournament that **Run it again** has opened.
    RunAgain(Arc<Tournament>),
    Standings(Arc<Tournament>, u32),
    Export(Arc<Tournament>),
    ResultSet(Arc<Tournament>, RulingNo),
    ResultUndone(Arc<Tournament>, RulingNo),
    ConfirmResult(Arc<Tournament>, UnconfirmedResult),
    /// A host's command was carried out. An announcement in the channel gives the details.
    Done,
}

pub struct ZoneOffer {
    pub tournament: TournamentId,
    /// The names of the zones that get a button each.
    pub likely: Vec<&'static str>,
    /// Whether a choice also sets the server's zone.
    pub for_server: bool,
}
