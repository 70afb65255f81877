//! The chat's screens as Discord shows them, in every language. Most are compared with snapshots.

mod fixtures;
mod games;
mod home;
mod replies;
mod setup;
mod snapshot;
mod tournaments;
