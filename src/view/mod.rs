//! What a screen says, worked out once for Discord, the terminal and the web.
//!
//! A presenter is a free function that takes a [`Localiser`] and returns a `String`, [`RichText`]
//! or a view model. Presenters decide nothing about a game and send nothing, and they write no
//! front end's markup: each front end renders rich text itself.

pub mod achievements;
pub mod across_bot;
pub mod coach;
pub mod daily;
pub mod dare;
pub mod game;
pub mod home;
pub mod ladder;
pub mod my_games;
pub mod names;
pub mod picture;
pub mod problem;
pub mod progress;
pub mod queue;
pub mod record;
pub mod refusal;
pub mod setup;
mod text;
pub mod tournament;
pub mod training;
pub mod tutorial;

pub use text::{
    Catalogue, Localiser, Medium, RichText, Span, TimeStyle, isolated, joined, message_sources,
    page_messages, tenths, typed_words,
};
#[cfg(test)]
pub use text::{Messages, keys_shown_by};
pub(crate) use text::{plain, rich};
