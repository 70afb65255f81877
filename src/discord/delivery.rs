//! Telling one notice, for as long as it takes, unless Discord's answer is final.

use std::{sync::Arc, time::Duration};

use serde_json::json;
use serenity::{
    http::{LightMethod, Route},
    model::id,
};

use super::{
    Bot,
    boards::Shown,
    message::Payload,
    rest::{Call, Failure},
};
use crate::{
    app::{Dispatch, Gone, Notice, Subject},
    id::{ChannelId, EventId, MessageId, UserId},
    present::Screen,
    store::Topic,
};

const UNKNOWN_CHANNEL: u32 = 10003;
/// After this, a request for a secret or a reply to a DM is of no use.
const DM_PATIENCE: Duration = Duration::from_secs(600);

impl Bot {
    pub(super) async fn tell(self: &Arc<Self>, dispatch: Dispatch) {
        let Dispatch { notice, claimed, superseded } = dispatch;
        let receipt = match claimed {
            Some(claimed) => claimed.await.ok(),
            None => None,
        };
        let table = &notice.table;
        let screen = self.voice(table.language).notice(&notice);
        let shown = match (receipt, notice.subject) {
            (Some(receipt), _) => Some(Shown::answer(receipt, screen.ping)),
            (None, Subject::Owed(id, topic)) => {
                let late = || superseded || self.boards.is_overtaken(table);
                let payload = || {
                    let payload = match topic {
                        _ if !late() => Payload::of(&screen),
                        Topic::Progress => {
                            Payload::of(&self.voice(table.language).late_notice(&notice))
                        }
                        // A warning is of no use once the player has moved.
                        _ => return None,
                    };
                    Some(payload.once(id.to_string()))
                };
                let posted = self.post(table.venue.channel, Duration::MAX, payload).await;
                match posted {
                    Ok(message) => {
                        message.map(|it| Shown::message(it, screen.ping.filter(|_| !late())))
                    }
                    Err(Failure::Revoked) => return,
                    Err(failure) => {
                        self.dropped(&failure, "a channel's message");
                        if failure.code() == Some(UNKNOWN_CHANNEL) {
                            self.app.vanish(Gone::Channel(table.venue.channel));
                        }
                        None
                    }
                }
            }
            (None, Subject::Board) => return,
            (None, Subject::Closed) if table.scene.format.daily().is_some() => None,
            (None, Subject::Closed) => return self.boards.forget(table.id),
        };
        if !matches!(notice.subject, Subject::Owed(_, Topic::Warning)) {
            self.replace_board(table, shown.filter(|_| !screen.rows.is_empty()));
        }
        self.clear(&notice);
    }

    pub(super) async fn ask_for_secret(&self, user: UserId, notice: &Notice) {
        let Subject::Owed(id, _) = notice.subject else { return };
        let language = self.app.language_of(user).await.unwrap_or(notice.table.language);
        let payload = Payload::of(&self.voice(language).notice(notice)).once(id.to_string());
        let recipient = json!({ "recipient_id": user.to_string() });
        let open = || Call::send(LightMethod::Post, Route::UserMeDmChannels, &recipient);
        let asked = async {
            let channel = self.rest.persist(DM_PATIENCE, open).await?.id::<id::ChannelId>();
            let channel =
                channel.ok_or_else(|| Failure::Unsure("no DM channel was named".into()))?;
            self.post(ChannelId(channel.into()), DM_PATIENCE, || Some(payload.clone())).await
        };
        match asked.await {
            Ok(_) => {}
            Err(Failure::Revoked) => return,
            Err(failure) => self.dropped(&failure, "a request for a secret"),
        }
        self.clear(notice);
    }

    pub(super) async fn reply_to_dm(&self, channel: ChannelId, event: EventId, screen: &Screen) {
        let payload = Payload::of(screen).once(format!("r{event}"));
        if let Err(failure) = self.post(channel, DM_PATIENCE, || Some(payload.clone())).await {
            self.dropped(&failure, "a reply to a DM");
        }
    }

    async fn post(
        &self,
        channel: ChannelId,
        patience: Duration,
        payload: impl Fn() -> Option<Payload>,
    ) -> Result<Option<MessageId>, Failure> {
        let route = Route::ChannelMessages { channel_id: channel.0.into() };
        let call = || Some(Call::send(LightMethod::Post, route, &payload()?));
        let body = self.rest.persist_while_wanted(patience, call).await?;
        Ok(body.id::<id::MessageId>().map(|id| MessageId(id.into())))
    }

    fn clear(&self, notice: &Notice) {
        if let Subject::Owed(id, _) = notice.subject {
            self.app.told(id);
        }
    }

    fn dropped(&self, failure: &Failure, what: &str) {
        self.metrics.dropped();
        tracing::info!(%failure, "{what} was dropped");
    }
}
