//! Interactions as commands.

use std::{str::FromStr, time::Instant};

use secrecy::SecretString;
use serenity::model::{
    Permissions,
    application::{
        ActionRowComponent, CommandData, CommandDataOption, CommandDataOptionValue as Value,
        ComponentInteractionData, ComponentInteractionDataKind, Interaction, ModalInteractionData,
    },
    channel::{ChannelType, Message, MessageFlags},
};

use super::{answer::Answerer, custom_id, permissions};
use crate::{
    app::{Command, Form, Origin, Refusal, Typed, Which},
    id::{ChannelId, EventId, GuildId, UserId},
    language::Language,
    present::Press,
    rules::{Digits, Hand, Item, Terms},
    store::{SettingsChange, Venue},
};

pub struct Input {
    pub answerer: Answerer,
    pub origin: Origin,
    pub wish: Result<Wish, Refusal>,
    pub arrived: Instant,
}

pub enum Wish {
    Run(Command),
    /// The answer replaces the private message whose button was pressed.
    RunInPlace(Command),
    /// A challenge, in a thread that is yet to be made.
    Thread(Option<UserId>, Terms),
}

/// `None` for a kind of interaction that none of the bot's commands brings about.
pub fn read(interaction: Interaction, me: UserId) -> Option<Input> {
    // The three kinds have these fields in common, and no type in common.
    macro_rules! input {
        ($it:ident, $wish:expr) => {{
            let held = $it.app_permissions.unwrap_or(Permissions::all());
            let kind = $it.channel.as_ref().map(|channel| channel.kind);
            let own = $it.member.as_ref().and_then(|member| member.permissions);
            let venue = Venue {
                channel: ChannelId($it.channel_id.into()),
                guild: $it.guild_id.map(|guild| GuildId(guild.into())),
            };
            let origin = Origin {
                event: Some(EventId($it.id.into())),
                user: UserId($it.user.id.into()),
                venue,
                language: Language::of_locale(&$it.locale),
                moderator: own
                    .is_some_and(|own| permissions::allows(own, Permissions::MANAGE_GUILD)),
                threads: kind == Some(ChannelType::Text)
                    && permissions::allows(held, Permissions::CREATE_PUBLIC_THREADS)
                    && permissions::missing(held, true).is_empty(),
            };
            let wish = $wish.and_then(|wish| permitted(wish, venue, held, kind));
            let answerer = Answerer { id: $it.id, token: SecretString::from($it.token) };
            Some(Input { answerer, origin, wish, arrived: Instant::now() })
        }};
    }
    match interaction {
        Interaction::Command(it) => input!(it, slash(&it.data, me).map(Wish::Run)),
        Interaction::Component(it) => {
            input!(
                it,
                pressed(&it.data, &it.message, UserId(it.user.id.into())).ok_or(Refusal::Stale)
            )
        }
        Interaction::Modal(it) => {
            input!(it, submitted(&it.data).map(Wish::Run).ok_or(Refusal::Stale))
        }
        _ => None,
    }
}

/// No game starts where it could not be announced.
fn permitted(
    wish: Wish,
    venue: Venue,
    held: Permissions,
    kind: Option<ChannelType>,
) -> Result<Wish, Refusal> {
    use ChannelType::{NewsThread, PrivateThread, PublicThread};
    use Command::{Accept, Challenge, Practice, Puzzle, Rematch};
    let starts = matches!(
        wish,
        Wish::Run(Challenge { .. } | Accept(_) | Rematch(_) | Practice { .. } | Puzzle { .. })
    );
    let in_thread = matches!(kind, Some(PublicThread | PrivateThread | NewsThread));
    match permissions::missing(held, in_thread) {
        missing if starts && venue.guild.is_some() && !missing.is_empty() => {
            Err(Refusal::Permissions(missing))
        }
        _ => Ok(wish),
    }
}

fn slash(data: &CommandData, me: UserId) -> Result<Command, Refusal> {
    let (sub, options) = match data.options.first() {
        Some(CommandDataOption { name, value: Value::SubCommand(options), .. }) => {
            (name.as_str(), Options(options))
        }
        _ => ("", Options(&data.options)),
    };
    let terms = Terms {
        digits: options.parsed("digits").and_then(Digits::new),
        items: options.parsed("items"),
        clock: options.parsed("clock"),
        reply: options.parsed("reply"),
    };
    let player = |name| options.parsed(name).ok_or(Refusal::UnknownCommand);
    Ok(match (data.name.as_str(), sub) {
        ("call", "") => Command::Play(Which::Here, Typed::Call(options.text("number"))),
        ("item", key) => {
            let item = key.parse().or(Err(Refusal::UnknownCommand))?;
            Command::Play(Which::Here, Typed::item(item, |name| options.text(name)))
        }
        ("practice", "") => {
            Command::Practice { level: options.parsed("level").unwrap_or_default(), terms }
        }
        ("numeron", "challenge") => match player("opponent")? {
            opponent if opponent == me => return Err(Refusal::UsePractice),
            _ if data.resolved.users.values().any(|user| user.bot) => {
                return Err(Refusal::BotChallenge);
            }
            opponent => Command::Challenge { opponent: Some(opponent), terms },
        },
        ("numeron", "open") => Command::Challenge { opponent: None, terms },
        ("numeron", "puzzle") => {
            Command::Puzzle { number: options.parsed("number"), digits: terms.rules().digits }
        }
        ("numeron", "daily") => Command::Daily,
        ("numeron", "board") => Command::Board,
        ("numeron", "resign") => Command::Resign,
        ("numeron", "help") => Command::Help,
        ("numeron", "hint") => Command::Hint,
        ("numeron", "review") => Command::Review { game: None, page: 0 },
        ("numeron", "stats") => Command::Stats(options.parsed("player")),
        ("numeron", "leaderboard") => Command::Leaderboard { page: 0 },
        ("numeron", "forget") => Command::Forget { confirmed: false },
        ("numeron", "abort") => Command::Abort,
        ("numeron", "settings") => {
            let language = options.parsed::<String>("language").map(|name| name.parse().ok());
            Command::Settings(SettingsChange { terms, language })
        }
        ("numeron", "reset") => Command::Reset(player("player")?),
        _ => return Err(Refusal::UnknownCommand),
    })
}

struct Options<'a>(&'a [CommandDataOption]);

impl Options<'_> {
    fn parsed<T: FromStr>(&self, name: &str) -> Option<T> {
        match &self.0.iter().find(|option| option.name == name)?.value {
            Value::String(text) => text.parse().ok(),
            Value::Integer(number) => number.to_string().parse().ok(),
            Value::Boolean(flag) => flag.to_string().parse().ok(),
            Value::User(user) => user.to_string().parse().ok(),
            _ => None,
        }
    }

    fn text(&self, name: &str) -> String {
        self.parsed(name).unwrap_or_default()
    }
}

fn pressed(data: &ComponentInteractionData, source: &Message, user: UserId) -> Option<Wish> {
    let values = match &data.kind {
        ComponentInteractionDataKind::StringSelect { values } => &values[..],
        _ => &[],
    };
    let items = || values.iter().map(|key| key.parse::<Item>().ok());
    // Only a private message is ever replaced, so a forged id cannot write over a public one.
    let private = source.flags.is_some_and(|flags| flags.contains(MessageFlags::EPHEMERAL));
    let in_place = if private { Wish::RunInPlace } else { Wish::Run };
    Some(Wish::Run(match custom_id::read(&data.custom_id)? {
        Press::Accept(game) => Command::Accept(game),
        Press::Decline(game) => Command::Decline(game),
        Press::Draft(game) => Command::Draft(Which::Game(game), items().collect::<Option<Hand>>()?),
        Press::Random(game) => Command::Hide(Which::Game(game), None),
        Press::MySecret(game) => Command::MySecret(Which::Game(game)),
        Press::Open(form, which) => Command::Ask(which, form),
        Press::Item(game, progress) => {
            let (item, which) = (items().next()??, Which::Turn(game, progress));
            match item.key().parse() {
                Ok(form) => Command::Ask(which, form),
                Err(_) => Command::Play(which, Typed::item(item, |_| String::new())),
            }
        }
        Press::Pick(game, progress, place) => {
            Command::Play(Which::Turn(game, progress), Typed::Pick(place.to_string()))
        }
        Press::Review(game) => Command::Review { game: Some(game), page: 0 },
        Press::Rematch(game) => Command::Rematch(game),
        Press::ReviewPage(game, page) => {
            return Some(in_place(Command::Review { game: Some(game), page }));
        }
        Press::LeaderboardPage(page) => return Some(in_place(Command::Leaderboard { page })),
        Press::Forget(asker) if private && asker == user => {
            return Some(Wish::RunInPlace(Command::Forget { confirmed: true }));
        }
        Press::Thread(opponent, terms) if private => return Some(Wish::Thread(opponent, terms)),
        Press::Forget(_) | Press::Thread(..) | Press::Submit(..) => return None,
    }))
}

fn submitted(data: &ModalInteractionData) -> Option<Command> {
    let Press::Submit(form, which) = custom_id::read(&data.custom_id)? else { return None };
    let field = |name: &str| {
        let value =
            data.components.iter().flat_map(|row| &row.components).find_map(|it| match it {
                ActionRowComponent::InputText(input) if input.custom_id == name => {
                    input.value.clone()
                }
                _ => None,
            });
        value.unwrap_or_default()
    };
    let typed = match form {
        Form::Secret => return Some(Command::Hide(which, Some(field("number")))),
        Form::Call => Typed::Call(field("number")),
        Form::Target => Typed::item(Item::Target, field),
        Form::Shuffle => Typed::item(Item::Shuffle, field),
        Form::Change => Typed::item(Item::Change, field),
    };
    Some(Command::Play(which, typed))
}
