//! Buttons, menus and forms.

use strum::VariantArray;

use super::press::Press;
use crate::{
    rules::{Hand, Item},
    service::{Language, RoomId},
    view::{Localiser, RichText},
};

/// One row of controls under a message.
#[derive(Clone, Debug)]
pub enum Row {
    /// A row holds at most five buttons.
    Buttons(Vec<Button>),
    Menu(Menu),
    Channels(ChannelMenu),
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: String,
    pub press: Press,
    pub tone: Tone,
}

/// How much a button stands out, which a front end shows by its colour.
#[derive(Clone, Copy, Debug)]
pub enum Tone {
    Main,
    Plain,
    Good,
    Danger,
}

#[derive(Clone, Debug)]
pub struct Menu {
    pub prompt: String,
    pub press: Press,
    pub choices: Vec<Choice>,
    /// How many of the choices must be picked.
    pub picks: usize,
}

/// A menu of the server's text channels, which the front end fills. One or none can be picked.
#[derive(Clone, Debug)]
pub struct ChannelMenu {
    pub prompt: String,
    pub press: Press,
    pub chosen: Option<RoomId>,
}

#[derive(Clone, Debug, Default)]
pub struct Choice {
    /// The text that comes back when this choice is picked.
    pub value: String,
    pub label: String,
    pub description: Option<String>,
    pub chosen: bool,
}

/// A private dialog with fields to fill in.
#[derive(Clone, Debug)]
pub struct FormScreen {
    pub title: String,
    pub submit: Press,
    /// What the player needs to know while the form covers the board.
    pub context: Option<RichText>,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// The name of the slash command's option that takes the same value.
    pub key: &'static str,
    pub label: String,
    /// The values to pick from. A field without any takes typed text.
    pub choices: Vec<Choice>,
}

impl Button {
    /// A button whose label is the message `key`.
    pub fn new(loc: Localiser, key: &str, press: Press, tone: Tone) -> Self {
        Self { label: loc.plain(key), press, tone }
    }

    /// Puts a number before the label, to match the button to a line of a numbered list.
    pub fn numbered(self, number: usize) -> Self {
        Self { label: format!("{number}. {}", self.label), ..self }
    }

    /// The buttons to the previous and the next page, where those exist. Pages count from 0.
    pub fn pager(loc: Localiser, page: u32, pages: u32, press: impl Fn(u32) -> Press) -> Vec<Self> {
        let targets = [("button-previous", page.checked_sub(1)), ("button-next", Some(page + 1))];
        let button = |(key, target): (&str, Option<u32>)| {
            let target = target.filter(|&target| target < pages)?;
            Some(Self::new(loc, key, press(target), Tone::Plain))
        };
        targets.into_iter().filter_map(button).collect()
    }
}

impl Menu {
    /// A menu of the items in `hand`, each with its description. Its prompt is the message `key`.
    pub fn of_items(loc: Localiser, key: &str, press: Press, hand: Hand, picks: usize) -> Self {
        let choice = |item: Item| Choice {
            description: Some(loc.plain(&format!("item-{}", item.key()))),
            ..Choice::new(item.key(), item.to_string())
        };
        Self { prompt: loc.plain(key), press, choices: hand.iter().map(choice).collect(), picks }
    }
}

impl Choice {
    /// The value that stands for no fixed language, in a list of languages.
    pub const NO_LANGUAGE: &str = "auto";

    pub fn new(value: impl ToString, label: String) -> Self {
        Self { value: value.to_string(), label, ..Self::default() }
    }

    /// Each language under its own name, so that its speakers find it on a screen that they cannot
    /// read.
    pub fn of_languages() -> impl Iterator<Item = Self> {
        Language::VARIANTS.iter().map(|&language| Self::new(language, language.own_name().into()))
    }
}
