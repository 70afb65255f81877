//! Turns what the bot has to say into Discord's formats: screens, message bodies, component ids and
//! pictures.
//!
//! Only this folder chooses words or reads a screen's texts. The rest of the front end passes
//! screens along unopened.

pub mod custom_id;
mod dare_id;
mod markdown;
mod payload;
mod pictures;
mod renderer;
mod result_id;
#[cfg(test)]
mod tests;
mod training_id;

pub use payload::{FoldedText, Payload, modal_body};
pub use pictures::Pictures;
pub use renderer::{Renderer, translate};
