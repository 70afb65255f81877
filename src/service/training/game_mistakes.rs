//! Finds a player's mistakes in their finished games.
//!
//! A review is too costly to make for every game. So a game is searched when its player opens its review,
//! and a player's latest games are searched in the background while they train.

use std::sync::Arc;

use dashmap::DashSet;
use jiff::Timestamp;

use super::{mistakes::StoredProblem, positions::failed_problems, store::ProgressStore};
use crate::{
    db::Database,
    service::{
        Calendar, Caller, GameId, PlayerId, Refusal, SolverPool, SolverQueue,
        commit::Committer,
        games::GameRepository,
        players,
        solo::{Coach, Contests, ReviewedGame},
    },
};

/// How many of a player's latest games are searched while they train.
const LATEST_GAMES: u32 = 3;
/// How often storing a game's mistakes is tried. The next search finds them again after that.
const TRIES: usize = 4;

pub struct GameMistakes {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) coach: Arc<Coach>,
    pub(in crate::service) store: Arc<ProgressStore>,
    /// The players whose latest games this process is searching.
    pub(in crate::service) searching: DashSet<PlayerId>,
}

impl GameMistakes {
    /// Keeps the caller's mistakes from a review that they have opened, if it is of their own game. A
    /// failure does not keep them from the review, so it is only logged.
    pub async fn keep_from_review(&self, caller: &Caller, reviewed: &ReviewedGame) {
        if reviewed.seat.is_some() {
            let game = [(reviewed.game_view.id, self.calendar.now())];
            log_failure(self.search(caller.player, &game).await);
        }
    }

    pub(super) fn search_latest_games_soon(self: &Arc<Self>, player: PlayerId) {
        if !self.searching.insert(player) {
            return;
        }
        let finder = Arc::clone(self);
        self.committer.tasks.spawn(async move {
            let search = finder.search_latest_games(player);
            let outcome = finder.committer.stopping.run_until_cancelled(search).await;
            finder.searching.remove(&player);
            log_failure(outcome.unwrap_or(Ok(())));
        });
    }

    async fn search_latest_games(&self, player: PlayerId) -> Result<(), Refusal> {
        let latest = players::sql::recent_games(&self.db, player, None, LATEST_GAMES).await?;
        self.search(player, &latest).await
    }

    /// Each game comes with the time from which its mistakes wait a day.
    async fn search(&self, player: PlayerId, games: &[(GameId, Timestamp)]) -> Result<(), Refusal> {
        let progress = self.store.read(player).await?.progress;
        for &(game, made_at) in games.iter().filter(|(game, _)| !progress.has_searched(*game)) {
            let Some(problems) = self.problems_in(player, game).await? else { continue };
            for _ in 0..TRIES {
                let before = self.store.read(player).await?;
                let mut after = before.progress.clone();
                after.add_game(game, &problems, made_at);
                if self.store.replace(player, &before, &after).await? {
                    break;
                }
            }
        }
        Ok(())
    }

    /// `None` if the game cannot be searched now.
    async fn problems_in(
        &self,
        player: PlayerId,
        game: GameId,
    ) -> Result<Option<Vec<StoredProblem>>, Refusal> {
        let Some(record) = self.games.get_unless_damaged(game).await? else { return Ok(None) };
        let Some(seat) = record.players.seat_of(player) else { return Ok(None) };
        // A solution is the solver's help, just as a review is. A game that passes here cannot help in
        // any duel or daily that is running, and one that begins later has other clues.
        if Contests::of(&self.games, player).await?.check_may_study(&record).is_err() {
            return Ok(None);
        }
        let Some(play) = record.game.play().cloned() else { return Ok(Some(Vec::new())) };
        let review = self.coach.compute_review(None, &record).await?;
        let find =
            move || failed_problems(&play, &review, seat).iter().map(StoredProblem::of).collect();
        self.solver.run(SolverQueue::Quick, find).await.map(Some)
    }
}

fn log_failure(outcome: Result<(), Refusal>) {
    if let Err(refusal) = outcome {
        tracing::warn!(?refusal, "a game could not be searched for mistakes to train");
    }
}
