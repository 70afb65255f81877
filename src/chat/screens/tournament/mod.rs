//! A tournament's screens: its standings, its announcements, and the replies to its commands.

mod edits;
mod export;
mod news;
mod reply;
mod results;
mod standings;
mod zones;

pub use news::{news, thread_name};
pub use reply::reply;
pub use standings::standings;
