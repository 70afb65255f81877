//! Puts each language's words into the slash commands.
//!
//! The commands are defined with a message's key wherever a translation belongs. Each language's
//! messages are then parsed, used and dropped in turn, so that a process keeps only the languages
//! that its players use.

use serde_json::Value;
use strum::VariantArray;

use crate::{service::Language, view::Catalogue};

/// Stands in place of a locale, and has the message's key as its text.
pub const KEY: &str = "key";

/// The locales for which Discord takes translations. It refuses any other, such as a bare `es`.
const DISCORD_LOCALES: &str = "bg cs da de el en-GB en-US es-419 es-ES fi fr hi hr hu id it ja ko lt \
    nl no pl pt-BR ro ru sv-SE th tr uk vi zh-CN zh-TW";

/// Replaces each [`KEY`] with the translations of its message.
pub fn localise(commands: &mut [Value]) {
    for &language in Language::VARIANTS.iter().filter(|&&language| language != Language::English) {
        let is_spoken = |locale: &&str| Language::of_locale(locale) == language;
        let locales = Vec::from_iter(DISCORD_LOCALES.split(' ').filter(is_spoken));
        let catalogue = Catalogue::load(language);
        for_each_text(commands, &mut |english, translations| {
            let key = translations[KEY].as_str().unwrap_or_default();
            let text = catalogue.text(key).unwrap_or_else(|| panic!("{language} has no {key}"));
            for &locale in locales.iter().filter(|_| *english != text) {
                translations[locale] = text.as_str().into();
            }
        });
    }
    for_each_text(commands, &mut |_, translations| {
        if let Value::Object(translations) = translations {
            translations.remove(KEY);
        }
    });
}

/// Visits each name and description that has a key, with its English text and its translations.
fn for_each_text(nodes: &mut [Value], visit: &mut impl FnMut(&Value, &mut Value)) {
    for node in nodes {
        for field in ["name", "description"] {
            let english = node[field].clone();
            let translations = node.get_mut(format!("{field}_localizations"));
            if let Some(translations) = translations.filter(|texts| texts.get(KEY).is_some()) {
                visit(&english, translations);
            }
        }
        for field in ["options", "choices"] {
            if let Some(Value::Array(below)) = node.get_mut(field) {
                for_each_text(below, visit);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn every_language_is_registered_under_discords_names_for_it() {
        let mut commands = [json!({ "description_localizations": { KEY: "command-call" } })];
        localise(&mut commands);
        let translations = commands[0]["description_localizations"].as_object().unwrap();
        for &language in &Language::VARIANTS[1..] {
            let mut locales = translations.keys();
            assert!(locales.any(|locale| Language::of_locale(locale) == language), "{language}");
        }
        assert!(
            translations
                .keys()
                .all(|locale| DISCORD_LOCALES.split(' ').any(|known| known == locale))
        );
        assert!(
            translations["es-419"].is_string() && translations["es-419"] == translations["es-ES"]
        );
    }
}
