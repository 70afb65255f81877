//! What a tournament's host can do to it.

mod bracket;
mod cohosts;
mod commands;
mod edit;
mod powers;
mod result_target;
mod results;
mod titles;

pub use cohosts::MAX_COHOSTS;
pub use commands::HostCommand;
pub use edit::{
    EditOutcome, MAX_CLOSED_CHECK_INS, MAX_TIME_PINGS, NEAR_START, PlanChange, TournamentEdit,
    TypingZone,
};
pub(super) use powers::check_host;
