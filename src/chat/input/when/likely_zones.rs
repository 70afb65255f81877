//! Guesses in which time zone someone has typed a time.

/// One row of buttons holds this many.
const MAX_GUESSES: usize = 5;

/// Discord's locales, each with the zones where many of its users live. A button's id holds its
/// zone's name, so a zone must never be taken out of this list altogether.
const BY_LOCALE: [(&str, &str); 32] = [
    ("bg", "Europe/Sofia"),
    ("cs", "Europe/Prague"),
    ("da", "Europe/Copenhagen"),
    ("de", "Europe/Berlin"),
    ("el", "Europe/Athens"),
    ("en-GB", "Europe/London Europe/Berlin Asia/Kolkata Australia/Sydney"),
    ("en-US", "America/New_York America/Chicago America/Denver America/Los_Angeles Europe/London"),
    (
        "es-419",
        "America/Mexico_City America/Bogota America/Santiago America/Argentina/Buenos_Aires",
    ),
    ("es-ES", "Europe/Madrid America/Mexico_City America/Bogota America/Argentina/Buenos_Aires"),
    ("fi", "Europe/Helsinki"),
    ("fr", "Europe/Paris America/Toronto"),
    ("hi", "Asia/Kolkata"),
    ("hr", "Europe/Zagreb"),
    ("hu", "Europe/Budapest"),
    ("id", "Asia/Jakarta Asia/Makassar"),
    ("it", "Europe/Rome"),
    ("ja", "Asia/Tokyo"),
    ("ko", "Asia/Seoul"),
    ("lt", "Europe/Vilnius"),
    ("nl", "Europe/Amsterdam"),
    ("no", "Europe/Oslo"),
    ("pl", "Europe/Warsaw"),
    ("pt-BR", "America/Sao_Paulo Europe/Lisbon"),
    ("ro", "Europe/Bucharest"),
    ("ru", "Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk"),
    ("sv-SE", "Europe/Stockholm"),
    ("th", "Asia/Bangkok"),
    ("tr", "Europe/Istanbul"),
    ("uk", "Europe/Kyiv"),
    ("vi", "Asia/Ho_Chi_Minh"),
    ("zh-CN", "Asia/Shanghai Asia/Singapore"),
    ("zh-TW", "Asia/Taipei Asia/Hong_Kong"),
];

/// The likeliest comes first. A time that was typed in Japanese points to Japan, whatever the locale,
/// unless that is Chinese, which shares the characters.
pub fn likely_zones(locale: &str, typed: &str) -> Vec<&'static str> {
    let is_japanese = typed.contains(['時', '日', '曜', '夜', '午']) && !locale.starts_with("zh");
    let locales = (is_japanese && locale != "ja").then_some("ja").into_iter().chain([locale]);
    let rows = locales.filter_map(|locale| BY_LOCALE.iter().find(|(code, _)| *code == locale));
    rows.flat_map(|(_, zones)| zones.split(' ')).take(MAX_GUESSES).collect()
}

/// The same name, if [`likely_zones`] can give it.
pub fn likely_zone_named(name: &str) -> Option<&'static str> {
    BY_LOCALE.iter().flat_map(|(_, zones)| zones.split(' ')).find(|&zone| zone == name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::service::from_stored_name;

    #[test]
    fn every_zone_exists() {
        for name in BY_LOCALE.iter().flat_map(|(_, zones)| zones.split(' ')) {
            assert!(from_stored_name(name).is_some(), "{name}");
        }
    }

    #[test]
    fn the_guess_follows_the_words_and_then_the_locale() {
        assert_eq!(likely_zones("ja", "金曜の夜9時"), ["Asia/Tokyo"]);
        assert_eq!(likely_zones("de", "21時"), ["Asia/Tokyo", "Europe/Berlin"]);
        assert_eq!(likely_zones("en-US", "21時").len(), MAX_GUESSES);
        assert_eq!(likely_zones("zh-TW", "1月9日 下午8時"), ["Asia/Taipei", "Asia/Hong_Kong"]);
        assert_eq!(likely_zones("ko", "21:00"), ["Asia/Seoul"]);
        assert!(likely_zones("", "21:00").is_empty());
    }
}
