//! The steps by which a result is put right, and what a tournament remembers of them.

use serde::{Deserialize, Serialize};

use crate::competition::{BracketChange, Entrant, Pairing, PairingNo, Verdict};

/// Identifies a ruling by the order in which a tournament's rulings were made, from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RulingNo(pub usize);

/// This is stored as JSON, so its names are part of the database's format.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Correction {
    /// A closed tournament is to change, so its front end must look after it again.
    Reopen,
    Rule {
        pairing: PairingNo,
        verdict: Verdict,
        /// The players who were marked absent for this pairing, and are back in.
        readmitted: Vec<Entrant>,
    },
    /// The ruling's pairing gets back the verdict that it had, which may be none.
    Undo(RulingNo),
    Bracket(BracketChange),
    /// A finished tournament has a pairing to play again, and so is no longer over.
    TakeBackEnd,
}

/// A result that a host has set, with all that undoing it needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ruling {
    pub pairing: PairingNo,
    pub verdict: Verdict,
    /// The pairing just before the ruling.
    pub before: Pairing,
    pub readmitted: Vec<Entrant>,
    pub is_undone: bool,
}
