//! A message's embeds.

use super::field::{Field, is_set, trimmed_length};

const MOST_CHARACTERS: usize = 6000;
/// An embed needs one of these.
const VISIBLE_PARTS: [&str; 7] =
    ["description", "title", "fields", "image", "thumbnail", "footer", "author"];

pub fn check(embeds: &Field) {
    embeds.count(0..=10);
    let characters: usize = embeds.items().map(|embed| check_embed(&embed)).sum();
    if characters > MOST_CHARACTERS {
        let message = format!("Must have {MOST_CHARACTERS} or fewer characters in all.");
        embeds.refuse("MAX_EMBED_SIZE_EXCEEDED", message);
    }
}

/// Returns how many characters of the embed count towards [`MOST_CHARACTERS`].
fn check_embed(embed: &Field) -> usize {
    let mut characters = 0;
    let mut text = |field: &Field, most| {
        field.trimmed_text(1..=most);
        characters += trimmed_length(field.value);
    };
    if !VISIBLE_PARTS.iter().any(|part| is_set(&embed.value[part])) {
        embed.get("description").required();
    }
    text(&embed.get("title"), 256);
    text(&embed.get("description"), 4096);
    text(&embed.get("footer").get("text"), 2048);
    text(&embed.get("author").get("name"), 256);
    let fields = embed.get("fields");
    fields.count(0..=25);
    for field in fields.items() {
        text(field.get("name").required(), 256);
        text(field.get("value").required(), 1024);
    }
    embed.get("color").integer(0..=0xFF_FFFF);
    check_url(&embed.get("url"), &["http", "https"]);
    for picture in ["image", "thumbnail"] {
        check_url(&embed.get(picture).get("url"), &["http", "https", "attachment"]);
    }
    characters
}

fn check_url(url: &Field, schemes: &[&str]) {
    url.text(0..=2048);
    if let Some(text) = url.value.as_str() {
        let is_known = text.split_once("://").is_some_and(|(scheme, _)| schemes.contains(&scheme));
        url.require(is_known, "Has a scheme that is not supported.");
    }
}
