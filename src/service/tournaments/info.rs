//! What a host chooses for a tournament, and what is noted when a player joins it.

use std::collections::BTreeSet;

use jiff::{SignedDuration, Timestamp, tz::TimeZone};
use serde::{Deserialize, Serialize};

use super::repeat::{Repeat, Series};
use crate::{
    competition::System,
    db::{Database, DbError},
    rules::{Clock, Items, Terms},
    service::{
        Calendar, GuildId, Language, Name, Player, PlayerId, RoomId, TournamentId,
        TournamentRefusal, from_stored_name, servers,
    },
};

const DEFAULT_ARENA_LENGTH: SignedDuration = SignedDuration::from_mins(30);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TournamentInfo {
    pub id: TournamentId,
    pub guild: GuildId,
    /// The channel with the sign-up message. The games are played in threads of this channel.
    pub channel: RoomId,
    pub language: Language,
    pub host: Player,
    /// Those who share the host's powers. A new tournament is stored with the ones that it has here.
    pub cohosts: BTreeSet<PlayerId>,
    pub name: Name,
    /// The plan as last edited. The tournament's row keeps the first one, from which its log starts.
    pub plan: TournamentPlan,
    pub created: Timestamp,
}

/// The host's choices. This is stored as JSON, so its names are part of the database's format.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct TournamentPlan {
    pub system: System,
    pub terms: Terms,
    /// How many rounds a Swiss tournament has.
    pub rounds: Option<u32>,
    /// How long an arena lasts.
    pub length: Option<SignedDuration>,
    /// The break between two rounds.
    pub rest: Option<SignedDuration>,
    /// Whether a moderator or a member of the host role created it. Only then do its places earn
    /// season points. `Tournaments::create` sets this, whatever it is given.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub official: bool,
    pub teams: Vec<Name>,
    pub starts: Option<Timestamp>,
    /// How long after this tournament's start the next one starts, if one is to follow by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub repeat: Option<Repeat>,
    #[serde(default)]
    pub series: Series,
    /// Those of `terms` that the host named. `None` in a plan that an earlier release stored.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub named_terms: Option<Terms>,
    /// The words for `starts`, if they depend on a time zone that may yet be corrected.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub typed_start: Option<TypedStart>,
    /// The stored name of the zone that the host picked. Read it with [`TournamentInfo::zone`].
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub zone: Option<String>,
}

/// A start as the host typed it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypedStart {
    pub words: String,
    /// The typist's language, in which the words are read.
    pub language: Language,
    /// When it was typed, which a word such as "tomorrow" counts from.
    pub at: Timestamp,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnteredPlayer {
    pub player: Player,
    /// The player's name when they joined, for exports and the picture of the podium.
    pub name: Option<Name>,
}

impl TournamentInfo {
    /// The zone of the tournament's typed times and calendar days: the one that its host picked, or
    /// else the server's, or else that of the operator's `calendar`.
    pub async fn zone(&self, db: &Database, calendar: &Calendar) -> Result<TimeZone, DbError> {
        match self.plan.own_zone() {
            Some(zone) => Ok(zone),
            None => Ok(servers::calendar_of(db, calendar, Some(self.guild)).await?.zone),
        }
    }
}

impl TournamentPlan {
    /// Checks that each option fits the system. Terms that the host left open are taken from what
    /// suits the system, and then from the server's defaults.
    pub fn completed(self, server_defaults: Terms) -> Result<Self, TournamentRefusal> {
        let Self { system, terms, rounds, length, rest, .. } = self;
        let (is_arena, is_show) = (system == System::Arena, system == System::Show);
        let misfits = [
            ("rounds", rounds.is_some() && system != System::Swiss),
            ("length", length.is_some() && !is_arena),
            ("break", rest.is_some() && is_arena),
            ("items", is_show && terms.items.is_some_and(|items| items != Items::Draft)),
        ];
        if let Some(&(option, _)) = misfits.iter().find(|(_, misfit)| *misfit) {
            return Err(TournamentRefusal::OptionDoesNotApply(option, system));
        }
        let named_terms = self.named_terms.or(Some(terms));
        let terms = Terms { fair: terms.fair.or(Some(true)), ..terms };
        let terms = terms.or(self.suitable_terms()).or(server_defaults);
        let length = length.or(is_arena.then_some(DEFAULT_ARENA_LENGTH));
        Ok(Self { terms, named_terms, length, ..self })
    }

    /// The defaults that follow from the system and the break.
    pub(super) fn suitable_terms(&self) -> Terms {
        let lasts_days = self.rest.is_some_and(|rest| rest.as_hours() >= 24);
        let arena_clock = (self.system == System::Arena).then_some(Clock::Minute);
        Terms {
            items: (self.system == System::Show).then_some(Items::Draft),
            clock: lasts_days.then_some(Clock::Day).or(arena_clock),
            ..Terms::default()
        }
    }

    pub(super) fn own_zone(&self) -> Option<TimeZone> {
        self.zone.as_deref().and_then(from_stored_name)
    }
}
