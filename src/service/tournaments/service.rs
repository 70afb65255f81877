//! Creating and finding tournaments, and noting the threads and messages that a front end makes for them.

use std::sync::Arc;

use jiff::Timestamp;

use super::{
    cache::TournamentCache,
    info::{TournamentInfo, TournamentPlan},
    repeat::HostRank,
    rounds::Rounds,
    scheduler::TournamentScheduler,
    sql,
    step::TournamentStep,
    tournament::Tournament,
    upcoming::{Visibility, feed_announcement},
    updater::TournamentUpdater,
};
use crate::{
    db::{Database, DbError, Write},
    rules::Access,
    service::{
        Calendar, Caller, GuildId, IdGenerator, KeyedLocks, MessageId, Name, Player, Refusal,
        RoleId, Room, RoomId, RoomKind, ServerRefusal, TournamentId, TournamentRefusal,
        commit::{FeedNews, Transaction},
        games::{GameRepository, GameService},
        servers::{self, Hosts},
    },
};

/// How many tournaments a server may have that are not over.
pub const MAX_TOURNAMENTS: usize = 10;

/// The requests about tournaments. Those of players are in `entries.rs`, and those of hosts in `hosting/`.
pub struct Tournaments {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) cache: Arc<TournamentCache>,
    pub(in crate::service) updater: Arc<TournamentUpdater>,
    pub(in crate::service) rounds: Arc<Rounds>,
    pub(in crate::service) scheduler: TournamentScheduler,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    /// A server's lock is held from the check of its limit until its new tournament is stored. That
    /// is enough in a cluster too, since all of a server's commands come to one process.
    pub(in crate::service) server_locks: KeyedLocks<GuildId>,
    pub visibility: Visibility,
}

/// What the front end knows of a caller's rights in the room's server.
#[derive(Clone, Copy)]
pub struct Membership<'a> {
    pub moderator: bool,
    pub roles: &'a [RoleId],
}

impl Tournaments {
    pub async fn create(
        &self,
        caller: &Caller,
        membership: Membership<'_>,
        channel: Room,
        name: Name,
        plan: TournamentPlan,
    ) -> Result<Arc<Tournament>, Refusal> {
        let guild = channel.server().ok_or(ServerRefusal::ServerOnly)?;
        let host_rank = self.host_rank(guild, membership).await?;
        let defaults = servers::sql::game_defaults(&self.db, Some(guild)).await?;
        let info = TournamentInfo {
            id: TournamentId(self.ids.next()),
            guild,
            channel: channel.id,
            language: defaults.language.unwrap_or(caller.language),
            host: Player::Person(caller.player),
            cohosts: Default::default(),
            name,
            plan: plan.completed(defaults.terms)?,
            created: self.now(),
        };
        self.open(caller, host_rank, info, Vec::new()).await
    }

    /// Refuses someone whom the server does not let create tournaments.
    pub(super) async fn host_rank(
        &self,
        guild: GuildId,
        membership: Membership<'_>,
    ) -> Result<HostRank, Refusal> {
        match servers::sql::settings(&self.db, guild).await?.hosts {
            _ if membership.moderator => Ok(HostRank::Moderator),
            Hosts::Everyone => Ok(HostRank::Member),
            Hosts::Role(role) if membership.roles.contains(&role) => Ok(HostRank::Role(role)),
            hosts => Err(TournamentRefusal::MayNotHost(hosts).into()),
        }
    }

    /// Stores a new tournament together with `writes`, if its channel and its server have room for it.
    pub(super) async fn open(
        &self,
        caller: &Caller,
        host_rank: HostRank,
        mut info: TournamentInfo,
        writes: Vec<Write>,
    ) -> Result<Arc<Tournament>, Refusal> {
        info.plan.series.host_rank = host_rank;
        info.plan.official = host_rank != HostRank::Member;
        let (id, guild) = (info.id, info.guild);
        let channel = Room::new(info.channel, RoomKind::Server(guild));
        let mut more = Transaction::of(writes);
        more.announcements
            .extend(feed_announcement(&self.db, &self.ids, &info, FeedNews::SignUp).await?);
        let _lock = self.server_locks.lock(guild).await;
        let running = self.running_in(guild);
        if running.iter().any(|other| other.info.channel == channel.id) {
            return Err(TournamentRefusal::ChannelBusy.into());
        } else if running.len() >= MAX_TOURNAMENTS {
            return Err(TournamentRefusal::TooMany.into());
        }
        match self.updater.create(caller, info, more).await {
            // The channel has a tournament that is not cached. If that is because it is damaged,
            // looking it up gives the refusal that says so.
            Err(DbError::Conflict) => {
                self.find(channel, None).await.and(Err(TournamentRefusal::ChannelBusy.into()))
            }
            Err(error) => Err(error.into()),
            Ok(()) => self.get(id).await,
        }
    }

    /// The tournaments that are not closed.
    pub fn live(&self) -> Vec<Arc<Tournament>> {
        self.cache.all()
    }

    /// The tournament, even if it is closed.
    pub async fn get(&self, id: TournamentId) -> Result<Arc<Tournament>, Refusal> {
        Ok(self.cache.get_or_read(id).await?.ok_or(TournamentRefusal::Over)?)
    }

    /// The tournament `id`, if it belongs to the room's server. Without an id, the latest tournament
    /// of the room's channel.
    pub async fn find(
        &self,
        room: Room,
        id: Option<TournamentId>,
    ) -> Result<Arc<Tournament>, Refusal> {
        let guild = room.server().ok_or(ServerRefusal::ServerOnly)?;
        let id = match id {
            None => sql::latest(&self.db, room.parent.unwrap_or(room.id)).await?,
            named => named,
        };
        if let Some(id) = id
            && let found = self.get(id).await?
            && found.info.guild == guild
        {
            return Ok(found);
        }
        // The refusal may point only to a tournament that everyone in this room can see.
        for other in self.running_in(guild) {
            if self.visibility.is_visible_from(room, &other.info).await == Some(true) {
                return Err(TournamentRefusal::NoneHere(Some(other.info.channel)).into());
            }
        }
        Err(TournamentRefusal::NoneHere(None).into())
    }

    /// How many more threads the tournament's waiting pairings could use.
    pub fn threads_wanted(&self, tournament: &Tournament) -> usize {
        let channel = tournament.info.channel;
        let usable = self
            .scheduler
            .usable_threads(tournament)
            .into_iter()
            .filter(|&thread| thread != channel);
        let is_open = self.scheduler.access(tournament, channel) == Access::Open;
        if is_open {
            tournament.waiting_pairings().count().saturating_sub(usable.count())
        } else {
            0
        }
    }

    /// Adds a room for the tournament's games. Where no thread can be made, that is the channel itself.
    pub async fn add_thread(&self, id: TournamentId, thread: RoomId) -> Result<(), Refusal> {
        self.step_if(id, TournamentStep::AddThread(thread), |tournament| {
            !tournament.threads.contains(&thread)
        })
        .await
        .map(drop)
    }

    pub async fn set_message(&self, id: TournamentId, message: MessageId) -> Result<(), Refusal> {
        self.step_if(id, TournamentStep::Posted(message), |_| true).await.map(drop)
    }

    /// Reports that the front end has nothing left to do for a tournament that is over, as of this
    /// revision. Returns whether it is closed, which it is not if it has been corrected since.
    pub async fn close(&self, id: TournamentId, revision: u32) -> Result<bool, Refusal> {
        let is_done = |tournament: &Tournament| {
            tournament.revision == revision
                && tournament.is_over()
                && tournament.running_games.is_empty()
        };
        Ok(self.step_if(id, TournamentStep::Close, is_done).await?.closed)
    }

    pub fn now(&self) -> Timestamp {
        self.calendar.now()
    }

    pub(super) fn running_in(&self, guild: GuildId) -> Vec<Arc<Tournament>> {
        let all = self.cache.all().into_iter();
        all.filter(|tournament| tournament.info.guild == guild && !tournament.is_over()).collect()
    }

    async fn step_if(
        &self,
        id: TournamentId,
        step: TournamentStep,
        applies: impl Fn(&Tournament) -> bool,
    ) -> Result<Arc<Tournament>, Refusal> {
        let updated = self.updater.update(None, id, |mut change| {
            if applies(&change.tournament) {
                change.step(step.clone());
            }
            async { Ok(change) }
        });
        updated.await
    }
}
