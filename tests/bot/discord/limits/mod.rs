//! The fake Discord accepts a body at each of Discord's limits, and refuses one past it.

mod commands;
mod messages;
mod other_bodies;
mod over_http;

use serde_json::{Value, json};

use crate::loopback::limits::Refused;

/// A valid body and the check of its kind. Each rule is tried by changing one field of that body.
struct Rules<C>(Value, C);

impl<C: Fn(&Value) -> Result<(), Refused>> Rules<C> {
    /// The field at `path` is accepted with the value `good`, and is itself refused with `bad`.
    #[track_caller]
    fn limit(&self, path: &str, good: impl Into<Value>, bad: impl Into<Value>) {
        self.limit_at(path, good, bad, path);
    }

    /// Does the same as [`Self::limit`], where `bad` gets another field refused.
    #[track_caller]
    fn limit_at(&self, path: &str, good: impl Into<Value>, bad: impl Into<Value>, refused: &str) {
        assert_eq!(self.refused_with(path, good.into()), [""; 0], "a good {path}");
        assert_eq!(self.refused_with(path, bad.into()), [refused], "a bad {path}");
    }

    #[track_caller]
    fn longest(&self, path: &str, most: usize) {
        self.limit(path, text(most), text(most + 1));
    }

    /// The field needs a text of 1 to `most` characters.
    #[track_caller]
    fn required_text(&self, path: &str, most: usize) {
        self.longest(path, most);
        self.limit(path, text(1), "");
        self.limit(path, text(1), Value::Null);
    }

    #[track_caller]
    fn range(&self, path: &str, least: i64, most: i64) {
        self.limit(path, least, least - 1);
        self.limit(path, most, most + 1);
    }

    #[track_caller]
    fn most_items(&self, path: &str, most: usize, item: impl Fn(usize) -> Value) {
        self.limit(path, many(most, &item), many(most + 1, &item));
    }

    fn refused_with(&self, path: &str, value: Value) -> Vec<String> {
        let mut body = self.0.clone();
        *path.split('.').fold(&mut body, |node, key| match key.parse::<usize>() {
            Ok(index) => &mut node[index],
            Err(_) => &mut node[key],
        }) = value;
        refusal(self.1(&body))
    }
}

/// Lists the paths of the refused fields, or else the refusal's error code.
fn refusal(checked: Result<(), Refused>) -> Vec<String> {
    match checked {
        Ok(()) => Vec::new(),
        Err(Refused::Fields(problems)) => problems.iter().map(|one| one.path.join(".")).collect(),
        Err(other) => vec![other.body()["code"].to_string()],
    }
}

/// A text whose characters take two bytes each, since Discord counts characters.
fn text(length: usize) -> String {
    "я".repeat(length)
}

fn many(count: usize, item: impl Fn(usize) -> Value) -> Value {
    (0..count).map(item).collect()
}

fn menu_option(number: usize) -> Value {
    json!({ "label": "a", "value": number.to_string() })
}
