//! A form, which Discord calls a modal.

use serde_json::Value;

use super::{
    Refused,
    components::{CustomIds, MENUS, check_menu},
    field::{self, Field},
};

const TEXT_INPUT: u64 = 4;
const TEXT_DISPLAY: u64 = 10;
const LABEL: u64 = 18;

pub fn check(body: &Value) -> Result<(), Refused> {
    field::check(body, check_fields)
}

pub(super) fn check_fields(form: &Field) {
    form.get("custom_id").required().text(1..=100);
    form.get("title").required().text(1..=45);
    let (parts, mut ids) = (form.get("components"), CustomIds::default());
    parts.required().count(1..=5);
    for part in parts.items() {
        match part.value["type"].as_u64() {
            Some(TEXT_DISPLAY) => part.get("content").required().text(1..=4000),
            Some(LABEL) => {
                part.get("label").required().text(1..=45);
                part.get("description").text(1..=100);
                check_input(&part.get("component"), &mut ids);
            }
            _ => part.get("type").refuse("INVALID", "Must be a label or a text display."),
        }
    }
}

fn check_input(input: &Field, ids: &mut CustomIds) {
    input.get("disabled").forbidden();
    match input.value["type"].as_u64() {
        Some(TEXT_INPUT) => check_text_input(input, ids),
        Some(kind) if MENUS.contains(&kind) => {
            check_menu(input, ids);
            let (min_values, is_optional) =
                (input.get("min_values"), input.value["required"] == false);
            min_values
                .require(is_optional || *min_values.value != 0, "A required menu needs a pick.");
        }
        _ => input.get("type").refuse("INVALID", "Must be a text input or a menu."),
    }
}

fn check_text_input(input: &Field, ids: &mut CustomIds) {
    ids.check(input);
    input.get("style").required().integer(1..=2);
    input.get("min_length").integer(0..=4000);
    input.get("max_length").integer(1..=4000);
    input.get("value").text(0..=4000);
    input.get("placeholder").text(0..=100);
}
