//! The only text of users that the bot keeps.

use serde::{Deserialize, Serialize};

/// One line with something visible in it. It may hold any markup, so each medium must escape it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Name(String);

impl Name {
    /// The most characters in the name of a tournament or a season.
    pub const MAX_TYPED_LENGTH: usize = 60;

    /// Line breaks and blank characters become single spaces. Whatever is invisible, or would reorder
    /// the text around it, is dropped. `None` if nothing visible is left.
    pub fn new(text: &str) -> Option<Self> {
        let text = text.replace(is_hidden_formatting, "");
        let words = text.split(is_blank).filter(|word| word.chars().any(is_visible_alone));
        let line = Vec::from_iter(words).join(" ");
        (!line.is_empty()).then_some(Self(line))
    }

    /// For a name from the database, which may hold invisible ones. Those read as "?".
    pub fn stored(text: &str) -> Self {
        Self::new(text).unwrap_or_else(|| Self("?".into()))
    }

    pub fn raw(&self) -> &str {
        &self.0
    }
}

/// Invisible characters that no name needs. The joiners, the variation selectors and the tags are
/// not among them, because emoji and several scripts are spelt with those.
fn is_hidden_formatting(character: char) -> bool {
    matches!(
        character,
        // The soft hyphen, and spaces of no width.
        '\u{AD}' | '\u{200B}' | '\u{FEFF}'
        // Marks, embeddings and overrides of the text's direction.
        | '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{202A}'..='\u{202E}'
        // The word joiner, invisible operators, isolates of direction, and deprecated controls.
        | '\u{2060}'..='\u{206F}'
    )
}

/// White space, controls, and the letters and symbols that are drawn as an empty space.
fn is_blank(character: char) -> bool {
    let is_hangul_filler = matches!(character, '\u{115F}' | '\u{1160}' | '\u{3164}' | '\u{FFA0}');
    // The empty Braille cell, the placeholder for an object, and music's null notehead.
    let is_empty_symbol = matches!(character, '\u{2800}' | '\u{FFFC}' | '\u{1D159}');
    character.is_whitespace() || character.is_control() || is_hangul_filler || is_empty_symbol
}

/// Outside ASCII, `escape_debug` escapes just what has no shape of its own: format characters,
/// combining marks, and private or unassigned code points.
fn is_visible_alone(character: char) -> bool {
    character.is_ascii_graphic() || character.escape_debug().len() == 1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_that_looks_blank_is_no_name() {
        let invisible = "\u{AD}\u{34F}\u{61C}\u{115F}\u{1160}\u{17B4}\u{180B}\u{180E}\u{200B}\u{200C}\
                         \u{200D}\u{200E}\u{202E}\u{2060}\u{2063}\u{2800}\u{3000}\u{3164}\u{FE0F}\
                         \u{FEFF}\u{FFA0}\u{FFF9}\u{FFFC}\u{1D159}\u{1D173}\u{E0020}\u{E0100}\u{301}";
        for character in invisible.chars() {
            assert_eq!(Name::new(&character.to_string().repeat(3)), None, "{character:?}");
        }
        assert_eq!(Name::new(invisible), None);
        assert_eq!(Name::stored(invisible).raw(), "?");
    }

    #[test]
    fn invisible_characters_do_not_make_another_name() {
        for text in ["A\u{200B}ki", "\u{202E}Aki\u{200F}", "Aki\u{3164}", "\u{200D} Aki\u{2800}"] {
            assert_eq!(Name::new(text).unwrap().raw(), "Aki", "{text:?}");
        }
    }

    #[test]
    fn names_in_any_script_and_emoji_stay_as_they_are() {
        let joined = ["👩\u{200D}💻", "❤\u{FE0F}", "علی\u{200C}رضا", "Zoe\u{308}", "葛\u{E0100}城"];
        for text in ["あき", "민준", "अनु", "'", "\\", "O'Neil \"Jr\""].into_iter().chain(joined)
        {
            assert_eq!(Name::new(text).unwrap().raw(), text);
        }
    }
}
