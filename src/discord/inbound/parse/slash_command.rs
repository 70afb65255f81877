//! Parses a slash command and its options.

use strum::VariantArray;

use super::{
    action::{InteractionAction, Invoker, Options, language_choice},
    host_commands,
};
use crate::{
    chat::{
        AcrossBotCommand, Command, DareCommand, DareForm, GameRef, HelpPage, LadderCommand,
        Problem, QueueCommand, ReviewPart, TrainingCommand, TypedMove, TypingProblem,
    },
    discord::wire::{CommandOption, InteractionData, Resolved},
    rules::{Digits, Terms},
    service::{
        PlayerId, UserId,
        players::{Preference, PreferencesChange},
        queue::Wish,
        training::TrainingMode,
    },
    view::tutorial::Lesson,
};

pub fn parse_slash_command(
    data: &InteractionData,
    bot_user: UserId,
    in_server: bool,
    invoker: &Invoker,
) -> Result<InteractionAction, Problem> {
    let top_level = data.options.as_deref().unwrap_or_default();
    let (subcommand, options) = match top_level.first() {
        Some(CommandOption { name, value: None, options }) => {
            (name.as_str(), Options(options.as_deref().unwrap_or_default()))
        }
        _ => ("", Options(top_level)),
    };
    let terms = Terms {
        digits: options.parsed("digits").and_then(Digits::new),
        items: options.parsed("items"),
        clock: options.parsed("clock"),
        reply: options.parsed("reply"),
        fair: options.parsed("fair"),
        best_of: options.parsed("best_of"),
    };
    let person = |name| options.parsed(name).map(PlayerId::Discord);
    Ok(InteractionAction::Run(match (data.name.as_str(), subcommand) {
        ("call", "") => Command::Play(GameRef::Here, TypedMove::Call(options.text("number"))),
        ("item", key) => {
            let item = key.parse().or(Err(TypingProblem::UnknownCommand))?;
            Command::Play(GameRef::Here, TypedMove::item(item, |name| options.text(name)))
        }
        ("practice", "") => {
            Command::Practice { level: options.parsed("level").unwrap_or_default(), terms }
        }
        ("numeron", "challenge") => {
            let opponent = options.parsed("opponent").ok_or(TypingProblem::UnknownCommand)?;
            check_opponent(opponent, data.resolved.as_ref(), bot_user, in_server)?;
            Command::Challenge { opponent: Some(PlayerId::Discord(opponent)), terms }
        }
        ("numeron", "open") => Command::Challenge { opponent: None, terms },
        ("numeron", "puzzle") => {
            Command::Puzzle { number: options.parsed("number"), digits: terms.rules().digits }
        }
        ("numeron", "play") => Command::Home,
        ("numeron", "daily") => Command::Daily,
        ("numeron", "dare") => Command::Dare(DareCommand::Ask(DareForm {
            digits: terms.rules().digits,
            answering: None,
        })),
        ("numeron", "ladder") => Command::Ladder(LadderCommand::Show(None)),
        ("numeron", "find") => {
            Command::Queue(QueueCommand::Find(invoker.account_name.clone(), Wish::of(terms)))
        }
        ("numeron", "board") => Command::Board(GameRef::Here),
        ("numeron", "resign") => Command::Resign(GameRef::Here),
        ("numeron", "help") => Command::Help(HelpPage::Start),
        ("numeron", "tutorial") => Command::Tutorial(Lesson::default()),
        ("numeron", "train") => {
            Command::Training(TrainingCommand::Next(TrainingMode::Rated(options.parsed("theme"))))
        }
        ("numeron", "preferences") => Command::Preferences(preferences_change(&options)?),
        ("numeron", "hint") => Command::Hint(GameRef::Here),
        ("numeron", "review") => Command::Review { game: None, part: ReviewPart::Summary },
        ("numeron", "stats") => Command::Stats(person("player")),
        ("numeron", "games") => Command::MyGames { page: 0 },
        ("numeron", "leaderboard") if options.parsed("everywhere") == Some(true) => {
            Command::AcrossBot(AcrossBotCommand::Leaderboard(None))
        }
        ("numeron", "leaderboard") => Command::Leaderboard { page: 0 },
        ("numeron", "forget") => Command::Forget { confirmed: false },
        ("numeron", "abort") => Command::Abort,
        ("numeron", "settings") => {
            return host_commands::settings(&options, data.resolved.as_ref(), terms, invoker);
        }
        ("tournament", subcommand) => {
            host_commands::tournament(subcommand, &options, data.resolved.as_ref(), terms, invoker)?
        }
        ("season", subcommand) => Command::Season(host_commands::season(subcommand, &options)?),
        ("numeron", "reset") => {
            Command::Reset(person("player").ok_or(TypingProblem::UnknownCommand)?)
        }
        _ => return Err(TypingProblem::UnknownCommand.into()),
    }))
}

fn preferences_change(options: &Options) -> Result<PreferencesChange, TypingProblem> {
    let switch = |&preference: &Preference| Some((preference, options.parsed(preference.into())?));
    let language = |value: String| language_choice(&value).ok_or(TypingProblem::UnknownCommand);
    Ok(PreferencesChange {
        switches: Preference::VARIANTS.iter().filter_map(switch).collect(),
        language: options.parsed("language").map(language).transpose()?,
    })
}

/// Refuses a challenge to this bot, to another bot, or to someone who is not in the server.
fn check_opponent(
    opponent: UserId,
    resolved: Option<&Resolved>,
    bot_user: UserId,
    in_server: bool,
) -> Result<(), TypingProblem> {
    let id = opponent.to_string();
    let user = resolved.and_then(|resolved| resolved.users.as_ref()?.get(&id));
    let member = resolved.and_then(|resolved| resolved.members.as_ref()?.get(&id));
    match user {
        _ if opponent == bot_user => Err(TypingProblem::UsePractice),
        Some(user) if user.bot == Some(true) => Err(TypingProblem::BotChallenge),
        Some(_) if in_server && member.is_none() => Err(TypingProblem::Outsider),
        _ => Ok(()),
    }
}
