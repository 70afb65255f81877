//! The one queue in which people from every server, DM and browser wait for an opponent.
//!
//! A search is a row of the database, and nothing of it is cached. Every process pairs those who
//! wait, and a game commits together with the end of both searches, so nobody is paired twice.

mod matchmaker;
pub mod no_shows;
mod search;
mod service;
pub mod sql;
#[cfg(test)]
mod tests;
mod wish;

pub use matchmaker::Matchmaker;
pub use search::{SearchEnd, SearchId, SearchStatus, SearchView};
pub use service::{EndedSearch, NewSearch, OwedDm, Queue};
pub use wish::Wish;
