//! Works out who sent an interaction, from which room, and what it asks for.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use jiff::Timestamp;
use serenity::model::Permissions;

use super::{
    action::{InteractionAction, Invoker},
    components::{parse_component, parse_modal},
    slash_command::parse_slash_command,
};
use crate::{
    chat::{
        Command, DareCommand, LadderCommand, Origin, PlaceProblem, Problem, QueueCommand,
        SeasonCommand, SetupCommand, TournamentAction,
    },
    discord::{
        outbound::TOKEN_LIFETIME,
        permissions,
        storage::ReplyToken,
        wire::{Bits, Channel, Interaction},
    },
    service::{
        EventId, GuildId, Language, MessageId, Name, PlayerId, Room, RoomId, RoomKind, UserId,
    },
};

// These are Discord's interaction types.
const APPLICATION_COMMAND: u8 = 2;
const MESSAGE_COMPONENT: u8 = 3;
const MODAL_SUBMIT: u8 = 5;
/// These interaction contexts stand for the bot's own DMs, and for any other chat outside a server.
const CONTEXT_BOT_DM: u8 = 1;
const CONTEXT_PRIVATE_CHANNEL: u8 = 2;

pub struct ParsedInteraction {
    pub token: Arc<ReplyToken>,
    pub origin: Origin,
    pub action: Result<InteractionAction, Problem>,
    /// Discord shows a slash command's options beside every message that is sent with its token.
    pub is_slash_command: bool,
    /// Whether the user could act in this room even if it were a locked thread.
    pub ignores_locks: bool,
    /// The message whose button or menu was used.
    pub source: Option<MessageId>,
    pub arrived: Instant,
}

/// Returns `None` if the interaction names no user, or is of a type that the bot's commands never
/// cause.
pub fn parse_interaction(interaction: Interaction, bot_user: UserId) -> Option<ParsedInteraction> {
    let user = interaction
        .member
        .as_ref()
        .and_then(|member| member.user.as_ref())
        .or(interaction.user.as_ref())?;
    let nick = interaction.member.as_ref().and_then(|member| member.nick.as_ref());
    let names = [nick, user.global_name.as_ref(), user.username.as_ref()];
    let name = names.into_iter().flatten().find_map(|name| Name::new(&name.0));
    let account_name = names[1..].iter().flatten().find_map(|name| Name::new(&name.0));
    let user = UserId(user.id.0);
    let event = EventId(interaction.id.0);
    let room = room_of(&interaction);
    let bot_permissions = interaction.app_permissions.map_or(Permissions::all(), Bits::permissions);
    let user_permissions =
        interaction.member.as_ref().and_then(|member| member.permissions).map(Bits::permissions);
    let slowmode = interaction.channel.as_ref().and_then(|channel| channel.rate_limit_per_user);
    let locale = interaction.locale.unwrap_or_default().0;
    let origin = Origin {
        event: Some(event),
        player: PlayerId::Discord(user),
        room,
        language: Language::of_locale(&locale),
        moderator: user_permissions.is_some_and(|user_permissions| {
            permissions::allows(user_permissions, Permissions::MANAGE_GUILD)
        }),
        threads: room.server().is_some()
            && interaction.channel.as_ref().is_some_and(Channel::is_text)
            && permissions::allows(bot_permissions, Permissions::CREATE_PUBLIC_THREADS)
            && permissions::missing(bot_permissions, true).is_empty(),
        replies_hidden: room.kind == RoomKind::Foreign
            && user_permissions.is_some_and(|user_permissions| {
                !permissions::allows(user_permissions, Permissions::USE_EXTERNAL_APPS)
            }),
        slowmode: Duration::from_secs(slowmode.unwrap_or_default()),
    };
    let roles = interaction.member.as_ref().map(|member| member.role_ids()).unwrap_or_default();
    let invoker = Invoker {
        user,
        name,
        account_name: account_name.unwrap_or_else(|| Name::stored("")),
        locale,
        roles,
        guild: room.server(),
        permissions: user_permissions.unwrap_or_default(),
        bot_permissions,
    };
    let action = match interaction.kind {
        APPLICATION_COMMAND => parse_slash_command(
            &interaction.data,
            bot_user,
            interaction.guild_id.is_some(),
            &invoker,
        ),
        MESSAGE_COMPONENT => {
            parse_component(&interaction.data, interaction.message.as_ref(), &invoker)
        }
        MODAL_SUBMIT => parse_modal(&interaction.data, interaction.message.as_ref()),
        _ => return None,
    };
    let action = action.and_then(|action| {
        check_bot_permissions(action, room, interaction.channel.as_ref(), bot_permissions)
    });
    let token = ReplyToken {
        event,
        room: room.id,
        secret: interaction.token.into(),
        expires: Timestamp::now() + TOKEN_LIFETIME,
        only_for: origin.replies_hidden.then_some(origin.player),
    };
    let is_slash_command = interaction.kind == APPLICATION_COMMAND;
    let source = interaction.message.and_then(|source| source.id).map(|id| MessageId(id.0));
    let ignores_locks =
        origin.moderator || permissions::allows(invoker.permissions, Permissions::MANAGE_THREADS);
    Some(ParsedInteraction {
        ignores_locks,
        token: Arc::new(token),
        origin,
        action,
        is_slash_command,
        source,
        arrived: Instant::now(),
    })
}

fn room_of(interaction: &Interaction) -> Room {
    let owners = interaction.authorizing_integration_owners.as_ref();
    let is_user_install_only =
        owners.is_some_and(|owners| owners.server.is_none() && owners.user.is_some());
    let kind = match (interaction.context, interaction.guild_id) {
        (Some(CONTEXT_BOT_DM), _) => RoomKind::Direct,
        (Some(CONTEXT_PRIVATE_CHANNEL), _) => RoomKind::Foreign,
        (_, Some(_)) if is_user_install_only => RoomKind::Foreign,
        (_, Some(guild)) => RoomKind::Server(GuildId(guild.0)),
        (_, None) => RoomKind::Direct,
    };
    let parent = interaction.channel.as_ref().and_then(Channel::thread_parent);
    Room { id: RoomId(interaction.channel_id.0), kind, parent }
}

/// Refuses to start a game, a season or a tournament in a server's channel where the bot could not
/// announce it.
fn check_bot_permissions(
    action: InteractionAction,
    room: Room,
    channel: Option<&Channel>,
    bot_permissions: Permissions,
) -> Result<InteractionAction, Problem> {
    use Command::{Accept, Challenge, CreateTournament, Practice, Puzzle, Rematch, Season};
    let command = match &action {
        InteractionAction::Run(command) | InteractionAction::RunInPlace(command) => Some(command),
        _ => None,
    };
    let missing = match command {
        _ if room.server().is_none() => Vec::new(),
        Some(
            Challenge { .. }
            | Accept(_)
            | Rematch(_)
            | Practice { .. }
            | Command::Ladder(LadderCommand::Play(_))
            | Command::Dare(DareCommand::Ask(_) | DareCommand::Make(..))
            | Command::Queue(QueueCommand::Find(..))
            | Puzzle { .. }
            | Command::Setup(SetupCommand::StartSeasons(_))
            | Season(SeasonCommand::Start { .. }),
        ) => permissions::missing(bot_permissions, channel.is_some_and(Channel::is_thread)),
        Some(
            CreateTournament(_)
            | Command::Setup(SetupCommand::OpenCup(_))
            | Command::Tournament(_, TournamentAction::RunAgain(_)),
        ) => {
            if !channel.is_some_and(Channel::is_text) {
                return Err(PlaceProblem::NoThreadsHere.into());
            }
            permissions::missing_for_tournament(bot_permissions)
        }
        _ => Vec::new(),
    };
    if missing.is_empty() { Ok(action) } else { Err(PlaceProblem::Permissions(missing).into()) }
}
