//! Parses the commands with which a server is run: `/tournament`, `/season` and `/numeron
//! settings`.

use serenity::model::Permissions;

use super::{
    action::{InteractionAction, Invoker, Options},
    setup::check_feed,
};
use crate::{
    chat::{
        self, Command, PlaceProblem, Problem, SeasonCommand, SetupCommand, TournamentAction,
        TournamentOptions, TypingProblem,
    },
    discord::{
        outbound::{RoleProposal, role_problem},
        permissions,
        wire::Resolved,
    },
    rules::Terms,
    service::{
        Name, PlayerId, RoleId, RoomId, UserId,
        servers::{GameDefaultsChange, Hosts, ServerSettingsChange},
        tournaments::{EntryChoices, HostCommand},
    },
};

pub fn tournament(
    subcommand: &str,
    options: &Options,
    resolved: Option<&Resolved>,
    terms: Terms,
    invoker: &Invoker,
) -> Result<Command, Problem> {
    let person =
        |name| options.parsed(name).map(PlayerId::Discord).ok_or(TypingProblem::UnknownCommand);
    let request = match subcommand {
        "create" => return Ok(Command::CreateTournament(plan_options(options, terms, invoker))),
        "edit" => TournamentAction::Edit(plan_options(options, terms, invoker)),
        "join" => TournamentAction::Join(invoker.name.clone(), EntryChoices::default()),
        "add" => {
            let (player, name) = member(options, resolved)?;
            TournamentAction::Add(player, name)
        }
        // Someone who has left the server can still lose their powers.
        "cohost" if options.parsed("remove") == Some(true) => {
            TournamentAction::Cohost(person("player")?, false)
        }
        "cohost" => TournamentAction::Cohost(member(options, resolved)?.0, true),
        "leave" => TournamentAction::Leave,
        "standings" => TournamentAction::Standings(0),
        "export" => TournamentAction::Export,
        "start" => TournamentAction::Host(HostCommand::Start),
        "resume" => TournamentAction::Host(HostCommand::Resume),
        "pause" => TournamentAction::Host(HostCommand::Pause),
        "cancel" => TournamentAction::Host(HostCommand::Cancel),
        "remove" => TournamentAction::Host(HostCommand::Remove(person("player")?)),
        "result" => {
            let result = HostCommand::Result {
                winner: person("winner")?,
                drawn: options.parsed("draw") == Some(true),
                round: options.parsed("round"),
            };
            match options.parsed("name") {
                Some(name) => TournamentAction::HostOfNamed(name, result),
                None => TournamentAction::Host(result),
            }
        }
        _ => return Err(TypingProblem::UnknownCommand.into()),
    };
    Ok(Command::Tournament(None, request))
}

/// Reads the options that `create` and `edit` share.
fn plan_options(options: &Options, terms: Terms, invoker: &Invoker) -> Box<TournamentOptions> {
    Box::new(TournamentOptions {
        name: options.parsed("name"),
        system: options.parsed("format"),
        terms,
        rounds: options.parsed("rounds").filter(|&rounds| rounds > 0),
        starts: options.parsed("starts"),
        rest: options.parsed("break"),
        length: options.parsed("length"),
        teams: options.parsed("teams"),
        repeat: options.parsed::<String>("repeat").map(|choice| choice.parse().ok()),
        roles: invoker.roles.clone(),
        locale: invoker.locale.clone(),
    })
}

/// Reads the option `player`, which must be a person in the server, with the name that they have there.
fn member(
    options: &Options,
    resolved: Option<&Resolved>,
) -> Result<(PlayerId, Option<Name>), TypingProblem> {
    let id: UserId = options.parsed("player").ok_or(TypingProblem::UnknownCommand)?;
    let user = resolved.and_then(|resolved| resolved.users.as_ref()?.get(&id.to_string()));
    let member = resolved.and_then(|resolved| resolved.members.as_ref()?.get(&id.to_string()));
    let (user, member) = user
        .zip(member)
        .filter(|(user, _)| user.bot != Some(true))
        .ok_or(TypingProblem::NotAMember)?;
    let names = [&member.nick, &user.global_name, &user.username];
    Ok((PlayerId::Discord(id), names.into_iter().flatten().find_map(|name| Name::new(&name.0))))
}

pub fn season(subcommand: &str, options: &Options) -> Result<SeasonCommand, Problem> {
    Ok(match subcommand {
        "start" => SeasonCommand::Start {
            name: options.text("name"),
            ends: options.parsed("ends"),
            repeat: options.parsed("repeat"),
        },
        "end" => SeasonCommand::End,
        "standings" => SeasonCommand::Standings(None, 0),
        "history" => SeasonCommand::History(0),
        _ => return Err(TypingProblem::UnknownCommand.into()),
    })
}

pub fn settings(
    options: &Options,
    resolved: Option<&Resolved>,
    terms: Terms,
    invoker: &Invoker,
) -> Result<InteractionAction, Problem> {
    if options.0.is_empty() {
        return Ok(InteractionAction::Run(Command::Setup(SetupCommand::Show)));
    }
    let language = options.parsed::<String>("language").map(|name| name.parse().ok());
    let cleared = options.text("clear");
    /// Returns the change to one setting: `None` leaves the setting as it is, and `Some(None)`
    /// clears it.
    fn or_cleared<T>(value: Option<T>, cleared: bool) -> Option<Option<T>> {
        (value.is_some() || cleared).then_some(value)
    }
    let feed = options.parsed::<RoomId>("feed");
    let role = options.parsed::<RoleId>("champion_role");
    let zone = options.parsed::<String>("time_zone").map(|name| chat::zone(&name)).transpose()?;
    let hosts = match (options.parsed::<RoleId>("host_role"), options.text("hosts").as_str()) {
        (Some(role), _) if invoker.guild.is_some_and(|guild| guild.0 == role.0) => {
            Some(Hosts::Everyone)
        }
        (Some(role), _) => Some(Hosts::Role(role)),
        (_, "everyone") => Some(Hosts::Everyone),
        (_, "moderators") => Some(Hosts::Moderators),
        _ => None,
    };
    let server_settings = ServerSettingsChange {
        zone: or_cleared(zone, cleared == "time_zone"),
        feed: or_cleared(feed, cleared == "feed"),
        champion_role: or_cleared(role, cleared == "champion_role"),
        hosts,
        own_terms_only: options.parsed::<String>("rated").map(|choice| choice == "own"),
        queue_off: options.parsed::<String>("queue").map(|choice| choice == "off"),
    };
    let command = Command::Settings(GameDefaultsChange { terms, language }, server_settings);
    // The command itself refuses anyone who is not a moderator, so the checks below are skipped for
    // them.
    let Some(guild) = invoker
        .guild
        .filter(|_| permissions::allows(invoker.permissions, Permissions::MANAGE_GUILD))
    else {
        return Ok(InteractionAction::Run(command));
    };
    check_feed(feed, resolved)?;
    let Some(role) = role else { return Ok(InteractionAction::Run(command)) };
    let named = resolved.and_then(|resolved| resolved.roles.as_ref()?.get(&role.to_string()));
    if let Some(problem) = role_problem(named.ok_or(TypingProblem::UnknownCommand)?, guild) {
        return Err(PlaceProblem::Role(problem).into());
    } else if !permissions::allows(invoker.bot_permissions, Permissions::MANAGE_ROLES) {
        return Err(PlaceProblem::Permissions(vec!["roles"]).into());
    }
    let proposal = RoleProposal {
        guild,
        role,
        moderator: invoker.user,
        moderator_roles: invoker.roles.clone(),
        moderator_permissions: invoker.permissions,
    };
    Ok(InteractionAction::RunIfRoleAllowed(command, proposal))
}
