//! What the spectators of a duel may do: see how the race stands, and predict its winner.

use std::sync::Arc;

use moka::future::Cache;

use super::{
    Caller, Refusal, SeatRefusal,
    referee::Referee,
    thinking::{Effort, Thinking},
};
use crate::{
    model::{GameId, Prediction, Record, RoomId, Table},
    rules::{BySeat, Seat, Sheet},
    solver::{
        knowledge::Knowledge,
        play::{Company, Master},
    },
    store::Write,
};

const KEPT_RACES: u64 = 1024;

pub struct Gallery {
    referee: Arc<Referee>,
    thinking: Arc<Thinking>,
    /// By game and progress. All who watch one move share one computation.
    races: Cache<(GameId, u32), Race>,
}

/// How a game stands, from its public board alone.
#[derive(Clone, Copy)]
pub struct Race {
    /// How many numbers each seat has left to consider.
    pub left: BySeat<usize>,
    /// The host's chance to win, from a duel's first turn to its last. A draw counts half.
    pub chance: Option<f64>,
}

/// A duel as one spectator sees it. All of it follows from the public board.
pub struct Vantage {
    pub table: Arc<Table>,
    /// How many numbers each seat has left to consider.
    pub left: BySeat<usize>,
    /// The host's chance to win, from the first turn on. A draw counts half.
    pub chance: Option<f64>,
    pub backers: BySeat<usize>,
    pub own_pick: Option<Seat>,
}

impl Gallery {
    pub(super) fn new(referee: Arc<Referee>, thinking: Arc<Thinking>) -> Self {
        Self { referee, thinking, races: Cache::new(KEPT_RACES) }
    }

    pub async fn race(&self, table: &Arc<Table>) -> Result<Race, Refusal> {
        let seen = Arc::clone(table);
        let race = self.thinking.run(Effort::Quick, move || race(&seen));
        self.races.try_get_with((table.id, table.scene.progress), race).await.map_err(|it| *it)
    }

    pub async fn watch(
        &self,
        caller: &Caller,
        room: RoomId,
        game: GameId,
    ) -> Result<Vantage, Refusal> {
        let record = self.referee.record(game).await?;
        may_watch(caller, room, &record)?;
        let table = self.referee.table(&record);
        let Race { left, chance } = self.race(&table).await?;
        let picks = self.referee.store.predictions(game).await?;
        let backers = BySeat::from_fn(|seat| picks.iter().filter(|it| it.winner == seat).count());
        let own_pick = picks.iter().find(|it| it.by == caller.player).map(|it| it.winner);
        Ok(Vantage { table, left, chance, backers, own_pick })
    }

    /// A spectator may change their mind for as long as predictions are taken.
    pub async fn predict(
        &self,
        caller: &Caller,
        room: RoomId,
        game: GameId,
        winner: Seat,
    ) -> Result<Vantage, Refusal> {
        let predicted = self.referee.change(Some(caller), game, |edit| {
            may_watch(caller, room, &edit.record)?;
            if !Table::of(&edit.record, None).takes_predictions() {
                return Err(SeatRefusal::PredictionsClosed.into());
            }
            Ok(edit.with(Write::Predict(game, Prediction { by: caller.player, winner })))
        });
        predicted.await?;
        self.watch(caller, room, game).await
    }
}

fn race(table: &Table) -> Race {
    let Some(Sheet::Duel(board)) = table.scene.sheet() else {
        let known =
            |seat| Knowledge::after(table.scene.format.digits(), table.scene.clues_for(seat));
        return Race { left: BySeat::from_fn(|seat| known(seat).candidates().len()), chance: None };
    };
    let situation = Master::shipped().situation(board, Company::Casual);
    let chance = || Master::shipped().look(&situation, Seat::Host, None).chance();
    let left = BySeat::from_fn(|seat| situation.left(seat));
    Race { left, chance: table.scene.ending().is_none().then(chance) }
}

fn may_watch(caller: &Caller, room: RoomId, record: &Record) -> Result<(), SeatRefusal> {
    let running = record.game.format().is_duel() && !record.is_invitation();
    match record.players.seat_of(caller.player) {
        _ if !running || !record.is_seen_in(room) => Err(SeatRefusal::Stale),
        Some(_) => Err(SeatRefusal::Playing),
        None => Ok(()),
    }
}
