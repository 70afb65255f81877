//! Watches the app's commits, and hands the work for this partition's rooms to the senders.
//!
//! A partition sees every commit in its rooms, whichever process made it, and ignores the rooms of
//! other partitions.

use std::sync::Arc;

use super::{
    announcements::AnnouncementSender,
    boards::{BoardKey, BoardTracker},
    claims::{Claims, PendingAnswer},
    notices::{NoticeSender, PlacedNotice},
    tokens::TokenPool,
    tournaments::TournamentUpdaters,
};
use crate::{
    db::DbError,
    discord::{
        storage::{DiscordStorage, RelayedEvent},
        tasks::Tasks,
    },
    service::{
        App, EventId, Room, RoomKind,
        cluster::Partition,
        commit::{Announcement, Backlog, GameCommit, Notification, UnsentNotice, Watcher},
        games::GameOutline,
        tournaments::Tournament,
    },
};

pub struct Dispatcher {
    pub app: Arc<App>,
    pub partition: Partition,
    pub notices: Arc<NoticeSender>,
    pub announcements: Arc<AnnouncementSender>,
    pub tournaments: Arc<TournamentUpdaters>,
    pub boards: Arc<BoardTracker>,
    pub claims: Arc<Claims>,
    pub tokens: Arc<TokenPool>,
    pub tasks: Tasks,
}

impl Dispatcher {
    /// Picks up the work that the partition's previous holder left, and watches the app from then
    /// on.
    pub async fn resume(self: &Arc<Self>, storage: &DiscordStorage) -> Result<(), DbError> {
        self.app.removals.recall_departures().await?;
        let (tokens, shown) = storage.load(self.partition).await?;
        let tokens: Vec<_> = tokens.into_iter().map(Arc::new).collect();
        self.tokens.resume(&tokens);
        let take_backlog = |Backlog { unsent, announcements, tournaments }| {
            let unsent = Vec::from_iter(unsent.into_iter().filter_map(PlacedNotice::new));
            let with_unsent_notices = unsent.iter().map(PlacedNotice::board_key).collect();
            self.boards.resume(shown, &tokens, &with_unsent_notices);
            for notice in unsent {
                self.notices.enqueue(notice, None);
            }
            for tournament in &tournaments {
                self.tournaments.update(tournament, true);
            }
            for announcement in &announcements {
                self.clone().announcement_added(announcement);
            }
            self.app.watch(Arc::downgrade(self) as _);
        };
        self.app.outbox.resume(self.partition, take_backlog).await
    }

    /// Once the interaction is answered here, reports to the partition that sends the game's
    /// notices whether the answer announced one.
    fn relay_answer(&self, event: EventId, answer: PendingAnswer) {
        let app = self.app.clone();
        self.tasks.spawn(async move {
            let relayed = RelayedEvent::Answered(event, answer.announced_notice().await);
            app.outbox.notify_all(relayed.into_notification());
        });
    }
}

impl Watcher for Dispatcher {
    fn game_changed(self: Arc<Self>, commit: &GameCommit) {
        let GameCommit { game_view, notices, .. } = commit;
        let is_over = game_view.state.ending().is_some();
        let claimant = commit.cause.filter(|_| commit.claimed && !notices.is_empty());
        // An answer can announce only the first notice, which is for the room of its request.
        let first_place = notices.first().and_then(|notice| game_view.place_for(notice.to));
        let sends_first = first_place.is_some_and(|place| self.partition.covers(place.room));
        let mut answer = claimant.and_then(|event| match self.claims.pending(event) {
            Some(local) if sends_first => Some(local),
            Some(local) => {
                self.relay_answer(event, local);
                None
            }
            None => sends_first.then(|| self.claims.expect_remote_answer(event)),
        });
        if !game_view.places.iter().any(|place| self.partition.covers(place.room)) {
            return;
        }
        for &notice in notices {
            let unsent = UnsentNotice {
                notice,
                game_view: game_view.clone(),
                superseded: false,
                claim: None,
            };
            if let Some(placed) = PlacedNotice::new(unsent)
                && self.partition.covers(placed.place.room)
            {
                self.notices.enqueue(placed, answer.take());
            }
        }
        if is_over && notices.is_empty() {
            for place in game_view.places.iter() {
                self.boards.fold_all(BoardKey::of(game_view, place.room.id));
            }
        }
    }

    /// The board of a daily puzzle or a web game is tracked by whichever partition showed it.
    fn any_game_changed(self: Arc<Self>, game: &GameOutline, _: Option<EventId>) {
        let has_no_notices = game.is_private || game.rooms().next().is_none();
        if game.is_over && has_no_notices && !game.rooms().any(|room| self.partition.covers(room)) {
            self.boards.fold_all(BoardKey::of_game(game.id));
        }
    }

    fn tournament_changed(self: Arc<Self>, tournament: &Arc<Tournament>) {
        if self.partition.covers(tournament.room(tournament.info.channel)) {
            self.tournaments.update(tournament, false);
        }
    }

    fn announcement_added(self: Arc<Self>, announcement: &Announcement) {
        if self.partition.covers(announcement.place()) {
            self.announcements.enqueue(announcement.clone());
        }
    }

    fn notified(self: Arc<Self>, notification: &Notification) {
        match RelayedEvent::from_notification(notification) {
            Some(RelayedEvent::Answered(event, notice)) => {
                self.claims.remote_answer_ended(event, notice)
            }
            Some(RelayedEvent::Shown(shown, room, token)) if self.partition.covers(room) => {
                self.boards.adopt(shown, token.map(Arc::new));
                self.boards.fold_all_if_over(BoardKey::of_shown(shown), room);
            }
            Some(RelayedEvent::Token(token)) => {
                let room = Room::new(token.room, RoomKind::Foreign);
                if self.partition.covers(room) {
                    self.tokens.add(room, &Arc::new(token));
                }
            }
            _ => {}
        }
    }
}
