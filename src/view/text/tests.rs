//! The Fluent files, and the marks in them.

use serde_json::json;
use strum::VariantArray;

use super::{catalogue::sources, *};
use crate::{
    rules::Level,
    service::{Language, Name},
};

#[test]
fn only_a_name_that_runs_from_right_to_left_is_isolated() {
    let shown = |name| RichText::user_text(&Name::new(name).unwrap()).to_plain();
    assert_eq!([shown("علی 3"), shown("דנה")], ["\u{2068}علی 3\u{2069}", "\u{2068}דנה\u{2069}"]);
    assert_eq!([shown("Aki"), shown("민준")], ["Aki", "민준"]);
}

#[test]
fn marks_are_read_in_the_message_and_never_in_an_argument() {
    let loc = Localiser::new(Language::English, Medium::Web);
    let hostile = "**a** `b` \u{E000}";
    for name in [RichText::user_text(&Name::new(hostile).unwrap()), hostile.into()] {
        let expected = RichText::from("You are in ") + RichText::strong(name.clone()) + ".";
        assert_eq!(rich!(loc, "joined", name = name), expected);
    }
    let nested = RichText::from("Your call: ") + RichText::strong(RichText::code("1 _ _"));
    assert_eq!(rich!(loc, "notes-call", slots = "1 _ _"), nested);
    assert!(matches!(loc.rich("watch-hush").spans(), [Span::SmallPrint(_)]));
}

#[test]
fn the_page_gets_every_variant_of_a_plural() {
    let english = json!(page_messages(Language::English));
    let variants = json!({ "one": "{$digits} digit", "other": "{$digits} digits" });
    assert_eq!(english["digit-count"], json!({ "select": "digits", "variants": variants }));
    assert_eq!(english["hello"], "Ready, {$name}?");
    assert_eq!(english["accept"], "Accept");
}

#[test]
fn every_character_has_every_line_and_none_borrows_a_fixed_phrase() {
    let lines = sources(Language::English).flat_map(str::lines);
    let lines = Vec::from_iter(lines.filter(|line| line.starts_with("talk-")));
    for level in Level::VARIANTS {
        for cue in "hello close cornered defends doubts blank won lost tied".split(' ') {
            assert!(lines.iter().any(|line| line.starts_with(&format!("talk-{level}-{cue} = "))));
        }
    }
    for phrase in ["to call", "wins", "Draw", "bluff", "→", "$"] {
        assert!(lines.iter().all(|line| !line.contains(phrase)), "{phrase}");
    }
}
