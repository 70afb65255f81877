//! From a move's cost to its grade, and to its share of skill.

use super::{Better, Judgement};

/// A cost below this many calls is no cost.
pub const TINY: f64 = 0.03;
const SMALL: f64 = 0.12;
const LARGE: f64 = 0.5;
/// The credit for a move that is as good as an ordinary call that fits the clues.
const ORDINARY: f64 = 55.0;
/// The least credit for a call that fits.
const FITTING: f64 = 40.0;
/// Each time this many calls below the ordinary call halves the credit.
const HALVING: f64 = 0.08;

/// From the best to the worst.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Grade {
    /// Any call that fits the clues was as good as the best move, and so was this one.
    Forced,
    Best,
    Good,
    Loose,
    /// A call that fits, where another move was far better.
    Missed,
    Mistake,
}

/// In calls, against the best move.
#[derive(Clone, Copy)]
pub struct Costs {
    pub played: f64,
    /// The mean of the calls that fit the clues, or of the places for a pick.
    pub ordinary: f64,
    /// Whether the move was such a call or place.
    pub fits: bool,
}

impl Costs {
    pub const NONE: Self = Self { played: 0.0, ordinary: 0.0, fits: true };

    /// Credit is measured against the ordinary call, so that it means the same under all rules.
    pub fn judgement(self, better: impl FnOnce() -> Better) -> Judgement {
        let Self { played, ordinary, fits } = self;
        let grade = match played {
            ..TINY if ordinary < TINY => Grade::Forced,
            ..TINY => Grade::Best,
            ..SMALL => Grade::Good,
            ..LARGE => Grade::Loose,
            _ if fits => Grade::Missed,
            _ => Grade::Mistake,
        };
        let credit = match grade {
            Grade::Forced => None,
            Grade::Best => Some(100.0),
            _ if played < ordinary => Some(100.0 - (100.0 - ORDINARY) * played / ordinary),
            _ => Some(ORDINARY * 0.5_f64.powf((played - ordinary) / HALVING)),
        };
        let credit = credit.map(|credit| if fits { credit.max(FITTING) } else { credit });
        Judgement { grade, credit, better: (grade > Grade::Best).then(better) }
    }
}
