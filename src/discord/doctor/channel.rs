//! Checks the operator's channel, the bot's permissions there, and the lookup of a member. Nothing
//! here changes anything.

use std::sync::Arc;

use heck::ToTitleCase;
use serde::Deserialize;
use serenity::{http::Route, model::Permissions};

use super::{
    failure::Failure,
    requests::{Checked, attempt, send, unexpected},
};
use crate::{
    discord::{
        directory::{ChannelPermissions, fetch_name},
        permissions,
        rest::{ApiRequest, Priority, RestClient, error_code},
        wire::{Channel, Id},
    },
    service::{GuildId, Room, RoomId, RoomKind, UserId},
};

const COPY_THE_ID: &str = "Turn on Developer Mode in Discord's advanced settings, right-click a \
                           text channel of a server that has the bot, and choose Copy Channel ID.";

/// A server's text channel.
#[derive(Clone, Copy)]
pub struct TestChannel {
    pub id: RoomId,
    pub guild: GuildId,
}

#[derive(Deserialize)]
struct InServer {
    guild_id: Id,
}

pub async fn find(rest: &RestClient, id: RoomId) -> Checked<TestChannel> {
    let route = Route::Channel { channel_id: id.0.into() };
    let response = send(rest, "The bot cannot see this channel", || ApiRequest::get(route)).await;
    let body = response.map_err(|mut failure| {
        if failure.code == Some(error_code::UNKNOWN_CHANNEL) {
            (failure.problem, failure.advice) = ("No channel has this id".into(), COPY_THE_ID);
        }
        failure
    })?;
    let is_text = body.parse::<Channel>().is_some_and(|channel| channel.is_text());
    match body.parse::<InServer>() {
        Some(InServer { guild_id }) if is_text => {
            Ok(TestChannel { id, guild: GuildId(guild_id.0) })
        }
        _ => Err(Failure::new(
            "This is not an ordinary text channel of a server. A thread, a forum or a DM will not do",
            COPY_THE_ID,
        )),
    }
}

impl TestChannel {
    /// Returns the bot's permissions, if they include all that its invite link asks for.
    pub async fn permissions(self, rest: &Arc<RestClient>, bot: UserId) -> Checked<Permissions> {
        let room = Room::new(self.id, RoomKind::Server(self.guild));
        let lookup = ChannelPermissions::new(Arc::clone(rest));
        let read = async { lookup.held_in(room, bot).await.ok_or("no usable answer") };
        let held = attempt(rest, "The bot's permissions were not read", read).await?;
        if permissions::allows(held, permissions::REQUESTED) {
            return Ok(held);
        }
        let missing = permissions::REQUESTED.difference(held);
        let names = Vec::from_iter(missing.iter_names().map(|(name, _)| name.to_title_case()));
        Err(Failure::new(
            format!("In this channel the bot lacks: {}", names.join(", ")),
            "Give these to the bot's role under Edit Channel, Permissions, or choose another channel.",
        ))
    }

    /// Looks up the bot itself, which is the one member that the server is known to have.
    pub async fn look_up_member(self, rest: &RestClient, bot: UserId) -> Checked {
        let route = Route::GuildMember { guild_id: self.guild.0.into(), user_id: bot.0.into() };
        let lookup = fetch_name(rest, route, Priority::Ordinary);
        match attempt(rest, "A member was not looked up", lookup).await? {
            Some(_) => Ok("the bot finds its own name among the server's members".into()),
            None => Err(unexpected(rest, "Discord's answer holds no name for the member")),
        }
    }
}
