//! The languages that the bot speaks. Each one's text form is its folder's name under `src/locales`.

use std::sync::LazyLock;

use icu_locale::{LanguageIdentifier, LocaleExpander, subtags};
use serde::{Deserialize, Serialize};
use strum::{Display, EnumMessage, EnumString, IntoStaticStr, VariantArray};

/// `serialize` is the language's BCP 47 tag, and `message` is its own name for itself. Stored
/// notices hold a variant's name, so a variant must never be renamed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[derive(Display, EnumMessage, EnumString, IntoStaticStr, VariantArray)]
#[rustfmt::skip]
pub enum Language {
    #[default]
    #[strum(serialize = "en", message = "English")] English,
    #[strum(serialize = "ja", message = "日本語")] Japanese,
    #[strum(serialize = "ko", message = "한국어")] Korean,
    #[strum(serialize = "zh-CN", message = "简体中文")] SimplifiedChinese,
    #[strum(serialize = "zh-TW", message = "繁體中文")] TraditionalChinese,
    #[strum(serialize = "es", message = "Español")] Spanish,
    #[strum(serialize = "pt-BR", message = "Português (Brasil)")] BrazilianPortuguese,
    #[strum(serialize = "fr", message = "Français")] French,
    #[strum(serialize = "de", message = "Deutsch")] German,
    #[strum(serialize = "ru", message = "Русский")] Russian,
}

impl Language {
    /// The name under which its speakers look for the language in a list.
    pub fn own_name(self) -> &'static str {
        self.get_message().unwrap_or(self.into())
    }

    pub fn identifier(self) -> LanguageIdentifier {
        <&str>::from(self).parse().expect("each language's text form is a BCP 47 tag")
    }

    /// The language of a text whose script only one of the languages uses, or else English. Chinese
    /// characters and full-width digits tell nothing, since several languages share them.
    pub fn guess(text: &str) -> Self {
        let of_character = |character| match character {
            'ぁ'..='ヺ' | 'ｦ'..='ﾝ' => Some(Self::Japanese),
            '가'..='힣' | 'ㄱ'..='ㅣ' => Some(Self::Korean),
            'А'..='я' => Some(Self::Russian),
            _ => None,
        };
        text.chars().find_map(of_character).unwrap_or_default()
    }

    /// The language for a locale such as `es-419` or `ja_JP.UTF-8`, or English if none matches.
    pub fn of_locale(locale: &str) -> Self {
        Self::matching(locale).unwrap_or_default()
    }

    /// The language that is written like the locale's. The region counts only where it implies the
    /// script, so `pt-PT` gives Brazilian Portuguese, and `zh-HK` gives Traditional Chinese.
    pub fn matching(locale: &str) -> Option<Self> {
        // Every interaction asks for a match, so our own languages are worked out only once.
        static OURS: LazyLock<Vec<(LanguageAndScript, Language)>> = LazyLock::new(|| {
            let entry = |&language: &Language| (with_script(language.identifier()), language);
            Language::VARIANTS.iter().map(entry).collect()
        });
        // A POSIX locale may end in an encoding or a modifier, as `de_DE.UTF-8@euro` does.
        let tag = locale.split(['.', '@']).next()?.replace('_', "-");
        let wanted = with_script(tag.parse().ok()?);
        OURS.iter().find(|(written, _)| *written == wanted).map(|&(_, language)| language)
    }
}

type LanguageAndScript = (subtags::Language, Option<subtags::Script>);

/// A locale that names no script gets its likeliest one.
fn with_script(mut locale: LanguageIdentifier) -> LanguageAndScript {
    LocaleExpander::new_common().maximize(&mut locale);
    (locale.language, locale.script)
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn a_locale_gives_the_language_that_is_written_like_it() {
        for (language, locales) in [
            (English, "en-US en-GB en_AU.UTF-8 C C.UTF-8 POSIX nl uk sr-Cyrl ??"),
            (Japanese, "ja ja_JP.UTF-8 ja-JP"),
            (Korean, "ko ko_KR.EUC-KR"),
            (SimplifiedChinese, "zh zh-CN zh_SG zh-Hans zh-Hans-HK"),
            (TraditionalChinese, "zh-TW zh_TW.UTF-8 zh-tw zh-HK zh-MO zh-Hant zh-Hant-CN"),
            (Spanish, "es es-ES es-419 es_MX.UTF-8"),
            (BrazilianPortuguese, "pt pt-BR pt_PT"),
            (French, "fr fr-CA"),
            (German, "de de_DE.UTF-8@euro de_AT@euro de-CH"),
            (Russian, "ru ru_RU.KOI8-R"),
        ] {
            for locale in locales.split(' ') {
                assert_eq!(Language::of_locale(locale), language, "{locale}");
            }
        }
        assert_eq!([Language::matching(""), Language::matching("nl")], [None; 2]);
    }

    #[test]
    fn every_language_is_found_by_its_own_tag() {
        for &language in Language::VARIANTS {
            assert_eq!(Language::matching(language.into()), Some(language));
        }
    }

    #[test]
    fn only_a_script_of_one_language_is_guessed() {
        let guesses =
            ["遊び方", "ﾍﾙﾌﾟ", "도움말", "помощь", "猜數字", "１２３", "hola"].map(Language::guess);
        assert_eq!(guesses, [Japanese, Japanese, Korean, Russian, English, English, English]);
    }
}
