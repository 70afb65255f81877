//! A tournament's screens: its standings, its announcements, and the replies to its commands.

mod edits;
mod export;
mod news;
mod repeats;
mod reply;
mod results;
mod standings;
mod upcoming;
mod zones;

pub use news::{news, thread_name};
pub use repeats::with_sequel;
pub use reply::reply;
pub use standings::standings;
pub use upcoming::{feed_news, with_next_event};
