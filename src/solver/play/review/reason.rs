//! Why one move is better than another, as a fact that a player can check.

use crate::{
    rules::{Choice, Clue, Code, Digit, Item},
    solver::{knowledge::Knowledge, search::Question},
};

/// A rival with at most this many candidates is about to hit.
const CLOSE: usize = 8;

/// A clue, as its hunter would name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Source {
    /// Counted from 1.
    Call(usize),
    Item(Item),
}

/// Pairs give the figure of the move that was played, and then that of the better one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reason {
    /// Only the better move's number was left.
    Sure,
    /// Its answer was known already.
    Idle,
    RuledOut(Digit, Source),
    /// The call could not hit, and the better one could.
    Contradicts(Source),
    /// The numbers left at worst.
    Worst(usize, usize),
    /// The numbers left on average.
    Mean(f64, f64),
    /// The chance to hit, in percent.
    Likelier(u8, u8),
    /// An item would have cut this many numbers to about that many.
    Unasked(usize, usize),
    /// An item could cut this many numbers no further than that.
    Wasted(usize, usize),
    /// DOUBLE was due, with this many numbers left.
    Strike(usize),
    /// DOUBLE came too soon, with this many numbers left.
    Hasty(usize),
    /// A defence was due, with the rival down to this many.
    Cornered(usize),
    /// A defence gave away a turn's item, with the rival at this many.
    Timid(usize),
    /// The numbers that a defence leaves the rival.
    Blur(usize, usize),
}

/// What a player could work on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Topic {
    Clues,
    Splitting,
    Asking,
    Doubling,
    Defending,
    Hiding,
    Drafting,
}

impl Reason {
    pub fn topic(self) -> Topic {
        match self {
            Self::Sure | Self::Idle | Self::RuledOut(..) | Self::Contradicts(_) => Topic::Clues,
            Self::Worst(..) | Self::Mean(..) | Self::Likelier(..) => Topic::Splitting,
            Self::Unasked(..) | Self::Wasted(..) => Topic::Asking,
            Self::Strike(_) | Self::Hasty(_) => Topic::Doubling,
            Self::Cornered(_) | Self::Timid(_) | Self::Blur(..) => Topic::Defending,
        }
    }
}

/// What the mover could know.
pub struct Facts<'a> {
    pub known: &'a Knowledge,
    /// The clues behind `known`, oldest first.
    pub clues: &'a [Clue],
    /// In a duel, what the rival knows, and the mover's secret.
    pub rival: Option<(&'a Knowledge, Code)>,
}

impl Facts<'_> {
    pub fn against(&self, played: Choice, best: Choice) -> Option<Reason> {
        let left = self.known.candidates().len();
        let theirs = self.rival.map_or(usize::MAX, |(known, _)| known.candidates().len());
        let defends = |choice: Choice| choice.item().is_some_and(Item::is_defence);
        let cut =
            |choice: Choice| Some(choice.item().and(self.parts(choice))?.mean.round() as usize);
        match (played, best) {
            _ if left == 1 && matches!(best, Choice::Call(_)) => Some(Reason::Sure),
            _ if defends(played) && defends(best) => {
                let (played, best) = (self.blurred(played)?, self.blurred(best)?);
                (played < best).then_some(Reason::Blur(played, best))
            }
            _ if defends(best) => Some(Reason::Cornered(theirs)),
            _ if defends(played) && theirs > CLOSE => Some(Reason::Timid(theirs)),
            _ if self.parts(played).is_some_and(|parts| parts.worst == left) => Some(Reason::Idle),
            (Choice::Call(call), _) if let Some(slip) = self.slip(call, best) => Some(slip),
            (_, Choice::Double) => Some(Reason::Strike(left)),
            (Choice::Double, _) if left > CLOSE => Some(Reason::Hasty(left)),
            (Choice::Call(_) | Choice::Double | Choice::Shuffle | Choice::Change(_), _)
                if let Some(to) = cut(best) =>
            {
                Some(Reason::Unasked(left, to))
            }
            (_, Choice::Call(_)) if let Some(to) = cut(played) => Some(Reason::Wasted(left, to)),
            _ => self.blunter(played, best),
        }
    }

    /// What `call` overlooked, where `best` does not do the same on purpose.
    fn slip(&self, call: Code, best: Choice) -> Option<Reason> {
        let live = self.known.candidates().iter().fold(0, |live, code| live | code.digit_set());
        let dead = |code: Code| code.iter().filter(move |digit| live >> digit.value() & 1 == 0);
        let (excused, probes) = match best {
            Choice::Call(best) => (dead(best).count(), self.known.chance(best) == 0.0),
            _ => (0, false),
        };
        if dead(call).count() > excused {
            let digit = dead(call).next()?;
            let gone = |known: &Knowledge| {
                known.candidates().iter().all(|it| it.place_of(digit).is_none())
            };
            return Some(Reason::RuledOut(digit, self.source(gone)?));
        }
        let misses =
            self.known.chance(call) == 0.0 && !probes && self.known.candidates().len() <= 3 * CLOSE;
        misses
            .then(|| self.source(|known| known.chance(call) == 0.0))
            .flatten()
            .map(Reason::Contradicts)
    }

    /// The clue since which `holds` has been true.
    fn source(&self, holds: impl Fn(&Knowledge) -> bool) -> Option<Source> {
        let (mut known, mut since, mut calls) = (Knowledge::new(self.known.digits()), None, 0);
        for &clue in self.clues {
            calls += usize::from(clue.item().is_none());
            known = known.learn(clue);
            let source = clue.item().map_or(Source::Call(calls), Source::Item);
            since = holds(&known).then(|| since.unwrap_or(source));
        }
        since
    }

    fn blunter(&self, played: Choice, best: Choice) -> Option<Reason> {
        let (was, better) = (self.parts(played)?, self.parts(best)?);
        let percent = |choice| match choice {
            Choice::Call(call) => (100.0 * self.known.chance(call)).round() as u8,
            _ => 0,
        };
        if better.worst < was.worst {
            Some(Reason::Worst(was.worst, better.worst))
        } else if better.mean < was.mean - 0.1 {
            Some(Reason::Mean(was.mean, better.mean))
        } else {
            (percent(best) > percent(played))
                .then(|| Reason::Likelier(percent(played), percent(best)))
        }
    }

    /// The numbers that its answer may leave, if the choice asks anything.
    pub fn parts(&self, choice: Choice) -> Option<Parts> {
        let question = match choice {
            Choice::Call(call) => Question::Call(call),
            Choice::HighLow => Question::HighLow,
            Choice::Slash => Question::Slash,
            Choice::Target(digit) => Question::Target(digit),
            Choice::Pick(place) => {
                return Some(Parts::of(self.known, |it| Clue::Reveal(it.at(place), place)));
            }
            Choice::Double | Choice::Shuffle | Choice::Change(_) => return None,
        };
        Some(Parts::of(self.known, |secret| question.clue(secret)))
    }

    fn blurred(&self, defence: Choice) -> Option<usize> {
        let (known, own) = self.rival?;
        let clue = match defence {
            Choice::Change(place) => Clue::Change(place, own.at(place).class()),
            _ => Clue::Shuffle,
        };
        Some(known.learn(clue).candidates().len())
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Parts {
    pub worst: usize,
    pub mean: f64,
}

impl Parts {
    pub fn of<A: Ord>(known: &Knowledge, answer: impl Fn(Code) -> A) -> Self {
        let mut parts = std::collections::BTreeMap::<A, (usize, f64)>::new();
        for (code, chance) in known.iter() {
            let part = parts.entry(answer(code)).or_default();
            *part = (part.0 + 1, part.1 + chance);
        }
        let worst = parts.values().map(|part| part.0).fold(0, usize::max);
        Self { worst, mean: parts.values().map(|&(size, chance)| size as f64 * chance).sum() }
    }
}
