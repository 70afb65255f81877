//! Dates, times, lengths of time and time zones, as people type them in English and Japanese.

mod length;
mod likely_zones;
mod moment;
mod normalise;
mod problem;
#[cfg(test)]
mod tests;
mod zone;

pub use length::length;
pub use likely_zones::{likely_zone_named, likely_zones};
pub use moment::{BareDate, depends_on_zone, moment};
pub use normalise::normalise;
pub use problem::WhenProblem;
pub use zone::zone;
