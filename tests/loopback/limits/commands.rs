//! The list of commands that replaces the registered ones.

use serde_json::Value;

use super::{
    Refused,
    field::{self, Field, is_set, list},
};

// Discord's types of command.
const CHAT_INPUT: u64 = 1;
const ENTRY_POINT: u64 = 4;

// Discord's types of option.
const SUBCOMMAND: u64 = 1;
const GROUP: u64 = 2;
const STRING: u64 = 3;
const INTEGER: u64 = 4;
const CHANNEL: u64 = 7;
const NUMBER: u64 = 10;

/// The fields that only some types of option may have.
const SPECIAL_FIELDS: [(&str, &[u64]); 8] = [
    ("options", &[SUBCOMMAND, GROUP]),
    ("choices", &[STRING, INTEGER, NUMBER]),
    ("autocomplete", &[STRING, INTEGER, NUMBER]),
    ("channel_types", &[CHANNEL]),
    ("min_value", &[INTEGER, NUMBER]),
    ("max_value", &[INTEGER, NUMBER]),
    ("min_length", &[STRING]),
    ("max_length", &[STRING]),
];

const LOCALES: [&str; 32] = [
    "bg", "cs", "da", "de", "el", "en-GB", "en-US", "es-419", "es-ES", "fi", "fr", "hi", "hr",
    "hu", "id", "it", "ja", "ko", "lt", "nl", "no", "pl", "pt-BR", "ro", "ru", "sv-SE", "th", "tr",
    "uk", "vi", "zh-CN", "zh-TW",
];
const MOST_CHARACTERS: usize = 8000;
const LARGEST_INTEGER: i64 = (1 << 53) - 1;

pub fn check(body: &Value) -> Result<(), Refused> {
    let count = |kind| list(body).iter().filter(|command| type_of(command) == kind).count();
    if count(CHAT_INPUT) > 100 || count(ENTRY_POINT) > 1 {
        return Err(Refused::TooManyCommands);
    }
    field::check(body, |commands| {
        commands.require(body.is_array(), "Must be a list.");
        for (index, command) in commands.items().enumerate() {
            let is_same = |other: &Value| {
                other["name"] == command.value["name"] && type_of(other) == type_of(command.value)
            };
            command
                .get("name")
                .require(!list(body)[..index].iter().any(is_same), "Must be unique.");
            check_command(&command);
        }
    })
}

fn type_of(command: &Value) -> u64 {
    command["type"].as_u64().unwrap_or(CHAT_INPUT)
}

fn check_command(command: &Field) {
    command.get("type").one_of(&[CHAT_INPUT, ENTRY_POINT]);
    for (name, highest) in [("contexts", 2), ("integration_types", 1)] {
        let places = command.get(name);
        places.count(1..=highest as usize + 1);
        places.distinct();
        places.items().for_each(|place| place.integer(0..=highest));
    }
    if type_of(command.value) == ENTRY_POINT {
        command.get("name").required().text(1..=32);
        command.get("description").text(0..=100);
        command.get("handler").integer(1..=2);
        command.get("options").forbidden();
        return;
    }
    command.get("handler").forbidden();
    check_texts(command);
    check_options(&command.get("options"), None);
    let size = characters(command.value);
    if size > MOST_CHARACTERS {
        let message = format!("Has {size} characters, and may have {MOST_CHARACTERS}.");
        command.refuse("APPLICATION_COMMAND_TOO_LARGE", message);
    }
}

/// `parent` is the type of the option that holds these. A command's own options have none.
fn check_options(options: &Field, parent: Option<u64>) {
    options.count(0..=25);
    options.distinct_by("name");
    let all = list(options.value);
    let nests = |option: &Value| option["type"] == SUBCOMMAND || option["type"] == GROUP;
    for (index, option) in options.items().enumerate() {
        let is_in_place = match parent {
            None => nests(option.value) == nests(&all[0]),
            Some(GROUP) => option.value["type"] == SUBCOMMAND,
            Some(_) => !nests(option.value),
        };
        option.get("type").require(is_in_place, "Is not allowed at this place.");
        let required = option.get("required");
        if nests(option.value) {
            required.forbidden();
        } else if is_set(required.value) {
            let is_early = all[..index].iter().all(|earlier| is_set(&earlier["required"]));
            required.require(is_early, "Must come before the optional options.");
        }
        let names = option.get("name_localizations");
        for (locale, name) in translations(names.value) {
            let has_name = |other: &Value| {
                other["name"] == *name || other["name_localizations"][locale] == *name
            };
            let is_taken = all[..index].iter().chain(&all[index + 1..]).any(has_name);
            names.get(locale).require(!is_taken, "Must differ from the other options' names.");
        }
        check_option(&option);
    }
}

fn check_option(option: &Field) {
    option.get("type").required().integer(1..=11);
    let kind = option.value["type"].as_u64().unwrap_or(0);
    check_texts(option);
    for (name, _) in SPECIAL_FIELDS.iter().filter(|(_, kinds)| !kinds.contains(&kind)) {
        option.get(name).forbidden();
    }
    option.get("min_length").integer(0..=6000);
    option.get("max_length").integer(1..=6000);
    let check_value = |value: &Field| match kind {
        STRING => value.text(1..=100),
        INTEGER => value.integer(-LARGEST_INTEGER..=LARGEST_INTEGER),
        _ => value.require(value.value.is_null() || value.value.is_number(), "Must be a number."),
    };
    if kind == INTEGER || kind == NUMBER {
        check_value(&option.get("min_value"));
        check_value(&option.get("max_value"));
    }
    let choices = option.get("choices");
    choices.count(0..=25);
    for choice in choices.items() {
        check_translated(&choice, "name", |name| name.text(1..=100));
        check_value(choice.get("value").required());
    }
    if is_set(choices.value) {
        option.get("autocomplete").forbidden();
    }
    check_options(&option.get("options"), Some(kind));
}

fn check_texts(node: &Field) {
    check_translated(node, "name", check_name);
    check_translated(node, "description", |description| description.text(1..=100));
}

/// Applies the rule to a required text and to each of its translations.
fn check_translated(node: &Field, name: &str, rule: impl Fn(&Field)) {
    rule(node.get(name).required());
    let key = format!("{name}_localizations");
    let texts = node.get(&key);
    for (locale, _) in translations(texts.value) {
        let text = texts.get(locale);
        text.require(LOCALES.contains(&locale.as_str()), "Is in an unknown locale.");
        rule(&text);
    }
}

fn check_name(name: &Field) {
    name.text(1..=32);
    let is_allowed = |character: char| {
        // The two ranges are Devanagari and Thai, whose marks are allowed too.
        character.is_alphanumeric()
            || matches!(character, '-' | '_' | '\'' | '\u{900}'..='\u{97F}' | '\u{E01}'..='\u{E5B}')
    };
    let text = name.value.as_str().unwrap_or_default();
    name.require(
        text.chars().all(is_allowed) && text.to_lowercase() == text,
        "May have only small letters, digits, `-`, `_` and `'`.",
    );
}

fn translations(texts: &Value) -> impl Iterator<Item = (&String, &Value)> {
    texts.as_object().into_iter().flatten()
}

/// The size of a command, an option or a choice. Each text counts in its longest translation.
fn characters(node: &Value) -> usize {
    let length = |value: &Value| match value {
        Value::String(text) => text.chars().count(),
        Value::Number(number) => number.to_string().len(),
        _ => 0,
    };
    let longest = |name: &str| {
        let translated = translations(&node[format!("{name}_localizations")]);
        translated.map(|(_, text)| length(text)).fold(length(&node[name]), usize::max)
    };
    let below = list(&node["options"]).iter().chain(list(&node["choices"]));
    longest("name")
        + longest("description")
        + length(&node["value"])
        + below.map(characters).sum::<usize>()
}
