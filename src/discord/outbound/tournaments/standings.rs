//! Keeps the message with a tournament's standings up to date.

use std::{
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
    },
    time::Duration,
};

use serenity::http::Route;
use tokio::sync::watch;

use crate::{
    discord::{
        outbound::drops::DropReporter,
        render::{Payload, Renderer},
        rest::{ApiRequest, RequestError, RestClient, error_code},
    },
    service::{App, MessageId, tournaments::Tournament},
};

/// The shortest time between two edits. Faster changes share one edit, which leaves the channel's
/// rate limit to its games.
const EDIT_EVERY: Duration = Duration::from_secs(2);
const RETRY_REFUSAL_AFTER: Duration = Duration::from_secs(30);

pub struct StandingsMessage {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub renderer: Arc<Renderer>,
    pub drops: DropReporter,
}

impl StandingsMessage {
    /// Edits the message whenever its text changes or `force_edit` is set. `handled` gets each
    /// revision for which nothing is left to do. Returns once the tournament is closed.
    pub async fn keep_current(
        &self,
        mut latest: watch::Receiver<Arc<Tournament>>,
        force_edit: &AtomicBool,
        handled: watch::Sender<Option<u32>>,
    ) {
        let mut shown_json = None;
        loop {
            let tournament = Arc::clone(&latest.borrow_and_update());
            let payload = Payload::of(&self.renderer.standings(&tournament));
            let json = serde_json::to_string(&payload).ok();
            if force_edit.swap(false, Ordering::Relaxed) || json != shown_json {
                match self.edit_or_post(&tournament, payload).await {
                    Ok(()) => shown_json = json,
                    Err(error) => {
                        self.drops.report_in_room(
                            tournament.info.channel,
                            &error,
                            "a tournament's message",
                        );
                        if !tournament.is_over() {
                            let over = latest.wait_for(|tournament| tournament.is_over());
                            let _ = tokio::time::timeout(RETRY_REFUSAL_AFTER, over).await;
                            continue;
                        }
                    }
                }
                tokio::time::sleep(EDIT_EVERY).await;
            }
            handled.send_replace(Some(tournament.revision));
            if latest.changed().await.is_err() {
                return;
            }
        }
    }

    /// Edits the message, or posts it if there is none yet or it has been deleted.
    async fn edit_or_post(
        &self,
        tournament: &Tournament,
        payload: Payload,
    ) -> Result<(), RequestError> {
        let id = tournament.info.id;
        let channel = tournament.info.channel;
        if let Some(message) = tournament.message {
            let route = Route::ChannelMessage {
                channel_id: channel.0.into(),
                message_id: message.0.into(),
            };
            let edit = || ApiRequest::patch(route, &payload);
            match self.rest.send_with_retries(Duration::MAX, edit).await {
                Err(error) if error.code() == Some(error_code::UNKNOWN_MESSAGE) => {}
                edited => return edited.map(drop),
            }
        }
        // The nonce must differ for each replaced message. That message's id is shortened, because
        // a nonce has at most 25 characters.
        let replaced = tournament.message.map_or(0, |old| old.0.get() % 9_999_991);
        let payload = payload.with_nonce(format!("s{id}{replaced}"));
        let post = || ApiRequest::create_message(channel, &payload);
        match self.rest.send_with_retries(Duration::MAX, post).await?.id().map(MessageId) {
            Some(message) if self.app.tournaments.set_message(id, message).await.is_ok() => Ok(()),
            _ => Err(RequestError::Indeterminate("the message's id was not stored".into())),
        }
    }
}
