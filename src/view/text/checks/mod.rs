//! Checks of the Fluent files. `discord/samples/tests/` checks the screens that are made from them.

mod messages;
mod shown_keys;
mod translations;

pub use messages::Messages;
pub use shown_keys::{keys_shown_by, record_shown};
