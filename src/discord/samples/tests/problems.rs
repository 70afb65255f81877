//! Collects what is wrong with the bodies of requests, so that one run reports all of it.

use std::collections::BTreeSet;

use serde_json::Value;

use super::discord_limits::Refused;

#[derive(Default)]
pub struct Problems {
    /// What is being checked, such as `de duels/invitation`. It begins each problem's line.
    pub subject: String,
    pub found: Vec<String>,
}

impl Problems {
    pub fn require(&mut self, holds: bool, problem: impl FnOnce() -> String) {
        if !holds {
            self.found.push(format!("{}: {}", self.subject, problem()));
        }
    }

    /// Requires that Discord accepts the body. A problem's line quotes the refused field.
    pub fn accepted(&mut self, body: &Value, check: impl FnOnce(&Value) -> Result<(), Refused>) {
        let Err(refused) = check(body) else { return };
        self.require(!refused.problems().is_empty(), || format!("{refused:?}"));
        for problem in refused.problems() {
            let path = format!("/{}", problem.path.join("/"));
            let value = body.pointer(&path).unwrap_or(&Value::Null);
            self.found.push(format!("{}: {path}: {} {value}", self.subject, problem.message));
        }
    }

    pub fn distinct<'a>(&mut self, what: &str, texts: impl IntoIterator<Item = &'a str>) {
        let mut seen = BTreeSet::new();
        for text in texts {
            self.require(seen.insert(text), || format!("{what} {text:?} is there twice"));
        }
    }

    pub fn assert_none(&self) {
        assert!(self.found.is_empty(), "\n{}", self.found.join("\n"));
    }
}
