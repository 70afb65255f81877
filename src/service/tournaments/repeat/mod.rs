//! Tournaments that follow one another.

mod period;

pub use period::Repeat;
