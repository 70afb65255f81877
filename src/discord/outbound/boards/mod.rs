//! Keeps one full board for each game in its channel. When a game moves on, its older messages are
//! folded: each is edited down to a line or two, without buttons.

mod fold_queue;
mod key;
mod sent_message;
mod tracker;

pub use key::BoardKey;
pub use sent_message::MessageEditor;
pub use tracker::BoardTracker;
