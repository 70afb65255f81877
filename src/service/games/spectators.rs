//! What the spectators of a duel may do: see how the race stands, and predict its winner.

use std::sync::Arc;

use moka::future::Cache;

use super::{
    cache::GameRepository,
    record::{GameRecord, Prediction},
    service::GameService,
    sql,
    view::GameView,
};
use crate::{
    db::Database,
    rules::{BySeat, PublicMoves, Seat},
    service::{Caller, GameId, Refusal, RoomId, SeatRefusal, SolverPool, SolverQueue},
    solver::{
        knowledge::Knowledge,
        play::{Master, OpponentModel, RaceChances, is_race},
    },
};

const KEPT_RACES: u64 = 1024;

pub struct Spectators {
    db: Arc<Database>,
    solver: Arc<SolverPool>,
    games: Arc<GameRepository>,
    game_service: Arc<GameService>,
    /// Summaries by game and progress, so that all who watch one move share one computation.
    races: Cache<(GameId, u32), RaceSummary>,
}

/// How a game stands, from its public board alone.
#[derive(Clone, Copy)]
pub struct RaceSummary {
    /// How many numbers each seat has left to consider.
    pub left: BySeat<usize>,
    /// The host's chance to win, from a duel's first turn to its last. A draw counts half.
    pub chance: Option<f64>,
}

/// A duel as one spectator sees it. Every figure follows from the public board alone.
pub struct SpectatorView {
    pub game_view: Arc<GameView>,
    /// How many numbers each seat has left to consider.
    pub left: BySeat<usize>,
    /// The host's chance to win, from the first turn on. A draw counts half.
    pub chance: Option<f64>,
    /// How many spectators have predicted each seat to win.
    pub backers: BySeat<usize>,
    pub own_pick: Option<Seat>,
}

impl Spectators {
    pub(in crate::service) fn new(
        db: Arc<Database>,
        solver: Arc<SolverPool>,
        games: Arc<GameRepository>,
        game_service: Arc<GameService>,
    ) -> Self {
        Self { db, solver, games, game_service, races: Cache::new(KEPT_RACES) }
    }

    pub async fn race(&self, game_view: &Arc<GameView>) -> Result<RaceSummary, Refusal> {
        let seen = Arc::clone(game_view);
        // An exact chance takes about as long as a move of the master.
        let queue = match game_view.state.moves() {
            Some(PublicMoves::Duel(board)) if is_race(board) => SolverQueue::Deep,
            _ => SolverQueue::Quick,
        };
        let race = self.solver.run(queue, move || race(&seen));
        self.races
            .try_get_with((game_view.id, game_view.state.progress), race)
            .await
            .map_err(|refusal| *refusal)
    }

    pub async fn watch(
        &self,
        caller: &Caller,
        room: RoomId,
        game: GameId,
    ) -> Result<SpectatorView, Refusal> {
        let record = self.games.get(game).await?;
        check_may_watch(caller, room, &record)?;
        let game_view = self.games.view(&record);
        let RaceSummary { left, chance } = self.race(&game_view).await?;
        let picks = sql::predictions(&mut self.db.quick().await?, game).await?;
        let backers =
            BySeat::from_fn(|seat| picks.iter().filter(|pick| pick.winner == seat).count());
        let own_pick = picks.iter().find(|pick| pick.by == caller.player).map(|pick| pick.winner);
        Ok(SpectatorView { game_view, left, chance, backers, own_pick })
    }

    /// A spectator may change their mind for as long as predictions are taken.
    pub async fn predict(
        &self,
        caller: &Caller,
        room: RoomId,
        game: GameId,
        winner: Seat,
    ) -> Result<SpectatorView, Refusal> {
        let predicted = self.game_service.change(Some(caller), game, |edit| {
            check_may_watch(caller, room, &edit.record)?;
            if !GameView::of(&edit.record, None).takes_predictions() {
                return Err(SeatRefusal::PredictionsClosed.into());
            }
            Ok(edit.with([sql::predict(game, Prediction { by: caller.player, winner })]))
        });
        predicted.await?;
        self.watch(caller, room, game).await
    }
}

fn race(game_view: &GameView) -> RaceSummary {
    let Some(PublicMoves::Duel(board)) = game_view.state.moves() else {
        let known = |seat| {
            Knowledge::after(game_view.state.format.digits(), game_view.state.clues_for(seat))
        };
        return RaceSummary {
            left: BySeat::from_fn(|seat| known(seat).candidates().len()),
            chance: None,
        };
    };
    let situation = Master::shipped().situation(board, OpponentModel::Casual);
    let estimate = || Master::shipped().look(&situation, Seat::Host, None).chance();
    let chance = || RaceChances::default().of(board, Seat::Host).unwrap_or_else(estimate);
    let left = BySeat::from_fn(|seat| situation.left(seat));
    RaceSummary { left, chance: game_view.state.ending().is_none().then(chance) }
}

fn check_may_watch(caller: &Caller, room: RoomId, record: &GameRecord) -> Result<(), SeatRefusal> {
    let running = record.game.format().is_duel() && !record.is_invitation();
    match record.players.seat_of(caller.player) {
        _ if !running || !record.is_seen_in(room) => Err(SeatRefusal::Stale),
        Some(_) => Err(SeatRefusal::Playing),
        None => Ok(()),
    }
}
