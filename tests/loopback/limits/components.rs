//! The rows of buttons and menus under a message. Forms have the same menus.

use super::field::{Field, is_set, list};

const ACTION_ROW: u64 = 1;
const BUTTON: u64 = 2;
const STRING_SELECT: u64 = 3;
/// The menus of strings, users, roles, users and roles, and channels.
pub const MENUS: [u64; 5] = [STRING_SELECT, 5, 6, 7, 8];
const LINK_STYLE: i64 = 5;

/// The `custom_id`s that a message or a form has had so far.
#[derive(Default)]
pub struct CustomIds(Vec<String>);

impl CustomIds {
    pub fn check(&mut self, component: &Field) {
        let field = component.get("custom_id");
        field.required().text(1..=100);
        let Some(id) = field.value.as_str() else { return };
        if self.0.iter().any(|earlier| earlier == id) {
            field.refuse("COMPONENT_CUSTOM_ID_DUPLICATED", "Must be unique.");
        }
        self.0.push(id.into());
    }
}

pub fn check_rows(rows: &Field) {
    let mut ids = CustomIds::default();
    rows.count(0..=5);
    for row in rows.items() {
        row.get("type").required().one_of(&[ACTION_ROW]);
        let controls = row.get("components");
        controls.required().count(1..=5);
        for control in controls.items() {
            match control.value["type"].as_u64() {
                Some(BUTTON) => check_button(&control, &mut ids),
                Some(kind) if MENUS.contains(&kind) => {
                    control.require(list(controls.value).len() == 1, "A menu needs a whole row.");
                    check_menu(&control, &mut ids);
                }
                _ => control.get("type").refuse("INVALID", "Must be a button or a menu."),
            }
        }
    }
}

fn check_button(button: &Field, ids: &mut CustomIds) {
    button.get("style").required().integer(1..=LINK_STYLE);
    button.get("sku_id").forbidden();
    if is_set(&button.value["emoji"]) {
        button.get("label").text(0..=80);
    } else {
        button.get("label").required().text(1..=80);
    }
    if button.value["style"] == LINK_STYLE {
        button.get("url").required().text(1..=512);
        button.get("custom_id").forbidden();
    } else {
        ids.check(button);
        button.get("url").forbidden();
    }
}

pub fn check_menu(menu: &Field, ids: &mut CustomIds) {
    ids.check(menu);
    menu.get("placeholder").text(0..=150);
    let (min_values, max_values) = (menu.get("min_values"), menu.get("max_values"));
    min_values.integer(0..=25);
    max_values.integer(1..=25);
    let [least, most] =
        [min_values, max_values].map(|bound| bound.value.as_u64().unwrap_or(1) as usize);
    min_values.require(least <= most, "Must not exceed max_values.");

    let (options, defaults) = (menu.get("options"), menu.get("default_values"));
    if menu.value["type"] == STRING_SELECT {
        defaults.forbidden();
        check_options(&options, most);
    } else if is_set(defaults.value) {
        defaults.count(least..=most);
        for default in defaults.items() {
            default.get("id").required().snowflake();
            default.get("type").required().one_of(&["user", "role", "channel"]);
        }
    }
}

fn check_options(options: &Field, most_picks: usize) {
    options.required().count(most_picks.clamp(1, 25)..=25);
    options.distinct_by("value");
    for option in options.items() {
        option.get("label").required().text(1..=100);
        option.get("value").required().text(1..=100);
        option.get("description").text(0..=100);
    }
    let chosen = options.items().filter(|option| option.value["default"] == true).count();
    options.require(chosen <= most_picks, "Has more defaults than max_values.");
}
