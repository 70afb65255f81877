//! `numeron play`: starts a practice game, a puzzle or training in the terminal.

use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::options::one_of;
use crate::{
    chat::{Command, TrainingCommand},
    rules::{BestOf, Digits, Items, Level, Terms},
    service::{Language, training::TrainingMode},
    terminal,
};

#[derive(clap::Args)]
pub struct Play {
    /// How well the bot plays
    #[arg(long, default_value = "normal", value_parser = one_of::<Level>())]
    level: Level,
    /// How many digits a secret has
    #[arg(long, default_value = "3", value_parser = one_of::<Digits>())]
    digits: Digits,
    /// Which items the players hold
    #[arg(long, default_value = "all", value_parser = one_of::<Items>())]
    items: Items,
    /// Use the fair start, which reduces the advantage of going first
    #[arg(long)]
    fair: bool,
    /// Play a match of this many games
    #[arg(long, value_name = "GAMES", default_value = "1", value_parser = one_of::<BestOf>())]
    best_of: BestOf,
    /// Play a puzzle instead: the one with this number, or a random one
    #[arg(long, value_name = "N", conflicts_with_all = ["level", "items", "fair", "best_of"], allow_negative_numbers = true)]
    puzzle: Option<Option<i64>>,
    /// Solve training problems instead: of all themes, of one, or as a streak run
    #[arg(long, value_name = "THEME", num_args = 0..=1, default_missing_value = "mixed", value_parser = training_mode())]
    #[arg(conflicts_with_all = ["level", "digits", "items", "fair", "best_of", "puzzle"])]
    train: Option<TrainingMode>,
    /// The language [default: that of your locale]
    #[arg(long, value_parser = one_of::<Language>())]
    lang: Option<Language>,
}

impl Play {
    pub fn run(self) -> Result<()> {
        let Self { level, digits, items, fair, best_of, puzzle, train, lang } = self;
        let terms = Terms {
            digits: Some(digits),
            items: Some(items),
            fair: Some(fair),
            best_of: Some(best_of),
            ..Terms::default()
        };
        let start = match (train, puzzle) {
            (Some(mode), _) => Command::Training(TrainingCommand::Next(mode)),
            (None, Some(number)) => Command::Puzzle { number, digits },
            (None, None) => Command::Practice { level, terms },
        };
        terminal::play(start, lang.unwrap_or_else(locale_language))
    }
}

fn training_mode() -> impl TypedValueParser<Value = TrainingMode> {
    PossibleValuesParser::new(TrainingMode::all().map(String::from)).try_map(|name| name.parse())
}

fn locale_language() -> Language {
    let mut locales = ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().flat_map(std::env::var);
    Language::of_locale(&locales.find(|locale| !locale.is_empty()).unwrap_or_default())
}
