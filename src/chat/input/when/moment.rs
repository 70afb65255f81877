//! Reads a typed moment: a Discord timestamp, a wait from now, or a day with a time of day.

use jiff::{Span, Timestamp, ZonedDateTime};

use super::{
    description::{BareDate, Description},
    length::span,
    normalise::normalise,
    own_words, patterns,
    problem::{FARTHEST, WhenProblem},
};
use crate::service::Language;

/// A moment as it was typed, before the current time and a time zone fix it.
#[derive(Clone, Copy)]
pub enum TypedMoment {
    /// The seconds of a Discord timestamp.
    Stamp(i64),
    Wait(Span),
    OnTheCalendar(Description),
}

impl TypedMoment {
    /// Reads English and Japanese, and the words of `language`. Those of other languages are
    /// refused, because they could mean something else to the typist: `2h` is 2:00 in French.
    pub fn read(text: &str, language: Language) -> Result<Self, WhenProblem> {
        let text = normalise(text);
        if own_words::is_ambiguous(&text, language) {
            return Err(WhenProblem::Unreadable);
        }
        Self::in_english_or_japanese(&text).or_else(|problem| {
            let wait = own_words::wait(&text, language).map(Self::Wait);
            let described = || own_words::description(&text, language).map(Self::OnTheCalendar);
            wait.or_else(described).ok_or(problem)
        })
    }

    fn in_english_or_japanese(text: &str) -> Result<Self, WhenProblem> {
        let stamp =
            text.strip_prefix("<t:").and_then(|rest| rest.split([':', '>']).next()?.parse().ok());
        match (stamp, text.strip_prefix("in ").or(text.strip_suffix('後'))) {
            (Some(second), _) => Ok(Self::Stamp(second)),
            (_, Some(length)) => span(length).map(Self::Wait),
            _ => patterns::description(text).map(Self::OnTheCalendar),
        }
    }

    /// The moment after `now`, in the time zone of `now`. A time without a date means the next such
    /// time. A wait in days, weeks or months follows the calendar, and so keeps the time of day.
    pub fn after(self, now: &ZonedDateTime, bare: BareDate) -> Result<Timestamp, WhenProblem> {
        let at = match self {
            Self::Stamp(second) => Timestamp::from_second(second).or(Err(WhenProblem::TooFar))?,
            Self::Wait(span) => now.checked_add(span).or(Err(WhenProblem::TooFar))?.timestamp(),
            Self::OnTheCalendar(description) => description.moment(now, bare)?,
        };
        match at.duration_since(now.timestamp()) {
            ahead if !ahead.is_positive() => Err(WhenProblem::Past),
            ahead if ahead > FARTHEST => Err(WhenProblem::TooFar),
            _ => Ok(at),
        }
    }

    /// Whether this names a time on the clock, which is another moment in another zone.
    pub fn depends_on_zone(self) -> bool {
        matches!(self, Self::OnTheCalendar(_))
    }
}
