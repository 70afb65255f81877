//! Servers: their settings, their moderators' commands, their champion's role, and what happens when
//! a server or one of its rooms is gone.

mod champions;
pub mod erasure;
mod feed;
mod game_defaults;
mod removal;
mod service;
mod settings;
pub mod sql;
mod zone;

pub use champions::{Champions, RoleMove};
pub use feed::{announce_corrected_title, announce_title, feed_of};
pub use game_defaults::{GameDefaults, GameDefaultsChange};
pub use removal::{Removals, RemovedPlace};
pub use service::{Moderator, Servers};
pub use settings::{Hosts, ServerSettings, ServerSettingsChange};
pub use sql::calendar_of;
pub use zone::set_zone;
