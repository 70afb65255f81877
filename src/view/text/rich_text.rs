//! Text with typed parts, which each front end renders in its own way.

use std::ops::Add;

use jiff::Timestamp;
use unicode_bidi::{
    BidiClass::{AL, AN, R},
    bidi_class,
    format_chars::{FSI, PDI},
};

use crate::service::{Name, Player, RoleId, RoomId};

/// A sequence of spans. Build one with `+`, [`RichText::join`] and [`RichText::line`].
#[derive(Clone, Debug, Default, PartialEq)]
pub struct RichText(Vec<Span>);

#[derive(Clone, Debug, PartialEq)]
pub enum Span {
    /// The program's own words, without a line break.
    Text(String),
    /// Text that a user typed. A renderer that writes markup must escape it.
    UserText(String),
    Strong(RichText),
    /// A whole line of lesser importance.
    SmallPrint(RichText),
    Code(String),
    /// Lines in a fixed-width font. The block stands on lines of its own.
    CodeBlock(Vec<String>),
    /// A person or the bot. A renderer that cannot name the player shows the `label`.
    Player {
        player: Player,
        label: String,
    },
    Channel(RoomId),
    Role(RoleId),
    Time(Timestamp, TimeStyle),
    /// A web address, to be shown without a preview.
    Link(String),
    LineBreak,
}

/// How a time is shown. It is always in the reader's own time zone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeStyle {
    /// The distance from now, such as "in 5 minutes".
    Relative,
    Date,
    DateAndTime,
}

impl RichText {
    pub fn user_text(name: &Name) -> Self {
        Span::UserText(isolated(name.raw())).into()
    }

    pub fn strong(text: impl Into<Self>) -> Self {
        Span::Strong(text.into()).into()
    }

    pub fn code(text: impl ToString) -> Self {
        Span::Code(text.to_string()).into()
    }

    pub fn code_block(lines: impl IntoIterator<Item = String>) -> Self {
        Span::CodeBlock(lines.into_iter().collect()).into()
    }

    pub fn channel(room: RoomId) -> Self {
        Span::Channel(room).into()
    }

    pub fn role(role: RoleId) -> Self {
        Span::Role(role).into()
    }

    pub fn relative_time(time: Timestamp) -> Self {
        Span::Time(time, TimeStyle::Relative).into()
    }

    pub fn date(time: Timestamp) -> Self {
        Span::Time(time, TimeStyle::Date).into()
    }

    /// The date and the time of day, followed in brackets by the distance from now.
    pub fn full_time(time: Timestamp) -> Self {
        Self::from(Span::Time(time, TimeStyle::DateAndTime))
            + " ("
            + Self::relative_time(time)
            + ")"
    }

    pub fn join(parts: impl IntoIterator<Item = impl Into<Self>>, separator: &str) -> Self {
        let parts = parts.into_iter().map(Into::into);
        parts.reduce(|text: Self, part| text + separator + part).unwrap_or_default()
    }

    pub fn lines(lines: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::join(lines, "\n")
    }

    /// Appends a line, unless it is `None`.
    pub fn line(self, line: impl Into<Option<Self>>) -> Self {
        match line.into() {
            Some(line) => self + Span::LineBreak + line,
            None => self,
        }
    }

    /// Puts a number before the text, as in a numbered list.
    pub fn numbered(self, number: usize) -> Self {
        Self::from(format!("{number}. ")) + self
    }

    pub fn first_line(self) -> Self {
        Self(self.0.into_iter().take_while(|span| *span != Span::LineBreak).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn spans(&self) -> &[Span] {
        &self.0
    }

    /// The bare words, for a place that takes no markup, such as a button's label.
    pub fn to_plain(&self) -> String {
        self.to_plain_with(&|_| None)
    }

    /// The bare words, with each player as `name` gives them, or else as their label. Channels and
    /// roles are left out, since only Discord knows their names.
    pub fn to_plain_with(&self, name: &dyn Fn(Player) -> Option<String>) -> String {
        let plain = |span: &Span| match span {
            Span::Text(text) | Span::UserText(text) | Span::Code(text) | Span::Link(text) => {
                text.clone()
            }
            Span::Strong(inner) | Span::SmallPrint(inner) => inner.to_plain_with(name),
            Span::CodeBlock(lines) => lines.join("\n"),
            Span::Player { player, label } => name(*player).unwrap_or_else(|| label.clone()),
            Span::Channel(_) | Span::Role(_) => String::new(),
            Span::Time(time, _) => time.to_string(),
            Span::LineBreak => "\n".into(),
        };
        self.0.iter().map(plain).collect()
    }

    /// Appends a span. Adjacent pieces of text are merged, so that a renderer sees whole words.
    fn push(&mut self, span: Span) {
        match (self.0.last_mut(), span) {
            (_, Span::Text(text)) if text.is_empty() => {}
            (Some(Span::Text(last)), Span::Text(text)) => last.push_str(&text),
            (_, span) => self.0.push(span),
        }
    }
}

impl From<Span> for RichText {
    fn from(span: Span) -> Self {
        Self(vec![span])
    }
}

/// Takes the string as the program's own words. A user's text needs [`RichText::user_text`].
impl From<&str> for RichText {
    fn from(text: &str) -> Self {
        let mut rich = Self::default();
        for (index, line) in text.split('\n').enumerate() {
            if index > 0 {
                rich.push(Span::LineBreak);
            }
            rich.push(Span::Text(line.into()));
        }
        rich
    }
}

impl From<String> for RichText {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl<T: Into<RichText>> Add<T> for RichText {
    type Output = Self;

    fn add(mut self, other: T) -> Self {
        for span in other.into().0 {
            self.push(span);
        }
        self
    }
}

/// Isolates a name in a right-to-left script, which would otherwise reorder the numbers beside it.
pub fn isolated(name: &str) -> String {
    let is_right_to_left = |character| matches!(bidi_class(character), R | AL | AN);
    if name.contains(is_right_to_left) { format!("{FSI}{name}{PDI}") } else { name.into() }
}

/// Joins values that are no rich text, such as digits, into one string.
pub fn joined(parts: impl IntoIterator<Item = impl ToString>, separator: &str) -> String {
    parts.into_iter().map(|part| part.to_string()).collect::<Vec<_>>().join(separator)
}
