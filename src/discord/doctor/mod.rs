//! The checks of `numeron doctor --channel`, which try the bot's own code against Discord, and the
//! report in which all of the doctor's checks end up. `run` has the order of the checks.

mod application;
mod channel;
mod failure;
mod gateway;
mod guided;
mod report;
mod requests;
mod run;
mod screens;
mod selection;
mod thread;

pub use failure::Failure;
pub use guided::Guidance;
pub use report::{Outcome, Report};
pub use run::LiveChecks;
