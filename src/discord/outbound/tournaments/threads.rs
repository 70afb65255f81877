//! Creates as many threads as a tournament's pairings need, and archives the idle ones.

use std::{collections::HashMap, sync::Arc, time::Duration};

use serde::Deserialize;
use serenity::http::Route;
use tokio::{sync::watch, time::Instant};

use crate::{
    discord::{
        outbound::drops::DropReporter,
        render::Renderer,
        rest::{ApiRequest, Priority, RequestError, RestClient},
        wire::{Id, Text},
    },
    service::{App, GuildId, RoomId, UserId, tournaments::Tournament},
};

const CHECK_EVERY: Duration = Duration::from_secs(1);
/// How long a thread stays open after its game, so that the players can read the result and the
/// last edits are made.
const ARCHIVE_AFTER: Duration = Duration::from_secs(30);
const RETRY_REFUSAL_AFTER: Duration = Duration::from_secs(60);

type LatestTournament = watch::Receiver<Arc<Tournament>>;

#[derive(Deserialize)]
struct ActiveThreads {
    threads: Vec<Thread>,
}

#[derive(Deserialize)]
struct Thread {
    id: Id,
    parent_id: Option<Id>,
    owner_id: Option<Id>,
    name: Option<Text>,
}

pub struct TournamentThreads {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub renderer: Arc<Renderer>,
    pub drops: DropReporter,
    pub bot_user: UserId,
}

impl TournamentThreads {
    /// Returns once the tournament is over and all its threads are archived. `may_have_orphan` says
    /// that a thread may have been created and not stored.
    pub async fn manage(&self, mut latest: LatestTournament, mut may_have_orphan: bool) {
        let tournaments = &self.app.tournaments;
        // This maps each free thread to the time when it became free, or to `None` once it is
        // archived.
        let mut idle_since = HashMap::<RoomId, Option<Instant>>::new();
        let mut next_attempt = Instant::now();
        loop {
            let tournament = Arc::clone(&latest.borrow_and_update());
            let channel = tournament.info.channel;
            if Instant::now() >= next_attempt && tournaments.threads_wanted(&tournament) > 0 {
                let thread =
                    match self.create(&latest, std::mem::replace(&mut may_have_orphan, true)).await
                    {
                        Ok(created) => created,
                        // Without a thread, the pairing is played in the tournament's own channel.
                        Err(error @ RequestError::Refused { .. }) => {
                            self.drops.report_in_room(channel, &error, "a tournament's thread");
                            next_attempt = Instant::now() + RETRY_REFUSAL_AFTER;
                            Some(channel)
                        }
                        Err(_) => {
                            next_attempt = Instant::now() + CHECK_EVERY;
                            continue;
                        }
                    };
                match thread {
                    Some(thread)
                        if tournaments.add_thread(tournament.info.id, thread).await.is_err() =>
                    {
                        next_attempt = Instant::now() + CHECK_EVERY
                    }
                    _ => may_have_orphan = false,
                }
                continue;
            }
            let mut free = tournament.free_threads();
            free.retain(|&thread| thread != channel);
            idle_since.retain(|thread, _| free.contains(thread));
            for thread in free {
                let since = idle_since.entry(thread).or_insert_with(|| Some(Instant::now()));
                if since.take_if(|since| since.elapsed() >= ARCHIVE_AFTER).is_some() {
                    self.archive(&latest, thread).await;
                }
            }
            let all_archived = idle_since.values().all(Option::is_none);
            if tournament.is_over() && tournament.running_games.is_empty() && all_archived {
                return;
            }
            if let Ok(Err(_)) = tokio::time::timeout(CHECK_EVERY, latest.changed()).await {
                return;
            }
        }
    }

    /// Returns `None` if no thread is needed any more by the time that the rate limit allows one.
    async fn create(
        &self,
        latest: &LatestTournament,
        may_have_orphan: bool,
    ) -> Result<Option<RoomId>, RequestError> {
        let tournament = Arc::clone(&latest.borrow());
        let name = self.renderer.tournament_thread_name(&tournament);
        if may_have_orphan && let Some(orphan) = self.find_orphan(&tournament, &name).await? {
            return Ok(Some(orphan));
        }
        let request = ApiRequest::create_thread(tournament.info.channel, name)
            .with_priority(Priority::Clocked);
        let slot = self.rest.reserve(&request).await;
        let tournament = Arc::clone(&latest.borrow());
        if self.app.tournaments.threads_wanted(&tournament) == 0 {
            return Ok(None);
        }
        match self.rest.send_reserved(request, slot).await?.id() {
            Some(id) => Ok(Some(RoomId(id))),
            None => Err(RequestError::Indeterminate("the thread has no id".into())),
        }
    }

    /// Finds a thread that the bot created for the tournament and did not store. Creating a thread
    /// takes no nonce, so the thread is recognised by its name.
    async fn find_orphan(
        &self,
        tournament: &Tournament,
        name: &str,
    ) -> Result<Option<RoomId>, RequestError> {
        let (guild, channel) = (tournament.info.guild, tournament.info.channel);
        match find_threads(&self.rest, guild, channel, self.bot_user, name).await {
            Ok(found) => Ok(found.into_iter().find(|thread| !tournament.threads.contains(thread))),
            Err(RequestError::Refused { .. }) => Ok(None),
            Err(error) => Err(error),
        }
    }

    /// Archives the thread if it is still free. Discord reopens an archived thread when the next
    /// message is posted there.
    async fn archive(&self, latest: &LatestTournament, thread: RoomId) {
        let request = ApiRequest::archive_thread(thread).with_priority(Priority::Idle);
        let slot = self.rest.reserve(&request).await;
        let is_free = latest.borrow().free_threads().contains(&thread);
        if is_free && let Err(error) = self.rest.send_reserved(request, slot).await {
            tracing::debug!(%error, "a thread was not archived");
        }
    }
}

/// Asks once for the channel's open threads that `owner` has created with this name.
pub async fn find_threads(
    rest: &RestClient,
    guild: GuildId,
    channel: RoomId,
    owner: UserId,
    name: &str,
) -> Result<Vec<RoomId>, RequestError> {
    let route = Route::GuildThreadsActive { guild_id: guild.0.into() };
    let active = rest.send_once(ApiRequest::get(route)).await?.parse::<ActiveThreads>();
    let is_wanted = |thread: &Thread| {
        thread.parent_id.is_some_and(|parent| parent.0 == channel.0)
            && thread.owner_id.is_some_and(|id| id.0 == owner.0)
            && thread.name.as_ref().is_some_and(|text| text.0 == name)
    };
    let threads = active.into_iter().flat_map(|active| active.threads);
    Ok(threads.filter(is_wanted).map(|thread| RoomId(thread.id.0)).collect())
}
