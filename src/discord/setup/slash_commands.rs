//! Defines the slash commands that the bot registers with Discord.

use std::{collections::BTreeSet, fmt::Display};

use serde_json::{Value, json};
use serenity::{
    builder::{CreateCommand, CreateCommandOption},
    model::{
        application::{CommandOptionType as Kind, InstallationContext, InteractionContext},
        channel::ChannelType,
    },
};
use strum::VariantArray;

use super::localisations::{KEY, localise};
use crate::{
    chat::layout::Choice,
    competition::System,
    discord::render::translate,
    rules::{BestOf, Clock, Digits, Item, Items, Level},
    service::{Language, players::Preference, seasons::SeasonPeriod, tournaments::Repeat},
    solver::problems::Theme,
};

/// The type of the command that launches an Activity.
const PRIMARY_ENTRY_POINT: u8 = 4;

/// All the commands. With `user_install`, whoever has added the app to their account can use the
/// game commands in any chat.
pub fn all(user_install: bool) -> Vec<Value> {
    let mut contexts = vec![InteractionContext::Guild, InteractionContext::BotDm];
    let mut installs = vec![InstallationContext::Guild];
    if user_install {
        contexts.push(InteractionContext::PrivateChannel);
        installs.push(InstallationContext::User);
    }
    let everywhere = |command: CreateCommand| {
        command.contexts(contexts.clone()).integration_types(installs.clone())
    };
    let in_servers = |command: CreateCommand| {
        command
            .contexts(vec![InteractionContext::Guild])
            .integration_types(vec![InstallationContext::Guild])
    };
    let commands =
        game_commands().into_iter().map(everywhere).chain(server_commands().map(in_servers));
    let mut commands = Vec::from_iter(commands.map(|command| json!(command)));
    localise(&mut commands);
    commands
}

fn game_commands() -> Vec<CreateCommand> {
    let opponent = option(Kind::User, "opponent", "option-opponent").required(true);
    let number = option(Kind::Integer, "number", "option-puzzle").min_int_value(1);
    let switches = Preference::VARIANTS.iter().map(|preference| flag(preference.into()));
    let settings =
        terms().into_iter().chain([language("option-language")]).chain(server_settings());
    let numeron = vec![
        subcommand("play", []),
        subcommand("challenge", [opponent].into_iter().chain(terms())),
        subcommand("open", terms()),
        subcommand("find", [clock(), digits(), items()]),
        subcommand("puzzle", [number, digits()]),
        subcommand("daily", []),
        subcommand("dare", [digits()]),
        subcommand("ladder", []),
        subcommand("board", []),
        subcommand("resign", []),
        subcommand("help", []),
        subcommand("tutorial", []),
        subcommand("train", [choice("theme", Theme::VARIANTS, "problem-theme")]),
        subcommand("preferences", switches.chain([language("option-own-language")])),
        subcommand("hint", []),
        subcommand("review", []),
        subcommand("stats", [option(Kind::User, "player", "option-stats")]),
        subcommand("games", []),
        subcommand("leaderboard", [flag("everywhere")]),
        subcommand("forget", []),
        subcommand("abort", []),
        subcommand("settings", settings),
        subcommand("reset", [option(Kind::User, "player", "option-reset").required(true)]),
    ];
    let level = choice("level", Level::VARIANTS, "level");
    vec![
        command("numeron", numeron),
        // The number is a string option, so that 012 keeps its zero and the bot can say what is
        // wrong with any text.
        command("call", vec![option(Kind::String, "number", "option-call").required(true)]),
        command("item", Item::VARIANTS.iter().copied().map(item_subcommand).collect()),
        command("practice", vec![level, digits(), items(), flag("fair"), best_of()]),
    ]
}

fn server_commands() -> [CreateCommand; 2] {
    let text = |name| named_option(Kind::String, name);
    let user = |name, key| option(Kind::User, name, key).required(true);
    let subcommand_of = |parent: &str, name: &str, options: Vec<_>| {
        option(Kind::SubCommand, name, &format!("command-{parent}-{name}")).set_sub_options(options)
    };
    let without_options = |parent, names: &[&str]| {
        Vec::from_iter(names.iter().map(|name| subcommand_of(parent, name, Vec::new())))
    };
    let tournament = [
        vec![
            subcommand_of("tournament", "create", plan_options(true)),
            subcommand_of("tournament", "edit", plan_options(false)),
        ],
        without_options(
            "tournament",
            &["start", "join", "leave", "standings", "export", "pause", "resume", "cancel"],
        ),
        vec![
            subcommand_of(
                "tournament",
                "result",
                vec![
                    user("winner", "option-winner"),
                    flag("draw"),
                    count("round"),
                    option(Kind::String, "name", "option-result-name"),
                ],
            ),
            subcommand_of("tournament", "add", vec![user("player", "option-add")]),
            subcommand_of(
                "tournament",
                "cohost",
                vec![
                    user("player", "option-cohost"),
                    option(Kind::Boolean, "remove", "option-cohost-remove"),
                ],
            ),
            subcommand_of("tournament", "remove", vec![user("player", "option-remove")]),
        ],
    ];
    let season_repeat = with_values(
        option(Kind::String, "repeat", "option-season-repeat"),
        SeasonPeriod::VARIANTS,
        "season-period",
    );
    let season = [
        vec![subcommand_of(
            "season",
            "start",
            vec![text("name").required(true), text("ends"), season_repeat],
        )],
        without_options("season", &["end", "standings", "history"]),
    ];
    [command("tournament", tournament.concat()), command("season", season.concat())]
}

/// The options of `/tournament create`, or else of `/tournament edit`. Some have another description
/// there, since they have no default and can be removed.
fn plan_options(is_new: bool) -> Vec<CreateCommandOption> {
    let key = |name: &str| format!("option-{}{name}", if is_new { "" } else { "edit-" });
    let text = |name: &str| option(Kind::String, name, &key(name));
    let off = (!is_new).then(|| "off".to_owned());
    let repeats = Repeat::VARIANTS.iter().map(Repeat::to_string).chain(off);
    let options = [
        text("name").required(is_new),
        with_values(text("format"), System::VARIANTS, "system"),
        text("starts"),
        count("rounds"),
        text("break"),
        text("length"),
        text("teams"),
        with_values(text("repeat"), &Vec::from_iter(repeats), "choice-repeat"),
    ];
    options.into_iter().chain(terms()).collect()
}

fn count(name: &str) -> CreateCommandOption {
    named_option(Kind::Integer, name).min_int_value(1).max_int_value(255)
}

fn server_settings() -> [CreateCommandOption; 8] {
    [
        named_option(Kind::String, "time_zone"),
        named_option(Kind::Channel, "feed")
            .channel_types(vec![ChannelType::Text, ChannelType::News]),
        named_option(Kind::Role, "champion_role"),
        choice("hosts", &["everyone", "moderators"], "hosts"),
        named_option(Kind::Role, "host_role"),
        choice("rated", &["all", "own"], "rated"),
        choice("queue", &["on", "off"], "queue"),
        choice("clear", &["time_zone", "feed", "champion_role"], "option-name"),
    ]
}

fn terms() -> [CreateCommandOption; 6] {
    [digits(), items(), clock(), flag("reply"), flag("fair"), best_of()]
}

fn flag(name: &str) -> CreateCommandOption {
    named_option(Kind::Boolean, name)
}

/// An option whose description is the message `option-NAME`.
fn named_option(kind: Kind, name: &str) -> CreateCommandOption {
    option(kind, name, &format!("option-{name}"))
}

/// Whether this is the command that Discord adds when Activities are enabled. The bot must keep
/// that command registered.
pub fn is_entry_point(command: &Value) -> bool {
    command["type"] == PRIMARY_ENTRY_POINT
}

/// Compares `listed`, Discord's list of commands, with [`all`] by their names, options and installation
/// types. Returns a line for each command or option that differs.
pub fn differences(listed: &[Value], user_install: bool) -> Vec<String> {
    fn paths(prefix: &str, nodes: &Value) -> BTreeSet<String> {
        let below = |node: &Value| {
            let path = format!("{prefix}{}", node["name"].as_str().unwrap_or_default());
            let types = node.get("integration_types").filter(|types| !types.is_null());
            let types = types.map(|types| format!(" with integration_types {types}"));
            let own = format!("{path}{}", types.unwrap_or_default());
            paths(&format!("{path} "), &node["options"]).into_iter().chain([own])
        };
        nodes.as_array().into_iter().flatten().flat_map(below).collect()
    }
    let listed = listed.iter().filter(|command| !is_entry_point(command)).cloned().collect();
    let (wanted, listed) = (paths("/", &all(user_install).into()), paths("/", &listed));
    let missing = wanted.difference(&listed).map(|path| format!("{path} is missing"));
    let surplus = listed.difference(&wanted).map(|path| format!("{path} is not expected"));
    missing.chain(surplus).collect()
}

fn item_subcommand(item: Item) -> CreateCommandOption {
    let between = |name, key, low, high| {
        option(Kind::Integer, name, key).min_int_value(low).max_int_value(high).required(true)
    };
    let options = match item {
        Item::Double | Item::HighLow | Item::Slash => Vec::new(),
        Item::Target => vec![between("digit", "option-target", 0, 9)],
        Item::Shuffle => vec![option(Kind::String, "order", "option-order").required(true)],
        Item::Change => {
            vec![between("place", "option-place", 1, 5), between("digit", "option-change", 0, 9)]
        }
    };
    option(Kind::SubCommand, item.key(), &format!("item-{}", item.key())).set_sub_options(options)
}

fn digits() -> CreateCommandOption {
    let add = |option: CreateCommandOption, &digits: &Digits| {
        option.add_int_choice(digits.to_string(), digits as i32)
    };
    Digits::VARIANTS.iter().fold(option(Kind::Integer, "digits", "option-digits"), add)
}

fn best_of() -> CreateCommandOption {
    let add = |option: CreateCommandOption, &games: &BestOf| {
        option.add_int_choice(games.to_string(), games as i32)
    };
    BestOf::VARIANTS.iter().fold(option(Kind::Integer, "best_of", "option-best_of"), add)
}

fn items() -> CreateCommandOption {
    choice("items", Items::VARIANTS, "terms-items")
}

fn clock() -> CreateCommandOption {
    choice("clock", Clock::VARIANTS, "clock")
}

/// An option with a fixed list of values. In languages other than English, each value is shown as
/// the message `PREFIX-VALUE`.
fn choice(name: &str, values: &[impl Display], prefix: &str) -> CreateCommandOption {
    with_values(named_option(Kind::String, name), values, prefix)
}

fn with_values(
    option: CreateCommandOption,
    values: &[impl Display],
    prefix: &str,
) -> CreateCommandOption {
    values.iter().fold(option, |option, value| {
        option.add_string_choice_localized(
            value.to_string(),
            value.to_string(),
            [(KEY, format!("{prefix}-{value}"))],
        )
    })
}

/// A server's or a player's language. Each one is listed under its own name for itself.
fn language(description: &str) -> CreateCommandOption {
    let option = option(Kind::String, "language", description);
    let with_auto = with_values(option, &[Choice::NO_LANGUAGE], "choice-language");
    Language::VARIANTS.iter().fold(with_auto, |option, &language| {
        option.add_string_choice(language.own_name(), language.to_string())
    })
}

fn subcommand(
    name: &str,
    options: impl IntoIterator<Item = CreateCommandOption>,
) -> CreateCommandOption {
    option(Kind::SubCommand, name, &format!("command-{name}")).set_sub_options(options)
}

/// `description` is the key of the message that describes the option.
fn option(kind: Kind, name: &str, description: &str) -> CreateCommandOption {
    let option = CreateCommandOption::new(kind, name, translate(Language::English, description))
        .description_localized(KEY, description);
    // Commands keep their names in every language, since messages and people quote them.
    match kind {
        Kind::SubCommand => option,
        _ => option.name_localized(KEY, format!("option-name-{name}")),
    }
}

fn command(name: &str, options: Vec<CreateCommandOption>) -> CreateCommand {
    let description = format!("command-{name}");
    CreateCommand::new(name)
        .description(translate(Language::English, &description))
        .description_localized(KEY, description)
        .set_options(options)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The characters that Discord counts for a command, an option or a choice, and all below it. Of a
    /// text and its translations, only the longest counts.
    fn size(node: &Value) -> usize {
        let length = |value: &Value| match value {
            Value::Null => 0,
            Value::String(text) => text.chars().count(),
            number => number.to_string().len(),
        };
        let longest = |field: &str| {
            let translations = node[format!("{field}_localizations")].as_object();
            let translations = translations.into_iter().flat_map(|texts| texts.values());
            translations.map(length).fold(length(&node[field]), usize::max)
        };
        let below = ["options", "choices"].map(|field| node[field].as_array());
        let below: usize = below.into_iter().flatten().flatten().map(size).sum();
        longest("name") + longest("description") + length(&node["value"]) + below
    }

    #[test]
    fn every_command_is_within_discords_8000_characters() {
        for command in all(true) {
            let (name, size) = (&command["name"], size(&command));
            assert!((1..=8000).contains(&size), "{name} has {size} characters");
        }
    }
}
