//! Outcomes and notices as words, boards, buttons and a picture. Nothing here decides anything
//! about a game, and nothing here sends.

mod board;
mod chart;
mod daily;
mod form;
mod help;
mod moves;
mod news;
mod profile;
mod refusal;
mod reply;
mod result;
mod review;
mod screen;
#[cfg(test)]
mod tests;
mod voice;

pub use chart::{Chart, png};
pub use form::FormScreen;
pub use screen::{Button, Menu, Panel, Press, Row, Screen, Tone};
pub use voice::{Medium, Voice};
