//! What a server's moderators have chosen.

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
