//! The games' clocks, and what happens when they run out.
//!
//! Timers count *up-time*, which advances only while the bot runs and can write to its database. So a
//! crash, a frozen process or a jump of the system's clock costs no player any time.

mod runner;
mod schedule;
pub mod sql;
mod uptime;

pub use runner::{RETRY_AFTER, TimerRunner};
pub use schedule::{GameTimers, Reachability};
pub use sql::StoredClock;
