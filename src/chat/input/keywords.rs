//! Words that a player may send in place of a number or another value. Those of every language
//! count, since a DM does not say which language its author writes.

use strum::VariantArray;

use super::when::normalise;
use crate::{service::Language, view::typed_words};

/// Whether the text asks the bot to choose the player's secret at random.
pub fn asks_for_random(text: &str) -> bool {
    is_listed(&normalise(text), "random")
}

pub fn asks_for_help(text: &str) -> bool {
    let text = normalise(text);
    matches!(text.as_str(), "/help" | "/numeron help") || is_listed(&text, "help")
}

/// Whether an option's text asks for no start, no break or no teams.
pub fn asks_for_none(text: &str) -> bool {
    let text = normalise(text);
    text == "0" || is_listed(&text, "none")
}

/// The language in which the text asks for help, or else the one that its script points to.
pub fn guess_language(text: &str) -> Language {
    language_listing(&normalise(text), "help").unwrap_or_else(|| Language::guess(text))
}

fn is_listed(text: &str, list: &str) -> bool {
    language_listing(text, list).is_some()
}

/// The first language that has the normalised text in this list.
fn language_listing(text: &str, list: &str) -> Option<Language> {
    let has_it = |language: &Language| {
        typed_words(*language, list).iter().any(|word| word.to_lowercase() == text)
    };
    Language::VARIANTS.iter().copied().find(has_it)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_languages_keywords_are_recognised_and_mean_one_thing() {
        let meanings =
            |text: &str| [asks_for_random(text), asks_for_help(text), asks_for_none(text)];
        for &language in Language::VARIANTS {
            for (index, list) in ["random", "help", "none"].into_iter().enumerate() {
                assert!(!typed_words(language, list).is_empty(), "{language} has no {list}");
                for word in typed_words(language, list) {
                    assert_eq!(
                        meanings(&format!(" {word}!")),
                        [0, 1, 2].map(|at| at == index),
                        "{word}"
                    );
                }
            }
        }
        assert_eq!(meanings("ＲＡＮＤＯＭ"), [true, false, false]);
        assert_eq!(meanings("123"), [false; 3]);
    }

    #[test]
    fn a_word_for_help_tells_its_language() {
        let guessed = ["Ayuda!", "Hilfe", "帮助", "こんにちは", "help", "123"].map(guess_language);
        assert_eq!(guessed.map(<&str>::from), ["es", "de", "zh-CN", "ja", "en", "en"]);
    }
}
