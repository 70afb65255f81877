//! Sends announcements: a server's news that is about no one game, such as a tournament's podium or
//! a new champion.

use std::{sync::Arc, time::Duration};

use tokio_util::sync::CancellationToken;

use super::{
    drops::DropReporter,
    queues::{QueueKey, SendQueues},
    roles::RoleAssigner,
};
use crate::{
    chat::layout::Screen,
    discord::{
        render::{Payload, Pictures, Renderer},
        rest::{ApiRequest, Priority, RequestError, RestClient},
    },
    service::{
        App, Refusal,
        commit::{Announcement, AnnouncementKind, Destination},
    },
};

const RETRY_AFTER: Duration = Duration::from_secs(5);

pub struct AnnouncementSender {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub renderer: Arc<Renderer>,
    pub pictures: Arc<Pictures>,
    pub queues: Arc<SendQueues>,
    pub roles: Arc<RoleAssigner>,
    pub drops: DropReporter,
    /// Cancelled when the partition begins to shut down.
    pub closing: CancellationToken,
}

impl AnnouncementSender {
    pub fn enqueue(self: &Arc<Self>, announcement: Announcement) {
        let key = QueueKey::of(Destination::Room(announcement.room));
        let sender = self.clone();
        self.queues.push(key, async move { Box::pin(sender.send(&announcement)).await });
    }

    /// Sends the announcement and removes it from the outbox. It stays there if the bot stops
    /// first.
    async fn send(&self, announcement: &Announcement) {
        loop {
            match self.try_send(announcement).await {
                Err(Refusal::Internal(_)) if self.closing.is_cancelled() => return,
                Err(Refusal::Internal(_)) => tokio::time::sleep(RETRY_AFTER).await,
                Ok(Err(RequestError::TokenRevoked)) => return,
                Ok(Err(error)) => {
                    break self.drops.report_in_room(announcement.room, &error, "an announcement");
                }
                // Any other refusal means that the announcement's subject has been erased.
                Ok(Ok(())) | Err(_) => break,
            }
        }
        self.app.outbox.mark_announced(announcement.id);
    }

    /// The outer error comes from the app, and the inner error from Discord.
    async fn try_send(
        &self,
        announcement: &Announcement,
    ) -> Result<Result<(), RequestError>, Refusal> {
        if let AnnouncementKind::ChampionRole(title) = announcement.kind {
            return self.roles.pass_to_winners(announcement.guild, title).await.map(Ok);
        } else if let AnnouncementKind::CorrectedRole(title) = announcement.kind {
            return self.roles.follow_correction(announcement.guild, title).await.map(Ok);
        }
        if !self.app.tournaments.admit_announcement(announcement).await? {
            return Ok(Ok(()));
        }
        Ok(match self.renderer.announcement(&self.app, announcement).await? {
            Some(screen) => self.post(announcement, &screen).await,
            None => Ok(()),
        })
    }

    /// If Discord refuses the message with its picture, the message is posted without.
    async fn post(&self, announcement: &Announcement, screen: &Screen) -> Result<(), RequestError> {
        let plain = Payload::of(screen).with_nonce(announcement.id.to_string());
        let post = async |payload: &Payload| {
            let request = || {
                ApiRequest::create_message(announcement.room, payload).with_files(payload.files())
            };
            self.rest.send_with_retries(Duration::MAX, request).await.map(drop)
        };
        if let Some(picture) = &screen.picture {
            let file = self.pictures.draw(picture, "podium.png", Priority::Ordinary).await;
            if post(&plain.clone().with_attachment(file)).await.is_ok() {
                return Ok(());
            }
        }
        post(&plain).await
    }
}
