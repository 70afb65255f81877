//! Every English message is in use, and every one that Discord can show is in a sample.

use std::{collections::BTreeSet, fs, path::Path};

use regex_lite::Regex;

use crate::{
    chat::samples,
    discord::setup::all_commands,
    service::Language,
    view::{Messages, keys_shown_by},
};

/// Messages that the code in `view/` or `chat/` names, and that no sample shows.
const IN_NO_SAMPLE: &[&str] = &[
    // It stands for a `ClueSet`, which only a real review can make.
    "source-together",
    // Only the terminal's help has this topic.
    "help-typing",
    "help-typing-title",
];

/// The string literals of the source files in these folders of `src/`, apart from their tests.
struct Literals {
    whole: BTreeSet<String>,
    /// A pattern for each literal that builds a key from values, such as `level-{level}`.
    templates: Vec<Regex>,
}

impl Literals {
    fn read(folders: &[&str], extension: &str) -> Self {
        let src = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
        let code =
            String::from_iter(folders.iter().map(|folder| code_in(&src.join(folder), extension)));
        let literal = Regex::new(r#"["`]((?:[\w-]|\$?\{[^{}\n]*\})+)["`]"#).unwrap();
        let value = Regex::new(r"\$?\{[^{}]*\}").unwrap();
        let whole =
            BTreeSet::from_iter(literal.captures_iter(&code).map(|found| found[1].to_owned()));
        let patterns = whole.iter().map(|text| value.replace_all(text, "(.+)"));
        let templates = patterns
            .filter(|pattern| pattern.contains("(.+)") && pattern.contains('-'))
            .filter(|pattern| pattern.contains(char::is_alphabetic))
            .map(|pattern| Regex::new(&format!("^{pattern}$")).unwrap());
        Self { templates: templates.collect(), whole }
    }

    /// Any value may follow a prefix, since it is often an enum's variant. Any other template fits
    /// too many keys, so each of its values must be a literal too.
    fn name(&self, key: &str) -> bool {
        let fits = |template: &Regex| {
            template.captures(key).is_some_and(|found| {
                let values = Vec::from_iter(found.iter().skip(1).flatten());
                matches!(values[..], [value] if value.start() > 0)
                    || values.iter().all(|value| self.whole.contains(value.as_str()))
            })
        };
        self.whole.contains(key) || self.templates.iter().any(fits)
    }
}

fn code_in(path: &Path, extension: &str) -> String {
    if path.file_stem().is_some_and(|name| name == "tests" || name == "samples") {
        String::new()
    } else if path.is_dir() {
        fs::read_dir(path)
            .unwrap()
            .map(|entry| code_in(&entry.unwrap().path(), extension))
            .collect()
    } else if path.extension().is_some_and(|own| own == extension) {
        let code = fs::read_to_string(path).unwrap();
        code.split("#[cfg(test)]\nmod tests {").next().unwrap().into()
    } else {
        String::new()
    }
}

#[test]
fn every_message_is_in_a_sample_or_belongs_to_the_web_or_the_terminal() {
    let english = Messages::read(Language::English);
    let shown = keys_shown_by(|| {
        samples::all(Language::English);
        all_commands(true);
    });
    let front_ends = Literals::read(&["web", "terminal", "cli"], "rs");
    let page = Literals::read(&["web/client"], "js");
    let shared = Literals::read(&["view", "chat", "discord"], "rs");

    let is_used = |key: &str| {
        shown.contains(key)
            || front_ends.name(key)
            || key.strip_prefix("page-").is_some_and(|name| page.name(name))
            || IN_NO_SAMPLE.contains(&key)
    };
    let is_used_variant = |key: &str| {
        ["-web", "-terminal"].iter().filter_map(|suffix| key.strip_suffix(suffix)).any(is_used)
    };
    let used = english.keys().filter(|key| is_used(key) || is_used_variant(key));
    let used = BTreeSet::from_iter(used.flat_map(|key| english.with_references(key)));

    let mut problems = Vec::new();
    for key in english.keys().filter(|key| !used.contains(*key) && !Messages::is_for_input(key)) {
        problems.push(match shared.name(key.trim_end_matches("-foreign")) {
            true => format!("{key} is in no sample. Add one to src/chat/samples/ if it is in use"),
            false => format!("{key} is unused. Delete it in every language"),
        });
    }
    for key in IN_NO_SAMPLE {
        if shown.contains(*key) || !shared.name(key) || !english.has(key) {
            problems.push(format!("{key} no longer belongs in IN_NO_SAMPLE"));
        }
    }
    assert!(problems.is_empty(), "\n{}", problems.join("\n"));
}
