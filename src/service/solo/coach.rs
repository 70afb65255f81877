//! Hints, reviews and analysis, and the rules on when a player may have them.

use std::sync::Arc;

use moka::future::Cache;

use super::contests::Contests;
use crate::{
    db::Database,
    rules::{Action, Clue, Digits, Hand, Illegal, Play, Seat},
    service::{
        Caller, CoachRefusal, GameId, InternalError, Refusal, Room, SeatRefusal, SolverPool,
        SolverQueue,
        games::{self, GameRecord, GameRepository, GameService, GameView, sql::ResultScope},
        sharing::SharedGame,
    },
    solver::play::{
        Analysis, Hint, OpponentModel, Review, analyse, duel_hint, puzzle_hint, review_duel,
        review_puzzle,
    },
};

const KEPT_REVIEWS: u64 = 64;

pub struct Coach {
    db: Arc<Database>,
    solver: Arc<SolverPool>,
    games: Arc<GameRepository>,
    game_service: Arc<GameService>,
    /// All who ask for one game's review share one computation.
    reviews: Cache<GameId, Arc<Review>>,
}

/// A finished game with its review.
pub struct ReviewedGame {
    pub game_view: Arc<GameView>,
    pub review: Arc<Review>,
    /// The reader's seat, if they played.
    pub seat: Option<Seat>,
}

impl Coach {
    pub(in crate::service) fn new(
        db: Arc<Database>,
        solver: Arc<SolverPool>,
        games: Arc<GameRepository>,
        game_service: Arc<GameService>,
    ) -> Self {
        Self { db, solver, games, game_service, reviews: Cache::new(KEPT_REVIEWS) }
    }

    /// The first hint marks the game as hinted, which takes it out of the player's statistics.
    pub async fn hint(&self, caller: &Caller, game: GameId) -> Result<Hint, Refusal> {
        let on_turn = |record: &GameRecord| match record.game.actor() {
            Some(Seat::Host) => Ok(()),
            _ => Err(Illegal::NotYourTurn.into()),
        };
        let record = self.mark_hinted(caller, game, on_turn).await?;
        let digits = record.game.format().digits();
        let seat = record.game.actor().ok_or(InternalError::Fault)?;
        let think: Box<dyn FnOnce() -> _ + Send> =
            match record.game.play().ok_or(InternalError::Fault)? {
                Play::Duel(duel) => {
                    let view = duel.view(seat);
                    Box::new(move || duel_hint(&view))
                }
                Play::Puzzle(puzzle) => {
                    let clues = puzzle.clues().to_vec();
                    Box::new(move || puzzle_hint(digits, &clues))
                }
            };
        let _place = self.solver.take_place(caller.player, SolverQueue::Hint)?;
        self.solver.run(SolverQueue::Hint, think).await
    }

    /// Besides its players, whoever is in a game's room may see its review. `room` is where the caller
    /// is, if anywhere. Without `game`, the caller's latest game is reviewed.
    pub async fn review(
        &self,
        caller: &Caller,
        room: impl Into<Option<Room>>,
        game: Option<GameId>,
    ) -> Result<ReviewedGame, Refusal> {
        let room = room.into();
        let game = match game {
            Some(game) => game,
            None => self.latest(caller).await?,
        };
        let record = self.games.get(game).await?;
        // A tournament's best game is offered in its channel and in the feed, so its whole server may look.
        let is_public = room.is_some_and(|room| record.is_seen_in(room.id))
            || record.tournament_game.is_some()
                && record.venue.server() == room.and_then(Room::server);
        let seat = record.players.seat_of(caller.player);
        if !is_public && seat.is_none() {
            return Err(SeatRefusal::NotSeated.into());
        }
        record.game.ending().ok_or(CoachRefusal::StillInProgress)?;
        Contests::of(&self.games, caller.player).await?.check_may_study(&record)?;
        self.reviewed_game(Some(caller), &record, seat).await
    }

    /// The review behind a shared link. The reader might be one of the game's players, so it is
    /// withheld whenever it would be withheld from either of them.
    pub async fn shared_review(
        &self,
        SharedGame(record): SharedGame,
    ) -> Result<ReviewedGame, Refusal> {
        record.game.ending().ok_or(CoachRefusal::StillInProgress)?;
        for player in record.players.people() {
            let contests = Contests::of(&self.games, player).await?;
            contests.check_may_study(&record).or(Err(CoachRefusal::Withheld))?;
        }
        self.reviewed_game(None, &record, None).await
    }

    /// Analysis is refused while the caller has a daily puzzle or any duel running, however slow.
    pub async fn analyse(
        &self,
        caller: &Caller,
        digits: Digits,
        clues: Vec<Clue>,
        items: Hand,
    ) -> Result<Analysis, Refusal> {
        Contests::of(&self.games, caller.player).await?.check_none()?;
        let _place = self.solver.take_place(caller.player, SolverQueue::Hint)?;
        self.solver.run(SolverQueue::Hint, move || analyse(digits, &clues, items)).await
    }

    async fn reviewed_game(
        &self,
        caller: Option<&Caller>,
        record: &GameRecord,
        seat: Option<Seat>,
    ) -> Result<ReviewedGame, Refusal> {
        let review = self.compute_review(caller, record).await?;
        if review.moves.is_empty() {
            return Err(CoachRefusal::NothingToReview.into());
        }
        Ok(ReviewedGame { game_view: self.games.view(record), review, seat })
    }

    /// The game must be over. The caller of this must have checked that its review may be shown.
    pub(in crate::service) async fn compute_review(
        &self,
        caller: Option<&Caller>,
        record: &GameRecord,
    ) -> Result<Arc<Review>, Refusal> {
        let play = record.game.play().ok_or(CoachRefusal::NothingToReview)?;
        let (format, hinted) = (record.game.format(), record.game.hinted());
        loop {
            let mut is_computed_here = false;
            let compute = async {
                is_computed_here = true;
                let place =
                    caller.map(|caller| self.solver.take_place(caller.player, SolverQueue::Review));
                let (_place, play) = (place.transpose()?, play.clone());
                let think = move || match play {
                    Play::Duel(duel) => review_duel(&duel, OpponentModel::of(format)),
                    Play::Puzzle(puzzle) => review_puzzle(format.digits(), puzzle.clues(), hinted),
                };
                self.solver.run(SolverQueue::Review, think).await.map(Arc::new)
            };
            match self.reviews.try_get_with(record.id, compute).await {
                // Somebody else's request was refused, which is no reason to refuse this one.
                Err(_) if !is_computed_here => {}
                shared => return shared.map_err(|refusal| *refusal),
            }
        }
    }

    async fn latest(&self, caller: &Caller) -> Result<GameId, Refusal> {
        let latest =
            games::sql::latest_result(&self.db, ResultScope::Player(caller.player)).await?;
        let own = self.games.of_player(caller.player).await?;
        let playing =
            own.iter().any(|record| record.is_private() || record.reserves(caller.player));
        let refusal =
            if playing { CoachRefusal::StillInProgress } else { CoachRefusal::NothingToReview };
        Ok(latest.ok_or(refusal)?)
    }

    /// Marks a game as hinted, if its player may have the solver's help and `extra_check` passes.
    pub async fn mark_hinted(
        &self,
        caller: &Caller,
        game: GameId,
        extra_check: impl Fn(&GameRecord) -> Result<(), Refusal> + Sync,
    ) -> Result<Arc<GameRecord>, Refusal> {
        let contests = Contests::of(&self.games, caller.player).await?;
        let allowed = |record: &GameRecord| {
            contests.check_may_help(record).and_then(|()| extra_check(record))
        };
        let record = self.games.get(game).await?;
        allowed(&record)?;
        if record.game.hinted() {
            return Ok(record);
        }
        let marked = self.game_service.change(None, game, |edit| {
            allowed(&edit.record)?;
            Ok(edit.act(Action::Hint)?)
        });
        Ok(marked.await?.record)
    }
}
