//! What the spectators of a duel may do: see how the race stands, and predict its winner.

use std::sync::Arc;

use super::{
    Caller, Refusal, SeatRefusal,
    referee::Referee,
    thinking::{Effort, Thinking},
};
use crate::{
    model::{GameId, Prediction, Record, RoomId, Table},
    rules::{BySeat, Code, Seat, Sheet},
    solver::play::{Company, Master},
    store::Write,
};

pub struct Gallery {
    referee: Arc<Referee>,
    thinking: Arc<Thinking>,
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
        Self { referee, thinking }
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
        let seen = Arc::clone(&table);
        let (left, chance) = self.thinking.run(Effort::Quick, move || race(&seen)).await?;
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

fn race(table: &Table) -> (BySeat<usize>, Option<f64>) {
    let Some(Sheet::Duel(board)) = table.scene.sheet() else {
        return (BySeat::from_fn(|_| Code::all(table.scene.format.digits()).len()), None);
    };
    let situation = Master::shipped().situation(board, Company::Casual);
    let chance = || Master::shipped().look(&situation, Seat::Host, None).chance();
    (BySeat::from_fn(|seat| situation.left(seat)), table.scene.ending().is_none().then(chance))
}

fn may_watch(caller: &Caller, room: RoomId, record: &Record) -> Result<(), SeatRefusal> {
    let running = record.game.format().is_duel() && !record.is_invitation();
    match record.players.seat_of(caller.player) {
        _ if !running || !record.is_seen_in(room) => Err(SeatRefusal::Stale),
        Some(_) => Err(SeatRefusal::Playing),
        None => Ok(()),
    }
}
