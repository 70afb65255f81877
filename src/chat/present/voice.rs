//! The bot's words, in one language and for one medium.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use jiff::Timestamp;

use super::{Button, Press, Tone};
use crate::model::{Language, Player, PlayerId, Room, RoomId, RoomKind, Table, UserId};

pub(super) const ENGLISH: &str = concat!(include_str!("en.ftl"), include_str!("events-en.ftl"));
pub(super) const JAPANESE: &str = concat!(include_str!("ja.ftl"), include_str!("events-ja.ftl"));

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Medium {
    /// The bot's own id, which is how it is named there.
    Discord(UserId),
    /// A message `key-terminal`, where there is one, stands in for `key`.
    Terminal,
}

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub language: Language,
    pub medium: Medium,
    /// In a foreign room, the reader may have no commands and can get no DM. A message
    /// `key-foreign`, where there is one, then stands in for `key`.
    foreign: bool,
    /// What countdowns count from.
    now: Timestamp,
}

/// `say!(voice, "key", name = value)` fills in a message.
macro_rules! say {
    ($voice:expr, $key:expr, $($name:ident = $value:expr),+ $(,)?) => {{
        let mut args = fluent_bundle::FluentArgs::new();
        $(args.set(stringify!($name), $value);)+
        $voice.format(&$key, Some(&args))
    }};
}
pub(super) use say;

fn bundle(language: Language) -> &'static FluentBundle<FluentResource> {
    static BUNDLES: LazyLock<[FluentBundle<FluentResource>; 2]> = LazyLock::new(|| {
        [("en", ENGLISH), ("ja", JAPANESE)].map(|(locale, source)| {
            let mut bundle = FluentBundle::new_concurrent(locale.parse().into_iter().collect());
            // Isolation marks are invisible, and would split the fixed phrases.
            bundle.set_use_isolating(false);
            let resource = FluentResource::try_new(source.into()).expect("the messages parse");
            bundle.add_resource(resource).expect("no message is defined twice");
            bundle
        })
    });
    &BUNDLES[language as usize]
}

impl Voice {
    pub fn new(language: Language, medium: Medium, now: Timestamp) -> Self {
        Self { language, medium, foreign: false, now }
    }

    pub fn in_room(self, room: Room) -> Self {
        Self { foreign: room.kind == RoomKind::Foreign, ..self }
    }

    /// The voice of a game's public messages.
    pub fn at(self, table: &Table) -> Self {
        Self { language: table.language, ..self }.in_room(table.room)
    }

    /// A message that takes no arguments and is the same in every medium.
    pub fn word_in(language: Language, key: &str) -> String {
        Self::new(language, Medium::Terminal, Timestamp::UNIX_EPOCH).word(key)
    }

    /// A message that takes no arguments.
    pub fn word(self, key: &str) -> String {
        self.format(key, None)
    }

    pub(super) fn format(self, key: &str, args: Option<&FluentArgs>) -> String {
        let bundle = bundle(self.language);
        let variant = match self.medium {
            Medium::Terminal => bundle.get_message(&format!("{key}-terminal")),
            Medium::Discord(_) if self.foreign => bundle.get_message(&format!("{key}-foreign")),
            Medium::Discord(_) => None,
        };
        let pattern = variant.or_else(|| bundle.get_message(key)).and_then(|found| found.value());
        let mut errors = Vec::new();
        let text = pattern.map(|pattern| bundle.format_pattern(pattern, args, &mut errors));
        debug_assert!(text.is_some() && errors.is_empty(), "message {key}: {errors:?}");
        text.map_or_else(|| key.into(), Into::into)
    }

    /// On Discord a player is only ever a mention, so no name can carry Markdown into a message.
    pub(super) fn name(self, player: Player) -> String {
        match (player, self.medium) {
            (Player::Person(PlayerId::Discord(user)), Medium::Discord(_))
            | (Player::Bot, Medium::Discord(user)) => {
                format!("<@{user}>")
            }
            (Player::Person(_), _) => self.word("name-player"),
            (Player::Bot, Medium::Terminal) => self.word("name-bot"),
            (Player::Anyone, _) => self.word("name-anyone"),
            (Player::Forgotten, _) => self.word("name-forgotten"),
        }
    }

    pub(super) fn button(self, key: &str, press: Press, tone: Tone) -> Button {
        Button { label: self.word(key), press, tone }
    }

    /// When the table's clock runs out, if it runs from now on.
    pub(super) fn deadline(self, table: &Table) -> Option<Timestamp> {
        self.now.checked_add(table.time_left?).ok()
    }

    /// The message `key` with `$when` as a countdown, which only Discord can show.
    pub(super) fn countdown(self, key: &str, when: Option<Timestamp>) -> Option<String> {
        let when = when.filter(|_| self.medium != Medium::Terminal)?;
        Some(say!(self, key, when = relative(when)))
    }
}

/// Discord shows this as "in 5 minutes", in the reader's language.
pub(super) fn relative(when: Timestamp) -> String {
    format!("<t:{}:R>", when.as_second())
}

/// The date and time in the reader's own zone, and how far off that is.
pub(super) fn dated(when: Timestamp) -> String {
    format!("<t:{}:F> ({})", when.as_second(), relative(when))
}

pub(super) fn day_of(when: Timestamp) -> String {
    format!("<t:{}:d>", when.as_second())
}

pub(super) fn room_link(room: RoomId) -> String {
    format!("<#{room}>")
}
