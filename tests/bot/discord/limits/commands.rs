//! The list of commands.

use serde_json::{Value, json};

use super::{Rules, many, refusal, text};
use crate::loopback::limits::commands::check;

/// A command or an option of this type.
fn node(kind: u8, number: usize) -> Value {
    json!({ "type": kind, "name": format!("n{number}"), "description": "a" })
}

fn with_options(mut node: Value, options: Value) -> Value {
    node["options"] = options;
    node
}

#[test]
fn names_descriptions_and_translations() {
    let command = with_options(node(1, 0), json!([node(3, 0), node(3, 1)]));
    let rules = Rules(json!([command, node(1, 1)]), check);
    for node in ["0", "0.options.0"] {
        rules.required_text(&format!("{node}.name"), 32);
        rules.required_text(&format!("{node}.description"), 100);
        rules.longest(&format!("{node}.name_localizations.ru"), 32);
        rules.longest(&format!("{node}.description_localizations.ru"), 100);
    }
    for (good, bad) in [
        ("best_of", "best of"),
        ("stellen", "Stellen"),
        ("часовой_пояс", "Пояс"),
        ("桁数", "3・4"),
        ("l'heure", "l’heure"),
        ("ช่วย", "a.b"),
    ] {
        rules.limit("0.name", good, bad);
        rules.limit("0.options.0.name_localizations.fr", good, bad);
    }
    let (known, unknown) = (json!({ "es-ES": "a" }), json!({ "es": "a" }));
    rules.limit_at("0.name_localizations", known, unknown, "0.name_localizations.es");
    rules.limit("1.name", "n1", "n0");
    rules.limit("0.options.1.name", "n1", "n0");
    rules.limit("0.options.1.name_localizations.de", "n1", "n0");
}

#[test]
fn options_and_choices() {
    let choice = |number: usize| json!({ "name": "a", "value": number.to_string() });
    let mut options = json!([node(3, 0), node(4, 1), node(5, 2)]);
    (options[0]["choices"], options[0]["required"]) = (many(1, choice), true.into());
    let rules = Rules(json!([with_options(node(1, 0), options)]), check);
    rules.most_items("0.options", 25, |number| node(3, number));
    rules.limit("0.options.2.type", 11, 12);
    assert!(rules.refused_with("0.options.1.required", true.into()).is_empty());
    rules.limit("0.options.2.required", false, true);
    rules.most_items("0.options.0.choices", 25, choice);
    rules.required_text("0.options.0.choices.0.name", 100);
    rules.longest("0.options.0.choices.0.name_localizations.ja", 100);
    rules.required_text("0.options.0.choices.0.value", 100);
    let number = json!([{ "name": "a", "value": 1 }]);
    rules.limit_at("0.options.1.choices", number, many(1, choice), "0.options.1.choices.0.value");
    rules.limit("0.options.0.autocomplete", false, true);
    rules.range("0.options.0.min_length", 0, 6000);
    rules.range("0.options.0.max_length", 1, 6000);
    rules.range("0.options.1.min_value", 1 - (1 << 53), (1 << 53) - 1);
    rules.range("0.options.1.max_value", 1 - (1 << 53), (1 << 53) - 1);
    rules.limit("0.options.2.min_value", Value::Null, 1);
    rules.limit("0.options.2.channel_types", json!([]), [0]);
}

#[test]
fn subcommands_and_groups() {
    let group = with_options(node(2, 0), json!([with_options(node(1, 0), json!([node(3, 0)]))]));
    let rules = Rules(json!([with_options(node(1, 0), json!([group, node(1, 1)]))]), check);
    rules.limit("0.options.1.type", 2, 3);
    rules.limit("0.options.1.required", false, true);
    rules.limit_at("0.options.0.options.0", node(1, 0), node(2, 0), "0.options.0.options.0.type");
    rules.limit("0.options.0.options.0.options.0.type", 4, 1);
}

#[test]
fn kinds_and_places_of_commands() {
    let rules = Rules(json!([node(1, 0), node(4, 0)]), check);
    rules.limit("0.contexts", [0, 1, 2], json!([]));
    rules.limit_at("0.contexts", [2], [3], "0.contexts.0");
    rules.limit_at("0.integration_types", [0, 1], [1, 1], "0.integration_types.1");
    rules.limit("0.handler", Value::Null, 1);
    rules.range("1.handler", 1, 2);
    rules.limit("1.options", json!([]), json!([node(3, 0)]));
    for (kind, most) in [(1, 100), (4, 1)] {
        check(&many(most, |number| node(kind, number))).unwrap();
        assert_eq!(refusal(check(&many(most + 1, |number| node(kind, number)))), ["30032"]);
    }
}

#[test]
fn a_command_has_8000_characters_in_its_longest_translations() {
    // The command and its two options have 3 characters each, and the choices have 7950.
    let choice = |_| json!({ "name": text(100), "value": text(59) });
    let mut options = json!([node(3, 0), node(3, 1)]);
    (options[0]["choices"], options[1]["choices"]) = (many(25, choice), many(25, choice));
    let rules = Rules(json!([with_options(node(1, 0), options)]), check);
    let translated = |length| json!({ "ja": text(40), "ru": text(length) });
    rules.limit_at("0.description_localizations", translated(42), translated(43), "0");
}
