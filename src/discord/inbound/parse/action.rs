//! The result of parsing an interaction, and the inputs that the parsers share.

use std::str::FromStr;

use serenity::model::Permissions;

use crate::{
    chat::{Command, ThreadStart, layout::Choice},
    discord::{outbound::RoleProposal, wire::CommandOption},
    service::{GuildId, Language, Name, RoleId, UserId},
};

/// What an interaction asks the bot to do.
pub enum InteractionAction {
    Run(Command),
    /// The command's answer replaces the private message whose button was pressed.
    RunInPlace(Command),
    /// The command runs only if the proposed role may become the champion's role.
    RunIfRoleAllowed(Command, RoleProposal),
    /// The bot creates a thread, and makes or accepts a challenge there.
    StartInThread(ThreadStart),
    LaunchActivity,
}

/// The user who sent an interaction.
pub struct Invoker {
    pub user: UserId,
    pub name: Option<Name>,
    /// The display name of the user's account, which is no server's nickname.
    pub account_name: Name,
    /// The locale of the user's app, such as `en-GB`.
    pub locale: String,
    pub guild: Option<GuildId>,
    pub roles: Vec<RoleId>,
    /// The user's permissions in the interaction's channel.
    pub permissions: Permissions,
    /// The bot's permissions in the interaction's channel.
    pub bot_permissions: Permissions,
}

/// The options that were given to a slash command.
pub struct Options<'a>(pub &'a [CommandOption]);

impl Options<'_> {
    /// Returns `None` if the option is missing or its value does not parse.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        self.0.iter().find(|option| option.name == name)?.value.as_ref()?.parsed()
    }

    /// Returns an empty string if the option is missing.
    pub fn text(&self, name: &str) -> String {
        self.parsed(name).unwrap_or_default()
    }
}

/// Reads a value from a list of languages. `Some(None)` is the choice of no fixed language, and `None`
/// is a value that the list does not have.
pub fn language_choice(value: &str) -> Option<Option<Language>> {
    if value == Choice::NO_LANGUAGE { Some(None) } else { value.parse().ok().map(Some) }
}
