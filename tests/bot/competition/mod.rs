//! Ratings, seasons, tournaments and the champion's role.

mod edits;
mod forgotten_champions;
mod latecomers;
mod ratings;
mod repeats;
mod results;
mod seasons;
mod settings_panel;
mod tournaments;
