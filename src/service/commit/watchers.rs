//! Tells the front ends of every commit, whichever process made it.

use std::sync::{Arc, PoisonError, RwLock, Weak};

use super::{announcement::Announcement, change_event::Notification, notice::Notice};
use crate::service::{
    EventId,
    games::{GameOutline, GameView},
    tournaments::Tournament,
};

/// One game's part in a change that has been stored.
#[derive(Clone, Debug)]
pub struct GameCommit {
    /// The game after the change.
    pub game_view: Arc<GameView>,
    /// Whether the change brought a new game, a new phase or a move.
    pub advanced: bool,
    /// The notices that the change put in the outbox. Those for rooms come first.
    pub notices: Vec<Notice>,
    /// The request that caused the change, if a person did.
    pub cause: Option<EventId>,
    /// Whether the front end means to deliver the room's notice as its answer to that request.
    pub claimed: bool,
}

pub trait Watcher: Send + Sync {
    /// This is called for the games that this process has in its cache, which include all those of
    /// its own partitions. It is called under the game's lock, and so in the order of its revisions,
    /// before the request that caused the commit returns. It must not wait for anything.
    fn game_changed(self: Arc<Self>, _: &GameCommit) {}

    /// As [`Self::game_changed`], and just after it, but for every game of every process. With the
    /// game comes the request that caused its change, if a person did.
    fn any_game_changed(self: Arc<Self>, _: &GameOutline, _: Option<EventId>) {}

    /// This is called after each of a tournament's commits, under its lock. It must not wait either.
    fn tournament_changed(self: Arc<Self>, _: &Arc<Tournament>) {}

    /// This is called after [`Self::tournament_changed`] for the same commit.
    fn announcement_added(self: Arc<Self>, _: &Announcement) {}

    fn notified(self: Arc<Self>, _: &Notification) {}
}

#[derive(Default)]
pub struct Watchers(RwLock<Vec<Weak<dyn Watcher>>>);

impl Watchers {
    pub fn add(&self, watcher: Weak<dyn Watcher>) {
        let mut watchers = self.0.write().unwrap_or_else(PoisonError::into_inner);
        watchers.retain(|watcher| watcher.strong_count() > 0);
        watchers.push(watcher);
    }

    pub fn each(&self, notify: impl Fn(Arc<dyn Watcher>)) {
        let watchers = self.0.read().unwrap_or_else(PoisonError::into_inner);
        watchers.iter().filter_map(Weak::upgrade).for_each(notify);
    }
}
