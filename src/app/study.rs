//! The solver at a player's service: hints and reviews.

use std::{
    collections::VecDeque,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
};

use super::{App, Origin, Outcome, Refusal, Reply, Table, Which, change::Change, thinking::Effort};
use crate::{
    id::GameId,
    rules::{Action, Illegal, Play},
    solver::play::{Review, duel_hint, puzzle_hint, review_duel, review_puzzle},
    store::Record,
};

const KEPT_REVIEWS: usize = 64;

/// The review of a finished game, open at one page.
pub struct Study {
    pub table: Arc<Table>,
    pub review: Review,
    pub page: u32,
}

/// The latest reviews, newest first, for the other player and for turning pages.
#[derive(Default)]
pub struct Reviews(Mutex<VecDeque<(GameId, Review)>>);

impl Reviews {
    fn kept(&self) -> MutexGuard<'_, VecDeque<(GameId, Review)>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl App {
    pub(super) async fn hint(&self, origin: &Origin) -> Outcome {
        let lock = self.live.lock(origin.venue.channel).await;
        let (record, seat) = self.live.find(origin, Which::Here)?;
        let format = record.game.format();
        if format.is_duel() || format.daily().is_some() {
            return Err(Refusal::NoHintHere);
        }
        if self.live.of_player(origin.user).any(|other| other.is_running_duel()) {
            return Err(Refusal::NoHintDuringDuel);
        }
        record.game.ready_for_moves()?;
        if record.game.actor() != Some(seat) {
            return Err(Illegal::NotYourTurn.into());
        }
        let think: Box<dyn FnOnce() -> _ + Send> = match record.game.play().ok_or(Refusal::Fault)? {
            Play::Duel(duel) => {
                let view = duel.view(seat);
                Box::new(move || duel_hint(&view))
            }
            Play::Puzzle(puzzle) => {
                let clues = puzzle.clues().to_vec();
                Box::new(move || puzzle_hint(format.digits(), &clues))
            }
        };
        if !record.game.hinted() {
            Change::of(self, &lock, record).act(Action::Hint)?.commit(Some(origin)).await?;
        }
        drop(lock);
        Ok(Reply::Hint(self.thinking.run_for(origin.user, Effort::Hint, think).await?))
    }

    /// Besides its players, whoever could watch a game may see its review.
    pub(super) async fn review(&self, origin: &Origin, game: Option<GameId>, page: u32) -> Outcome {
        let game = match game {
            Some(game) => game,
            None => match self.store.latest_result_of(origin.user).await? {
                Some(game) => game,
                None if self.live.of_player(origin.user).any(|it| it.holds(origin.user)) => {
                    return Err(Refusal::StillInProgress);
                }
                None => return Err(Refusal::NothingToReview),
            },
        };
        let record = self.store.game(game).await?.ok_or(Refusal::Stale)?;
        let watched = record.venue == origin.venue && record.game.format().daily().is_none();
        if !watched && record.seat_of(origin.user).is_none() {
            return Err(Refusal::NotYourGame);
        }
        let review = self.judge(origin, &record).await?;
        if review.moves.is_empty() {
            return Err(Refusal::NothingToReview);
        }
        Ok(Reply::Review(Box::new(Study { table: self.table(&record).await, review, page })))
    }

    pub(super) async fn judge(&self, origin: &Origin, record: &Record) -> Result<Review, Refusal> {
        record.game.ending().ok_or(Refusal::StillInProgress)?;
        if let Some((_, review)) = self.reviews.kept().iter().find(|(game, _)| *game == record.id) {
            return Ok(review.clone());
        }
        let play = record.game.play().ok_or(Refusal::NothingToReview)?.clone();
        let digits = record.game.format().digits();
        let think = move || match play {
            Play::Duel(duel) => review_duel(&duel),
            Play::Puzzle(puzzle) => review_puzzle(digits, puzzle.clues()),
        };
        let review = self.thinking.run_for(origin.user, Effort::Review, think).await?;
        let mut kept = self.reviews.kept();
        kept.truncate(KEPT_REVIEWS - 1);
        kept.push_front((record.id, review.clone()));
        Ok(review)
    }
}
