//! Picking three items without seeing the other hand or knowing who calls first.

use rand::{Rng, seq::IndexedRandom};

use super::{
    judge::{TRAINED, judge},
    situation::Situation,
};
use crate::rules::{Hand, Rules};

/// A hand that scores this much less is picked `e` times less often.
const TOLERANCE: f32 = 0.01;
const ROUNDS: usize = 50;

/// Draws from a mix of hands that does well against itself.
pub fn draft(rules: Rules, rng: &mut impl Rng) -> Hand {
    let opening = Situation::opening(rules);
    let first = |mine, theirs| judge(&TRAINED, &opening.dealt(mine, theirs));
    let score = |mine, theirs| (first(mine, theirs) + 1.0 - first(theirs, mine)) / 2.0;
    let scores: Vec<Vec<f32>> =
        Hand::drafts().map(|mine| Hand::drafts().map(|h| score(mine, h)).collect()).collect();

    // Each round adds the answer to the mix so far.
    let mut mix: Vec<_> = Hand::drafts().map(|hand| (hand, 1.0 / scores.len() as f32)).collect();
    for round in 1..=ROUNDS {
        let against_mix = |row: &Vec<f32>| row.iter().zip(&mix).map(|(s, m)| s * m.1).sum::<f32>();
        let appeal: Vec<_> =
            scores.iter().map(|row| ((against_mix(row) - 0.5) / TOLERANCE).exp()).collect();
        let total: f32 = appeal.iter().sum();
        for ((_, share), appeal) in mix.iter_mut().zip(appeal) {
            *share += (appeal / total - *share) / round as f32;
        }
    }
    mix.choose_weighted(rng, |&(_, share)| share).expect("some hand has a share").0
}
