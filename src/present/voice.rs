//! The bot's words, in one language and for one medium.

use std::sync::LazyLock;

use fluent_bundle::{FluentArgs, FluentResource, concurrent::FluentBundle};
use jiff::Timestamp;

use super::{Button, Press, Tone};
use crate::{
    id::{ChannelId, UserId},
    language::Language,
    store::Player,
};

pub(super) const ENGLISH: &str = include_str!("en.ftl");
pub(super) const JAPANESE: &str = include_str!("ja.ftl");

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
    /// A message that takes no arguments and is the same in every medium.
    pub fn word_in(language: Language, key: &str) -> String {
        Self { language, medium: Medium::Terminal }.word(key)
    }

    /// A message that takes no arguments.
    pub fn word(self, key: &str) -> String {
        self.format(key, None)
    }

    pub(super) fn format(self, key: &str, args: Option<&FluentArgs>) -> String {
        let bundle = bundle(self.language);
        let variant = match self.medium {
            Medium::Terminal => bundle.get_message(&format!("{key}-terminal")),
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
            (Player::Member(user), Medium::Discord(_)) | (Player::Bot, Medium::Discord(user)) => {
                format!("<@{user}>")
            }
            (Player::Member(_), Medium::Terminal) => self.word("name-player"),
            (Player::Bot, Medium::Terminal) => self.word("name-bot"),
            (Player::Anyone, _) => self.word("name-anyone"),
            (Player::Forgotten, _) => self.word("name-forgotten"),
        }
    }

    pub(super) fn button(self, key: &str, press: Press, tone: Tone) -> Button {
        Button { label: self.word(key), press, tone }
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

pub(super) fn channel_link(channel: ChannelId) -> String {
    format!("<#{channel}>")
}
