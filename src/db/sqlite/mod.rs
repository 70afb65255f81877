//! A database in one SQLite file, which one process has to itself.

mod checkpoints;
mod copy;
mod file;
mod file_watch;
mod transactions;

pub use file::{DatabaseFile, Reading, in_memory};
