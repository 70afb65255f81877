//! A server's settings: their list, and the panel of menus that changes the main ones.

mod list;
mod panel;

pub use list::list;
pub use panel::panel;
