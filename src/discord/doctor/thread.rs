//! The thread in which the doctor works. Every message is posted through it, so that none pings
//! anyone and all can be deleted.

use std::{cell::RefCell, sync::Arc, time::Duration};

use serde_json::{Value, json};
use serenity::{
    builder::CreateAttachment,
    http::{LightMethod, Route},
};

use super::{
    channel::TestChannel,
    failure::{Failure, REPORT_IT},
    requests::{Checked, attempt, send, unexpected},
};
use crate::{
    chat::layout::Screen,
    discord::{
        outbound::find_threads,
        render::Payload,
        rest::{ApiRequest, RequestError, RestClient, error_code},
    },
    service::{MessageId, RoomId, UserId},
};

/// The body of a message or an edit, which pings nobody.
pub struct QuietMessage {
    pub body: Value,
    files: Vec<CreateAttachment>,
}

impl QuietMessage {
    pub fn new(payload: &Payload) -> Self {
        let mut body = json!(payload);
        body["allowed_mentions"] = json!(Payload::unchanged(&[]))["allowed_mentions"].take();
        Self { body, files: payload.files() }
    }
}

pub struct TestThread {
    pub id: RoomId,
    pub channel: TestChannel,
    pub rest: Arc<RestClient>,
    name: String,
    /// The messages that are still to be deleted, each with its room.
    posted: RefCell<Vec<(RoomId, MessageId)>>,
}

/// A nonce that no earlier run has used.
pub fn new_nonce() -> String {
    format!("doctor-{:x}", rand::random::<u64>())
}

impl TestThread {
    pub async fn create(
        rest: &Arc<RestClient>,
        channel: TestChannel,
        bot: UserId,
    ) -> Checked<Self> {
        let name = format!("numeron doctor {:04x}", rand::random::<u16>());
        let create = async {
            match rest.send_once(ApiRequest::create_thread(channel.id, name.clone())).await {
                Ok(body) => Ok(body.id().map(RoomId)),
                // The thread may exist although the response was lost.
                Err(error @ RequestError::Indeterminate(_)) => {
                    let found = find_threads(rest, channel.guild, channel.id, bot, &name).await;
                    found.unwrap_or_default().pop().map(Some).ok_or(error)
                }
                Err(error) => Err(error),
            }
        };
        let id = attempt(rest, "The thread was not created", create).await?;
        let id = id.ok_or_else(|| unexpected(rest, "The new thread has no id"))?;
        Ok(Self { id, channel, rest: Arc::clone(rest), name, posted: RefCell::default() })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub async fn find(&self, bot: UserId) -> Checked {
        let TestChannel { id, guild } = self.channel;
        let lookup = find_threads(&self.rest, guild, id, bot, &self.name);
        if !attempt(&self.rest, "The open threads were not listed", lookup)
            .await?
            .contains(&self.id)
        {
            return Err(unexpected(
                &self.rest,
                "The thread is not among the server's open threads",
            ));
        }
        Ok("it is found by its name, as a tournament's is after a crash".into())
    }

    /// Posts a new message in the thread, or in the DM channel `room`.
    pub async fn post_in(&self, room: RoomId, screen: &Screen) -> Checked<MessageId> {
        self.send(room, &QuietMessage::new(&Payload::of(screen).with_nonce(new_nonce()))).await
    }

    /// The message must have a nonce, since it may be retried.
    pub async fn send(&self, room: RoomId, message: &QuietMessage) -> Checked<MessageId> {
        let request =
            || ApiRequest::create_message(room, &message.body).with_files(message.files.clone());
        let id = send(&self.rest, "A message was not posted", request).await?.id();
        let id = MessageId(id.ok_or_else(|| unexpected(&self.rest, "A new message has no id"))?);
        self.delete_later(room, id);
        Ok(id)
    }

    pub async fn edit(&self, id: MessageId, message: &QuietMessage) -> Checked<()> {
        let route = message_route(self.id, id);
        let request = || ApiRequest::patch(route, &message.body).with_files(message.files.clone());
        send(&self.rest, "A message was not edited", request).await.map(drop)
    }

    /// Posts the first message. Returns what the response's headers say of the rate limit.
    pub async fn introduce(&self) -> Checked<Option<(u32, Duration)>> {
        let text = "`numeron doctor` is trying the bot's messages here. They are samples, and it \
                    deletes them again.";
        self.post_in(self.id, &Screen::of(text)).await?;
        Ok(self.rest.take_exchanges().pop().and_then(|exchange| exchange.rate_limit))
    }

    pub async fn send_twice(&self) -> Checked {
        let screen = Screen::of("This message is sent twice, and should appear once.");
        let message = QuietMessage::new(&Payload::of(&screen).with_nonce(new_nonce()));
        if self.send(self.id, &message).await? != self.send(self.id, &message).await? {
            return Err(unexpected(
                &self.rest,
                "A message that was sent twice with one nonce appeared twice",
            ));
        }
        Ok("a message that is sent twice appears once".into())
    }

    pub fn delete_later(&self, room: RoomId, id: MessageId) {
        let mut posted = self.posted.borrow_mut();
        if !posted.contains(&(room, id)) {
            posted.push((room, id));
        }
    }

    /// Tries once to delete a message of the thread. If that fails, [`Self::delete_messages`] tries
    /// again and reports it.
    pub async fn discard(&self, id: MessageId) {
        let request = ApiRequest::new(LightMethod::Delete, message_route(self.id, id));
        if attempt(&self.rest, "A message was not deleted", self.rest.send_once(request))
            .await
            .is_ok()
        {
            self.posted.borrow_mut().retain(|&(_, other)| other != id);
        }
    }

    /// Deletes all that is left. A failure ends the work, unless it is Discord's refusal of that one
    /// message.
    pub async fn delete_messages(&self) -> Checked {
        let posted = self.posted.take();
        let (mut left, mut first_failure) = (posted.len(), None);
        for (room, id) in posted {
            let request = || ApiRequest::new(LightMethod::Delete, message_route(room, id));
            match send(&self.rest, "A message was not deleted", request).await {
                Err(failure) if failure.code != Some(error_code::UNKNOWN_MESSAGE) => {
                    let is_refusal = failure.code.is_some();
                    first_failure.get_or_insert(failure);
                    if !is_refusal {
                        break;
                    }
                }
                _ => left -= 1,
            }
        }
        let Some(mut failure) = first_failure else {
            return Ok("every message that the doctor posted is deleted".into());
        };
        failure.problem = format!("{left} of the doctor's messages were not deleted");
        Err(failure)
    }

    pub async fn archive(&self) -> Checked {
        let request = || ApiRequest::archive_thread(self.id);
        let body = send(&self.rest, "The thread was not archived", request).await?;
        if body.parse::<Value>().is_none_or(|thread| thread["thread_metadata"]["archived"] != true)
        {
            return Err(unexpected(&self.rest, "Discord does not show the thread as archived"));
        }
        Ok("it is archived".into())
    }

    /// This needs Manage Threads, even for the thread's creator.
    pub async fn delete(&self) -> Checked {
        let route = Route::Channel { channel_id: self.id.0.into() };
        let request = || ApiRequest::new(LightMethod::Delete, route);
        match send(&self.rest, "The thread was not deleted", request).await {
            Err(failure) if failure.code != Some(error_code::UNKNOWN_CHANNEL) => Err(failure),
            _ => Ok("it is deleted".into()),
        }
    }
}

/// Describes the result of [`TestThread::introduce`].
pub fn rate_limit(stated: Option<(u32, Duration)>) -> Checked {
    let Some((left, refill)) = stated else {
        let problem =
            "A posted message's response has no X-RateLimit-Remaining and X-RateLimit-Reset-After";
        let mut failure = Failure::new(problem, REPORT_IT)
            .caused_by("if DISCORD_API_URL names a proxy, that may drop them");
        failure.route = Some("POST /channels/{id}/messages".into());
        return Err(failure);
    };
    Ok(format!("the headers are read (messages left: {left}; refilled in {refill:.1?})"))
}

fn message_route(room: RoomId, message: MessageId) -> Route<'static> {
    Route::ChannelMessage { channel_id: room.0.into(), message_id: message.0.into() }
}
