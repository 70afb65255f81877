//! The one response to an interaction.

use serde_json::Value;

use super::{
    Refused, Upload, field, form,
    message::{self, EPHEMERAL, Purpose},
};

pub const MESSAGE: u64 = 4;
pub const DEFERRED_MESSAGE: u64 = 5;
pub const DEFERRED_UPDATE: u64 = 6;
pub const UPDATE: u64 = 7;
pub const MODAL: u64 = 9;
pub const LAUNCH_ACTIVITY: u64 = 12;

/// What decides which responses an interaction may get.
#[derive(Clone, Copy, Default)]
pub struct Trigger<'a> {
    /// The body of the message whose control was used. A slash command has none.
    pub source: Option<&'a Value>,
    pub submits_form: bool,
}

pub fn check(body: &Value, uploads: &[Upload], trigger: Trigger) -> Result<(), Refused> {
    let kind = body["type"].as_u64();
    let purpose = match kind {
        Some(MESSAGE) => Some(Purpose::Answer),
        Some(UPDATE) => trigger.source.map(Purpose::Edit),
        _ => None,
    };
    field::check(body, |response| {
        let data = response.get("data");
        match (kind, purpose) {
            (_, Some(purpose)) => message::check_fields(&data, uploads, purpose),
            (Some(DEFERRED_MESSAGE), _) => data.get("flags").flags(EPHEMERAL),
            (Some(DEFERRED_UPDATE), _) if trigger.source.is_some() => {}
            (Some(MODAL), _) if !trigger.submits_form => form::check_fields(&data),
            (Some(LAUNCH_ACTIVITY), _) => {}
            _ => response.get("type").refuse("INVALID", "Is no response to this interaction."),
        }
    })?;
    purpose.map_or(Ok(()), |purpose| message::check_whole(&body["data"], uploads, purpose))
}
