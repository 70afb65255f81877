//! Changing a tournament's name and plan, before its start or while it runs.

mod plan_change;
mod service;
mod teams;
mod times;
mod zones;

pub use plan_change::PlanChange;
pub use service::{EditOutcome, MAX_TIME_PINGS, TournamentEdit};
pub use times::{MAX_CLOSED_CHECK_INS, NEAR_START};
pub use zones::TypingZone;
