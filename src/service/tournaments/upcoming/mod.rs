//! Telling a server what is coming, outside a tournament's own channel: in the feed and on the home
//! screen.

mod audience;
mod feed;
mod feed_limits;
mod next_event;
mod sql;

pub use audience::{Audiences, Visibility};
pub(super) use feed::feed_announcement;
pub use next_event::NextEvent;
