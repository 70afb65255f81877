//! A person with one request, and the limits on them.

use super::{ids::EventId, language::Language, player::PlayerId};

/// A limit on one player. Each is far above what real play needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    /// Requests of any kind in a minute.
    Commands,
    /// Blocked players.
    Blocks,
    /// Invitations in a minute.
    Invitations,
    /// Live games at one time.
    Games,
}

impl Limit {
    pub const fn count(self) -> u32 {
        match self {
            Self::Commands => 600,
            Self::Blocks => 100,
            Self::Invitations => 300,
            Self::Games => 25,
        }
    }
}

/// A person with one request. Only `Requests::admit` makes one, so no front end can skip the limits.
#[derive(Debug)]
pub struct Caller {
    pub(in crate::service) player: PlayerId,
    /// The language that the person reads.
    pub(in crate::service) language: Language,
    /// The language of the person's app, which they read unless they have chosen another.
    pub(in crate::service) app_language: Language,
    /// The request's id is committed with whatever the request changes, so a second delivery of the
    /// request changes nothing.
    pub(in crate::service) event: Option<EventId>,
}
