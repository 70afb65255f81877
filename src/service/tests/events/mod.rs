//! What hosts do when a tournament does not go as planned, and how events follow one another.

mod cohosts;
mod edits;
mod latecomers;
mod place_points;
mod repeats;
mod results;
mod rollover;
mod upcoming;
mod waiting;
