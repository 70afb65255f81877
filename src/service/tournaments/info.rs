//! What is fixed when a tournament is created, and when a player joins it.

use jiff::{SignedDuration, Timestamp};
use serde::{Deserialize, Serialize};

use super::repeat::Repeat;
use crate::{
    competition::System,
    rules::{Clock, Items, Terms},
    service::{GuildId, Language, Name, Player, RoomId, TournamentId, TournamentRefusal},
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
    pub name: Name,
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct EnteredPlayer {
    pub player: Player,
    /// The player's name when they joined, for exports and the picture of the podium.
    pub name: Option<Name>,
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
        let lasts_days = rest.is_some_and(|rest| rest.as_hours() >= 24);
        let suitable = Terms {
            items: is_show.then_some(Items::Draft),
            clock: lasts_days.then_some(Clock::Day).or(is_arena.then_some(Clock::Minute)),
            ..Terms::default()
        };
        let terms =
            Terms { fair: terms.fair.or(Some(true)), ..terms }.or(suitable).or(server_defaults);
        Ok(Self { terms, length: length.or(is_arena.then_some(DEFAULT_ARENA_LENGTH)), ..self })
    }
}
