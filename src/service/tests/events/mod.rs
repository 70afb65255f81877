//! What hosts do when a tournament does not go as planned, and how events follow one another.

mod cohosts;
mod edits;
mod latecomers;
mod results;
mod waiting;
