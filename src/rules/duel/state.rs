//! A duel in play: the public board together with the two secrets.

use super::{
    board::{Board, Entry, MoveReport},
    clue::Clue,
    item::{Hand, Item},
    moves::{Illegal, Move},
    seat::{BySeat, Seat},
};
use crate::rules::{Code, Rules, Secret};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Duel {
    board: Board,
    /// The secrets as they were first set, before any SHUFFLE or CHANGE.
    chosen: BySeat<Secret>,
    secrets: BySeat<Secret>,
    moves: Vec<Move>,
}

/// Everything that one player knows of a duel. It has no field for the opponent's secret, so code
/// that is given only a view cannot leak or exploit that secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View {
    pub seat: Seat,
    pub own: Secret,
    pub board: Board,
}

impl View {
    /// Checks whether this player may make the move now.
    pub fn allows(&self, mv: Move) -> Result<(), Illegal> {
        self.board.allows(self.seat, mv.into())?;
        secret_after(self.own.expose(), mv).map(drop)
    }
}

/// What a SHUFFLE or a CHANGE did to its user's secret.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Defence {
    pub by: Seat,
    pub item: Item,
    pub from: Code,
    pub to: Code,
}

impl Defence {
    pub fn is_bluff(self) -> bool {
        self.from == self.to
    }
}

impl Duel {
    /// Starts a duel in which `first` calls first. Panics unless both secrets have the length that
    /// `rules` asks for.
    pub fn new(rules: Rules, hands: BySeat<Hand>, secrets: BySeat<Secret>, first: Seat) -> Self {
        assert!(Seat::BOTH.iter().all(|&seat| secrets[seat].expose().digits() == rules.digits));
        Self { board: Board::new(rules, hands, first), chosen: secrets, secrets, moves: Vec::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn view(&self, seat: Seat) -> View {
        View { seat, own: self.secrets[seat], board: self.board.clone() }
    }

    /// Returns the current secrets, after any SHUFFLE or CHANGE.
    pub fn secrets(&self) -> BySeat<Secret> {
        self.secrets
    }

    /// Returns the duel as it was before its first move, and the moves that lead from there to its
    /// current state. There is one move for each entry on the board.
    pub fn rewound(&self) -> (Self, &[Move]) {
        let board = &self.board;
        (Self::new(board.rules(), board.brought(), self.chosen, board.first()), &self.moves)
    }

    /// Returns every SHUFFLE and CHANGE, oldest first. The result reveals the secrets, so it may be
    /// shown only once the game is over.
    pub(in crate::rules) fn defences(&self) -> Vec<Defence> {
        let mut held = self.chosen.map(Secret::expose);
        let defences = self.moves.iter().zip(self.board.entries()).filter_map(|(&mv, entry)| {
            let item = mv.item().filter(|item| item.is_defence())?;
            let (by, from) = (entry.by, held[entry.by]);
            held[by] = secret_after(from, mv).ok()?;
            Some(Defence { by, item, from, to: held[by] })
        });
        defences.collect()
    }

    /// Plays a move for `seat` and returns its entry on the board. An illegal move changes nothing.
    pub fn play(&mut self, seat: Seat, mv: Move) -> Result<Entry, Illegal> {
        let turn = self.board.allows(seat, mv.into())?;
        let theirs = self.secrets[seat.other()].expose();
        self.secrets[seat] = Secret::new(secret_after(self.secrets[seat].expose(), mv)?);
        let report = match mv {
            Move::Double => MoveReport::Double,
            Move::Call(call) => MoveReport::Clue(Clue::call(theirs, call)),
            Move::Pick(place) => MoveReport::Clue(Clue::Reveal(theirs.at(place), place)),
            Move::HighLow => MoveReport::Clue(Clue::HighLow(theirs.pattern())),
            Move::Target(digit) => MoveReport::Clue(Clue::Target(digit, theirs.place_of(digit))),
            Move::Slash => MoveReport::Clue(Clue::Slash(theirs.spread())),
            Move::Shuffle(_) => MoveReport::Clue(Clue::Shuffle),
            Move::Change(place, digit) => MoveReport::Clue(Clue::Change(place, digit.class())),
        };
        self.moves.push(mv);
        Ok(self.board.record(turn, report))
    }
}

/// Returns what the mover's secret `own` becomes after `mv`, or why that SHUFFLE or CHANGE is
/// illegal. Any other move leaves the secret as it is.
fn secret_after(own: Code, mv: Move) -> Result<Code, Illegal> {
    match mv {
        Move::Shuffle(order) if order.expose().digit_set() == own.digit_set() => Ok(order.expose()),
        Move::Shuffle(_) => Err(Illegal::NotAReordering),
        Move::Change(place, digit) if digit.class() == own.at(place).class() => {
            own.with(place, digit).ok_or(Illegal::DigitInUse)
        }
        Move::Change(place, _) => Err(Illegal::OtherClass(own.at(place).class())),
        _ => Ok(own),
    }
}
