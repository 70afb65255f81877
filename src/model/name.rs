//! The only text of users that the bot keeps.

use serde::{Deserialize, Serialize};

/// One line that is not empty. It may hold any markup, so each medium must escape it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// Line breaks become spaces, and what would reorder the text around it is dropped.
    pub fn new(text: &str) -> Option<Self> {
        let reorders = |c: char| matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
        let text = text.replace(reorders, "");
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let line = Vec::from_iter(words.filter(|word| !word.is_empty())).join(" ");
        (!line.is_empty()).then_some(Self(line))
    }

    pub fn raw(&self) -> &str {
        &self.0
    }
}
