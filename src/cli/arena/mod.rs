//! The commands that study duels (`arena`, `exploit` and `race`), and those that run the tools in
//! `lab` (`train`, `settle`, `calibrate`, `refine` and `edges`).

mod calibrate;
mod edges;
mod exploit;
mod race;
mod refine;
mod report;
mod series;
mod settle;
mod setup;
mod train;

pub use self::{
    calibrate::Calibrate, edges::Edges, exploit::Exploit, race::Race, refine::Refine,
    series::Arena, settle::Settle, train::Train,
};
