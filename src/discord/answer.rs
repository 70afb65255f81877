//! Answering an interaction: once, within three seconds, and by edits after that.

use std::time::Duration;

use secrecy::{ExposeSecret, SecretString};
use serde::Deserialize;
use serde_json::json;
use serenity::{
    builder::{CreateInteractionResponse, CreateModal},
    http::{LightMethod, Route},
    model::{channel::MessageFlags, id},
};

use super::{
    Bot,
    message::Payload,
    rest::{Body, Call, Failure, Identified},
};
use crate::id::MessageId;

const WINDOW: Duration = Duration::from_secs(3);
const EDIT_PATIENCE: Duration = Duration::from_secs(60);
const ALREADY_ANSWERED: u32 = 40060;

pub struct Answerer {
    pub id: id::InteractionId,
    pub token: SecretString,
}

pub enum Answer {
    Message(Payload),
    /// Replaces the message whose control was used.
    Update(Payload),
    /// A private placeholder, to be edited.
    Thinking,
    /// The message whose control was used is to be edited.
    Updating,
    Form(CreateModal),
}

/// An answer that Discord has taken.
pub struct Answered(Option<MessageId>);

#[derive(Deserialize)]
struct Callback {
    resource: Resource,
}

#[derive(Deserialize)]
struct Resource {
    message: Identified<id::MessageId>,
}

impl Bot {
    /// `None` if the user is left without this answer.
    pub(super) async fn answer(&self, to: &Answerer, answer: Answer) -> Option<Answered> {
        let body = match answer {
            Answer::Message(payload) => json!({ "type": 4, "data": payload }),
            Answer::Thinking => json!({ "type": 5, "data": { "flags": MessageFlags::EPHEMERAL } }),
            Answer::Updating => json!({ "type": 6 }),
            Answer::Update(payload) => json!({ "type": 7, "data": payload }),
            Answer::Form(modal) => json!(CreateInteractionResponse::Modal(modal)),
        };
        let token = to.token.expose_secret();
        let route = Route::InteractionResponse { interaction_id: to.id, token };
        let call = || Call::send(LightMethod::Post, route, &body).within(WINDOW);
        match self.rest.persist(WINDOW * 2 / 3, call).await {
            Ok(body) => {
                let made = body.parse::<Callback>().map(|callback| callback.resource.message.id);
                Some(Answered(made.map(|id| MessageId(id.into()))))
            }
            // An earlier try arrived, and its reply was lost.
            Err(failure) if failure.code() == Some(ALREADY_ANSWERED) => Some(Answered(None)),
            Err(failure) => {
                tracing::warn!(%failure, "an interaction was not answered");
                let unsure = matches!(failure, Failure::Unsure(_));
                let found = if unsure { self.find_answer(to).await } else { None };
                found.map(|message| Answered(Some(message)))
            }
        }
    }

    /// The message that an answer made. Discord is asked if it did not say so at the time.
    pub(super) async fn message_of(&self, to: &Answerer, answered: Answered) -> Option<MessageId> {
        match answered.0 {
            Some(message) => Some(message),
            None => self.find_answer(to).await,
        }
    }

    pub(super) async fn edit_answer(
        &self,
        token: &SecretString,
        payload: &Payload,
    ) -> Result<Body, Failure> {
        let route = self.original(token);
        let call = || Call::send(LightMethod::Patch, route, payload).with_file(payload.file());
        self.rest.persist(EDIT_PATIENCE, call).await
    }

    async fn find_answer(&self, to: &Answerer) -> Option<MessageId> {
        let found = self.rest.once(Call::get(self.original(&to.token)).within(WINDOW)).await;
        found.ok()?.id::<id::MessageId>().map(|id| MessageId(id.into()))
    }

    fn original<'a>(&self, token: &'a SecretString) -> Route<'a> {
        let (application_id, token) = (self.me.application, token.expose_secret());
        Route::WebhookOriginalInteractionResponse { application_id, token }
    }
}
