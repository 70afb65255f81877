//! A message, whether it is posted, edited, or sent for an interaction.

use serde_json::Value;

use super::{
    Refused, Upload, attachments, components, embeds,
    field::{self, Field, is_set, trimmed_length},
};

const SUPPRESS_EMBEDS: u64 = 1 << 2;
pub(super) const EPHEMERAL: u64 = 1 << 6;
const SUPPRESS_NOTIFICATIONS: u64 = 1 << 12;

#[derive(Clone, Copy)]
pub enum Purpose<'a> {
    /// A new message in a channel.
    Post,
    /// An interaction's answer or follow-up.
    Answer,
    /// An edit of the message that has this body so far.
    Edit(&'a Value),
}

pub fn check(body: &Value, uploads: &[Upload], purpose: Purpose) -> Result<(), Refused> {
    field::check(body, |message| check_fields(message, uploads, purpose))?;
    check_whole(body, uploads, purpose)
}

pub(super) fn check_fields(message: &Field, uploads: &[Upload], purpose: Purpose) {
    message.required().object();
    message.get("content").text(0..=2000);
    message.get("flags").flags(match purpose {
        Purpose::Post => SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS,
        Purpose::Answer => SUPPRESS_EMBEDS | SUPPRESS_NOTIFICATIONS | EPHEMERAL,
        // Discord ignores a change of any other flag, so the sender would not get what it meant.
        Purpose::Edit(old) => SUPPRESS_EMBEDS | old["flags"].as_u64().unwrap_or(0),
    });
    let nonce = message.get("nonce");
    if !nonce.value.is_i64() {
        nonce.text(0..=25);
    }
    message.get("enforce_nonce").boolean();
    check_mentions(&message.get("allowed_mentions"));
    embeds::check(&message.get("embeds"));
    components::check_rows(&message.get("components"));
    attachments::check(message, uploads, outcome(message.value, "attachments", purpose));
}

/// Applies the rules that have an error code of their own.
pub(super) fn check_whole(
    body: &Value,
    uploads: &[Upload],
    purpose: Purpose,
) -> Result<(), Refused> {
    attachments::check_sizes(uploads)?;
    let has = |name| is_set(outcome(body, name, purpose));
    let shows_something = trimmed_length(outcome(body, "content", purpose)) > 0
        || !uploads.is_empty()
        || ["embeds", "components", "attachments"].into_iter().any(has);
    if shows_something { Ok(()) } else { Err(Refused::EmptyMessage) }
}

/// The field as the message will have it. An edit keeps the fields that it leaves out.
fn outcome<'a>(body: &'a Value, name: &str, purpose: Purpose<'a>) -> &'a Value {
    match purpose {
        Purpose::Edit(old) if body.get(name).is_none() => &old[name],
        _ => &body[name],
    }
}

fn check_mentions(mentions: &Field) {
    mentions.object();
    let parse = mentions.get("parse");
    parse.distinct();
    for kind in parse.items() {
        kind.one_of(&["users", "roles", "everyone"]);
    }
    for kind in ["users", "roles"] {
        let ids = mentions.get(kind);
        ids.count(0..=100);
        ids.distinct();
        ids.items().for_each(|id| id.snowflake());
        if parse.items().any(|parsed| *parsed.value == kind) {
            ids.forbidden();
        }
    }
}
