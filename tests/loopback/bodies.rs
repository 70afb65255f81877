//! Holds each request's body to the limits of its route.

use axum::{
    Json,
    http::StatusCode,
    response::{IntoResponse, Response},
};
use serde_json::Value;

use super::{
    World,
    limits::{
        Upload, channel, commands,
        message::{self, Purpose},
        response::{self, Trigger},
    },
};

impl World {
    /// Returns Discord's refusal of the body, if it has one, and records that as a violation. A
    /// request about an unknown message or interaction is left for its route to refuse.
    pub(super) fn refuse_body(
        &mut self,
        route: &str,
        body: &Value,
        uploads: &[Upload],
    ) -> Option<Response> {
        let id = |text: &str| text.trim_start_matches("token-").parse::<u64>().ok();
        let check_message = |purpose| message::check(body, uploads, purpose);
        let words = Vec::from_iter(route.split([' ', '/']).filter(|word| !word.is_empty()));
        let checked = match words[..] {
            ["POST", "channels", _, "messages"] => check_message(Purpose::Post),
            ["POST", "webhooks", _, _] => check_message(Purpose::Answer),
            ["PATCH", "channels", channel, "messages", message] => {
                check_message(Purpose::Edit(self.body_of(id(channel)?, id(message)?)?))
            }
            ["PATCH", "webhooks", _, token, "messages", message] => {
                let interaction = self.interactions.get(&id(token)?)?;
                let message = id(message).or(interaction.message)?;
                check_message(Purpose::Edit(self.body_of(interaction.channel, message)?))
            }
            ["POST", "interactions", interaction, _, "callback"] => {
                let interaction = self.interactions.get(&id(interaction)?)?;
                // A test may press a button of a message that this channel does not hold.
                let source = interaction.source.map(|source| {
                    self.body_of(interaction.channel, source).unwrap_or(&Value::Null)
                });
                let trigger = Trigger { source, submits_form: interaction.submits_form };
                response::check(body, uploads, trigger)
            }
            ["POST", "channels", _, "threads"] => channel::check_new_thread(body),
            ["PATCH", "channels", _] => channel::check_thread_edit(body),
            ["POST", "users", "@me", "channels"] => channel::check_new_dm(body),
            ["PUT", "applications", _, "commands"] => commands::check(body),
            _ => Ok(()),
        };
        let refused = checked.err()?;
        self.violations.push(format!("{route} is refused: {}", refused.body()));
        let status = StatusCode::from_u16(refused.status()).unwrap();
        Some((status, Json(refused.body())).into_response())
    }

    fn body_of(&self, channel: u64, id: u64) -> Option<&Value> {
        let message = self.messages_in(channel).iter().rfind(|message| message.id == id)?;
        Some(&message.body)
    }
}
