//! Chooses the samples that are posted. At about one message or edit a second, five minutes are too
//! short for all of them.

use std::collections::HashSet;

use serde_json::{Value, json};
use strum::VariantArray;

use crate::{
    chat::{
        layout::{Row, Screen},
        samples::{self, Content, Group, Sample},
    },
    discord::render::Payload,
    service::Language,
};

/// The samples that share one line of the report.
pub struct Batch {
    pub check: String,
    pub samples: Vec<Sample>,
}

/// Which kinds of part a message has.
#[derive(PartialEq, Eq, Hash)]
struct Shape {
    embeds: bool,
    buttons: bool,
    menu: bool,
    channel_menu: bool,
    picture: bool,
    file: bool,
}

impl Shape {
    fn of(screen: &Screen) -> Self {
        let has_row = |is_wanted: fn(&Row) -> bool| screen.rows.iter().any(is_wanted);
        Self {
            embeds: !screen.panels.is_empty(),
            buttons: has_row(|row| matches!(row, Row::Buttons(_))),
            menu: has_row(|row| matches!(row, Row::Menu(_))),
            channel_menu: has_row(|row| matches!(row, Row::Channels(_))),
            picture: screen.picture.is_some(),
            file: !screen.files.is_empty(),
        }
    }
}

/// A batch for each group of samples, and then one for each language.
pub fn batches() -> Vec<Batch> {
    let groups = Group::VARIANTS.iter().map(|&group| Batch {
        check: format!("screens-{group}"),
        samples: one_of_each_shape(samples::of_group(Language::English, group)),
    });
    let languages = Language::VARIANTS.iter().map(|&language| Batch {
        check: format!("language-{language}"),
        samples: longest(&samples::of_group(language, Group::Longest)),
    });
    groups.chain(languages).collect()
}

fn screen_of(sample: &Sample) -> Option<&Screen> {
    match &sample.content {
        Content::Message(screen) => Some(screen),
        Content::Form(_) | Content::ThreadName(_) => None,
    }
}

fn one_of_each_shape(mut samples: Vec<Sample>) -> Vec<Sample> {
    let mut seen = HashSet::new();
    samples.retain(|sample| screen_of(sample).is_some_and(|screen| seen.insert(Shape::of(screen))));
    samples
}

/// The messages with the longest text, the longest embeds, and the most text in their controls.
fn longest(samples: &[Sample]) -> Vec<Sample> {
    let bodies =
        samples.iter().filter_map(|sample| Some((sample, json!(Payload::of(screen_of(sample)?)))));
    let bodies = Vec::from_iter(bodies);
    let mut chosen = Vec::<Sample>::new();
    for part in ["content", "embeds", "components"] {
        let longest = bodies.iter().max_by_key(|(_, body)| text_length(&body[part]));
        let new =
            longest.filter(|(sample, _)| chosen.iter().all(|other| other.name != sample.name));
        chosen.extend(new.map(|&(sample, _)| sample.clone()));
    }
    chosen
}

fn text_length(value: &Value) -> usize {
    match value {
        Value::String(text) => text.encode_utf16().count(),
        Value::Array(items) => items.iter().map(text_length).sum(),
        Value::Object(fields) => fields.values().map(text_length).sum(),
        _ => 0,
    }
}
