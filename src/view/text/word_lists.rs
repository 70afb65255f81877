//! The lists of words that people may type, from each language's `typed.ftl`.

use std::{collections::HashMap, sync::LazyLock};

use strum::VariantArray;

use super::catalogue::{Catalogue, source};
use crate::service::Language;

/// The words of the message `typed-NAME`. Only that one file is parsed, so looking through every
/// language does not load all their messages.
pub fn typed_words(language: Language, name: &str) -> &'static [String] {
    static ALL: LazyLock<Vec<HashMap<String, Vec<String>>>> =
        LazyLock::new(|| Language::VARIANTS.iter().copied().map(lists).collect());
    ALL[language as usize].get(name).map_or(&[], Vec::as_slice)
}

fn lists(language: Language) -> HashMap<String, Vec<String>> {
    let catalogue = Catalogue::new(language, source(language, "typed.ftl"));
    let list = |key: &str| {
        let text = catalogue.text(key)?;
        let words = text.split(',').map(str::trim).filter(|&word| word != "-").map(String::from);
        Some((key.strip_prefix("typed-")?.into(), words.collect()))
    };
    catalogue.keys().filter_map(list).collect()
}
