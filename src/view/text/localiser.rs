//! Looks up a message and fills in its arguments.
//!
//! 1. The medium's variant of the key is looked up, and then the key itself.
//! 2. Fluent formats the message, with a placeholder in place of each argument that is text.
//! 3. The marks for emphasis are parsed, and only then are the placeholders replaced. So nothing in
//!    an argument can be taken for a mark.

use fluent_bundle::{
    FluentArgs,
    types::{FluentNumber, FluentNumberOptions},
};
use jiff::civil::Date;

use super::{catalogue::Catalogue, formats, markup, rich_text::RichText};
use crate::service::{Language, PlayerId, Room, RoomId, RoomKind, UserId};

/// The front end that a text is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// Discord, where the bot is this user.
    Discord(UserId),
    /// The terminal, where a message `key-terminal` replaces `key`.
    Terminal,
    /// The web board, where a message `key-web` replaces `key`.
    Web,
}

/// Gives the messages of one language, as they are worded for one medium.
#[derive(Clone, Copy, Debug)]
pub struct Localiser {
    pub language: Language,
    pub medium: Medium,
    /// Whether the text is for a Discord chat that the bot is no member of. A reader there may have
    /// no commands and gets no DM, so a message `key-foreign` replaces `key`.
    foreign: bool,
    /// The room in which the text is shown, if that is known.
    pub room: Option<RoomId>,
    /// The person whose request the text answers, if any.
    pub reader: Option<PlayerId>,
}

/// The value of one of a message's variables.
#[derive(derive_more::From)]
pub enum Argument {
    #[from(u8, u16, u32, u64, usize, i8, i32, i64)]
    Number(FluentNumber),
    #[from(RichText, String, &str)]
    Text(RichText),
}

/// A number that is shown with one decimal place.
pub fn tenths(value: f64) -> Argument {
    let options = FluentNumberOptions { minimum_fraction_digits: Some(1), ..Default::default() };
    Argument::Number(FluentNumber::new((value * 10.0).round() / 10.0, options))
}

/// `rich!(loc, "key", name = value)` fills in a message's arguments, and gives [`RichText`].
macro_rules! rich {
    ($loc:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {
        $loc.format(&$key, vec![$((stringify!($name), $value.into())),+])
    };
}
pub(crate) use rich;

/// Like [`rich!`], but gives the bare words as a `String`.
macro_rules! plain {
    ($($arguments:tt)+) => {
        $crate::view::rich!($($arguments)+).to_plain()
    };
}
pub(crate) use plain;

impl Localiser {
    pub fn new(language: Language, medium: Medium) -> Self {
        Self { language, medium, foreign: false, room: None, reader: None }
    }

    /// The bare words of a message that takes no arguments and is the same in every medium.
    pub fn plain_in(language: Language, key: &str) -> String {
        Self::new(language, Medium::Terminal).plain(key)
    }

    /// The localiser for a text that is shown in `room`.
    pub fn in_room(self, room: Room) -> Self {
        Self { foreign: room.kind == RoomKind::Foreign, room: Some(room.id), ..self }
    }

    /// The localiser for the answer to this person's request.
    pub fn read_by(self, reader: PlayerId) -> Self {
        Self { reader: Some(reader), ..self }
    }

    /// A message that takes no arguments.
    pub fn rich(self, key: &str) -> RichText {
        self.format(key, Vec::new())
    }

    /// The bare words of a message that takes no arguments.
    pub fn plain(self, key: &str) -> String {
        self.rich(key).to_plain()
    }

    /// Joins sentences into one paragraph. Chinese and Japanese put no space between them.
    pub fn sentences(self, sentences: impl IntoIterator<Item = RichText>) -> RichText {
        RichText::join(sentences, &self.plain("sentence-separator"))
    }

    /// A day of the calendar, which unlike a [`RichText::date`] is the same day for every reader.
    pub fn date(self, date: Date) -> String {
        formats::date(self.language, date)
    }

    /// The city after which an IANA time zone is named.
    pub fn city(self, zone: &str) -> String {
        formats::city(self.language, zone)
    }

    /// The function behind [`rich!`]. An unknown key is shown as it is.
    pub fn format(self, key: &str, arguments: Vec<(&'static str, Argument)>) -> RichText {
        #[cfg(test)]
        super::checks::record_shown(key, self.suffix());
        let catalogue = Catalogue::of(self.language);
        let variant = self.suffix().and_then(|suffix| catalogue.find(&format!("{key}-{suffix}")));
        let message = variant.or_else(|| catalogue.find(key));
        debug_assert!(message.is_some(), "there is no message {key}");
        let Some((bundle, pattern)) = message else { return key.into() };

        let mut values = FluentArgs::new();
        let mut placeholders = markup::Placeholders::default();
        for (name, argument) in arguments {
            match argument {
                Argument::Number(number) => values.set(name, number),
                Argument::Text(text) => values.set(name, placeholders.stand_in_for(text)),
            }
        }
        let mut errors = Vec::new();
        let formatted = bundle.format_pattern(pattern, Some(&values), &mut errors);
        debug_assert!(errors.is_empty(), "message {key}: {errors:?}");
        markup::parse(&formatted, &placeholders)
    }

    fn suffix(self) -> Option<&'static str> {
        match self.medium {
            Medium::Terminal => Some("terminal"),
            Medium::Web => Some("web"),
            Medium::Discord(_) => self.foreign.then_some("foreign"),
        }
    }
}
