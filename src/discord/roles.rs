//! The champion's role: which roles may be it, and passing it on.

use std::time::Duration;

use serde::Deserialize;
use serenity::{
    http::{LightMethod, Route},
    model::Permissions,
};

use super::{
    Bot, permissions,
    rest::Call,
    wire::{Id, Member, Role},
};
use crate::{
    app::Refusal,
    chat::RoleProblem,
    model::{GuildId, Honour, Player, PlayerId, RoleId, UserId},
    store::Write,
};

const PATIENCE: Duration = Duration::from_secs(30 * 60);

/// A moderator's wish to make a role the champion's.
pub struct Nomination {
    pub guild: GuildId,
    pub role: RoleId,
    pub by: UserId,
    pub own_roles: Vec<RoleId>,
    pub own_permissions: Permissions,
}

#[derive(Deserialize)]
struct Guild {
    owner_id: Id,
    roles: Vec<Role>,
}

impl Role {
    /// What can be told from the role alone.
    pub fn objection(&self, guild: GuildId) -> Option<RoleProblem> {
        if self.managed == Some(true) || self.id.0 == guild.0 {
            return Some(RoleProblem::Automatic);
        }
        (!permissions::ORDINARY.contains(self.permissions.permissions()))
            .then_some(RoleProblem::Powers)
    }
}

impl Bot {
    /// Nobody may have the bot hand out a role that they could not hand out themselves.
    pub(super) async fn vet(&self, nomination: &Nomination) -> Result<(), RoleProblem> {
        let Nomination { guild, role, by, ref own_roles, own_permissions } = *nomination;
        if !permissions::allows(own_permissions, Permissions::MANAGE_ROLES) {
            return Err(RoleProblem::AboveModerator);
        }
        let me = Route::GuildMember { guild_id: guild.0.into(), user_id: self.me.user.0.into() };
        let me = self.rest.once(Call::get(me)).await.ok().and_then(|body| body.parse::<Member>());
        let Some((Guild { owner_id, roles }, me)) = self.guild(guild).await.zip(me) else {
            // To an administrator, a role without powers is no more than they have.
            return own_permissions.administrator().then_some(()).ok_or(RoleProblem::Unchecked);
        };
        // Of two roles at one position, the older is the higher.
        let height = |id: &RoleId| {
            roles.iter().find(|it| it.id.0 == id.0).map(|it| (it.position, std::cmp::Reverse(id.0)))
        };
        let outrank = |held: &[RoleId]| held.iter().any(|own| height(own) > height(&role));
        if owner_id.0 != by.0 && !outrank(own_roles) {
            return Err(RoleProblem::AboveModerator);
        }
        outrank(&me.role_ids()).then_some(()).ok_or(RoleProblem::AboveBot)
    }

    /// Takes the role from the last champions, and gives it to the new.
    pub(super) async fn crown(&self, guild: GuildId, honour: Honour) -> Result<(), Refusal> {
        let champions: Vec<PlayerId> = match honour {
            Honour::Season(id) => {
                Vec::from_iter(self.store.season(id).await?.and_then(|it| it.champion?.person()))
            }
            Honour::Tournament(id) => {
                let tournament = self.app.tournaments.get(id).await?;
                let champions = tournament.champions().into_iter().map(|it| tournament.player(it));
                champions.filter_map(Player::person).collect()
            }
        };
        let Some(role) =
            self.store.customs(guild).await?.champion_role.filter(|_| !champions.is_empty())
        else {
            return Ok(());
        };
        let mut roles = self.guild(guild).await.into_iter().flat_map(|it| it.roles);
        if roles.any(|it| it.id.0 == role.0 && it.objection(guild).is_some()) {
            tracing::warn!("a champion's role has gained powers, and is not handed out");
            return Ok(());
        }
        for (role, player) in self
            .store
            .crowned(guild)
            .await?
            .into_iter()
            .filter(|it| it.0 != role || !champions.contains(&it.1))
        {
            self.set_role(LightMethod::Delete, guild, role, player).await;
            self.store.commit(vec![Write::Crowned { guild, role, player, holds: false }]).await?;
        }
        for player in champions {
            self.store.commit(vec![Write::Crowned { guild, role, player, holds: true }]).await?;
            self.set_role(LightMethod::Put, guild, role, player).await;
        }
        Ok(())
    }

    async fn set_role(&self, method: LightMethod, guild: GuildId, role: RoleId, player: PlayerId) {
        let Some(user) = player.on_discord() else { return };
        let route = Route::GuildMemberRole {
            guild_id: guild.0.into(),
            user_id: user.0.into(),
            role_id: role.0.into(),
        };
        if let Err(failure) = self.rest.persist(PATIENCE, || Call::bare(method, route)).await {
            self.failed(&failure, "a change of the champion's role");
        }
    }

    async fn guild(&self, guild: GuildId) -> Option<Guild> {
        let call = || Call::get(Route::Guild { guild_id: guild.0.into() });
        self.rest.persist(Duration::from_secs(10), call).await.ok()?.parse()
    }
}
