//! Writes a sample out for a person to read, with Discord's Markdown left as it is.

use serde_json::{Value, json};

use super::request::SampleRequest;
use crate::{chat::samples::Sample, view::joined};

/// The sample under a heading with its name. `|` marks the lines of an embed, and brackets mark a
/// button, a menu or a form's field.
pub fn sample_text(sample: &Sample) -> String {
    let mut lines = vec![format!("=== {}/{}", sample.group, sample.name)];
    match SampleRequest::of(sample) {
        SampleRequest::Message { body, picture, fold } => {
            lines.extend(message(&json!(body)));
            lines.extend(picture.map(|_| "  (picture)".into()));
            lines.extend(fold.map(|fold| {
                format!("  (folds to: {})", words(&json!(fold)["content"]).replace('\n', " ⏎ "))
            }));
        }
        SampleRequest::Form(body) => {
            lines.push(format!("(form) {}", words(&body["title"])));
            lines.extend(items(&body["components"]).iter().map(form_part));
        }
        SampleRequest::Thread(name) => lines.push(format!("(thread) {name}")),
    }
    lines.join("\n") + "\n\n"
}

fn message(body: &Value) -> Vec<String> {
    let mut lines = Vec::from_iter(words(&body["content"]).lines().map(String::from));
    for embed in items(&body["embeds"]) {
        let texts = words(&embed["title"]).lines().chain(words(&embed["description"]).lines());
        lines.extend(texts.map(|line| format!("  | {line}")));
    }
    for row in items(&body["components"]) {
        lines.push(format!("  {}", joined(items(&row["components"]).iter().map(control), " ")));
    }
    let pinged = items(&body["allowed_mentions"]["users"]);
    if !pinged.is_empty() {
        lines.push(format!("  (pings {})", joined(pinged.iter().map(words), " ")));
    }
    lines
}

fn control(control: &Value) -> String {
    match control["label"].as_str() {
        Some(label) => format!("[{label}]"),
        None => format!("[{} ▾{}]", words(&control["placeholder"]), options(control)),
    }
}

fn form_part(part: &Value) -> String {
    match part["label"].as_str() {
        Some(label) => format!("  [{label}:{}]", options(&part["component"])),
        None => words(&part["content"]).into(),
    }
}

fn options(menu: &Value) -> String {
    let option = |option: &Value| match option["description"].as_str() {
        Some(description) => format!(" {} ({description})", words(&option["label"])),
        None => format!(" {}", words(&option["label"])),
    };
    joined(items(&menu["options"]).iter().map(option), " /")
}

/// The text of a field, which is empty if the field is absent.
pub fn words(field: &Value) -> &str {
    field.as_str().unwrap_or_default()
}

/// The items of a field, which are none if the field is absent.
pub fn items(field: &Value) -> &[Value] {
    field.as_array().map_or(&[], Vec::as_slice)
}
