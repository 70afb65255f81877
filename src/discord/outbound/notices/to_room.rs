//! Sends a notice to its game's room: as a channel message where the bot can post, and as a
//! follow-up to an interaction where it cannot.

use std::{sync::Arc, time::Duration};

use jiff::{SignedDuration, Timestamp};
use reqwest::StatusCode;
use tokio_util::sync::CancellationToken;

use super::delivery::{Delivery, PlacedNotice};
use crate::{
    chat::layout::Screen,
    discord::{
        outbound::{
            dm_sender::DM_RETRY_FOR,
            drops::DropReporter,
            queues::SendQueues,
            responder::Responder,
            tokens::{TOKEN_LIFETIME, TokenPool},
        },
        reachability::ReachabilityTracker,
        render::{Payload, Renderer},
        rest::{ApiRequest, Backoff, Priority, RequestError, RestClient, error_code},
        storage::ReplyToken,
    },
    rules::Stage,
    service::{
        App, MessageId, PostingMode, RoomKind,
        commit::{DeliveryRecord, Topic},
        games::ChatPlace,
        servers::RemovedPlace,
    },
};

/// How long a notice waits for someone's next interaction in a room where the bot cannot post.
const HELD_FOR: SignedDuration = SignedDuration::from_hours(30 * 24);
/// As [`HELD_FOR`], for a duel that is played apart, whose notice then goes by DM. If it waited
/// for good, a player could avoid any loss by staying silent, and one who plays on by DM would get no result.
const HELD_APART_FOR: SignedDuration = SignedDuration::from_mins(1);

pub struct RoomNotices {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub responder: Responder,
    pub renderer: Arc<Renderer>,
    pub queues: Arc<SendQueues>,
    pub tokens: Arc<TokenPool>,
    pub reachability: Arc<ReachabilityTracker>,
    pub drops: DropReporter,
    /// Cancelled when the partition begins to shut down.
    pub closing: CancellationToken,
}

impl RoomNotices {
    pub async fn send(&self, placed: &PlacedNotice) -> Delivery {
        match placed.place.room.posting_mode() {
            PostingMode::Answer if placed.game_view.is_apart() => {
                self.follow_up(placed, HELD_APART_FOR, Delivery::Redirected).await
            }
            PostingMode::Answer => self.hold(placed).await,
            _ => self.post(placed).await,
        }
    }

    /// Sends the notice to a room where the bot cannot post, whenever someone next uses the bot there.
    pub async fn hold(&self, placed: &PlacedNotice) -> Delivery {
        self.follow_up(placed, HELD_FOR, Delivery::Dropped).await
    }

    /// Finds the answer that announced the notice just before the partition's previous holder
    /// stopped, if there was one.
    pub async fn find_earlier_answer(&self, placed: &PlacedNotice) -> Option<Delivery> {
        let PlacedNotice { notice, game_view, place, claim, .. } = placed;
        let DeliveryRecord { event, token: secret } = claim.clone()?;
        let answer = self.responder.find_answer(&secret, DM_RETRY_FOR).await;
        let answer = answer.filter(|answer| !answer.private)?;
        let expires = notice.since + TOKEN_LIFETIME;
        let token = ReplyToken { event, room: place.room.id, secret, expires, only_for: None };
        let screen = self.renderer.notice(*place, notice.topic, game_view).into();
        Some(Delivery::Sent { screen, message: answer.message, token: Some(token.into()) })
    }

    /// The notice as it should read at this moment. Returns `None` if it is no longer of use.
    fn render(&self, placed: &PlacedNotice) -> Option<Screen> {
        let PlacedNotice { notice, game_view, place, superseded, .. } = placed;
        match notice.topic {
            _ if !self.app.outbox.is_wanted(notice, game_view) => None,
            Topic::Progress if *superseded || self.queues.is_overtaken(place.room, game_view) => {
                Some(self.renderer.late_notice(*place, game_view))
            }
            topic => Some(self.renderer.notice(*place, topic, game_view)),
        }
    }

    async fn post(&self, placed: &PlacedNotice) -> Delivery {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        let priority =
            if game_view.state.format.is_duel() { Priority::Clocked } else { Priority::Ordinary };
        let mut backoff = Backoff::new(Duration::MAX);
        while self.app.outbox.is_wanted(notice, game_view) {
            // The notice is rendered after the wait for the rate limit, so that its countdown
            // starts when it is seen.
            let slot = self.rest.reserve_message(place.room.id, backoff.priority(priority)).await;
            let Some(screen) = self.render(placed) else { break };
            let payload = Payload::of(&screen).with_nonce(notice.id.to_string());
            let request = ApiRequest::create_message(place.room.id, &payload);
            let error = match self.rest.send_reserved(request, slot).await {
                Ok(body) => {
                    let message = body.id().map(MessageId);
                    return Delivery::Sent { screen: screen.into(), message, token: None };
                }
                Err(error) => error,
            };
            if let Err(error) = backoff.wait_after(error).await {
                return self.fall_back(placed, &error).await;
            }
        }
        Delivery::Dropped
    }

    /// Sends the notice with the token of the room's latest interaction, or holds it until the
    /// room's next interaction. Returns `without_token` if none comes within `held_for`.
    async fn follow_up(
        &self,
        placed: &PlacedNotice,
        held_for: SignedDuration,
        without_token: Delivery,
    ) -> Delivery {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        let mut backoff = Backoff::new(Duration::MAX);
        while self.app.outbox.is_wanted(notice, game_view) {
            let time_left = Timestamp::now().duration_until(notice.since + held_for);
            let token = self.tokens.wait_and_take(place.room.id, game_view);
            let token = tokio::select! {
                biased;
                token = tokio::time::timeout(time_left.try_into().unwrap_or_default(), token) => token,
                () = self.closing.cancelled() => return Delivery::Postponed,
            };
            let Ok(token) = token else { return without_token };
            let Some(screen) = self.render(placed) else { break };
            match self.responder.follow_up(&token, &screen).await {
                Ok(message) => {
                    return Delivery::Sent { screen: screen.into(), message, token: Some(token) };
                }
                Err(RequestError::Refused { .. }) => self.tokens.discard(token.room, token.event),
                Err(error) => {
                    if backoff.wait_after(error).await.is_err() {
                        return Delivery::Postponed;
                    }
                }
            }
        }
        Delivery::Dropped
    }

    /// Looks for another way to reach the players, after the room has refused the notice for good.
    async fn fall_back(&self, placed: &PlacedNotice, error: &RequestError) -> Delivery {
        let PlacedNotice { game_view, place: ChatPlace { room, .. }, .. } = placed;
        let delivery = match error.code() {
            // A duel that is played apart outlives its room. For a room that is a DM, the second
            // attempt opens the channel anew if need be, and shows whether the player refuses the bot.
            Some(code)
                if game_view.is_apart()
                    && (code == error_code::UNKNOWN_CHANNEL || room.kind == RoomKind::Direct) =>
            {
                Delivery::Redirected
            }
            Some(error_code::UNKNOWN_CHANNEL) => Delivery::Dropped,
            Some(error_code::THREAD_ARCHIVED | error_code::THREAD_LOCKED) => {
                self.reachability.set_thread_locked(room.id, true);
                Delivery::Redirected
            }
            _ if *error == RequestError::TokenRevoked || room.kind == RoomKind::Direct => {
                Delivery::after_error(error)
            }
            _ => {
                // A follow-up works even in a private thread that the bot is not a member of.
                if let Some((token, screen)) =
                    self.tokens.take(room.id, game_view).zip(self.render(placed))
                    && let Ok(message) = self.responder.follow_up(&token, &screen).await
                {
                    return Delivery::Sent { screen: screen.into(), message, token: Some(token) };
                }
                // No duel may come of a challenge that its channel refused to show. The bot's
                // permissions were checked beforehand, but other things can keep it from posting
                // too.
                if error.status() == Some(StatusCode::FORBIDDEN)
                    && game_view.state.stage == Stage::Invited
                {
                    self.app.removals.place_removed(RemovedPlace::Game(game_view.id));
                }
                Delivery::Redirected
            }
        };
        self.drops.report_in_room(room.id, error, "a channel's message");
        delivery
    }
}
