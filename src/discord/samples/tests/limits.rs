//! Every sample in every language is within the limits that Discord documents, and fits a phone.

use serde_json::{Value, json};
use strum::VariantArray;
use textwrap::core::display_width;

use super::problems::Problems;
use crate::{
    chat::{
        layout::{Button, Panel, Press, Screen, Tone},
        samples::{self, Content, Group, Sample, data, large_tournament},
        screens,
    },
    competition::{Contest, System},
    discord::samples::{
        request::SampleRequest,
        text::{items, words},
    },
    rules::BySeat,
    service::{Language, commit::Topic},
    view::picture::Picture,
};

/// A phone cuts a button's label that is wider than this. A Chinese character takes two columns.
const BUTTON_COLUMNS: usize = 38;

fn check(problems: &mut Problems, language: Language, sample: &Sample) {
    problems.subject = format!("{language} {}/{}", sample.group, sample.name);
    match SampleRequest::of(sample) {
        SampleRequest::Message { body, picture, fold } => {
            check_message(problems, &json!(body));
            if let Some(fold) = fold.map(|fold| json!(fold)) {
                check_message(problems, &fold);
                let text = words(&fold["content"]);
                problems.require(text.lines().count() <= 2, || format!("folds to {text:?}"));
            }
            if let Some(picture) = picture {
                check_picture(problems, picture);
            }
        }
        SampleRequest::Form(body) => check_form(problems, &body),
        SampleRequest::Thread(name) => problems.length("the thread's name", name, 100),
    }
}

fn check_message(problems: &mut Problems, body: &Value) {
    let (content, embeds) = (words(&body["content"]), items(&body["embeds"]));
    if !content.is_empty() || embeds.is_empty() {
        problems.length("the content", content, 2000);
    }
    check_embeds(problems, embeds);
    problems.count("pings", items(&body["allowed_mentions"]["users"]).len(), 100);
    problems.count("files", items(&body["attachments"]).len(), 10);

    let rows = items(&body["components"]);
    problems.count("rows", rows.len(), 5);
    for row in rows {
        problems.count("buttons in a row", items(&row["components"]).len(), 5);
    }
    let controls = Vec::from_iter(rows.iter().flat_map(|row| items(&row["components"])));
    problems.distinct("the id", controls.iter().map(|control| words(&control["custom_id"])));
    for control in controls {
        problems.length("an id", words(&control["custom_id"]), 100);
        if let Some(label) = control["label"].as_str() {
            problems.length("a button's label", label, 80);
            let columns = display_width(label);
            problems.require(columns <= BUTTON_COLUMNS, || {
                format!(
                    "a button is {columns} columns wide, and may be {BUTTON_COLUMNS}: {label:?}"
                )
            });
        } else {
            problems.length("a menu's placeholder", words(&control["placeholder"]), 150);
            check_options(problems, control);
        }
    }
}

fn check_embeds(problems: &mut Problems, embeds: &[Value]) {
    problems.count("embeds", embeds.len(), 10);
    let mut all = String::new();
    for embed in embeds {
        let fields = items(&embed["fields"]);
        problems.count("fields", fields.len(), 25);
        let own = [
            ("an embed's title", &embed["title"], 256),
            ("an embed's description", &embed["description"], 4096),
            ("an embed's footer", &embed["footer"]["text"], 2048),
            ("an embed's author", &embed["author"]["name"], 256),
        ];
        let of_fields = fields.iter().flat_map(|field| {
            [("a field's name", &field["name"], 256), ("a field's value", &field["value"], 1024)]
        });
        for (what, text, most) in own.into_iter().chain(of_fields) {
            if let Some(text) = text.as_str() {
                problems.length(what, text, most);
                all += text;
            }
        }
    }
    if !embeds.is_empty() {
        problems.length("the text of all embeds", &all, 6000);
    }
}

/// A menu of channels and a text field have no options.
fn check_options(problems: &mut Problems, control: &Value) {
    let Some(options) = control["options"].as_array() else { return };
    problems.require(!options.is_empty(), || "a menu has no options".into());
    problems.count("options", options.len(), 25);
    problems.distinct("the value", options.iter().map(|option| words(&option["value"])));
    for option in options {
        problems.length("an option's label", words(&option["label"]), 100);
        problems.length("an option's value", words(&option["value"]), 100);
        if let Some(description) = option["description"].as_str() {
            problems.length("an option's description", description, 100);
        }
    }
}

fn check_form(problems: &mut Problems, body: &Value) {
    problems.length("the form's title", words(&body["title"]), 45);
    problems.length("the form's id", words(&body["custom_id"]), 100);
    problems.count("parts of the form", items(&body["components"]).len(), 5);
    for part in items(&body["components"]) {
        let Some(label) = part["label"].as_str() else {
            problems.length("the form's text", words(&part["content"]), 4000);
            continue;
        };
        let input = &part["component"];
        problems.length("a field's label", label, 45);
        problems.length("a field's id", words(&input["custom_id"]), 100);
        if let Some(placeholder) = input["placeholder"].as_str() {
            problems.length("a field's placeholder", placeholder, 100);
        }
        check_options(problems, input);
    }
}

/// A picture may cut a user's name short, but none of the bot's own words. The samples' long names
/// end in `@`.
fn check_picture(problems: &mut Problems, picture: &Picture) {
    for text in drawn_texts(picture) {
        let is_cut = text.ends_with('…') && !text.ends_with("@…");
        problems.require(!is_cut, || format!("the picture cuts {text:?}"));
    }
}

fn drawn_texts(picture: &Picture) -> Vec<String> {
    let svg = picture.svg(&BySeat::default());
    let document = resvg::usvg::roxmltree::Document::parse(&svg).unwrap();
    let texts = document.descendants().filter(|node| node.is_text());
    texts.filter_map(|node| Some(node.text()?.trim().to_owned())).collect()
}

fn message(screen: Screen) -> Sample {
    let content = Content::Message(Box::new(screen));
    Sample { group: Group::Longest, name: "test".into(), content }
}

#[test]
fn every_sample_in_every_language_is_within_the_limits() {
    let mut problems = Problems::default();
    for &language in Language::VARIANTS {
        for sample in samples::all(language) {
            check(&mut problems, language, &sample);
        }
    }
    problems.assert_none();
}

#[test]
fn every_page_of_the_largest_tournament_is_within_the_limits() {
    let (language, mut problems) = (Language::English, Problems::default());
    for &system in System::VARIANTS {
        for has_teams in [true, false] {
            let open = large_tournament(system, has_teams, Contest::MAX_PLAYERS);
            for cup in [data::in_round(&open, 4), open, large_tournament(system, has_teams, 0)] {
                for page in 0..20 {
                    let screen =
                        screens::tournament::standings(data::context(language), &cup, page);
                    let name = format!("{system}-page-{page}");
                    check(&mut problems, language, &Sample { name, ..message(screen) });
                }
            }
        }
    }
    problems.assert_none();
}

#[test]
fn a_text_that_is_one_too_long_is_reported_with_its_language_and_sample() {
    let screens = |extra: usize| {
        let text = |length: usize| "я".repeat(length + extra);
        let label = "桁".repeat(BUTTON_COLUMNS / 2) + &text(0);
        let panel = |length| Panel::of(text(length).into());
        [
            Screen::of(text(2000)),
            Screen::default().panels([panel(4096)]),
            Screen::default().panels([panel(3000), panel(3000)]),
            Screen::of("a").buttons([Button { label, press: Press::Help, tone: Tone::Main }]),
        ]
    };
    let found = |screen| {
        let mut problems = Problems::default();
        check(&mut problems, Language::Russian, &message(screen));
        problems.found
    };
    assert!(screens(0).map(found).iter().all(Vec::is_empty));
    for found in screens(1).map(found) {
        let [line] = &found[..] else { panic!("{found:?}") };
        assert!(line.starts_with("ru longest/test: ") && line.contains('я'), "{line}");
    }
}

#[test]
fn a_cut_in_a_picture_is_seen() {
    let won = data::apart(data::name(&"W".repeat(32)), data::bluffed_duel());
    let (ctx, place) = (data::context(Language::English), won.places.first().unwrap());
    let screen = screens::game::notice(ctx, place, Topic::Progress, &won);
    let mut problems = Problems::default();
    check_picture(&mut problems, &screen.picture.unwrap());
    assert!(problems.found.iter().any(|line| line.contains("W…")), "{:?}", problems.found);
}
