//! Whoever can sit at the arena's table.

use std::{fmt, str::FromStr};

use rand::Rng;
use strum::VariantArray;

use super::{casual::Habits, choose_hand, choose_move, steady};
use crate::{
    rules::{Hand, Level, Move, Rules, Step, View},
    solver::{
        knowledge::Knowledge,
        search::{Position, Strategy},
    },
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contender {
    Level(Level),
    /// Hunts as if alone, and answers a DOUBLE with the place that it knows least about.
    Strategy(Strategy),
    /// A model of someone's first games.
    Newcomer,
}

impl Contender {
    pub fn all() -> impl Iterator<Item = Self> {
        let levels = Level::VARIANTS.iter().copied().map(Self::Level);
        levels.chain(Strategy::VARIANTS.iter().copied().map(Self::Strategy)).chain([Self::Newcomer])
    }

    /// Those who are not levels draft at random, as the easy level does.
    pub fn draft(self, rules: Rules, rng: &mut impl Rng) -> Hand {
        let level = if let Self::Level(level) = self { level } else { Level::Easy };
        choose_hand(level, rules, rng)
    }

    /// A legal move for `view.seat`, who must be the one to act.
    pub fn choose(self, view: &View, rng: &mut impl Rng) -> Move {
        let step = view.board.turn().expect("someone is to act").step;
        match self {
            Self::Level(level) => choose_move(level, view, rng),
            Self::Newcomer => Habits::NEWCOMER.choose(view, step, rng),
            Self::Strategy(strategy) => {
                let clues: &Vec<_> = &view.board.clues_about(view.seat.other()).collect();
                let knowledge = &Knowledge::after(view.board.rules().digits, clues.iter().copied());
                if step == Step::Pick {
                    return Move::Pick(steady::vaguest_place(knowledge, rng));
                }
                let (hand, item_allowed) = (view.board.hand(view.seat), step == Step::ItemOrCall);
                strategy.pick(Position { knowledge, clues, hand, item_allowed }, rng)
            }
        }
    }
}

impl fmt::Display for Contender {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Level(level) => level.into(),
            Self::Strategy(strategy) => strategy.into(),
            Self::Newcomer => "newcomer",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the players are {}", Contender::all().map(|p| p.to_string()).collect::<Vec<_>>().join(", "))]
pub struct NotAContender;

impl FromStr for Contender {
    type Err = NotAContender;

    fn from_str(text: &str) -> Result<Self, NotAContender> {
        Self::all().find(|player| player.to_string() == text).ok_or(NotAContender)
    }
}
