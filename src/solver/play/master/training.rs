//! Teaches the judge by self-play, starting from nothing but the rules.
//!
//! Each situation of a game is labelled with the score that one move of lookahead finds, and the
//! network is fitted to those labels. Real results thus spread backwards from the ends of games.

use std::collections::VecDeque;

use rand::{
    Rng, RngExt, SeedableRng,
    rngs::StdRng,
    seq::{IndexedRandom, IteratorRandom},
};
use rayon::prelude::*;

use super::{
    judge::{inputs, plain},
    lookahead::Lookahead,
    network::{Inputs, Network},
    situation::{Branch, Sequel, Situation},
};
use crate::rules::{Digits, Hand, Rules, Step};

const GAMES_A_ROUND: usize = 250;
/// The newest this many labels are learned from.
const MEMORY: usize = 60_000;
const BATCH: usize = 128;
const BATCHES_A_ROUND: usize = 600;
/// How often a game takes any choice instead of the best, so that the judge also learns the
/// standings that it must steer clear of.
const EXPLORING: f64 = 0.2;
/// Longer numbers cost more to play, and much of what they teach is the same.
const LENGTHS: [(Digits, u32); 3] = [(Digits::Three, 26), (Digits::Four, 3), (Digits::Five, 1)];

/// The judge's weights after `rounds` of self-play, as the file that the master reads. `progress`
/// is told each round's root-mean-square error. The number of threads changes nothing.
pub fn train(rounds: usize, seed: u64, mut progress: impl FnMut(f32)) -> Vec<u8> {
    let mut rng = StdRng::seed_from_u64(seed);
    let mut network = Network::random(&mut rng);
    let (mut adam, mut memory) = (Adam::new(), VecDeque::new());
    for round in 0..rounds {
        let seeds: Vec<u64> = (0..GAMES_A_ROUND).map(|_| rng.random()).collect();
        let game = |seed| self_play(&network, &mut StdRng::seed_from_u64(seed));
        memory.extend(seeds.into_par_iter().flat_map_iter(game).collect::<Vec<_>>());
        memory.drain(..memory.len().saturating_sub(MEMORY));

        let rate = 3e-3 * (1.0 - round as f32 / rounds as f32).powi(2);
        let mut squares = 0.0;
        for _ in 0..BATCHES_A_ROUND {
            let mut gradient = Network::zeroed();
            for _ in 0..BATCH {
                let (inputs, label) = &memory[rng.random_range(..memory.len())];
                squares += (network.descend(inputs, *label, &mut gradient) - label).powi(2);
            }
            adam.step(&mut network, &gradient, rate);
        }
        progress((squares / (BATCH * BATCHES_A_ROUND) as f32).sqrt());
    }
    network.to_bytes()
}

/// The labelled standings of one game. It is steered past hits, to reach the rare late standings.
fn self_play(network: &Network, rng: &mut impl Rng) -> Vec<(Inputs, f32)> {
    let digits = LENGTHS.choose_weighted(rng, |length| length.1).expect("the shares are valid").0;
    let opening = Situation::opening(Rules { digits, reply: rng.random(), ..Rules::default() });
    let (mover, rival) = deal(rng);
    let (mut situation, mut labelled) = (opening.dealt(mover, rival), Vec::new());
    loop {
        let ranked = Lookahead { network, width: 2, own: None, rng }.rank(&situation);
        if situation.step != Step::Pick && plain(&situation).is_none() {
            labelled.push((inputs(&situation), ranked[0].score));
        }
        let exploring = rng.random_bool(EXPLORING);
        let taken = ranked[if exploring { rng.random_range(..ranked.len()) } else { 0 }].choice;
        let open = |Branch { chance, sequel }| match sequel {
            Sequel::Again(next) | Sequel::Passed(next) => {
                plain(&next).is_none().then_some((chance, next))
            }
            Sequel::Over(_) => None,
        };
        let sequels: Vec<_> = situation.outcomes(taken).into_iter().filter_map(open).collect();
        match sequels.choose_weighted(rng, |sequel| sequel.0) {
            Ok((_, next)) => situation = next.clone(),
            Err(_) => return labelled,
        }
    }
}

/// Hands as the rules deal them, and at times any two.
fn deal(rng: &mut impl Rng) -> (Hand, Hand) {
    let (kind, share) = (rng.random_range(0..10), rng.random());
    let mut hand = || match kind {
        0 => Hand::EMPTY,
        1..=4 => Hand::FULL,
        5..=6 => Hand::drafts().choose(rng).expect("a draft allows some hand"),
        _ => Hand::FULL.iter().filter(|_| rng.random_bool(share)).collect(),
    };
    (hand(), hand())
}

/// Gradient descent that scales each weight's step by the recent size of its gradient.
struct Adam {
    mean: Network,
    square: Network,
}

impl Adam {
    fn new() -> Self {
        Self { mean: Network::zeroed(), square: Network::zeroed() }
    }

    fn step(&mut self, network: &mut Network, gradient: &Network, rate: f32) {
        for (i, &slope) in gradient.0.iter().enumerate() {
            // The tiny terms keep the averages of idle weights out of the slow subnormal range.
            self.mean.0[i] = 0.9 * self.mean.0[i] + 0.1 * slope + 1e-20;
            self.square.0[i] = 0.99 * self.square.0[i] + 0.01 * slope * slope + 1e-14;
            network.0[i] -= rate * self.mean.0[i] / self.square.0[i].sqrt();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::{knowledge::Knowledge, play::master::situation::Hunter};

    #[test]
    fn a_few_rounds_teach_that_being_closer_is_better() {
        let network = Network::from_bytes(&train(2, 1, |_| {})).unwrap();
        let opening = Situation::opening(Rules::default());
        let mut ahead = opening.clone();
        let clues = ["987=0-3".parse().unwrap()];
        let known = Knowledge::after(Digits::Three, clues);
        ahead.mover = Hunter::new(known, Hand::EMPTY);
        let behind = Situation { mover: opening.mover, rival: ahead.mover.clone(), ..opening };
        let [ahead, behind] = [ahead, behind].map(|situation| network.predict(&inputs(&situation)));
        assert!(ahead > 0.7 && behind < 0.5, "{ahead} {behind}");
    }
}
