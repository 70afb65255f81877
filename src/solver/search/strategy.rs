//! The named ways to choose a move.

use rand::{Rng, seq::IndexedRandom};
use strum::{Display, EnumString, IntoStaticStr, VariantArray};

use super::{
    Position, Question, advice,
    greedy::{self, Among},
    position::Hunt,
};
use crate::rules::{Item, Move};

/// `greedy-late` calls at random while this many candidates are left.
const LATE: usize = 100;

/// All but `best` use HIGH&LOW, then SLASH, as early as they can, and no other item.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Display, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Strategy {
    /// Any candidate.
    Random,
    /// The candidate with the least mean left.
    GreedyCandidates,
    /// As `random` from 100 candidates up, else as `greedy`.
    GreedyLate,
    /// Any number with the least mean left; ties go to a candidate, then to the lowest.
    Greedy,
    /// The least expected calls to win.
    Best,
}

impl Strategy {
    /// The next move: a call, HIGH&LOW, SLASH or TARGET.
    pub fn pick(self, position: Position<'_>, rng: &mut (impl Rng + ?Sized)) -> Move {
        position.with_hunt(|hunt| self.choice(hunt).draw(hunt, rng)).into()
    }

    pub(super) fn choice(self, hunt: Hunt<'_>) -> Choice {
        let item = Question::items(hunt.kit).find(|item| item.item() != Some(Item::Target));
        let greedy =
            |among| Question::Call(greedy::pick(hunt.digits, hunt.candidates, among).code());
        Choice::Fixed(match (self, item) {
            (Self::Best, _) => advice::best(hunt),
            (_, Some(item)) => item,
            (Self::Random, None) => return Choice::AnyCandidate,
            (Self::GreedyLate, None) if hunt.candidates.len() >= LATE => {
                return Choice::AnyCandidate;
            }
            (Self::GreedyCandidates, None) => greedy(Among::Candidates),
            (Self::Greedy | Self::GreedyLate, None) => greedy(Among::AllNumbers),
        })
    }
}

/// What a strategy does in one position.
#[derive(Clone, Copy)]
pub(super) enum Choice {
    Fixed(Question),
    AnyCandidate,
}

impl Choice {
    pub fn draw(self, hunt: Hunt<'_>, rng: &mut (impl Rng + ?Sized)) -> Question {
        match self {
            Self::Fixed(question) => question,
            Self::AnyCandidate => {
                let candidate = hunt.candidates.choose(rng).expect("a hunt has a candidate");
                Question::Call(candidate.number.code())
            }
        }
    }
}
