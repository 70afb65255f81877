//! One tournament's next state, worked out on a copy while the tournament is locked.

use std::sync::Arc;

use super::{info::EnteredPlayer, sql, step::TournamentStep, tournament::Tournament};
use crate::{
    competition::Entrant,
    db::Database,
    service::{
        IdGenerator, KeyedLock, Player, PlayerId, RoomId, TournamentId,
        commit::{Announcement, AnnouncementKind, ChangeEvent, TournamentNews, Transaction},
    },
};

/// A change that is not yet committed. Dropping it changes nothing, and releases the lock.
#[must_use]
pub struct TournamentChange {
    _lock: KeyedLock<TournamentId>,
    ids: Arc<IdGenerator>,
    pub tournament: Tournament,
    pub transaction: Transaction,
    /// The next tournament of the series, if this change opens it.
    pub next: Option<Box<Tournament>>,
    /// The steps so far. `None` if the change has more to it, so that another process cannot replay it.
    replayable_steps: Option<Vec<TournamentStep>>,
}

impl TournamentChange {
    pub fn new(
        lock: KeyedLock<TournamentId>,
        tournament: Tournament,
        ids: Arc<IdGenerator>,
    ) -> Self {
        Self {
            _lock: lock,
            ids,
            tournament,
            transaction: Transaction::default(),
            next: None,
            replayable_steps: Some(Vec::new()),
        }
    }

    pub fn step(&mut self, step: TournamentStep) {
        self.tournament.apply(&step);
        self.transaction.writes.extend(sql::add_step(
            self.tournament.info.id,
            self.tournament.revision,
            &step,
        ));
        if let Some(steps) = &mut self.replayable_steps {
            steps.push(step);
        }
    }

    /// Gives a newcomer their number. An [`Enter`](TournamentStep::Enter) step must follow.
    pub fn add_player(&mut self, player: EnteredPlayer) -> Entrant {
        let entrant = Entrant(self.tournament.people.len());
        self.transaction.writes.push(sql::add_entrant(self.tournament.info.id, entrant, &player));
        self.tournament.people.push(Arc::new(player));
        self.replayable_steps = None;
        entrant
    }

    /// Makes the player a co-host, or no longer one. They must not be so already.
    pub fn set_cohost(&mut self, player: PlayerId, is_cohost: bool) {
        let info = Arc::make_mut(&mut self.tournament.info);
        self.transaction.writes.push(if is_cohost {
            info.cohosts.insert(player);
            sql::add_cohost(info.id, player)
        } else {
            info.cohosts.remove(&player);
            sql::remove_cohost(info.id, player)
        });
        self.step(TournamentStep::Cohosts);
        self.replayable_steps = None;
    }

    /// Stores a new tournament in the same channel. This one must have ended first.
    pub fn open_next(&mut self, db: &Database, next: Tournament) {
        let created = ChangeEvent::Tournament { id: next.info.id, revision: 0, steps: None };
        self.transaction.writes.extend(sql::create(&next.info));
        self.transaction.writes.extend(created.relayed(db));
        self.next = Some(Box::new(next));
    }

    /// Adds an announcement in the tournament's channel. `by` is whoever gave the command, if anyone did.
    pub fn announce(&mut self, by: Option<Player>, news: TournamentNews) {
        self.announce_in(self.tournament.info.channel, by, news);
    }

    /// As [`Self::announce`], in any room of the server.
    pub fn announce_in(&mut self, room: RoomId, by: Option<Player>, news: TournamentNews) {
        let info = &self.tournament.info;
        let kind = AnnouncementKind::Tournament(info.id, news);
        self.transaction.announcements.push(Announcement::new(
            &self.ids,
            info.guild,
            (room, info.language),
            by,
            kind,
        ));
    }

    /// Takes out all that is to be stored, with what other processes need to follow the change.
    pub fn take_transaction(&mut self, db: &Database) -> Transaction {
        let (id, revision) = (self.tournament.info.id, self.tournament.revision);
        let mut transaction = Transaction::of(
            ChangeEvent::Tournament { id, revision, steps: self.replayable_steps.take() }
                .relayed(db),
        );
        transaction.append(std::mem::take(&mut self.transaction));
        transaction
    }
}
