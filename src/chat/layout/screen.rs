//! One chat message.

use super::controls::{Button, ChannelMenu, Menu, Row};
use crate::{
    rules::Seat,
    service::{PlayerId, commit::MessageKind},
    view::{RichText, picture::Picture},
};

/// Discord allows no more buttons than this in a row.
const BUTTONS_IN_A_ROW: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Screen {
    pub text: RichText,
    pub panels: Vec<Panel>,
    pub rows: Vec<Row>,
    /// The people whom the message notifies.
    pub pings: Vec<PlayerId>,
    pub picture: Option<Picture>,
    pub files: Vec<File>,
    /// `None` for a message that stays as it is when its game moves on.
    pub fold: Option<Fold>,
}

/// A framed block below a message's text. Discord shows it as an embed.
#[derive(Clone, Debug)]
pub struct Panel {
    pub title: Option<RichText>,
    pub body: RichText,
    /// The frame takes this seat's colour.
    pub seat: Option<Seat>,
}

#[derive(Clone, Debug)]
pub struct File {
    pub name: &'static str,
    pub bytes: Vec<u8>,
}

/// To fold a message is to shorten it once its game has moved on, so that a channel shows only one
/// board and one set of buttons for each game.
#[derive(Clone, Debug)]
pub struct Fold {
    pub kind: MessageKind,
    /// The folded message's whole text, of at most two lines.
    pub text: RichText,
}

impl Screen {
    pub fn of(text: impl Into<RichText>) -> Self {
        Self { text: text.into(), ..Self::default() }
    }

    /// Appends a line to the text, unless the line is `None`.
    pub fn line(self, line: impl Into<Option<RichText>>) -> Self {
        Self { text: self.text.line(line), ..self }
    }

    pub fn panels(mut self, panels: impl IntoIterator<Item = Panel>) -> Self {
        self.panels.extend(panels);
        self
    }

    /// Adds the buttons in as many new rows as they need.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons = Vec::from_iter(buttons);
        self.rows.extend(buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    pub fn menu(mut self, menu: impl Into<Option<Menu>>) -> Self {
        self.rows.extend(menu.into().map(Row::Menu));
        self
    }

    pub fn channel_menu(mut self, menu: ChannelMenu) -> Self {
        self.rows.push(Row::Channels(menu));
        self
    }

    /// Replaces the list of people whom the message notifies.
    pub fn pinging(self, people: impl IntoIterator<Item = PlayerId>) -> Self {
        Self { pings: people.into_iter().collect(), ..self }
    }
}

impl Panel {
    pub fn of(body: RichText) -> Self {
        Self { title: None, body, seat: None }
    }

    pub fn titled(title: impl Into<RichText>, lines: impl IntoIterator<Item = RichText>) -> Self {
        Self { title: Some(title.into()), body: RichText::lines(lines), seat: None }
    }

    pub fn for_seat(seat: Seat, body: RichText) -> Self {
        Self { title: None, body, seat: Some(seat) }
    }
}
