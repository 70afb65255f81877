//! What the spectators of a duel may do: see how the race stands, and predict its winner.

use std::sync::Arc;

use super::{
    Caller, Refusal, SeatRefusal,
    referee::Referee,
    thinking::{Effort, Thinking},
};
use crate::{
    model::{GameId, Prediction, Record, RoomId, Table},
    rules::{BySeat, Seat},
    solver::knowledge::Knowledge,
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
        let (digits, clues) =
            (table.scene.format.digits(), BySeat::from_fn(|seat| table.scene.clues_for(seat)));
        let count = move || clues.map(|clues| Knowledge::after(digits, clues).candidates().len());
        let left = self.thinking.run(Effort::Quick, count).await?;
        let picks = self.referee.store.predictions(game).await?;
        let backers = BySeat::from_fn(|seat| picks.iter().filter(|it| it.winner == seat).count());
        let own_pick = picks.iter().find(|it| it.by == caller.player).map(|it| it.winner);
        Ok(Vantage { table, left, backers, own_pick })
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

fn may_watch(caller: &Caller, room: RoomId, record: &Record) -> Result<(), SeatRefusal> {
    let running = record.game.format().is_duel() && !record.is_invitation();
    match record.players.seat_of(caller.player) {
        _ if !running || !record.is_seen_in(room) => Err(SeatRefusal::Stale),
        Some(_) => Err(SeatRefusal::Playing),
        None => Ok(()),
    }
}
