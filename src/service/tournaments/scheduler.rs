//! The background task that takes each tournament's due steps, and starts and stops its games.
//!
//! Each pass compares a tournament with what it should be by now, and makes up the difference. So a
//! pass may be repeated or cut short, and a crash leaves nothing half done.

use std::{panic::AssertUnwindSafe, sync::Arc};

use futures_util::FutureExt;

use super::{
    cache::TournamentCache,
    rounds::Rounds,
    schedule,
    step::{RunningGame, TournamentStep},
    tournament::Tournament,
    updater::TournamentUpdater,
};
use crate::{
    competition::PairingNo,
    db::Database,
    rules::{Access, Action, Seat, Stop},
    service::{
        Calendar, HEARTBEAT, Refusal, RoomId, TournamentRefusal,
        games::{Admission, ArrangedDuel, GameRecord, GameRepository, GameService},
    },
};

pub struct TournamentScheduler {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) cache: Arc<TournamentCache>,
    pub(in crate::service) updater: Arc<TournamentUpdater>,
    pub(in crate::service) rounds: Arc<Rounds>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) admission: Arc<Admission>,
}

impl TournamentScheduler {
    /// Makes a pass over every tournament whenever one changes, and once a second. It never returns.
    pub async fn run(&self) {
        loop {
            let _ = tokio::time::timeout(HEARTBEAT, self.cache.changed.notified()).await;
            for tournament in self.cache.all() {
                // A failure has been logged, and the next pass tries again.
                let _ = AssertUnwindSafe(self.pass(tournament)).catch_unwind().await;
            }
        }
    }

    /// Makes passes until no tournament changes any more.
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        for mut tournament in self.cache.all() {
            loop {
                self.pass(Arc::clone(&tournament)).await?;
                match self.cache.get(tournament.info.id) {
                    Some(after) if after.revision != tournament.revision => tournament = after,
                    _ => break,
                }
            }
        }
        Ok(())
    }

    /// The free threads in which a game could begin now. The channel itself comes last, if it is one.
    pub fn usable_threads(&self, tournament: &Tournament) -> Vec<RoomId> {
        // `free_threads` has accounted for the tournament's own games, as of the same revision.
        let is_own = |record: &GameRecord| {
            record.tournament_game.is_some_and(|game| game.tournament == tournament.info.id)
        };
        let mut threads = tournament.free_threads();
        threads.retain(|&thread| {
            let is_idle = self
                .games
                .live
                .in_room(thread)
                .filter(|record| !record.is_apart())
                .all(|record| is_own(&record) || record.reservations().next().is_none());
            self.access(tournament, thread) == Access::Open
                && (is_idle || thread == tournament.info.channel)
        });
        threads
    }

    pub fn access(&self, tournament: &Tournament, room: RoomId) -> Access {
        self.games.timers.access(tournament.room(room))
    }

    async fn pass(&self, mut tournament: Arc<Tournament>) -> Result<(), Refusal> {
        let access = self.access(&tournament, tournament.info.channel);
        if self.games.timers.runs(tournament.room(tournament.info.channel)) {
            self.stop_pointless_games(&tournament).await?;
        }
        // Nobody is dropped or paired while they could not check in or play.
        if access != Access::Open || !self.db.is_writable() {
            return Ok(());
        }
        if schedule::due_step(&tournament, self.calendar.now()).is_some() {
            tournament = self
                .updater
                .update(None, tournament.info.id, |change| self.rounds.take_due_step(change))
                .await?;
        }
        for (pairing, thread) in tournament.waiting_pairings().zip(self.usable_threads(&tournament))
        {
            ignore_refusal(self.start_game(&tournament, pairing, thread).await)?;
        }
        Ok(())
    }

    /// Ends the games that can no longer count, those whose thread has been locked, and those in
    /// set-up whose players must first play an earlier pairing.
    async fn stop_pointless_games(&self, tournament: &Tournament) -> Result<(), Refusal> {
        for (&pairing, running) in &tournament.running_games {
            let Some(record) = self.games.live.get(running.game) else {
                self.release_lost_game(tournament, pairing, *running).await?;
                continue;
            };
            let stop = match tournament.awaits(pairing) {
                false if tournament.is_overruled(pairing) => Action::Stop(Stop::Overrule),
                false => Action::Stop(Stop::Abort),
                true if self.is_locked(tournament, running.thread) => Action::Stop(Stop::Vanish),
                true if tournament.is_held_back(pairing) && !record.is_under_way() => {
                    Action::Stop(Stop::Abort)
                }
                true => continue,
            };
            ignore_refusal(
                self.game_service.change(None, running.game, |edit| Ok(edit.act(stop)?)).await,
            )?;
        }
        Ok(())
    }

    /// Frees a pairing to be played again, if its game is damaged in the database, or ended while
    /// the tournament was damaged.
    async fn release_lost_game(
        &self,
        tournament: &Tournament,
        pairing: PairingNo,
        running: RunningGame,
    ) -> Result<(), Refusal> {
        let is_damaged = match self.games.get_unless_damaged(running.game).await {
            Ok(Some(record)) if record.game.ending().is_none() => return Ok(()),
            Err(failure @ Refusal::Internal(_)) => return Err(failure),
            record => record.ok().flatten().is_none(),
        };
        let released = self.updater.update(None, tournament.info.id, |mut change| async move {
            if change.tournament.running_games.get(&pairing) == Some(&running) {
                change.step(TournamentStep::GameEnded(pairing, None));
                // A damaged game still reserves its thread.
                if is_damaged {
                    change.step(TournamentStep::DropThread(running.thread));
                }
            }
            Ok(change)
        });
        ignore_refusal(released.await)
    }

    /// The channel is checked before and after the thread, so that the start or the end of an outage
    /// is not taken for a locked thread.
    fn is_locked(&self, tournament: &Tournament, thread: RoomId) -> bool {
        let channel = tournament.info.channel;
        [channel, thread, channel].map(|room| self.access(tournament, room))
            == [Access::Open, Access::Closed, Access::Open]
    }

    async fn start_game(
        &self,
        tournament: &Tournament,
        pairing: PairingNo,
        thread: RoomId,
    ) -> Result<(), Refusal> {
        let paired = tournament.contest[pairing];
        let players = paired.players.map(|entrant| tournament.player(entrant).person()).complete();
        let mut duel = ArrangedDuel {
            room: tournament.room(thread),
            players: players.ok_or(TournamentRefusal::NotEntered)?,
            language: tournament.info.language,
            terms: tournament.info.plan.terms,
            first: Some(paired.first),
            hands: tournament.hands_for(pairing),
            tournament_game: Some(tournament.tournament_game(pairing)),
            series: None,
        };
        // A match that was interrupted keeps its score.
        if let Some(&game) = tournament.interrupted.get(&pairing)
            && let Some(last) = self.games.get_unless_damaged(game).await?
        {
            duel.first = last.game.format().first();
            duel.series = last.series.map(|_| last.series_after(Seat::Host));
        }
        self.admission.arrange(duel).await.map(drop)
    }
}

/// Passes on only failures. Any other refusal means that things have moved on since the pass began.
fn ignore_refusal<T>(outcome: Result<T, Refusal>) -> Result<(), Refusal> {
    match outcome {
        Err(failure @ Refusal::Internal(_)) => Err(failure),
        _ => Ok(()),
    }
}
