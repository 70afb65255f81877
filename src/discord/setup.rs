//! What the bot asks of Discord before it plays.

use std::time::Duration;

use serde_json::Value;
use serenity::{
    http::{LightMethod, Route},
    model::{gateway::BotGateway, id},
};

use super::{
    commands, permissions,
    rest::{Body, Call, Failure, Rest},
};
use crate::id::UserId;

/// An outage at start-up is waited out like any other.
const FOREVER: Duration = Duration::MAX;

#[derive(Clone, Copy, Debug)]
pub struct Identity {
    pub(super) application: id::ApplicationId,
    pub(super) user: UserId,
}

/// Why the bot cannot go on.
#[derive(Debug, thiserror::Error)]
pub enum Fatal {
    #[error(
        "Discord does not accept DISCORD_TOKEN. In the developer portal, open your application's \
         Bot page, press Reset Token, and put the new token in DISCORD_TOKEN."
    )]
    Token,
    #[error("Cannot {what}: {failure}. Check the network, and DISCORD_API_URL if it is set.")]
    Request { what: &'static str, failure: String },
    #[error("Discord closed the gateway for good, with code {0}: {1}.")]
    Closed(u16, &'static str),
    #[error("Discord allows this bot no more connections today. Start it again in {0} minutes.")]
    Exhausted(u64),
}

impl Identity {
    pub fn invite_link(self) -> String {
        format!(
            "https://discord.com/oauth2/authorize?client_id={}&scope=bot+applications.commands\
             &permissions={}",
            self.application,
            permissions::REQUESTED.bits()
        )
    }
}

impl Rest {
    /// Finds out whose token this is, trying for as long as `patience` allows.
    pub async fn identify(&self, patience: Duration) -> Result<Identity, Fatal> {
        let what = "look up the bot";
        let user = self.persist(patience, || Call::get(Route::UserMe)).await;
        let user: id::UserId = read(what, user, Body::id)?;
        let application = self.persist(patience, || Call::get(Route::Oauth2ApplicationCurrent));
        Ok(Identity {
            application: read(what, application.await, Body::id)?,
            user: UserId(user.into()),
        })
    }

    /// Whether Discord lists the commands of this version.
    pub async fn has_commands(&self, me: Identity, patience: Duration) -> Result<bool, Fatal> {
        let route = Route::Commands { application_id: me.application };
        let listed = self.persist(patience, || Call::get(route)).await;
        Ok(commands::are_current(&read::<Value>("list the commands", listed, Body::parse)?))
    }

    pub(super) async fn register_commands(&self, me: Identity) -> Result<(), Fatal> {
        let (route, all) = (Route::Commands { application_id: me.application }, commands::all());
        let answer = self.persist(FOREVER, || Call::send(LightMethod::Put, route, &all)).await;
        read("register the commands", answer, |_| Some(()))
    }

    pub(super) async fn gateway(&self) -> Result<BotGateway, Fatal> {
        let answer = self.persist(FOREVER, || Call::get(Route::GatewayBot)).await;
        let plan: BotGateway = read("find the gateway", answer, Body::parse)?;
        // Going over the day's allowance makes Discord reset the token.
        if plan.session_start_limit.remaining < u64::from(plan.shards) {
            return Err(Fatal::Exhausted(plan.session_start_limit.reset_after.div_ceil(60_000)));
        }
        Ok(plan)
    }
}

fn read<T>(
    what: &'static str,
    answer: Result<Body, Failure>,
    parse: impl FnOnce(&Body) -> Option<T>,
) -> Result<T, Fatal> {
    let failure = match answer.map(|body| parse(&body)) {
        Ok(Some(value)) => return Ok(value),
        Ok(None) => "the answer is not Discord's".into(),
        Err(Failure::Revoked) => return Err(Fatal::Token),
        Err(failure) => failure.to_string(),
    };
    Err(Fatal::Request { what, failure })
}
