//! The slash commands are within Discord's limits in every locale.

use serde_json::json;

use super::{discord_limits::commands, problems::Problems};
use crate::discord::{
    samples::text::{items, words},
    setup::all_commands,
};

#[test]
fn every_command_in_every_locale_is_within_the_limits() {
    let mut problems = Problems::default();
    for command in items(&json!(all_commands(true))) {
        problems.subject = format!("/{}", words(&command["name"]));
        problems.accepted(&json!([command]), commands::check);
    }
    problems.assert_none();
}
