//! Tries each choice against every answer it may get, and has the judge score what follows.

use rand::{Rng, seq::IteratorRandom};

use super::{
    judge::judge,
    network::Network,
    situation::{Branch, Sequel, Situation},
};
use crate::{
    rules::{Choice, Code, Digit, Item, Step},
    solver::play::shortlist::shortlist,
};

/// A defence is not considered while the rival has more candidates than this. It would undo next
/// to nothing, and is costly to work out.
const THREAT: usize = 1000;

/// A choice and the score that it promises.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub choice: Choice,
    pub score: f32,
}

pub struct Lookahead<'a, R> {
    pub network: &'a Network,
    /// How many calls of each kind are tried.
    pub width: usize,
    /// The mover's secret, if it is known. It settles what DOUBLE and CHANGE would give away.
    pub own: Option<Code>,
    pub rng: &'a mut R,
}

impl<R: Rng> Lookahead<'_, R> {
    /// Best first, and never empty.
    pub fn rank(&mut self, situation: &Situation) -> Vec<Scored> {
        let choices = choices(situation, self.width, self.rng);
        let rated = |choice| Scored { choice, score: self.rate(situation, choice) };
        let mut ranked: Vec<_> = choices.into_iter().map(rated).collect();
        ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
        ranked
    }

    /// The mover's expected score after `choice`.
    pub fn rate(&mut self, situation: &Situation, choice: Choice) -> f32 {
        let outcomes = situation.outcomes(choice);
        match (choice, self.own, &outcomes[0].sequel) {
            (Choice::Double, Some(own), Sequel::Passed(picking)) => {
                let pick = self.rank(picking)[0].choice;
                1.0 - self.given(own, &picking.outcomes(pick))
            }
            (Choice::Change(_), Some(own), _) => self.given(own, &outcomes),
            _ => outcomes.iter().map(|outcome| outcome.chance * self.score(&outcome.sequel)).sum(),
        }
    }

    /// The score after that outcome of a CHANGE or a pick which leaves `secret` a candidate. In
    /// both, the one who hunts it is the sequel's rival.
    fn given(&mut self, secret: Code, outcomes: &[Branch]) -> f32 {
        let real = outcomes.iter().find(|outcome| match &outcome.sequel {
            Sequel::Again(next) | Sequel::Passed(next) => next.rival.known.chance(secret) > 0.0,
            Sequel::Over(_) => false,
        });
        self.score(&real.expect("a secret fits its clues").sequel)
    }

    fn score(&mut self, sequel: &Sequel) -> f32 {
        match sequel {
            Sequel::Over(score) => *score,
            Sequel::Again(next) => judge(self.network, next),
            Sequel::Passed(next) if next.step == Step::Pick => 1.0 - self.rank(next)[0].score,
            Sequel::Passed(next) => 1.0 - judge(self.network, next),
        }
    }
}

/// Calls come first, so that an item is kept when it gains nothing.
fn choices(situation: &Situation, width: usize, rng: &mut impl Rng) -> Vec<Choice> {
    let Situation { mover, rival, step, last, .. } = situation;
    let places = mover.known.digits().places();
    // Before any clue one place or digit is like another, and trying each is at its costliest.
    let blank = mover.known.is_blank();
    if *step == Step::Pick {
        let picks = places.map(Choice::Pick);
        return if blank { picks.sample(rng, 1) } else { picks.collect() };
    }
    let calls = shortlist(&mover.known, width, rng);
    let mut choices: Vec<_> = calls.into_iter().map(Choice::Call).collect();
    let telling = |gain: f32| gain > 1e-4;
    let threatened = !last && rival.known.candidates().len() <= THREAT;
    for item in mover.hand.iter().filter(|_| *step == Step::ItemOrCall) {
        match item {
            Item::Double if telling(mover.outlook.doubt) => choices.push(Choice::Double),
            Item::HighLow if telling(mover.outlook.high_low.doubt) => choices.push(Choice::HighLow),
            Item::Slash if telling(mover.outlook.slash.doubt) => choices.push(Choice::Slash),
            Item::Target if blank => choices.extend(Digit::all().choose(rng).map(Choice::Target)),
            Item::Target => {
                let [first, rest @ ..] = mover.known.candidates() else { continue };
                let open = |&d: &Digit| rest.iter().any(|c| c.place_of(d) != first.place_of(d));
                choices.extend(Digit::all().filter(open).map(Choice::Target));
            }
            Item::Shuffle if threatened => choices.push(Choice::Shuffle),
            Item::Change if threatened => choices.extend(places.clone().map(Choice::Change)),
            _ => {}
        }
    }
    choices
}
