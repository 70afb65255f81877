//! Looks one move ahead: tries each choice against every answer that it may get, and scores the
//! resulting positions with the value network.

use rand::Rng;

use super::{
    candidate::{collision, sharpest},
    candidate_set::CandidateSet,
    exposure::Exposure,
    features::Features,
    network::Network,
    set_stats::SetStats,
    shortlist::{shortlist, targets},
    situation::Situation,
};
use crate::{
    rules::{Choice, Class, Clue, Code, Item, Place, Seat, Status, Step},
    solver::search::Number,
};

/// A defence is considered only when the rival has at most this many candidates, for secrets of 3,
/// 4 and 5 digits. An earlier defence would undo almost nothing, and is costly to evaluate.
const DEFENCE_LIMITS: [usize; 3] = [100, 700, 1000];

/// A choice with its expected score, where a win counts 1 and a draw 0.5.
#[derive(Clone, Copy, Debug)]
pub struct Scored {
    pub choice: Choice,
    pub score: f32,
}

/// Evaluates a position for one seat. Every score that it returns is that seat's.
pub struct Lookahead<'a> {
    /// The network that scores positions.
    network: &'a Network,
    /// The network that takes its place for [`Self::chance`].
    chance_network: &'a Network,
    situation: &'a Situation,
    seat: Seat,
    /// The seat's own secret and its exposure, or `None` when evaluating for a spectator.
    own: Option<(Code, Exposure)>,
}

impl<'a> Lookahead<'a> {
    pub fn new(
        network: &'a Network,
        chance_network: &'a Network,
        situation: &'a Situation,
        seat: Seat,
        own: Option<Code>,
    ) -> Self {
        let own = own
            .map(|secret| (secret, Exposure::of(&situation.candidate_sets[seat.other()], secret)));
        Self { network, chance_network, situation, seat, own }
    }

    /// Returns the seat's expected score, whichever player is to act.
    pub fn score(&self) -> f32 {
        match self.situation.status {
            Status::Playing(turn) if turn.step == Step::Pick && turn.seat == self.seat => {
                self.score_after_double(self.features())
            }
            Status::Playing(turn) if turn.step == Step::Pick => {
                self.places().map(|place| self.rate(Choice::Pick(place))).fold(0.0, f32::max)
            }
            _ => self.features().score(self.seat, self.network),
        }
    }

    /// Returns the seat's chance to win, for showing to people. It is nearer to the results of real
    /// games than [`Self::score`] is. `cargo bench --bench coach` measures the error that remains.
    pub fn chance(&self) -> f64 {
        Self { network: self.chance_network, ..*self }.score().into()
    }

    /// Scores the choices worth considering, best first. The list is never empty. The seat must be
    /// the one to act.
    pub fn rank(&self, rng: &mut impl Rng) -> Vec<Scored> {
        let rated = |choice| Scored { choice, score: self.rate(choice) };
        let mut ranked: Vec<_> = self.choices(rng).into_iter().map(rated).collect();
        ranked.sort_by(|a, b| b.score.total_cmp(&a.score));
        ranked
    }

    /// Returns the expected score after `choice`. The seat must be the one to act.
    pub fn rate(&self, choice: Choice) -> f32 {
        let (turn, theirs) = (self.situation.turn(), self.theirs());
        let next = |hit| self.features().after(turn, choice, hit);
        let defended =
            |clue| CandidateSet::new(theirs.belief.after(clue, self.situation.hands[self.seat]));
        match (choice, self.own) {
            (Choice::Double, _) => self.score_after_double(next(false)),
            (Choice::Shuffle, own) => {
                self.score_against(next(false), &defended(Clue::Shuffle), own.map(|own| own.0))
            }
            (Choice::Change(place), Some((own, _))) => {
                let set = &defended(Clue::Change(place, own.at(place).class()));
                mean(own.changes(place).map(|to| self.score_against(next(false), set, Some(to))))
            }
            (Choice::Change(place), None) => theirs.expect(choice, |part| {
                let class: Class = part[0].number.code().at(place).class();
                self.score_against(next(false), &defended(Clue::Change(place, class)), None)
            }),
            _ => self.situation.candidate_sets[self.seat].expect(choice, |candidates| {
                let hit = match (choice, candidates) {
                    (Choice::Call(call), [only]) => only.number == Number::from(call),
                    _ => false,
                };
                let stats = SetStats::of(self.situation.digits(), candidates);
                let mut next = next(hit);
                next.set_stats[self.seat] = &stats;
                next.score(self.seat, self.network)
            }),
        }
    }

    pub fn features(&self) -> Features<'_> {
        let known_secret = self.own.as_ref().map(|(_, exposure)| (self.seat, exposure));
        Features { known_secret, ..self.situation.features() }
    }

    /// Returns the score once the seat has used DOUBLE, whose price is that the rival picks a digit
    /// to reveal. The rival is assumed to pick one of the places that they know least about.
    fn score_after_double(&self, picking: Features<'_>) -> f32 {
        let (Status::Playing(turn), theirs) = (picking.status, self.theirs()) else {
            unreachable!("a pick is due")
        };
        let shown = |place| {
            let next = picking.after(turn, Choice::Pick(place), false);
            let reveal = |secret: Code| {
                let clue = Clue::Reveal(secret.at(place), place);
                CandidateSet::new(theirs.belief.after(clue, picking.hands[self.seat]))
            };
            match self.own {
                Some((own, _)) => self.score_against(next, &reveal(own), Some(own)),
                None => theirs.expect(Choice::Pick(place), |part| {
                    self.score_against(next, &reveal(part[0].number.code()), None)
                }),
            }
        };
        let by_place = theirs.by_place();
        let same = |place: Place| collision(&by_place[place.index()]);
        let places = self.places().map(|place| (place, same(place)));
        mean(sharpest(places).map(shown))
    }

    /// Scores `next` after replacing the rival's candidates with `set` and the seat's own
    /// secret with `own`.
    fn score_against(&self, next: Features<'_>, set: &CandidateSet, own: Option<Code>) -> f32 {
        let exposure = own.map(|secret| Exposure::of(set, secret));
        let known_secret = exposure.as_ref().map(|exposure| (self.seat, exposure));
        let mut next = Features { known_secret, ..next };
        next.set_stats[self.seat.other()] = &set.stats;
        next.score(self.seat, self.network)
    }

    /// Lists the choices worth scoring. Calls come first, so that a stable sort keeps an item that
    /// would gain nothing.
    fn choices(&self, rng: &mut impl Rng) -> Vec<Choice> {
        let (turn, hand) = (self.situation.turn(), self.situation.hands[self.seat]);
        if turn.step == Step::Pick {
            return self.places().map(Choice::Pick).collect();
        }
        let mine = &*self.situation.candidate_sets[self.seat];
        let mut choices: Vec<_> =
            shortlist(mine, hand, rng).into_iter().map(Choice::Call).collect();
        let informative = |gain: f32| gain > 1e-4;
        let limit = DEFENCE_LIMITS[self.situation.digits().count() - 3];
        let threatened = !turn.last && self.theirs().candidates.len() <= limit;
        for item in hand.iter().filter(|_| turn.step == Step::ItemOrCall) {
            match item {
                Item::Double if mine.candidates.len() > 1 => choices.push(Choice::Double),
                Item::HighLow if informative(mine.stats.high_low.entropy) => {
                    choices.push(Choice::HighLow);
                }
                Item::Slash if informative(mine.stats.slash.entropy) => choices.push(Choice::Slash),
                Item::Target => choices.extend(targets(mine, rng).map(Choice::Target)),
                Item::Shuffle if threatened => choices.push(Choice::Shuffle),
                Item::Change if threatened => choices.extend(self.places().map(Choice::Change)),
                _ => {}
            }
        }
        choices
    }

    fn theirs(&self) -> &CandidateSet {
        &self.situation.candidate_sets[self.seat.other()]
    }

    fn places(&self) -> impl Iterator<Item = Place> + Clone + use<> {
        self.situation.digits().places()
    }
}

fn mean(scores: impl Iterator<Item = f32>) -> f32 {
    let (sum, count) = scores.fold((0.0, 0.0), |(sum, count), score| (sum + score, count + 1.0));
    sum / count
}
