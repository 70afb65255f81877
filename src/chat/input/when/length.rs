//! Reads a typed length of time.

use jiff::{SignedDuration, Span, SpanRelativeTo};

use super::{
    normalise::normalise,
    own_words,
    problem::{FARTHEST, WhenProblem},
};
use crate::service::Language;

/// Words for lengths of time, each with its spelling in the notation that [`Span`] parses. The
/// words are replaced in this order, so a longer one comes before any word that it contains.
const UNITS: [(&str, &str); 22] = [
    ("weekly", "1w"),
    ("毎週", "1w"),
    ("daily", "1d"),
    ("毎日", "1d"),
    ("half an hour", "30m"),
    ("an ", "1 "),
    ("a ", "1 "),
    ("か月", "mo"),
    ("ヶ月", "mo"),
    ("カ月", "mo"),
    ("ヵ月", "mo"),
    ("ケ月", "mo"),
    ("年", "y"),
    ("時間半", "h30m"),
    ("週間", "w"),
    ("週", "w"),
    ("日間", "d"),
    ("日", "d"),
    ("時間", "h"),
    ("分間", "m"),
    ("分", "m"),
    ("秒", "s"),
];

/// Reads a length such as `90s`, `1h30m`, `1 week` or `10分`. A bare number means minutes. Months
/// have no fixed length, and are refused.
pub fn length(text: &str, language: Language) -> Result<SignedDuration, WhenProblem> {
    let span =
        span(text).or_else(|problem| own_words::span(&normalise(text), language).ok_or(problem));
    let length = span?.to_duration(SpanRelativeTo::days_are_24_hours());
    match length.or(Err(WhenProblem::NoLength))? {
        length if length > FARTHEST => Err(WhenProblem::TooFar),
        length => Ok(length),
    }
}

/// Reads an English or Japanese length and keeps its units, which may be months or years.
pub(super) fn span(text: &str) -> Result<Span, WhenProblem> {
    let text = UNITS.iter().fold(normalise(text), |text, (word, unit)| text.replace(word, unit));
    let text = if text.ends_with(|last: char| last.is_ascii_digit()) { text + "m" } else { text };
    text.parse::<Span>().ok().filter(|span| !span.is_negative()).ok_or(WhenProblem::NoLength)
}
