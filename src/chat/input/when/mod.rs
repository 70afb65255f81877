//! Dates, times, lengths of time and time zones, as people type them.
//!
//! English and Japanese are matched against patterns, whoever types them. If those fail, the text is
//! read with the word lists of the typist's language. Both give a description of a day and a time.

mod description;
mod length;
mod likely_zones;
mod moment;
mod normalise;
mod own_words;
#[cfg(test)]
mod own_words_tests;
mod patterns;
mod problem;
#[cfg(test)]
mod tests;
mod vocabulary;
mod zone;

pub use description::BareDate;
pub use length::length;
pub use likely_zones::{likely_zone_named, likely_zones};
pub use moment::TypedMoment;
pub use normalise::normalise;
pub use problem::WhenProblem;
pub use zone::zone;
