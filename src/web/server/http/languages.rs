//! Chooses the language for a browser, and words `index.html` in it.

use axum::{
    extract::Path,
    http::{HeaderMap, header},
};
use strum::VariantArray;

use crate::{service::Language, view::Localiser};

/// A browser lists a few languages. Any beyond this many are ignored.
const MAX_LISTED: usize = 32;

/// The most preferred language of the request's `Accept-Language` that we speak, or else English.
pub fn preferred(request_headers: &HeaderMap) -> Language {
    let list = request_headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
    let weighted = list.unwrap_or_default().split(',').take(MAX_LISTED).filter_map(|entry| {
        let (locale, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.trim().strip_prefix("q=")?.parse().ok()?;
        Some((Language::matching(locale.trim())?, weight)).filter(|_| weight > 0.0)
    });
    let best = weighted.reduce(|best, next| if next.1 > best.1 { next } else { best });
    best.map(|(language, _)| language).unwrap_or_default()
}

/// Answers with the tag of our language for a locale, or with an empty body if we have none.
pub async fn tag_for_locale(Path(locale): Path<String>) -> &'static str {
    Language::matching(&locale).map_or("", Into::into)
}

/// Fills in the page's language, the texts that need no script, and the list of all languages.
pub fn translate_index(html: &str, language: Language) -> String {
    let text = |key| escape(&Localiser::plain_in(language, key));
    let option = |language: &Language| {
        format!(r#"<option value="{language}">{}</option>"#, escape(language.own_name()))
    };
    html.replace("LANGUAGE", language.into())
        .replace("TAGLINE", &text("page-tagline"))
        .replace("NEEDS_JAVASCRIPT", &text("web-needs-javascript"))
        .replace("<!-- languages -->", &String::from_iter(Language::VARIANTS.iter().map(option)))
}

/// Makes a text safe inside an element, or inside an attribute in double quotes.
fn escape(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::{Language::*, *};

    #[test]
    fn the_most_preferred_language_that_we_speak_is_chosen() {
        for (list, language) in [
            ("nl-NL,nl;q=0.9,de;q=0.8,en;q=0.7", German),
            ("zh-HK, zh;q=0.9", TraditionalChinese),
            ("es-419,pt", Spanish),
            ("en;q=0.2, pt ; q=0.5", BrazilianPortuguese),
            ("ru;q=0,fr;q=x,ja;q=NaN,ko;q=0.1", Korean),
            ("uk,*;q=0.5", English),
            (";,;;", English),
        ] {
            let headers = HeaderMap::from_iter([(header::ACCEPT_LANGUAGE, list.parse().unwrap())]);
            assert_eq!(preferred(&headers), language, "{list}");
        }
        assert_eq!(preferred(&HeaderMap::new()), English);
    }
}
