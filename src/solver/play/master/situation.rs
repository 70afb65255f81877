//! A duel as both players know it, and where each choice may take it.

use std::rc::Rc;

use super::outlook::{Outlook, highs};
use crate::{
    rules::{Choice, Clue, Code, Hand, Item, Place, Rules, Step, View},
    solver::{
        knowledge::Knowledge,
        play::{race::Endgame, shortlist::slot},
    },
};

/// One player's hunt for the other's secret.
#[derive(Clone)]
pub struct Hunter {
    pub known: Rc<Knowledge>,
    pub outlook: Outlook,
    pub hand: Hand,
}

impl Hunter {
    pub fn new(known: Knowledge, hand: Hand) -> Self {
        Self { outlook: Outlook::of(&known), known: Rc::new(known), hand }
    }

    pub fn holding(&self, hand: Hand) -> Self {
        Self { hand, ..self.clone() }
    }

    fn spending(&self, item: Item) -> Self {
        self.holding(self.hand.without(item))
    }
}

/// The limit of 100 calls plays no part: no sensible game comes near it.
#[derive(Clone)]
pub struct Situation {
    /// Who must act. During [`Step::Pick`] that is the one who picks.
    pub mover: Hunter,
    pub rival: Hunter,
    pub step: Step,
    pub finish: Endgame,
    /// The first player has hit, and only the reply is left.
    pub last: bool,
    pub unproven: Unproven,
}

/// The items whose worth lies in their timing, and which a player who only hunts never uses.
pub const TACTICS: [Item; 3] = [Item::Double, Item::Shuffle, Item::Change];

/// Who has yet to show that they use their [`TACTICS`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproven {
    Nobody,
    Mover,
    Rival,
}

/// One way that a choice may turn out.
pub struct Branch {
    pub chance: f32,
    pub sequel: Sequel,
}

pub enum Sequel {
    /// The duel ends with this score for the player who chose.
    Over(f32),
    /// The same player acts again.
    Again(Situation),
    /// The other player acts.
    Passed(Situation),
}

impl Situation {
    /// For `view.seat`, who must be the one to act.
    pub fn of(view: &View) -> Self {
        let digits = view.board.rules().digits;
        let known = |about| Knowledge::after(digits, view.board.clues_about(about));
        Self::knowing(view, known(view.seat.other()), known(view.seat))
    }

    /// The same, for a caller who has kept up with what the mover and the rival know.
    pub fn knowing(view: &View, mover: Knowledge, rival: Knowledge) -> Self {
        let View { seat, board, .. } = view;
        let turn = board.turn().expect("someone is to act");
        let unspent = TACTICS.iter().all(|&item| {
            board.hand(seat.other()).has(item) == board.dealt()[seat.other()].has(item)
        });
        Self {
            mover: Hunter::new(mover, board.hand(*seat)),
            rival: Hunter::new(rival, board.hand(seat.other())),
            step: turn.step,
            finish: Endgame::of(board.rules().reply, *seat == board.first()),
            last: turn.last,
            unproven: if unspent { Unproven::Rival } else { Unproven::Nobody },
        }
    }

    /// Before the first move, with empty hands.
    pub fn opening(rules: Rules) -> Self {
        let mover = Hunter::new(Knowledge::new(rules.digits), Hand::EMPTY);
        let finish = Endgame::of(rules.reply, true);
        let step = if rules.fair { Step::Call } else { Step::ItemOrCall };
        let unproven = Unproven::Nobody;
        Self { rival: mover.clone(), mover, step, finish, last: false, unproven }
    }

    /// The same situation with other items in the mover's hand and in the rival's.
    pub fn dealt(&self, mover: Hand, rival: Hand) -> Self {
        Self { mover: self.mover.holding(mover), rival: self.rival.holding(rival), ..*self }
    }

    /// The chances add up to 1.
    pub fn outcomes(&self, choice: Choice) -> Vec<Branch> {
        let Self { mover, rival, .. } = self;
        let certain = |sequel| vec![Branch { chance: 1.0, sequel }];
        let informed = |item, part| {
            let mover = Hunter::new(part, mover.hand.without(item));
            Sequel::Again(Self { mover, rival: rival.clone(), step: Step::Call, ..*self })
        };
        let defended = |item, known| {
            let rival = Hunter::new(known, rival.hand);
            Sequel::Again(Self { mover: mover.spending(item), rival, step: Step::Call, ..*self })
        };
        let known = &mover.known;
        match choice {
            Choice::Call(call) => each(known, |c| slot(c, call), |part| self.called(call, part)),
            Choice::Double => certain(self.passed(mover.spending(Item::Double), Step::Pick)),
            Choice::Pick(place) => {
                let shown = |part| self.passed(Hunter::new(part, mover.hand), Step::CallTwice);
                each(known, |code| code.at(place).value().into(), shown)
            }
            Choice::HighLow => each(known, highs, |part| informed(Item::HighLow, part)),
            Choice::Slash => each(known, |c| c.spread().into(), |part| informed(Item::Slash, part)),
            Choice::Target(digit) => {
                let found = |code: Code| code.place_of(digit).map_or(0, Place::number).into();
                each(known, found, |part| informed(Item::Target, part))
            }
            Choice::Shuffle => certain(defended(Item::Shuffle, rival.known.learn(Clue::Shuffle))),
            Choice::Change(place) => {
                let changed = |part: Knowledge| {
                    let class = part.candidates()[0].at(place).class();
                    defended(Item::Change, part.learn(Clue::Change(place, class)))
                };
                each(&rival.known, |code| code.at(place).class() as usize, changed)
            }
        }
    }

    fn called(&self, call: Code, left: Knowledge) -> Sequel {
        let hit = left.candidates() == [call];
        let mover = || Hunter::new(left, self.mover.hand);
        match (hit, self.last) {
            (true, true) => Sequel::Over(0.5),
            (true, false) if self.finish == Endgame::Answered => {
                Self { last: true, ..self.clone() }.passed(mover(), Step::ItemOrCall)
            }
            (true, false) => Sequel::Over(1.0),
            (false, _) if self.step == Step::CallTwice => {
                let rival = self.rival.clone();
                Sequel::Again(Self { mover: mover(), rival, step: Step::Call, ..*self })
            }
            (false, true) => Sequel::Over(0.0),
            (false, false) => self.passed(mover(), Step::ItemOrCall),
        }
    }

    fn passed(&self, mover: Hunter, step: Step) -> Sequel {
        let unproven = match self.unproven {
            Unproven::Nobody => Unproven::Nobody,
            Unproven::Mover => Unproven::Rival,
            Unproven::Rival => Unproven::Mover,
        };
        let (finish, last) = (self.finish.for_rival(), self.last);
        Sequel::Passed(Self {
            mover: self.rival.clone(),
            rival: mover,
            step,
            finish,
            last,
            unproven,
        })
    }
}

fn each(
    known: &Knowledge,
    answer: impl Fn(Code) -> usize,
    sequel: impl Fn(Knowledge) -> Sequel,
) -> Vec<Branch> {
    let outcome = |(chance, part)| Branch { chance: chance as f32, sequel: sequel(part) };
    known.split(answer).map(outcome).collect()
}
