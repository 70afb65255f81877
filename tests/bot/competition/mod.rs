//! Ratings, seasons, tournaments and the champion's role.

mod forgotten_champions;
mod latecomers;
mod ratings;
mod seasons;
mod tournaments;
