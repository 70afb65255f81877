//! What a server's moderators have chosen, and what a player has.

use super::Language;
use crate::rules::Terms;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Settings {
    /// The defaults of a challenge.
    pub terms: Terms,
    /// The language of public messages. `None` follows whoever starts a game.
    pub language: Option<Language>,
}

/// Whatever is `None` here stays as it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SettingsChange {
    pub terms: Terms,
    pub language: Option<Option<Language>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// Whether a game asks for its secret by DM too.
    pub secret_dm: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { secret_dm: true }
    }
}
