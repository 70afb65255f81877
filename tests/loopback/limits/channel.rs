//! The creation of a thread or a DM channel, and the edit of a thread.

use serde_json::Value;

use super::{
    Refused,
    field::{self, Field},
};

/// The types of an announcement thread, a public thread and a private thread.
const THREAD_TYPES: [u64; 3] = [10, 11, 12];
const ARCHIVE_MINUTES: [u64; 4] = [60, 1440, 4320, 10080];

pub fn check_new_thread(body: &Value) -> Result<(), Refused> {
    field::check(body, |thread| {
        thread.get("name").required();
        thread.get("type").one_of(&THREAD_TYPES);
        check_settings(thread);
    })
}

pub fn check_thread_edit(body: &Value) -> Result<(), Refused> {
    field::check(body, |thread| {
        thread.required().object();
        thread.get("archived").boolean();
        thread.get("locked").boolean();
        check_settings(thread);
    })
}

pub fn check_new_dm(body: &Value) -> Result<(), Refused> {
    field::check(body, |channel| channel.get("recipient_id").required().snowflake())
}

fn check_settings(thread: &Field) {
    thread.get("name").trimmed_text(1..=100);
    thread.get("auto_archive_duration").one_of(&ARCHIVE_MINUTES);
    thread.get("rate_limit_per_user").integer(0..=21_600);
}
