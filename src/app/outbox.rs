//! What an adapter that speaks in rooms asks of the outbox, and reports to it.

use std::sync::Arc;

use super::referee::Referee;
use crate::{
    model::{Bulletin, Destination, GameId, Notice, NoticeId, PlayerId, Table, Topic, Tournament},
    store::{StoreError, Write},
};

pub struct Outbox {
    referee: Arc<Referee>,
}

/// All that an earlier run left to be told or shown, each kind oldest first.
pub struct Backlog {
    pub untold: Vec<Untold>,
    pub bulletins: Vec<Bulletin>,
    pub tournaments: Vec<Arc<Tournament>>,
}

/// A notice that an earlier run left in the outbox.
pub struct Untold {
    pub notice: Notice,
    pub table: Arc<Table>,
    /// Later news of its game may be out already.
    pub superseded: bool,
}

impl Outbox {
    pub(super) fn new(referee: Arc<Referee>) -> Self {
        Self { referee }
    }

    /// Hands what is untold to `take_over`, oldest first, while nothing commits. A watcher that is
    /// added in there therefore gets each notice once, and in order.
    pub async fn resume(&self, take_over: impl FnOnce(Backlog)) -> Result<(), StoreError> {
        let _quiet = self.referee.publishing.write().await;
        let mut untold = Vec::new();
        for notice in self.referee.store.outbox().await? {
            let table = match self.table_at(notice.game, notice.revision).await {
                Ok(Some(table)) => table,
                Ok(None) => continue,
                Err(error @ StoreError::Unreadable(_)) => {
                    tracing::error!(%error, "a notice stays untold");
                    continue;
                }
                Err(error) => return Err(error),
            };
            let superseded = table.scene.ending().is_none() && !self.is_current(&table);
            if self.is_wanted(&notice, &table) {
                untold.push(Untold { notice, table, superseded });
            } else {
                self.give_up(notice.id);
            }
        }
        let bulletins = self.referee.store.bulletins().await?;
        take_over(Backlog { untold, bulletins, tournaments: self.referee.programme.all() });
        Ok(())
    }

    /// Whether the notice is still of use. A move is always worth telling, and a warning or a
    /// request only while the game waits for what it asks.
    pub fn is_wanted(&self, notice: &Notice, table: &Table) -> bool {
        match (notice.topic, notice.to) {
            (Topic::Progress, _) => true,
            (Topic::Secret, Destination::Person(person)) => {
                let record = self.referee.live.get(notice.game);
                record.is_some_and(|record| self.referee.table(&record).awaits_secret_of(person))
            }
            (Topic::Warning | Topic::Secret, _) => self.is_current(table),
        }
    }

    pub fn live_table(&self, game: GameId) -> Option<Arc<Table>> {
        self.referee.live.get(game).map(|record| self.referee.table(&record))
    }

    pub fn is_live(&self, game: GameId) -> bool {
        self.referee.live.get(game).is_some()
    }

    /// Whether the game is live and has not moved on since.
    pub fn is_current(&self, table: &Table) -> bool {
        let now = self.referee.live.get(table.id);
        now.is_some_and(|now| now.game.progress() == table.scene.progress)
    }

    pub async fn table_at(
        &self,
        game: GameId,
        revision: u32,
    ) -> Result<Option<Arc<Table>>, StoreError> {
        let record = self.referee.store.game(game, Some(revision)).await?;
        Ok(record.map(|record| self.referee.table(&record)))
    }

    /// The table has been shown to all its players, by this notice or on request. That starts its
    /// clock.
    pub fn told(&self, table: &Table, by: Option<NoticeId>) {
        self.referee.clocks.told(table.id, table.scene.progress, by);
    }

    /// One person has seen how the table stands. If the move is theirs, that starts its clock.
    pub fn seen_by(&self, person: PlayerId, table: &Table) {
        let waits_for = |seat| table.scene.actor() == Some(seat) || !table.scene.format.is_duel();
        if table.players.seat_of(person).is_some_and(waits_for) {
            self.told(table, None);
        }
    }

    /// The bulletin has been told, or never can be.
    pub fn posted(&self, bulletin: NoticeId) {
        self.referee.store.commit_soon(vec![Write::Posted(bulletin)]);
    }

    /// Clears a notice without starting any clock.
    pub fn give_up(&self, notice: NoticeId) {
        self.referee.store.commit_soon(vec![Write::Told(notice)]);
    }
}
