//! Looks up what only Discord knows, mostly for the web board: people's names, who has opened the
//! Activity, the bot's permissions in a channel, and who can see a channel.

mod activity;
mod audiences;
mod channel_permissions;
mod lookup;

pub use activity::ActivityVerifier;
pub use audiences::ChannelAudiences;
pub use channel_permissions::ChannelPermissions;
pub use lookup::{DiscordDirectory, fetch_name};
