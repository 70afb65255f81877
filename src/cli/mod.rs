//! The command line.

mod arena;

mod search;
