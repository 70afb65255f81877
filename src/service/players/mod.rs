//! Players: their requests, preferences and profiles, and deleting their data.

mod direct_channels;
mod forgetting;
mod languages;
mod preferences;
mod profiles;
mod requests;
pub mod sql;
mod stats;

pub use direct_channels::DirectChannels;
pub use forgetting::{Forgetting, erase_player};
pub use languages::ChosenLanguages;
pub use preferences::{Preference, PreferenceStore, Preferences, PreferencesChange};
pub use profiles::{Profile, Profiles};
pub use requests::Requests;
pub use stats::{Mean, Progress, Stats, Tally, mean_skill};
