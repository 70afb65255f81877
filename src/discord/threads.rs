//! Taking a challenge from a busy channel to a thread of its own.

use std::time::Duration;

use serenity::{
    builder::CreateThread,
    http::{LightMethod, Route},
    model::channel::ChannelType,
};

use super::{answer::Response, interaction::Exchange, message::Payload, rest::Call};
use crate::{
    chat::{self, Command, Origin, PlaceProblem},
    model::{PlayerId, Room, RoomId},
    rules::Terms,
};

const TIMEOUT: Duration = Duration::from_secs(10);

impl Exchange {
    pub(super) async fn move_to_thread(&self, opponent: Option<PlayerId>, terms: Terms) {
        let (bot, origin, voice) = (&self.bot, self.origin, self.voice());
        let pass = bot.repeats.enter(&origin, "/thread").await;
        let (Some(_), Some(pass)) = (bot.answer(&self.token, Response::Updating).await, pass)
        else {
            return;
        };
        let screen = match self.create_thread().await {
            Some(id) => {
                let origin = Origin {
                    room: Room { id, parent: Some(origin.room.id), ..origin.room },
                    threads: false,
                    ..origin
                };
                // Nothing has claimed the invitation, so it is posted in the thread.
                match chat::run(&bot.app, origin, Command::Challenge { opponent, terms }).await {
                    Ok(_) => voice.moved_to(id),
                    refused => voice.outcome(&refused),
                }
            }
            None => voice.outcome(&Err(PlaceProblem::NoThread.into())),
        };
        self.finish(&Payload::of(&screen)).await;
        pass.answered_by(None);
    }

    /// It is tried once, because a second try after a lost reply would make a second thread.
    async fn create_thread(&self) -> Option<RoomId> {
        if !self.origin.threads {
            return None;
        }
        let thread =
            CreateThread::new(self.voice().word("thread-name")).kind(ChannelType::PublicThread);
        let route = Route::ChannelThreads { channel_id: self.origin.room.id.0.into() };
        let made =
            self.bot.rest.once(Call::send(LightMethod::Post, route, &thread).within(TIMEOUT));
        let made = made.await.inspect_err(|failure| tracing::warn!(%failure, "no thread was made"));
        made.ok()?.id().map(RoomId)
    }
}
