//! A host's rulings on results, as part of a tournament's log and state. The commands that make them
//! are in `hosting/`.

mod state;
mod step;

pub use step::{Correction, Ruling, RulingNo};
