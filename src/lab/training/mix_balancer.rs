//! Shifts each mix of secrets towards the secrets that score better than the mix as a whole.
//!
//! A guesser who expects a secret more finds it sooner. So raising the share of whatever scores
//! above average, in ever smaller steps, converges on a mix that no kind of secret beats.

use std::collections::BTreeMap;

use crate::{
    rules::Code,
    solver::play::master::{HidingPolicy, MixKey},
};

/// The mean advantage of a kind of secret counts this many more trials, each with no advantage. So
/// its first few trials do not sway the baseline.
const BASELINE_PRIOR_TRIALS: f64 = 40.0;

/// How well one secret did in one game.
pub struct Trial {
    pub mix_key: MixKey,
    pub secret: Code,
    /// The holder's score, minus what an average secret promised and minus the holder's luck in
    /// guessing. Removing that luck reduces the variance.
    pub advantage: f32,
}

/// A way to divide the kinds of secret into groups. A trial moves all kinds of its group together.
pub struct Grouping {
    /// Tells whether two kinds, each given by its lowest secret, are in the same group.
    pub alike: fn(Code, Code) -> bool,
    /// A trial moves its group's log-weights by this many times its advantage, divided by the
    /// group's number of trials so far.
    pub step_size: f64,
    /// This number is added to the count of trials, so that the first trials take small steps.
    pub prior_trials: f64,
}

pub struct MixBalancer {
    groupings: &'static [Grouping],
    /// No log-weight falls further than this below the highest.
    max_log_gap: f64,
    /// For each kind of secret in each mix, the number of trials and the sum of their advantages.
    records: BTreeMap<MixKey, Vec<(f64, f64)>>,
}

impl MixBalancer {
    /// Returns a balancer in which each trial takes one step for each of `groupings`.
    pub fn new(groupings: &'static [Grouping], max_log_gap: f64) -> Self {
        Self { groupings, max_log_gap, records: BTreeMap::new() }
    }

    pub fn update<'a>(
        &mut self,
        hiding: &mut HidingPolicy,
        trials: impl Iterator<Item = &'a Trial>,
    ) {
        let mut baselines = BTreeMap::new();
        for &Trial { mix_key, secret, advantage } in trials {
            let mix = hiding.0.get_mut(&mix_key).expect("every threat has a mix");
            let no_records = || vec![(0.0, 0.0); mix.log_weights.len()];
            let records = self.records.entry(mix_key).or_insert_with(no_records);
            // The baseline is the mix's own mean advantage, which would be 0 if the network made no
            // errors.
            let baseline = *baselines.entry(mix_key).or_insert_with(|| {
                let means =
                    records.iter().map(|(count, sum)| sum / (count + BASELINE_PRIOR_TRIALS));
                means.zip(mix.shares()).map(|(mean, share)| mean * share).sum::<f64>()
            });
            let (kind, advantage) = (mix.kind(secret), f64::from(advantage));
            let (count, sum) = &mut records[kind];
            (*count, *sum) = (*count + 1.0, *sum + advantage);
            for &Grouping { alike, step_size, prior_trials } in self.groupings {
                let group = mix.kinds_like(kind, alike);
                let count: f64 = group.iter().map(|&member| records[member].0).sum();
                let step = step_size * (advantage - baseline) / (count + prior_trials);
                for member in group {
                    mix.log_weights[member] += step;
                }
            }
        }
        for mix in hiding.0.values_mut() {
            let most = mix.log_weights.iter().copied().fold(f64::MIN, f64::max);
            for log_weight in &mut mix.log_weights {
                *log_weight = (*log_weight - most).max(-self.max_log_gap);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::{Hand, Rules, tests::code};

    #[test]
    fn a_trial_moves_its_whole_group_and_no_weight_falls_below_the_gap() {
        const BY_SPREAD: [Grouping; 1] = [Grouping {
            alike: |a, b| a.spread() == b.spread(),
            step_size: 10.0,
            prior_trials: 9.0,
        }];
        let mut hiding = HidingPolicy::even();
        let mix_key = hiding.mix_key(Rules::default(), Hand::FULL);
        let trials = [("019", 0.25), ("012", -2.0)].map(|(secret, advantage)| Trial {
            mix_key,
            secret: code(secret),
            advantage,
        });
        MixBalancer::new(&BY_SPREAD, 1.0).update(&mut hiding, trials.iter());
        let mix = &hiding.0[&mix_key];
        assert_eq!(
            ["019", "049", "018", "345"].map(|secret| mix.log_weights[mix.kind(code(secret))]),
            [0.0, 0.0, -0.25, -1.0]
        );
    }
}
