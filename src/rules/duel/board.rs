//! The public part of a duel: the moves so far, the items left and whose turn it is.

use std::{fmt, str::FromStr};

use super::{
    clue::{Clue, NotAClue},
    item::Hand,
    moves::{Choice, Illegal},
    seat::{BySeat, Seat},
};
use crate::rules::Rules;

/// A duel is drawn once both players have made this many calls.
pub const MAX_CALLS: usize = 100;

/// One move on the board: who made it, and what it made public.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry {
    pub by: Seat,
    pub report: MoveReport,
}

/// What both players and all spectators learn from a move. It is parsed and printed in a [`Clue`]'s
/// notation, or as `double`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MoveReport {
    Clue(Clue),
    /// The player declared DOUBLE. The opponent's next move picks which of that player's digits is
    /// revealed in return.
    Double,
}

impl MoveReport {
    /// Returns the move that led to this report.
    pub fn choice(self) -> Choice {
        match self {
            Self::Double => Choice::Double,
            Self::Clue(Clue::Call(call, _)) => Choice::Call(call),
            Self::Clue(Clue::HighLow(_)) => Choice::HighLow,
            Self::Clue(Clue::Slash(_)) => Choice::Slash,
            Self::Clue(Clue::Target(digit, _)) => Choice::Target(digit),
            Self::Clue(Clue::Reveal(_, place)) => Choice::Pick(place),
            Self::Clue(Clue::Shuffle) => Choice::Shuffle,
            Self::Clue(Clue::Change(place, _)) => Choice::Change(place),
        }
    }
}

impl fmt::Display for MoveReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Double => f.write_str("double"),
            Self::Clue(clue) => clue.fmt(f),
        }
    }
}

impl FromStr for MoveReport {
    type Err = NotAClue;

    fn from_str(text: &str) -> Result<Self, NotAClue> {
        if text.trim().eq_ignore_ascii_case("double") {
            return Ok(Self::Double);
        }
        text.parse().map(Self::Clue)
    }
}

impl Entry {
    /// Returns the seat whose secret this move gave a clue about, and the clue. Declaring DOUBLE
    /// gives no clue.
    pub fn clue(self) -> Option<(Seat, Clue)> {
        match self.report {
            MoveReport::Double => None,
            MoveReport::Clue(clue @ (Clue::Shuffle | Clue::Change(..))) => Some((self.by, clue)),
            MoveReport::Clue(clue) => Some((self.by.other(), clue)),
        }
    }
}

/// What has to happen next within a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Step {
    /// The player may use an item, or call at once.
    ItemOrCall,
    /// The player must make the turn's last call, and may not use an item.
    Call,
    /// The player has declared DOUBLE, and the opponent must pick the place to be revealed.
    Pick,
    /// The player must make the first of the two calls that DOUBLE grants.
    CallTwice,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Turn {
    /// The seat whose turn it is. During [`Step::Pick`] the other seat has to act.
    pub seat: Seat,
    pub step: Step,
    /// Whether this is the reply: the one last turn that the second player gets after the first
    /// player has hit.
    pub last: bool,
}

impl Turn {
    /// Returns the seat that must make the next move.
    pub fn actor(self) -> Seat {
        if self.step == Step::Pick { self.seat.other() } else { self.seat }
    }

    /// Returns the duel's status after `choice`, ignoring the limit on calls. `hit` says whether
    /// the choice is a winning call, and `answered` whether such a call gives the other seat a
    /// reply.
    pub fn after(self, choice: Choice, hit: bool, answered: bool) -> Status {
        let other = self.seat.other();
        let then = |step| Status::Playing(Self { step, ..self });
        let pass = |last| Status::Playing(Self { seat: other, step: Step::ItemOrCall, last });
        match (choice, hit, self.last) {
            (Choice::Double, ..) => then(Step::Pick),
            (Choice::Pick(_), ..) => then(Step::CallTwice),
            (Choice::Call(_), true, true) => Status::Drawn,
            (Choice::Call(_), true, false) if answered => pass(true),
            (Choice::Call(_), true, false) => Status::Won(self.seat),
            (Choice::Call(_), ..) if self.step == Step::CallTwice => then(Step::Call),
            (Choice::Call(_), false, true) => Status::Won(other),
            (Choice::Call(_), false, false) => pass(false),
            _ => then(Step::Call),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Playing(Turn),
    Won(Seat),
    Drawn,
}

/// Everything about a duel in play that a spectator may know. A board holds no secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    rules: Rules,
    first: Seat,
    brought: BySeat<Hand>,
    hands: BySeat<Hand>,
    calls: BySeat<usize>,
    entries: Vec<Entry>,
    status: Status,
}

impl Board {
    /// Sets up a duel between players who bring these hands. The rules may add an extra item.
    pub fn new(rules: Rules, brought: BySeat<Hand>, first: Seat) -> Self {
        let step = if rules.bans_first_item() { Step::Call } else { Step::ItemOrCall };
        let status = Status::Playing(Turn { seat: first, step, last: false });
        let (hands, calls) = (rules.starting_hands(brought, first), BySeat::default());
        Self { rules, first, brought, hands, calls, entries: Vec::new(), status }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Returns the seat that had the first turn.
    pub fn first(&self) -> Seat {
        self.first
    }

    /// Returns the items that `seat` still holds.
    pub fn hand(&self, seat: Seat) -> Hand {
        self.hands[seat]
    }

    /// Returns the items that each seat began with, including any extra item.
    pub fn dealt(&self) -> BySeat<Hand> {
        self.rules.starting_hands(self.brought, self.first)
    }

    /// Returns the hands that the board was set up with, which lack the extra item.
    pub fn brought(&self) -> BySeat<Hand> {
        self.brought
    }

    pub fn calls(&self, seat: Seat) -> usize {
        self.calls[seat]
    }

    /// Returns every move so far, oldest first.
    pub fn entries(&self) -> &[Entry] {
        &self.entries
    }

    /// Returns every clue about `seat`'s secret, oldest first.
    pub fn clues_about(&self, seat: Seat) -> impl Iterator<Item = Clue> + Clone + '_ {
        let clues = self.entries.iter().filter_map(|entry| entry.clue());
        clues.filter(move |&(about, _)| about == seat).map(|(_, clue)| clue)
    }

    /// Returns whether the player to move has items but may not use them, because the fair start
    /// forbids items on the first turn.
    pub fn holds_items_back(&self) -> bool {
        self.rules.bans_first_item()
            && self.entries.is_empty()
            && !self.hands[self.first].is_empty()
    }

    pub fn status(&self) -> Status {
        self.status
    }

    /// Returns the current turn, or `None` once the duel is decided.
    pub fn turn(&self) -> Option<Turn> {
        match self.status {
            Status::Playing(turn) => Some(turn),
            Status::Won(_) | Status::Drawn => None,
        }
    }

    /// Checks every rule that can be checked without knowing a secret. If `seat` may play `choice`,
    /// returns the turn in which the move falls.
    pub(super) fn allows(&self, seat: Seat, choice: Choice) -> Result<Turn, Illegal> {
        let turn = self.turn().ok_or(Illegal::GameOver)?;
        let picking = matches!(choice, Choice::Pick(_));
        match (turn.step == Step::Pick, seat == turn.seat) {
            (true, true) => return Err(Illegal::AwaitingPick),
            (true, false) if !picking => return Err(Illegal::MustPick),
            (false, _) if picking => return Err(Illegal::NothingToPick),
            (false, false) => return Err(Illegal::NotYourTurn),
            _ => {}
        }
        let digits = self.rules.digits;
        match (choice.item(), choice) {
            (Some(item), _) if !self.dealt()[seat].has(item) => Err(Illegal::NeverHeld(item)),
            (Some(_), _) if self.rules.bans_first_item() && self.entries.is_empty() => {
                Err(Illegal::FairStart)
            }
            (Some(_), _) if turn.step != Step::ItemOrCall => Err(Illegal::OneItemATurn),
            (Some(item), _) if !self.hands[seat].has(item) => Err(Illegal::Spent(item)),
            (_, Choice::Call(code)) if code.digits() != digits => Err(Illegal::Length(digits)),
            (_, Choice::Pick(place) | Choice::Change(place)) if !digits.has(place) => {
                Err(Illegal::NoSuchPlace(digits))
            }
            _ => Ok(turn),
        }
    }

    /// Records the next move of a duel whose secrets the caller does not know. The move must be
    /// legal, but nothing checks that any secret fits the reported clue.
    pub fn apply_report(&mut self, report: MoveReport) -> Result<Entry, Illegal> {
        let actor = self.turn().ok_or(Illegal::GameOver)?.actor();
        let turn = self.allows(actor, report.choice())?;
        match report {
            MoveReport::Clue(clue) if !clue.suits(self.rules.digits) => {
                Err(Illegal::Length(self.rules.digits))
            }
            _ => Ok(self.record(turn, report)),
        }
    }

    /// Records a move that [`Self::allows`] has accepted. `turn` is the turn that it returned.
    pub(super) fn record(&mut self, turn: Turn, report: MoveReport) -> Entry {
        let entry = Entry { by: turn.actor(), report };
        self.entries.push(entry);
        if let Some(item) = report.choice().item() {
            self.hands[entry.by] = self.hands[entry.by].without(item);
        }
        self.calls[entry.by] += usize::from(matches!(report.choice(), Choice::Call(_)));
        let hit = matches!(report, MoveReport::Clue(clue) if clue.is_hit());
        let exhausted = !hit && !turn.last && self.calls.host.min(self.calls.guest) >= MAX_CALLS;
        self.status = match exhausted {
            true => Status::Drawn,
            false => turn.after(report.choice(), hit, self.rules.reply && turn.seat == self.first),
        };
        entry
    }
}
