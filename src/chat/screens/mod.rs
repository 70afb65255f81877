//! Lays out replies, notices and announcements as screens, with one file for each feature. The
//! words come from `view`. Nothing here decides anything about a game, and nothing here sends.

mod achievements;
mod across_bot;
mod announcement;
pub mod coach;
pub mod daily;
pub mod dare;
pub mod game;
pub mod help;
pub mod home;
mod ladder;
mod my_games;
mod preferences;
pub mod problem;
pub mod queue;
mod record;
mod reply;
pub mod seasons;
mod settings;
pub mod tournament;
pub mod training;

pub use announcement::{announcement, feed_opened};
pub use reply::{moved_to_thread, outcome};
