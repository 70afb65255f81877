//! Which sockets a change concerns, and who has the Activity open where.

use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
};

use dashmap::DashMap;
use tokio::sync::Notify;

use crate::{
    app::{Commit, Watcher},
    model::{GameId, PlayerId, RoomId, Tournament, TournamentId},
};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Subject {
    Game(GameId),
    Pad(GameId, PlayerId),
    /// Its games, and who is there.
    Room(RoomId),
    /// Their games.
    Player(PlayerId),
    SignIns(PlayerId),
    Event(TournamentId),
}

/// Rings that come while a socket is busy count as one, so a slow browser piles nothing up.
#[derive(Default)]
pub struct Bell {
    pub rung: Notify,
    pad: AtomicBool,
    sign_ins: AtomicBool,
}

impl Bell {
    /// Since this was last asked.
    pub fn pad_changed(&self) -> bool {
        self.pad.swap(false, Ordering::AcqRel)
    }

    /// Since this was last asked.
    pub fn sign_ins_changed(&self) -> bool {
        self.sign_ins.swap(false, Ordering::AcqRel)
    }
}

#[derive(Default)]
pub struct Hub {
    bells: DashMap<Subject, Vec<Arc<Bell>>>,
    /// A person is there once for each socket.
    present: DashMap<RoomId, Vec<PlayerId>>,
}

/// The bell rings for these subjects until this is dropped.
pub struct Interest(Arc<Hub>, Arc<Bell>, Vec<Subject>);

/// The person is listed in the room until this is dropped.
pub struct Presence(Arc<Hub>, RoomId, PlayerId);

impl Hub {
    pub fn follow(self: &Arc<Self>, bell: &Arc<Bell>, subjects: Vec<Subject>) -> Interest {
        for &subject in &subjects {
            self.bells.entry(subject).or_default().push(Arc::clone(bell));
        }
        Interest(Arc::clone(self), Arc::clone(bell), subjects)
    }

    pub fn arrive(self: &Arc<Self>, room: RoomId, person: PlayerId) -> Presence {
        self.present.entry(room).or_default().push(person);
        self.ring(Subject::Room(room));
        Presence(Arc::clone(self), room, person)
    }

    pub fn present(&self, room: RoomId) -> Vec<PlayerId> {
        let mut people = self.present.get(&room).map(|it| it.clone()).unwrap_or_default();
        people.sort();
        people.dedup();
        people
    }

    fn ring(&self, subject: Subject) {
        for bell in self.bells.get(&subject).iter().flat_map(|bells| bells.iter()) {
            match subject {
                Subject::Pad(..) => bell.pad.store(true, Ordering::Release),
                Subject::SignIns(_) => bell.sign_ins.store(true, Ordering::Release),
                _ => {}
            }
            bell.rung.notify_one();
        }
    }
}

/// Takes out one that matches, and gives whether none at all is left.
fn take_one<T>(all: &mut Vec<T>, matches: impl Fn(&T) -> bool) -> bool {
    all.iter().position(matches).map(|at| all.swap_remove(at));
    all.is_empty()
}

impl Drop for Interest {
    fn drop(&mut self) {
        let Self(hub, bell, subjects) = &*self;
        for subject in subjects {
            hub.bells.remove_if_mut(subject, |_, all| take_one(all, |it| Arc::ptr_eq(it, bell)));
        }
    }
}

impl Drop for Presence {
    fn drop(&mut self) {
        let Self(hub, room, person) = &*self;
        hub.present.remove_if_mut(room, |_, all| take_one(all, |it| it == person));
        hub.ring(Subject::Room(*room));
    }
}

impl Watcher for Hub {
    fn committed(self: Arc<Self>, Commit { table, .. }: &Commit) {
        let room = (!table.is_private()).then_some(Subject::Room(table.room.id));
        let players = table.players.people().map(Subject::Player);
        players.chain([Subject::Game(table.id)]).chain(room).for_each(|it| self.ring(it));
    }

    fn staged(self: Arc<Self>, tournament: &Arc<Tournament>) {
        self.ring(Subject::Event(tournament.billing.id));
    }

    fn noted(self: Arc<Self>, game: GameId, pad: Option<PlayerId>) {
        self.ring(pad.map_or(Subject::Game(game), |player| Subject::Pad(game, player)));
    }

    fn signed_out(self: Arc<Self>, player: PlayerId) {
        self.ring(Subject::SignIns(player));
    }
}
