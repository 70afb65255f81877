//! Sends what the app owes to Discord: games' notices, servers' announcements, tournaments'
//! messages and threads, champions' roles, and reminders of the daily puzzle.
//!
//! The dispatcher watches the app's commits, and hands each piece of work to its sender. Messages
//! whose order matters go through a send queue.

mod announcements;
mod boards;
mod claims;
mod dares;
mod dispatcher;
mod dm_sender;
mod drops;
mod notices;
mod queues;
mod reminders;
mod responder;
mod roles;
mod search_ends;
mod tokens;
mod tournaments;

pub use announcements::AnnouncementSender;
pub use boards::{BoardTracker, MessageEditor};
pub use claims::{Claims, NoticeClaim};
pub use dares::DareMessages;
pub use dispatcher::Dispatcher;
pub use dm_sender::DM_RETRY_FOR;
pub use drops::DropReporter;
pub use notices::{NoticeSender, PlayerNotices, RoomNotices};
pub use queues::{QueueKey, SendQueues};
pub use reminders::ReminderSender;
pub use responder::{InteractionResponse, Responder, SentAnswer};
pub use roles::{RoleAssigner, RoleProposal, role_problem};
pub use search_ends::SearchEndSender;
pub use tokens::{TOKEN_LIFETIME, TokenPool};
pub use tournaments::{StandingsMessage, TournamentThreads, TournamentUpdaters, find_threads};
