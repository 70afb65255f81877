//! Plays a strategy against every secret.

use rand::{SeedableRng, rngs::SmallRng};
use rayon::prelude::*;

use super::{
    Strategy,
    model::{Candidate, InfoItems, SearchState, equally_likely},
    optimum::scramble,
};
use crate::rules::{Clue, Code, Digits, Hand};

/// A position with fewer candidates is played on one thread, since sharing it would cost more.
const MIN_PARALLEL_SIZE: usize = 40;

/// A strategy together with the kind of game in which to evaluate it.
#[derive(Clone, Copy, Debug)]
pub struct Run {
    pub strategy: Strategy,
    pub digits: Digits,
    pub hand: Hand,
    /// Seeds a random strategy. The strategy draws once for each position, so all secrets that
    /// reach a position meet the same move.
    pub seed: u64,
}

/// The game against one secret.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Playout {
    pub secret: Code,
    /// The clue from each move, in order. The last one is the winning call.
    pub steps: Vec<Clue>,
}

/// All the games of a [`Run`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Evaluation {
    games: Vec<Playout>,
    /// At index `n`, how many secrets were won with `n` calls.
    won_after: Vec<usize>,
    /// At index `n`, how many secrets first became the only candidate after `n` calls.
    known_after: Vec<usize>,
    /// At index `n`, the candidates other than the secret after call `n + 1`, summed over all
    /// secrets.
    others_after: Vec<usize>,
}

impl Run {
    /// Plays against every secret on the current rayon pool. The result does not depend on the
    /// number of threads. `progress` is called once for each secret that is found.
    pub fn evaluate(self, progress: &(impl Fn() + Sync)) -> Evaluation {
        let candidates = &equally_likely(Code::all(self.digits));
        let items = InfoItems::new(self.hand, true);
        let state = SearchState { digits: self.digits, candidates, clues: &[], items };
        let mut evaluation = Evaluation::default();
        self.play(state, self.seed, progress, &mut evaluation);
        evaluation.games.sort_unstable_by_key(|game| game.secret);
        evaluation
    }

    fn play(
        self,
        state: SearchState<'_>,
        seed: u64,
        progress: &(impl Fn() + Sync),
        out: &mut Evaluation,
    ) {
        // Most positions have one candidate, which every strategy calls unless it spends an item.
        if let ([only], false) = (state.candidates, state.items.item_allowed()) {
            let secret = only.number.code();
            out.record(secret, [state.clues, &[Clue::call(secret, secret)]].concat());
            return progress();
        }
        let question = self.strategy.choice(state).draw(state, &mut SmallRng::seed_from_u64(seed));
        let is_call = question.item().is_none();
        let calls = count_calls(state.clues) + usize::from(is_call);
        let then = |secret| [state.clues, &[question.clue(secret)]].concat();

        let split = question.split(state.digits, state.candidates);
        if let Some(secret) = split.winner() {
            let secret = secret.code();
            out.record(secret, then(secret));
            add(&mut out.known_after, calls, usize::from(state.candidates.len() > 1));
            progress();
        }
        let follow = |(index, candidates): (usize, &[Candidate]), out: &mut Evaluation| {
            let size = candidates.len();
            add(&mut out.known_after, calls, usize::from(size == 1 && state.candidates.len() > 1));
            if is_call {
                add(&mut out.others_after, calls - 1, size * (size - 1));
            }
            let clues = &then(candidates[0].number.code());
            let next = SearchState {
                candidates,
                clues,
                items: question.items_after(state.items),
                ..state
            };
            self.play(next, scramble(seed).wrapping_add(index as u64), progress, out);
        };
        if state.candidates.len() < MIN_PARALLEL_SIZE {
            return split.parts().enumerate().for_each(|part| follow(part, out));
        }
        let parts: Vec<_> = split.parts().enumerate().collect();
        let apart = parts.into_par_iter().map(|part| {
            let mut own = Evaluation::default();
            follow(part, &mut own);
            own
        });
        apart.collect::<Vec<_>>().into_iter().for_each(|own| out.merge(own));
    }
}

impl Evaluation {
    /// Returns the games in ascending order of their secrets.
    pub fn games(&self) -> &[Playout] {
        &self.games
    }

    /// Returns, at index `n`, how many secrets take `n` calls to win.
    pub fn histogram(&self) -> &[usize] {
        &self.won_after
    }

    /// Returns, at index `n`, how many secrets take `n` calls to become the only candidate.
    pub fn histogram_until_known(&self) -> &[usize] {
        &self.known_after
    }

    /// Returns the calls summed over every secret.
    pub fn total(&self) -> usize {
        sum(&self.won_after)
    }

    pub fn mean(&self) -> f64 {
        self.total() as f64 / self.games.len() as f64
    }

    pub fn mean_until_known(&self) -> f64 {
        sum(&self.known_after) as f64 / self.games.len() as f64
    }

    /// Returns the most calls that any secret takes.
    pub fn worst(&self) -> usize {
        self.won_after.len() - 1
    }

    /// Returns the mean number of candidates left after each call, from the first call on. A game
    /// that is already won counts as having one left.
    pub fn mean_left_by_call(&self) -> Vec<f64> {
        let others = |call: usize| self.others_after.get(call).copied().unwrap_or(0);
        (0..self.worst()).map(|call| 1.0 + others(call) as f64 / self.games.len() as f64).collect()
    }

    fn record(&mut self, secret: Code, steps: Vec<Clue>) {
        add(&mut self.won_after, count_calls(&steps), 1);
        self.games.push(Playout { secret, steps });
    }

    fn merge(&mut self, mut other: Self) {
        self.games.append(&mut other.games);
        (0..).zip(other.won_after).for_each(|(i, n)| add(&mut self.won_after, i, n));
        (0..).zip(other.known_after).for_each(|(i, n)| add(&mut self.known_after, i, n));
        (0..).zip(other.others_after).for_each(|(i, n)| add(&mut self.others_after, i, n));
    }
}

fn count_calls(steps: &[Clue]) -> usize {
    steps.iter().filter(|step| matches!(step, Clue::Call(..))).count()
}

fn sum(histogram: &[usize]) -> usize {
    histogram.iter().enumerate().map(|(calls, secrets)| calls * secrets).sum()
}

/// Adds `count` at `index`, and lengthens `counts` if needed. Adding 0 never lengthens it.
fn add(counts: &mut Vec<usize>, index: usize, count: usize) {
    if count > 0 {
        counts.resize(counts.len().max(index + 1), 0);
        counts[index] += count;
    }
}
