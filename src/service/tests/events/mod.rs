//! What hosts do when a tournament does not go as planned, and how events follow one another.

mod latecomers;
mod waiting;
