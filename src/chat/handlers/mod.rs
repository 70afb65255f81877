//! Carries out commands by calling the services, with one file for each feature.

mod across_bot;
mod dares;
mod dispatch;
mod ladder;
mod lobby;
mod lookup;
mod notes;
mod play;
mod queue;
mod request;
mod seasons;
mod setup;
mod sharing;
mod solo;
#[cfg(test)]
mod tests;
mod tournament_plans;
mod tournaments;
mod training;

pub use dispatch::run;
