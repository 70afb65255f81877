//! The Fluent files in `src/locales/<language>/`, which are compiled into the program.

use std::{collections::HashSet, sync::OnceLock};

use fluent_bundle::{FluentResource, concurrent::FluentBundle};
use fluent_syntax::ast::{Entry, Pattern};
use include_dir::{Dir, File, include_dir};
use strum::VariantArray;

use super::formats;
use crate::service::Language;

static LOCALES: Dir = include_dir!("$CARGO_MANIFEST_DIR/src/locales");

pub type Bundle = FluentBundle<FluentResource>;

/// All the messages of one language.
pub struct Catalogue {
    bundle: Bundle,
    keys: HashSet<String>,
}

impl Catalogue {
    /// Parses the language's files when they are first needed, and keeps them from then on.
    pub fn of(language: Language) -> &'static Self {
        const COUNT: usize = Language::VARIANTS.len();
        static ALL: [OnceLock<Catalogue>; COUNT] = [const { OnceLock::new() }; COUNT];
        ALL[language as usize].get_or_init(|| Self::load(language))
    }

    /// Parses the language's files afresh, for a caller that needs them only once.
    pub fn load(language: Language) -> Self {
        Self::new(language, sources(language))
    }

    pub fn new<'a>(language: Language, files: impl IntoIterator<Item = &'a str>) -> Self {
        let tag = <&str>::from(language).parse().expect("a language's text form is a BCP 47 tag");
        let mut bundle = FluentBundle::new_concurrent(vec![tag]);
        // Isolation marks are invisible, and would split the phrases that programs look for. Only a
        // user's text can run from right to left, and `RichText::user_text` isolates that.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(formats::number));
        let mut keys = HashSet::new();
        for file in files {
            let resource = FluentResource::try_new(file.into()).map_err(|(_, errors)| errors);
            let resource = resource.expect("the messages parse");
            keys.extend(resource.entries().filter_map(|entry| match entry {
                Entry::Message(message) => Some(message.id.name.to_owned()),
                _ => None,
            }));
            bundle.add_resource(resource).expect("no message is defined twice");
        }
        Self { bundle, keys }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.keys.iter().map(String::as_str)
    }

    /// A message as it is written, with its marks, and with each variable as `{$name}`.
    pub fn text(&self, key: &str) -> Option<String> {
        #[cfg(test)]
        super::checks::record_shown(key, None);
        let (bundle, pattern) = self.find(key)?;
        Some(bundle.format_pattern(pattern, None, &mut Vec::new()).into())
    }

    /// Finds a message, and the bundle to format it with.
    pub fn find(&self, key: &str) -> Option<(&Bundle, &Pattern<&str>)> {
        Some((&self.bundle, self.bundle.get_message(key)?.value()?))
    }
}

/// The text of one file in the language's folder.
pub fn source(language: Language, name: &str) -> Option<&'static str> {
    LOCALES.get_file(format!("{language}/{name}"))?.contents_utf8()
}

/// The text of each Fluent file in the language's folder, and in the folders directly within it.
pub fn sources(language: Language) -> impl Iterator<Item = &'static str> {
    let folder = LOCALES.get_dir(<&str>::from(language));
    let folders = folder.into_iter().chain(folder.into_iter().flat_map(Dir::dirs));
    folders
        .flat_map(Dir::files)
        .filter(|file| file.path().extension().is_some_and(|extension| extension == "ftl"))
        .filter_map(File::contents_utf8)
}
