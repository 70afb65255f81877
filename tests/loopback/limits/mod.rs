//! The limits that Discord documents for each kind of body that the bot sends.
//!
//! A feature that the bot does not use, such as a layout component, is refused as unknown. Whoever
//! starts to use it adds its limits here. The tests of the sample screens include this folder too,
//! so it depends on nothing but `serde_json`.

mod attachments;
pub mod channel;
pub mod commands;
mod components;
mod embeds;
mod field;
pub mod form;
pub mod gateway;
pub mod message;
pub mod oauth2;
mod refusal;
pub mod response;

pub use attachments::Upload;
pub use refusal::Refused;
