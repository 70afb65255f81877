//! Outcomes and notices as words, boards, buttons and pictures. Nothing here decides anything
//! about a game, and nothing here sends.

mod advice;
mod board;
mod commentary;
mod controls;
mod daily;
mod events;
mod export;
mod form;
mod gallery;
mod help;
mod moves;
mod news;
mod notes;
mod picture;
mod profile;
mod refusal;
mod reply;
mod result;
mod review;
mod screen;
mod seal;
mod standings;
mod story;
#[cfg(test)]
mod tests;
mod tutorial;
mod voice;
mod year;

pub use form::{Field, FormScreen};
pub use picture::{Picture, png};
pub use review::percent;
pub use screen::{Button, Choice, Fold, Menu, Panel, Press, Row, Screen, Tone};
pub use standings::{halves, points};
pub use story::shortfall;
pub(crate) use voice::say;
pub use voice::{Medium, Offer, Voice, mention};
