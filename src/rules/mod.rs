//! The game itself. Nothing here does I/O, reads a clock or draws at random: time and chance
//! arrive as arguments.

mod board;
mod clue;
mod code;
mod digit;
mod duel;
mod item;
mod moves;
mod options;
mod seat;

pub use board::{Board, Entry, MAX_CALLS, Status, Step, Told, Turn};
pub use clue::{Answer, Clue, Pattern};
pub use code::{Code, Malformed, Secret, typed_digits};
pub use digit::{Class, Digit, Digits, Place};
pub use duel::{Duel, View};
pub use item::{Hand, Item};
pub use moves::{Illegal, Move};
pub use options::{Clock, Items, Level, Rules};
pub use seat::{BySeat, Seat};
