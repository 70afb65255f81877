//! Passes the champion's role on to new winners, and takes it from players who have asked to be
//! forgotten.

use std::{collections::HashMap, sync::Arc, time::Duration};

use dashmap::DashMap;
use serenity::http::{LightMethod, Route};
use tokio::sync::Mutex;

use super::checks::{ServerRoles, role_problem};
use crate::{
    discord::{
        outbound::drops::DropReporter,
        rest::{ApiRequest, RequestError, RestClient},
        tasks::Tasks,
    },
    service::{
        App, GuildId, PlayerId, Refusal, RoleId, Room, RoomId, RoomKind, cluster::Partition,
        commit::TitleSource, servers::RoleMove,
    },
};

const RETRY_FOR: Duration = Duration::from_secs(30 * 60);
/// A player may be forgotten by any process, so the roles to take back are read from the database
/// this often.
const CHECK_REVOCATIONS_EVERY: Duration = Duration::from_secs(2);

pub struct RoleAssigner {
    app: Arc<App>,
    rest: Arc<RestClient>,
    partition: Partition,
    drops: DropReporter,
    tasks: Tasks,
    /// A server's lock is held while its champion's role changes hands. Otherwise a grant that is
    /// still being retried could arrive after the revocation that should undo it.
    locks: DashMap<GuildId, Arc<Mutex<()>>>,
}

impl RoleAssigner {
    pub fn new(
        app: Arc<App>,
        rest: Arc<RestClient>,
        partition: Partition,
        drops: DropReporter,
        tasks: Tasks,
    ) -> Self {
        Self { app, rest, partition, drops, tasks, locks: DashMap::new() }
    }

    /// Drops the locks that nobody holds or waits for.
    pub fn sweep(&self) {
        self.locks.retain(|_, lock| Arc::strong_count(lock) > 1);
    }

    /// Takes the role from the previous champions, and gives it to the winners of `title`.
    pub async fn pass_to_winners(&self, guild: GuildId, title: TitleSource) -> Result<(), Refusal> {
        let _guard = self.lock_of(guild).lock_owned().await;
        if self.app.champions.winners(title).await?.is_empty() {
            return Ok(());
        }
        self.pass_on(guild, Some(title)).await
    }

    /// Moves the role after a correction of `title`, unless the server has a later title.
    pub async fn follow_correction(
        &self,
        guild: GuildId,
        title: TitleSource,
    ) -> Result<(), Refusal> {
        let _guard = self.lock_of(guild).lock_owned().await;
        match self.app.champions.role_move(guild, title).await? {
            RoleMove::Stays => Ok(()),
            RoleMove::To(title) => self.pass_on(guild, Some(title)).await,
            RoleMove::ToNobody => self.pass_on(guild, None).await,
        }
    }

    /// Leaves the role with the winners of `title` alone. The caller must hold the server's lock.
    async fn pass_on(&self, guild: GuildId, title: Option<TitleSource>) -> Result<(), Refusal> {
        let champions = &self.app.champions;
        let Some(role) = champions.role(guild).await? else { return Ok(()) };
        let winners = match title {
            Some(title) => champions.winners(title).await?,
            None => Vec::new(),
        };
        let server = ServerRoles::fetch(&self.rest, guild).await;
        let mut roles = server.into_iter().flat_map(|server| server.roles);
        if roles.any(|listed| listed.id.0 == role.0 && role_problem(&listed, guild).is_some()) {
            tracing::warn!("a champion's role has gained powers, and is not handed out");
            return Ok(());
        }
        for (held_role, holder) in champions.role_holders(guild).await? {
            if held_role != role || !winners.contains(&holder) {
                let _ = self.change_role(LightMethod::Delete, guild, held_role, holder).await;
                champions.set_role_holder(guild, held_role, holder, false).await?;
            }
        }
        let Some(title) = title else { return Ok(()) };
        for winner in winners {
            champions.set_role_holder(guild, role, winner, true).await?;
            // The winners are read again. A player who was forgotten before the commit above has no
            // revocation stored, and would keep the role for ever.
            if champions.winners(title).await?.contains(&winner) {
                let _ = self.change_role(LightMethod::Put, guild, role, winner).await;
            } else {
                champions.set_role_holder(guild, role, winner, false).await?;
            }
        }
        Ok(())
    }

    /// Takes the role from forgotten players in this partition's servers, and never returns. A
    /// revocation that fails stays stored, and a later check finds it again.
    pub async fn keep_revoking(self: Arc<Self>) {
        loop {
            tokio::time::sleep(CHECK_REVOCATIONS_EVERY).await;
            if !self.app.is_writable() {
                continue;
            }
            let mut by_server = HashMap::<GuildId, Vec<_>>::new();
            for (guild, role, player) in
                self.app.champions.roles_to_revoke().await.unwrap_or_default()
            {
                if self.partition.covers(Room::new(RoomId(guild.0), RoomKind::Server(guild))) {
                    by_server.entry(guild).or_default().push((role, player));
                }
            }
            for (guild, holders) in by_server {
                let Ok(guard) = self.lock_of(guild).try_lock_owned() else { continue };
                let assigner = self.clone();
                self.tasks.spawn(async move {
                    for (role, player) in holders {
                        let _ = assigner.revoke(guild, role, player).await;
                    }
                    drop(guard);
                });
            }
        }
    }

    async fn revoke(&self, guild: GuildId, role: RoleId, player: PlayerId) -> Result<(), Refusal> {
        let has_won_again = self.app.champions.role_holders(guild).await?.contains(&(role, player));
        if !has_won_again {
            match self.change_role(LightMethod::Delete, guild, role, player).await {
                Ok(()) | Err(RequestError::Refused { .. }) => {}
                Err(_) => return Ok(()),
            }
        }
        self.app.champions.role_revoked(guild, role, player).await
    }

    /// Grants the role with `Put`, or removes it with `Delete`. A failure is logged here, so the
    /// caller may ignore it.
    async fn change_role(
        &self,
        method: LightMethod,
        guild: GuildId,
        role: RoleId,
        player: PlayerId,
    ) -> Result<(), RequestError> {
        let Some(user) = player.on_discord() else { return Ok(()) };
        let route = Route::GuildMemberRole {
            guild_id: guild.0.into(),
            user_id: user.0.into(),
            role_id: role.0.into(),
        };
        let changed =
            self.rest.send_with_retries(RETRY_FOR, || ApiRequest::new(method, route)).await;
        changed
            .map(drop)
            .inspect_err(|error| self.drops.report(error, "a change of the champion's role"))
    }

    fn lock_of(&self, guild: GuildId) -> Arc<Mutex<()>> {
        Arc::clone(&self.locks.entry(guild).or_default())
    }
}
