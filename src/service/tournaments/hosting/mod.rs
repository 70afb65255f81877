//! What a tournament's host can do to it.

mod commands;
mod edit;
mod powers;
mod results;

pub use commands::HostCommand;
pub use edit::{
    EditOutcome, MAX_CLOSED_CHECK_INS, MAX_TIME_PINGS, NEAR_START, PlanChange, TournamentEdit,
};
pub(super) use powers::check_host;
