//! What happens when a room is deleted, or a server removes the bot.

use std::sync::Arc;

use dashmap::DashSet;
use jiff::Timestamp;

use super::erasure;
use crate::{
    db::{Database, DbError},
    rules::{Action, Stop},
    service::{
        Calendar, GameId, GuildId, Refusal, RoomId,
        commit::Committer,
        games::{GameRepository, GameService, timers::RETRY_AFTER},
        jobs::{self, Job},
        queue,
        tournaments::{Rounds, TournamentEnd, TournamentStep, TournamentUpdater},
    },
};

pub struct Removals {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) tournament_updater: Arc<TournamentUpdater>,
    pub(in crate::service) rounds: Arc<Rounds>,
    /// The servers whose data is due to be erased. This spares a write for each server that connects.
    pub(in crate::service) departed: DashSet<GuildId>,
}

/// A place that the bot can never reach again.
#[derive(Clone, Copy, Debug)]
pub enum RemovedPlace {
    Room(RoomId),
    Server(GuildId),
    /// A game that its room turned out to refuse.
    Game(GameId),
}

impl Removals {
    /// Call this on taking over a partition, whose last holder may have seen servers remove the bot.
    pub async fn recall_departures(&self) -> Result<(), DbError> {
        for scheduled in jobs::sql::due(&self.db, Timestamp::MAX).await? {
            if let Job::EraseServer(guild) = scheduled.job {
                self.departed.insert(guild);
            }
        }
        Ok(())
    }

    /// Reports that the server has removed the bot. Its games end now, and its data is erased later.
    pub fn removed_from(self: &Arc<Self>, guild: GuildId) {
        self.place_removed(RemovedPlace::Server(guild));
        if let Some(at) = self
            .calendar
            .retention
            .and_then(|retention| self.calendar.now().checked_add(retention).ok())
        {
            self.departed.insert(guild);
            self.db.commit_soon([
                jobs::sql::schedule(Job::EraseServer(guild), at).surviving_failure()
            ]);
        }
    }

    /// Reports that the bot is a member of the server. If it has come back, the server's data stays.
    pub fn member_of(&self, guild: GuildId) {
        if self.departed.remove(&guild).is_some() {
            self.db.commit_soon([jobs::sql::cancel(Job::EraseServer(guild)).surviving_failure()]);
        }
    }

    /// Every server that has stored data, and whose erasure is not scheduled.
    pub async fn known(&self) -> Result<Vec<GuildId>, Refusal> {
        Ok(erasure::servers_with_data(&self.db).await?)
    }

    /// Ends the place's searches, games and tournaments without a result, as soon as the database allows.
    /// A daily puzzle stays, since its player can go on with it elsewhere. So does a duel that is
    /// played apart, which goes on by DM, or else a player could remove their place to avoid a loss.
    pub fn place_removed(self: &Arc<Self>, removed: RemovedPlace) {
        let searches = match removed {
            RemovedPlace::Room(room) => Some(queue::sql::delete_in_room(room)),
            RemovedPlace::Server(guild) => Some(queue::sql::delete_in_server(guild)),
            RemovedPlace::Game(_) => None,
        };
        if let Some(delete) = searches {
            self.db.commit_soon([delete]);
        }
        let games = self.games.live.ids_where(|record| {
            let mut rooms = record.places.iter().map(|place| place.room);
            let is_there = match removed {
                RemovedPlace::Room(id) => {
                    rooms.any(|room| room.id == id || room.parent == Some(id))
                }
                RemovedPlace::Game(game) => record.id == game,
                RemovedPlace::Server(guild) => rooms.any(|room| room.server() == Some(guild)),
            };
            is_there && !record.is_private() && !record.is_apart()
        });
        for tournament in self.tournament_updater.cache.all() {
            let (id, channel) = (tournament.info.id, tournament.info.channel);
            let room = match removed {
                RemovedPlace::Server(guild) if guild == tournament.info.guild => channel,
                RemovedPlace::Room(room)
                    if room == channel || tournament.threads.contains(&room) =>
                {
                    room
                }
                _ => continue,
            };
            self.retry_in_background(move |removals| async move {
                let rounds = &removals.rounds;
                let updated =
                    removals.tournament_updater.update(None, id, |mut change| async move {
                        if room == channel && !change.tournament.is_over() {
                            rounds.end(&mut change, None, TournamentEnd::Abandoned).await?;
                        }
                        change.step(TournamentStep::DropThread(room));
                        Ok(change)
                    });
                updated.await.map(drop)
            });
        }
        for game in games {
            self.retry_in_background(move |removals| async move {
                removals
                    .game_service
                    .change(None, game, |edit| Ok(edit.act(Action::Stop(Stop::Vanish))?))
                    .await
                    .map(drop)
            });
        }
    }

    /// Tries `change` until it is committed or refused, or until the app stops.
    fn retry_in_background<F: Future<Output = Result<(), Refusal>> + Send>(
        self: &Arc<Self>,
        change: impl Fn(Arc<Self>) -> F + Send + 'static,
    ) {
        let removals = Arc::clone(self);
        self.committer.tasks.spawn(async move {
            while matches!(change(Arc::clone(&removals)).await, Err(Refusal::Internal(_)))
                && !removals.committer.stopping.is_cancelled()
            {
                tokio::time::sleep(RETRY_AFTER).await;
            }
        });
    }
}
