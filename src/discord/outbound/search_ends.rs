//! Tells a player privately how their search for an opponent has ended.
//!
//! After a quick search, that is tried once, with the token of the command that began it: a game
//! announces itself, and the answer has said when the search ends. A search with the day clock outlives
//! its token, so it gets a DM.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::sleep;

use super::{dm_sender::OutgoingDm, drops::DropReporter, responder::Responder};
use crate::{
    discord::{
        render::{Payload, Renderer},
        rest::{Priority, RequestError},
    },
    service::{
        App, Refusal,
        queue::{EndedSearch, SearchEnd},
    },
};

/// The pause after a DM that had to open its channel. It leaves most of the channels that Discord
/// lets a bot open to games.
const PAUSE_AFTER_OPENING: Duration = Duration::from_secs(3);

pub struct SearchEndSender {
    pub app: Arc<App>,
    pub responder: Responder,
    pub renderer: Arc<Renderer>,
    pub drops: DropReporter,
}

impl SearchEndSender {
    /// Never returns. Only one partition runs this.
    pub async fn run(self: Arc<Self>) {
        // A DM may wait for minutes, which must not hold up the answers.
        tokio::join!(
            self.app.every_heartbeat(|| self.answer_quick_searches()),
            self.app.every_heartbeat(|| self.send_next_dm()),
        );
    }

    /// The DM goes out at the lowest priority, so that no game's message waits for it. If Discord
    /// refuses it, the player is not told in a channel instead, where everyone would read it.
    async fn send_next_dm(&self) -> Result<(), Refusal> {
        let Some(owed) = self.app.queue.next_owed_dm().await? else { return Ok(()) };
        let has_channel = self.app.direct_channels.get(owed.player).await?.is_some();
        let language = self.app.profiles.language_of(owed.player).await.unwrap_or_default();
        let screen = self.renderer.search_dm(language, owed);
        let dm = OutgoingDm {
            to: owed.player,
            nonce: format!("s{:x}", owed.search.0),
            priority: Priority::Idle,
            render: &|| Some(screen.clone()),
        };
        match dm.send(&self.app, &self.responder.rest).await {
            Ok(_) => {}
            // The bot is stopping, and the DM stays owed.
            Err(RequestError::TokenRevoked) => return Ok(()),
            Err(error) => self.drops.report(&error, "the end of a search"),
        }
        self.app.queue.mark_told(owed.player, owed.search).await?;
        if !has_channel {
            sleep(PAUSE_AFTER_OPENING).await;
        }
        Ok(())
    }

    async fn answer_quick_searches(&self) -> Result<(), Refusal> {
        let ended = self.app.queue.take_ended().await?;
        join_all(ended.iter().map(|search| self.tell(search))).await;
        Ok(())
    }

    /// A match only edits the answer. Any other end is a new message, since a game of practice may
    /// have pushed the answer out of sight.
    async fn tell(&self, search: &EndedSearch) {
        let language = self.app.profiles.language_of(search.player).await.unwrap_or_default();
        let payload = Payload::of(&self.renderer.search_end(language, search));
        let token = &search.reply_token;
        let sent = match search.end {
            SearchEnd::Matched(_) => self.responder.edit_answer_once(token, &payload).await,
            _ => self.responder.follow_up_privately(token, payload).await,
        };
        if let Err(error) = sent {
            tracing::debug!(%error, "the end of a search was not told");
        }
    }
}
