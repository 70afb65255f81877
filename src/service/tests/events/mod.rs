//! What hosts do when a tournament does not go as planned, and how events follow one another.

mod cohosts;
mod edits;
mod latecomers;
mod repeats;
mod results;
mod upcoming;
mod waiting;
