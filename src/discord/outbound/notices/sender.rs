//! Takes a notice from its send queue to its removal from the outbox.
//!
//! 1. If an interaction has claimed the notice, wait for its answer. The answer usually announces
//!    the notice, and nothing more is sent.
//! 2. After a restart, ask Discord whether such an answer went out just before.
//! 3. Otherwise send the notice to its room or its player, and retry for as long as it is of use.
//! 4. If the room refuses the notice, send it to the game's players by DM.
//! 5. Report the result to the outbox, and fold the game's older boards.

use std::sync::Arc;

use futures_util::future::try_join_all;
use tokio::sync::oneshot;

use super::{
    delivery::{Delivery, PlacedNotice},
    to_player::PlayerNotices,
    to_room::RoomNotices,
};
use crate::{
    discord::{
        outbound::{
            boards::BoardTracker,
            claims::PendingAnswer,
            queues::{QueueKey, SendQueues},
        },
        tasks::Tasks,
    },
    rules::Seat,
    service::{
        App, PlayerId, PostingMode,
        commit::{Destination, Topic},
    },
};

pub struct NoticeSender {
    pub app: Arc<App>,
    pub queues: Arc<SendQueues>,
    pub boards: Arc<BoardTracker>,
    pub to_room: RoomNotices,
    pub to_player: PlayerNotices,
    pub tasks: Tasks,
}

impl NoticeSender {
    /// Queues the notice. `answer` is the answer to the interaction that caused it, which may
    /// announce a room's notice instead.
    pub fn enqueue(self: &Arc<Self>, placed: PlacedNotice, answer: Option<PendingAnswer>) {
        let (key, answer) = match placed.notice.to {
            Destination::Room(_) => {
                (QueueKey::of_game(placed.place.room, &placed.game_view), answer)
            }
            person @ Destination::Person(_) => (QueueKey::of(person), None),
        };
        let sender = self.clone();
        self.queues.push(key, async move {
            if let Some(answer) = answer
                && answer.announced_notice().await == Some(placed.notice.id)
            {
                // If another partition sent the answer, it could not fold the boards that are
                // tracked here.
                if placed.game_view.state.ending().is_some() {
                    sender.boards.fold_all(placed.board_key());
                }
                return;
            }
            // Most notices go out as answers, so the large future of a delivery is allocated only
            // when needed.
            Box::pin(sender.send(placed)).await;
        });
    }

    async fn send(self: &Arc<Self>, placed: PlacedNotice) {
        let notice = &placed.notice;
        // Thousands of DMs may wait at a time, so their futures leave out what only a room needs.
        let delivery = match notice.to {
            _ if let Some(sent) = Box::pin(self.to_room.find_earlier_answer(&placed)).await => sent,
            Destination::Person(person) => self.to_player.send(person, &placed).await,
            Destination::Room(_) => Box::pin(self.to_room.send(&placed)).await,
        };
        match delivery {
            Delivery::Redirected => self.redirect_to_dms(placed),
            delivery => self.record(delivery, &placed),
        }
    }

    /// Reports to the outbox and the board tracker what has become of the notice.
    fn record(&self, delivery: Delivery, placed: &PlacedNotice) {
        let PlacedNotice { notice, game_view, place, .. } = placed;
        match (delivery, notice.topic) {
            (Delivery::Sent { screen, message, token }, Topic::Progress | Topic::Warning) => {
                self.boards.record(game_view, place.room, &screen, message, token);
                self.app.outbox.mark_sent_in(place.room.id, game_view, Some(notice.id));
            }
            (Delivery::Sent { .. }, Topic::Secret) => self.app.outbox.give_up(notice.id),
            (Delivery::Dropped | Delivery::Redirected, _) => self.discard(placed),
            (Delivery::Postponed, _) => {}
        }
    }

    /// Removes a notice that its destination will never see. If the notice was a game's result, the
    /// game's boards are still folded.
    fn discard(&self, placed: &PlacedNotice) {
        let PlacedNotice { notice, game_view, .. } = placed;
        if notice.topic == Topic::Progress && game_view.state.ending().is_some() {
            self.boards.fold_all(placed.board_key());
        }
        self.app.outbox.give_up(notice.id);
    }

    /// Sends the board by DM to the player who must act, or to both players if the game waits for
    /// no single one, as far as they play in the room that refused. The board's buttons work in a DM
    /// too.
    ///
    /// The DMs wait in their recipients' queues, so that they hold up none of the game's later
    /// notices. The notice stays in the outbox until every DM has been sent or given up.
    fn redirect_to_dms(self: &Arc<Self>, placed: PlacedNotice) {
        let placed = Arc::new(placed);
        let game_view = &placed.game_view;
        // Someone who is merely invited has not asked to hear from the bot. In a tournament, one
        // lost permission would send a DM to every entrant.
        if !game_view.state.was_accepted() || game_view.tournament_game.is_some() {
            return self.discard(&placed);
        }
        let dms: Vec<_> = game_view
            .seats_in(placed.place.room.id)
            .filter(|&seat| game_view.state.actor().is_none_or(|actor| actor == seat))
            .filter_map(|seat| Some((seat, game_view.players[seat].person()?)))
            .map(|(seat, person)| self.enqueue_redirect(placed.clone(), seat, person))
            .collect();
        let sender = self.clone();
        self.tasks.spawn(async move {
            let Ok(were_sent) = try_join_all(dms).await else { return };
            // A result that reached nobody can still wait for a room where the bot only answers.
            let can_wait = placed.game_view.state.ending().is_some()
                && placed.place.room.posting_mode() == PostingMode::Answer;
            if can_wait && !were_sent.contains(&true) {
                sender.record(Box::pin(sender.to_room.hold(&placed)).await, &placed);
            } else {
                sender.discard(&placed);
            }
        });
    }

    /// The returned receiver tells whether the DM was sent or given up.
    fn enqueue_redirect(
        self: &Arc<Self>,
        placed: Arc<PlacedNotice>,
        seat: Seat,
        person: PlayerId,
    ) -> oneshot::Receiver<bool> {
        let (done, finished) = oneshot::channel();
        let sender = self.clone();
        self.queues.push(QueueKey::of(Destination::Person(person)), async move {
            let _ =
                done.send(Box::pin(sender.to_player.send_redirected(person, seat, &placed)).await);
        });
        finished
    }
}
