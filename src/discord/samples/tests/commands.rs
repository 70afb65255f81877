//! The slash commands are within Discord's limits in every locale.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use super::problems::Problems;
use crate::discord::{
    samples::text::{items, words},
    setup::all_commands,
};

/// The text of a command, an option or a choice in this locale.
fn localised<'a>(node: &'a Value, field: &str, locale: &str) -> &'a str {
    node[format!("{field}_localizations")][locale].as_str().unwrap_or(words(&node[field]))
}

/// Discord's pattern is `^[-_'\p{L}\p{N}\p{sc=Deva}\p{sc=Thai}]{1,32}$`, without capital letters.
fn is_valid_name(name: &str) -> bool {
    let is_allowed = |character: char| character.is_alphanumeric() || "-_'".contains(character);
    name.chars().all(is_allowed) && name.to_lowercase() == name
}

fn check(problems: &mut Problems, locale: &str, parent: &str, node: &Value) {
    let path = format!("{parent}{} ", words(&node["name"]));
    problems.subject = format!("{locale} {}", path.trim_end());
    let name = localised(node, "name", locale);
    problems.length("the name", name, 32);
    problems.require(is_valid_name(name), || {
        format!("a name takes only small letters, digits, `-`, `_` and `'`: {name:?}")
    });
    problems.length("the description", localised(node, "description", locale), 100);

    let (options, choices) = (items(&node["options"]), items(&node["choices"]));
    problems.count("choices", choices.len(), 25);
    for choice in choices {
        problems.length("a choice's name", localised(choice, "name", locale), 100);
    }
    problems.count("options", options.len(), 25);
    // An option's translated name must also differ from the other options' English names.
    let names = options.iter().flat_map(|option| {
        BTreeSet::from([words(&option["name"]), localised(option, "name", locale)])
    });
    problems.distinct("the option's name", names);
    for option in options {
        check(problems, locale, &path, option);
    }
}

#[test]
fn every_command_in_every_locale_is_within_the_limits() {
    let mut problems = Problems::default();
    for command in items(&json!(all_commands(true))) {
        let translated = command["description_localizations"].as_object().unwrap().keys();
        for locale in translated.map(String::as_str).chain(["en-US"]) {
            check(&mut problems, locale, "/", command);
        }
    }
    problems.assert_none();
}

#[test]
fn a_name_has_no_space_and_no_capital() {
    assert!(["best_of", "桁数", "часовой_пояс", "l'heure"].into_iter().all(is_valid_name));
    assert!(!["best of", "Stellen", "Пояс", "3・4", "l’heure"].into_iter().any(is_valid_name));
}
