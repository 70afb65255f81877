//! Collects what is wrong with the bodies of requests, so that one run reports all of it.

use std::collections::BTreeSet;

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

    /// Requires from 1 to `most` characters.
    pub fn length(&mut self, what: &str, text: &str, most: usize) {
        let length = text.chars().count();
        self.require((1..=most).contains(&length), || {
            format!("{what} has {length} characters, and may have 1 to {most}: {text:?}")
        });
    }

    pub fn count(&mut self, what: &str, count: usize, most: usize) {
        self.require(count <= most, || format!("there are {count} {what}, and may be {most}"));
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
