//! Carries out what happens in a game without a request: the bot's moves, warnings and timeouts.
//!
//! None of this is stored in advance. It follows from the game and its timer, so a restart finds it again.

use std::{panic::AssertUnwindSafe, sync::Arc, time::Duration};

use futures_util::FutureExt;
use tokio_util::sync::CancellationToken;

use crate::{
    rules::{Action, Format, Level, Play, Seat, View},
    service::{
        GameId, Refusal, SeatRefusal, SolverPool, SolverQueue,
        games::{cache::GameRepository, record::GameRecord, service::GameService},
    },
    solver::play::{Character, GameRng, choose_move},
};

pub const RETRY_AFTER: Duration = Duration::from_secs(1);
/// How late a warning or a deadline may be noticed.
const TICK: Duration = Duration::from_millis(100);

pub struct TimerRunner {
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) stopping: CancellationToken,
}

/// All that the bot's strategy is given, if the bot is to move. A `View` cannot hold the
/// player's secret.
fn bots_view(record: &GameRecord) -> Option<(Level, View)> {
    match (record.game.format(), record.game.play()?) {
        (Format::Practice { level, .. }, Play::Duel(duel)) if record.game.awaits_the_bot() => {
            Some((level, duel.view(Seat::Guest)))
        }
        _ => None,
    }
}

impl TimerRunner {
    /// Starts a task for each game in which something falls due. It never returns.
    pub async fn run(self: &Arc<Self>) {
        let timers = &self.games.timers;
        loop {
            while let Some(game) = timers.take_due() {
                let (runner, stopping) = (Arc::clone(self), self.stopping.clone());
                tokio::spawn(stopping.run_until_cancelled_owned(async move {
                    let done = AssertUnwindSafe(runner.carry_out(game)).catch_unwind().await;
                    if !matches!(done, Ok(Ok(()))) {
                        tokio::time::sleep(RETRY_AFTER).await;
                    }
                    runner.games.timers.release(game);
                }));
            }
            let _ = tokio::time::timeout(TICK, timers.bot_is_due.notified()).await;
        }
    }

    /// Carries out all that is due now, one game after another.
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        while let Some(game) = self.games.timers.take_due() {
            let done = self.carry_out(game).await;
            self.games.timers.release(game);
            done?;
        }
        Ok(())
    }

    async fn carry_out(&self, game: GameId) -> Result<(), Refusal> {
        let Some(seen) = self.games.live.get(game) else { return Ok(()) };
        let mut chosen = None;
        if let Some((level, view)) = bots_view(&seen) {
            let queue = if level >= Level::Hard { SolverQueue::Deep } else { SolverQueue::Quick };
            // The bot's random choices are seeded by its first seal's salt. That is secret until the
            // game ends, and the same after a restart.
            let salt = seen.game.seals().first().map_or_else(rand::random, |seal| seal.salt.0);
            let (stage, game_rng) = (seen.game.format().ladder_stage(), GameRng::from_key(salt));
            let think = move || match stage {
                Some(stage) => Character::of(stage).choose_move(&view, game_rng),
                None => choose_move(level, &view, game_rng),
            };
            chosen = Some(Action::Move(Seat::Guest, self.solver.run(queue, think).await?));
        }
        let done = self.game_service.change(None, game, |edit| {
            let unmoved = edit.record.game.progress() == seen.game.progress();
            let action = chosen.or_else(|| self.games.timers.action_due(game));
            Ok(edit.act(action.filter(|_| unmoved).ok_or(SeatRefusal::Stale)?)?)
        });
        match done.await {
            // A game that has moved on meanwhile is in the queue again for whatever is due next.
            Ok(_) | Err(Refusal::Seat(SeatRefusal::Stale)) => Ok(()),
            Err(refusal) => Err(refusal),
        }
    }
}
