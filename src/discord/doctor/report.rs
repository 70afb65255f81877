//! Collects the outcome of each check, prints a line for it, and writes the whole as JSON.

use std::time::Instant;

use serde::Serialize;
use serde_json::{Value, json};
use textwrap::{WordSeparator, WordSplitter};
use tokio_util::sync::CancellationToken;

use super::failure::Failure;

const INTERRUPTED: &str = "the run was interrupted";
/// A longer series of skipped checks is printed as its first name and a count.
const MOST_SKIPS_NAMED: usize = 4;

/// What a check needs from earlier ones, or else the reason to skip it.
pub type Need<T = ()> = Result<T, &'static str>;

pub enum Outcome {
    /// The text is for the terminal alone.
    Passed(String),
    Failed(Vec<Failure>),
    Skipped(&'static str),
}

impl Outcome {
    pub const INTERRUPTED: Self = Self::Skipped(INTERRUPTED);
}

impl From<Result<String, Box<Failure>>> for Outcome {
    fn from(result: Result<String, Box<Failure>>) -> Self {
        result.map_or_else(|failure| Self::Failed(vec![*failure]), Self::Passed)
    }
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
enum Status {
    Ok,
    Fail,
    Skip,
}

#[derive(Serialize)]
struct Check {
    name: String,
    status: Status,
    milliseconds: u128,
    skipped_because: Option<&'static str>,
    failures: Vec<Failure>,
}

pub struct Report {
    checks: Vec<Check>,
    /// How many of the checks have been printed. The others are skips with one reason, which will
    /// share a line.
    printed: usize,
    print: fn(&str),
    stop: CancellationToken,
}

impl Report {
    /// Once `stop` is cancelled, [`Self::check`] starts no further check.
    pub fn new(print: fn(&str), stop: CancellationToken) -> Self {
        Self { checks: Vec::new(), printed: 0, print, stop }
    }

    /// Runs a check if it has what it needs, and returns whether it passed. An interruption does
    /// not cancel a running check, so that nothing is posted without being known.
    pub async fn check<T, O: Into<Outcome>>(
        &mut self,
        name: &str,
        need: Need<T>,
        check: impl AsyncFnOnce(T) -> O,
    ) -> bool {
        let need = if self.stop.is_cancelled() { Err(INTERRUPTED) } else { need };
        self.check_even_if_interrupted(name, need, check).await
    }

    pub async fn check_even_if_interrupted<T, O: Into<Outcome>>(
        &mut self,
        name: &str,
        need: Need<T>,
        check: impl AsyncFnOnce(T) -> O,
    ) -> bool {
        let start = Instant::now();
        let outcome = match need {
            Ok(needed) => {
                self.print_skips();
                check(needed).await.into()
            }
            Err(reason) => Outcome::Skipped(reason),
        };
        self.add(name, start, outcome)
    }

    /// Adds a check that began at `start`, and returns whether it passed.
    pub fn add(&mut self, name: &str, start: Instant, outcome: Outcome) -> bool {
        let (status, text, skipped_because, failures) = match outcome {
            Outcome::Passed(text) => (Status::Ok, text, None, Vec::new()),
            Outcome::Failed(failures) => {
                let text = Vec::from_iter(failures.iter().map(ToString::to_string)).join("\n");
                (Status::Fail, text, None, failures)
            }
            Outcome::Skipped(reason) => (Status::Skip, String::new(), Some(reason), Vec::new()),
        };
        if self.checks.last().is_some_and(|last| last.skipped_because != skipped_because) {
            self.print_skips();
        }
        let milliseconds = start.elapsed().as_millis();
        self.checks.push(Check {
            name: name.into(),
            status,
            milliseconds,
            skipped_because,
            failures,
        });
        if status != Status::Skip {
            let mark = if status == Status::Ok { "ok" } else { "FAIL" };
            (self.print)(&format!("{mark:<6}{name}: {}\n", text.replace('\n', "\n      ")));
            self.printed = self.checks.len();
        }
        status == Status::Ok
    }

    /// Prints a paragraph that is no check's line. Lines break only at spaces, so a link stays whole.
    pub fn say(&mut self, text: &str) {
        self.print_skips();
        let wrapping = textwrap::Options::new(96)
            .word_separator(WordSeparator::AsciiSpace)
            .word_splitter(WordSplitter::NoHyphenation)
            .break_words(false);
        (self.print)(&format!("\n{}\n\n", textwrap::fill(text, wrapping)));
    }

    /// Prints the line for the latest skipped checks, if it is still owed.
    pub fn print_skips(&mut self) {
        let skipped = &self.checks[self.printed..];
        let names = Vec::from_iter(skipped.iter().map(|check| check.name.as_str()));
        let names = match &names[..] {
            [] => return,
            [only] => only.to_string(),
            [first, others @ ..] if names.len() > MOST_SKIPS_NAMED => {
                format!("{first} and the next {} checks", others.len())
            }
            [others @ .., last] => format!("{} and {last}", others.join(", ")),
        };
        (self.print)(&format!(
            "skip  {names}: {}\n",
            skipped[0].skipped_because.unwrap_or_default()
        ));
        self.printed = self.checks.len();
    }

    pub fn last_check_met_an_outage(&self) -> bool {
        self.checks.last().is_some_and(|check| check.failures.iter().any(Failure::is_outage))
    }

    pub fn has_failures(&self) -> bool {
        self.count(Status::Fail) > 0
    }

    pub fn summary(&self) -> String {
        let [ok, failed, skipped] =
            [Status::Ok, Status::Fail, Status::Skip].map(|status| self.count(status));
        format!("Checks: {ok} passed, {failed} failed, {skipped} skipped.")
    }

    pub fn to_json(&self) -> Value {
        json!({
            "version": env!("CARGO_PKG_VERSION"),
            "os": std::env::consts::OS,
            "arch": std::env::consts::ARCH,
            "passed": !self.has_failures() && !self.stop.is_cancelled(),
            "interrupted": self.stop.is_cancelled(),
            "checks": self.checks,
        })
    }

    fn count(&self, status: Status) -> usize {
        self.checks.iter().filter(|check| check.status == status).count()
    }
}
