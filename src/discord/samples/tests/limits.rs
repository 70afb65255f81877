//! Every sample in every language is within the limits that Discord documents, and fits a phone.

use serde_json::json;
use strum::VariantArray;
use textwrap::core::display_width;

use super::{
    discord_limits::{
        Upload, channel, form,
        message::{self, Purpose},
    },
    problems::Problems,
};
use crate::{
    chat::{
        layout::{Button, Panel, Press, Screen, Tone},
        samples::{self, Content, Group, Sample, data, large_tournament},
        screens,
    },
    competition::{Contest, System},
    discord::{
        render::Payload,
        samples::{
            request::SampleRequest,
            text::{items, words},
        },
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
            check_message(problems, &body);
            if let Some(fold) = fold {
                check_message(problems, &fold);
                let fold = json!(fold);
                let text = words(&fold["content"]);
                problems.require(text.lines().count() <= 2, || format!("folds to {text:?}"));
            }
            if let Some(picture) = picture {
                check_picture(problems, picture);
            }
        }
        SampleRequest::Form(body) => problems.accepted(&body, form::check),
        SampleRequest::Thread(name) => {
            problems.accepted(&json!({ "name": name }), channel::check_new_thread);
        }
    }
}

fn check_message(problems: &mut Problems, payload: &Payload) {
    let uploads = payload.files().into_iter().enumerate().map(|(number, file)| Upload {
        part: format!("files[{number}]"),
        size: file.data.len(),
        filename: Some(file.filename),
    });
    let (body, uploads) = (json!(payload), Vec::from_iter(uploads));
    problems.accepted(&body, |body| message::check(body, &uploads, Purpose::Post));
    for control in items(&body["components"]).iter().flat_map(|row| items(&row["components"])) {
        if let Some(label) = control["label"].as_str() {
            let columns = display_width(label);
            problems.require(columns <= BUTTON_COLUMNS, || {
                format!(
                    "a button is {columns} columns wide, and may be {BUTTON_COLUMNS}: {label:?}"
                )
            });
        } else {
            let placeholder = words(&control["placeholder"]);
            problems.require(!placeholder.is_empty(), || "a menu has no placeholder".into());
        }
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
