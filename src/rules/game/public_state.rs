//! A game as a spectator may see it. These types can hold a secret only once the game is over.

use super::{
    action::Ending,
    format::Format,
    seal::{Digest, Seal},
};
use crate::rules::{Board, BySeat, Clue, Code, Defence, Entry, Hand, MoveReport, Seat};

/// Everything about a game that may be shown to anyone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PublicState {
    pub format: Format,
    pub stage: Stage,
    pub hinted: bool,
    /// In a retry of an earlier game, how many moves were repeated from that game.
    pub repeated: Option<usize>,
    /// The hash that commits the bot to its current secret, in a solo game.
    pub digest: Option<Digest>,
    /// How many moves and changes of phase the game has had.
    pub progress: u32,
    /// The player whose choice led to this state, or `None` if no player's choice did.
    pub mover: Option<Seat>,
}

/// A game's phase, with the public facts of that phase.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Stage {
    Invited,
    Drafting { picked: BySeat<bool> },
    Hiding { hands: BySeat<Hand>, hidden: BySeat<bool> },
    Playing(PublicMoves),
    Over(Finish),
}

/// The moves of a game so far, as everyone saw them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum PublicMoves {
    Duel(Board),
    Puzzle(Vec<Clue>),
}

/// How a game ended, and what is revealed now that it is over.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finish {
    pub ending: Ending,
    /// The game's moves, or `None` if the game ended before its first turn.
    pub moves: Option<PublicMoves>,
    /// The secrets as they were at the end. They stay hidden, as `None`, if the game ended before
    /// its first turn.
    pub secrets: BySeat<Option<Code>>,
    pub defences: Vec<Defence>,
    /// The commitment to each secret that the bot held, oldest first.
    pub seals: Vec<Seal>,
    /// Which players had done their part of the set-up step in which the game ended. Both had if
    /// the game reached its first turn.
    pub were_ready: BySeat<bool>,
}

impl PublicState {
    /// Returns the seats that have yet to pick their hand or set their secret.
    pub fn unready(&self) -> Vec<Seat> {
        match self.stage {
            Stage::Drafting { picked: ready } | Stage::Hiding { hidden: ready, .. } => {
                Seat::BOTH.into_iter().filter(|&seat| !ready[seat]).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn ending(&self) -> Option<Ending> {
        match &self.stage {
            Stage::Over(finish) => Some(finish.ending),
            _ => None,
        }
    }

    /// Returns the moves so far, or `None` if the game has not reached its first turn.
    pub fn moves(&self) -> Option<&PublicMoves> {
        match &self.stage {
            Stage::Playing(moves) => Some(moves),
            Stage::Over(finish) => finish.moves.as_ref(),
            _ => None,
        }
    }

    /// Returns every clue that `seat` has had about the opponent's secret, oldest first.
    pub fn clues_for(&self, seat: Seat) -> Vec<Clue> {
        match self.moves() {
            Some(PublicMoves::Duel(board)) => board.clues_about(seat.other()).collect(),
            Some(PublicMoves::Puzzle(clues)) if seat == Seat::Host => clues.clone(),
            _ => Vec::new(),
        }
    }

    pub fn calls(&self, seat: Seat) -> usize {
        self.clues_for(seat).iter().filter(|clue| matches!(clue, Clue::Call(..))).count()
    }

    /// Returns whether every player agreed to play. A solo game needs no agreement.
    pub fn was_accepted(&self) -> bool {
        let steps_as_invitation = u32::from(self.ending().is_some());
        !self.format.is_duel() || self.progress > steps_as_invitation
    }

    /// Returns the seat that must move now, or `None` unless the game is being played.
    pub fn actor(&self) -> Option<Seat> {
        match &self.stage {
            Stage::Playing(PublicMoves::Duel(board)) => board.turn().map(|turn| turn.actor()),
            Stage::Playing(PublicMoves::Puzzle(_)) => Some(Seat::Host),
            _ => None,
        }
    }
}

impl Finish {
    /// Returns the secret that `seat` began with, before any SHUFFLE or CHANGE.
    pub fn starting_secret(&self, seat: Seat) -> Option<Code> {
        self.defences
            .iter()
            .find(|defence| defence.by == seat)
            .map(|defence| defence.from)
            .or(self.secrets[seat])
    }
}

impl PublicMoves {
    pub fn last_move(&self) -> Option<Entry> {
        match self {
            Self::Duel(board) => board.entries().last().copied(),
            Self::Puzzle(clues) => {
                clues.last().map(|&clue| Entry { by: Seat::Host, report: MoveReport::Clue(clue) })
            }
        }
    }
}
