//! How any change is stored and published.
//!
//! 1. A feature collects its writes, and the messages that they owe, in a [`Transaction`].
//! 2. The [`Committer`] stores the transaction, and only then tells the [`Watcher`]s.
//! 3. Each owed message stays in the [`Outbox`] until a front end reports that it was sent, so a
//!    crash loses none.

mod announcement;
mod change_event;
mod committer;
mod delivery;
mod notice;
mod outbox;
pub mod outbox_sql;
mod transaction;
mod watchers;

pub use announcement::{
    Announcement, AnnouncementKind, CorrectionNews, EditedPart, FeedNews, TitleSource,
    TournamentNews,
};
pub use change_event::{ChangeEvent, GameChange, Notification, OpaqueJson, TimedAction};
pub use committer::{Committer, MAX_TRIES};
pub use delivery::{DeliveryRecord, MessageKind};
pub use notice::{Destination, Notice, Topic};
pub use outbox::{Backlog, Outbox, UnsentNotice};
pub use transaction::Transaction;
pub use watchers::{GameCommit, Watcher, Watchers};
