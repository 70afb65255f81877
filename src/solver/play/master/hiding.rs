//! The master's mixed strategies for choosing a secret. It expects a rival to use the same ones.
//!
//! HIGH&LOW and SLASH reveal more about some secrets than about others, so secrets are grouped into
//! kinds, and a mix gives each kind a weight. The weights are trained so that no kind scores better
//! than the rest against a guesser who knows them.

use std::{collections::BTreeMap, fmt};

use rand::{Rng, RngExt};
use strum::VariantArray;

use super::belief::{Belief, DefenceModel};
use crate::{
    rules::{Code, Digits, Hand, Item, Rules},
    solver::knowledge::Knowledge,
};

/// When guessing, the master scales the mix's log-weights by this factor. That is enough to decide
/// which of two otherwise equal numbers it tries first, and costs almost nothing against a rival
/// who chooses secrets uniformly.
const GUESSING_SCALE: f64 = 0.3;
/// In each game the guesser's log-weights get random noise of up to this size, so that no secret is
/// always the last to be tried.
const GUESSING_NOISE: f64 = 0.15;

/// The facts about a game that decide which mix of secrets applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MixKey {
    digits: Digits,
    /// Which of HIGH&LOW and SLASH the guesser holds. No other item favours some digits.
    items: Hand,
    /// Whether the game has the fair start. The guesser may then have to open with a call and no
    /// item, which suits different secrets.
    fair: bool,
}

impl MixKey {
    fn new(digits: Digits, guesser: Hand, fair: bool) -> Self {
        let items =
            [Item::HighLow, Item::Slash].into_iter().filter(|&item| guesser.has(item)).collect();
        Self { digits, items, fair }
    }

    fn all() -> impl Iterator<Item = Self> {
        let hands = [&[][..], &[Item::HighLow], &[Item::Slash], &[Item::HighLow, Item::Slash]];
        let hands = hands.map(|items| items.iter().copied().collect());
        Digits::VARIANTS
            .iter()
            .flat_map(move |&digits| hands.map(|hand| Self::new(digits, hand, false)))
    }

    /// Whether each class of secrets (see [`Code::class`]) has a weight of its own. With 3 digits
    /// SLASH tells all classes apart. Longer secrets have too many classes to train one by one.
    fn has_weight_per_class(self) -> bool {
        self.digits == Digits::Three && self.items.has(Item::Slash)
    }

    /// Returns a value that is equal for two secrets exactly if they are of the same kind.
    fn key(self, code: Code) -> (u16, u32) {
        let highs = (code.digit_set() >> 5).count_ones();
        let of_rarer_class = highs.min(self.digits.count() as u32 - highs);
        match self.items.has(Item::Slash) {
            true if self.has_weight_per_class() => (code.class().digit_set(), 0),
            true => (code.spread().into(), of_rarer_class),
            false => (0, if self.items.has(Item::HighLow) { of_rarer_class } else { 0 }),
        }
    }
}

/// A probability distribution over secrets, in which all secrets of one kind are equally likely.
#[derive(Clone, Debug, PartialEq)]
pub struct Mix {
    /// The lowest secret of each kind, which stands for that kind.
    kinds: Vec<Code>,
    /// Maps a secret's set of digits, as a bit mask, to the index of its kind in `kinds`.
    kind_of: Vec<u8>,
    /// For each kind, the logarithm of how often one of its secrets is chosen, up to a constant.
    pub log_weights: Vec<f64>,
}

impl Mix {
    fn even(mix_key: MixKey) -> Self {
        let (mut kinds, mut kind_of) = (Vec::new(), vec![0; 1 << 10]);
        for &code in Code::all(mix_key.digits).iter().filter(|code| code.iter().is_sorted()) {
            let known = kinds.iter().position(|&kind| mix_key.key(kind) == mix_key.key(code));
            kind_of[usize::from(code.digit_set())] = known.unwrap_or(kinds.len()) as u8;
            if known.is_none() {
                kinds.push(code);
            }
        }
        Self { log_weights: vec![0.0; kinds.len()], kinds, kind_of }
    }

    pub fn kind(&self, code: Code) -> usize {
        self.kind_of[usize::from(code.digit_set())].into()
    }

    /// Lists the kinds that are like `kind`. `alike` is given the lowest secrets of two kinds.
    pub fn kinds_like(&self, kind: usize, alike: fn(Code, Code) -> bool) -> Vec<usize> {
        (0..self.kinds.len()).filter(|&other| alike(self.kinds[kind], self.kinds[other])).collect()
    }

    pub fn prior(&self) -> Knowledge {
        self.weighted(self.log_weights.iter().copied())
    }

    /// Returns what to believe about a secret that another master has chosen.
    pub fn expected(&self) -> Belief {
        Belief { known: self.prior(), defence_model: DefenceModel::Strategic }
    }

    /// Returns the belief by which the master guesses in one game: a flatter mix, with noise.
    pub fn noisy_belief(&self, rng: &mut impl Rng) -> Belief {
        let log_weights = self.log_weights.iter().map(|log_weight| {
            GUESSING_SCALE * log_weight + rng.random_range(-GUESSING_NOISE..GUESSING_NOISE)
        });
        Belief {
            known: self.weighted(log_weights),
            defence_model: DefenceModel::Noisy(rng.random()),
        }
    }

    /// Returns the total probability of each kind of secret.
    pub fn shares(&self) -> Vec<f64> {
        let mut shares = vec![0.0; self.kinds.len()];
        for (code, chance) in self.prior().iter() {
            shares[self.kind(code)] += chance;
        }
        shares
    }

    fn weighted(&self, log_weights: impl Iterator<Item = f64>) -> Knowledge {
        let weights: Vec<_> = log_weights.map(f64::exp).collect();
        Knowledge::new(self.kinds[0].digits()).weighed_by(|code| weights[self.kind(code)])
    }
}

/// All of the master's mixes of secrets. `Display` writes the format of `hiding.txt`.
#[derive(Clone, Debug, PartialEq)]
pub struct HidingPolicy(pub BTreeMap<MixKey, Mix>);

impl HidingPolicy {
    pub fn even() -> Self {
        Self(MixKey::all().map(|mix_key| (mix_key, Mix::even(mix_key))).collect())
    }

    /// Gives games with the fair start their own copy of each mix that has a weight for every
    /// class, so that the two can be trained separately.
    pub fn split_fair_start_mixes(&mut self) {
        for mix_key in MixKey::all().filter(|mix_key| mix_key.has_weight_per_class()) {
            let copy = self.0[&mix_key].clone();
            self.0.entry(MixKey { fair: true, ..mix_key }).or_insert(copy);
        }
    }

    /// In each mix that has a weight for every class, gives classes that are `alike` the mean of
    /// their log-weights.
    pub fn average_classes(&mut self, alike: fn(Code, Code) -> bool) {
        for (_, mix) in self.0.iter_mut().filter(|(mix_key, _)| mix_key.has_weight_per_class()) {
            let mean = |kind| {
                let group = mix.kinds_like(kind, alike);
                group.iter().map(|&member| mix.log_weights[member]).sum::<f64>()
                    / group.len() as f64
            };
            mix.log_weights = (0..mix.kinds.len()).map(mean).collect();
        }
    }

    /// Returns the key of the mix to use against a guesser with this hand. A game with the fair
    /// start falls back on the ordinary mix if it has none of its own.
    pub fn mix_key(&self, rules: Rules, guesser: Hand) -> MixKey {
        let mix_key = MixKey::new(rules.digits, guesser, rules.fair);
        MixKey { fair: mix_key.fair && self.0.contains_key(&mix_key), ..mix_key }
    }

    pub fn against(&self, rules: Rules, guesser: Hand) -> &Mix {
        &self.0[&self.mix_key(rules, guesser)]
    }

    /// Parses the format of `hiding.txt`. Returns `None` if a line is malformed.
    pub fn read(text: &str) -> Option<Self> {
        let mut hiding = Self::even();
        for line in text.lines().filter(|line| !line.starts_with('#')) {
            let mut fields = line.split_whitespace();
            let (hand, kind): (_, Code) =
                (fields.next()?.parse().ok()?, fields.next()?.parse().ok()?);
            for (fair, frequency) in [false, true].into_iter().zip(fields) {
                let mix_key = MixKey::new(kind.digits(), hand, fair);
                let mix = hiding.0.entry(mix_key).or_insert_with(|| Mix::even(mix_key));
                let index = mix.kind(kind);
                mix.log_weights[index] = frequency.parse::<f64>().ok()?.ln();
            }
        }
        Some(hiding)
    }
}

impl fmt::Display for HidingPolicy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(
            "# Written by `numeron train`, `settle` and `refine`: the guesser's items, the lowest secret of a\n\
             # kind, and how often the master takes each secret of that kind, where an even draw is 1.\n\
             # A second figure is for the fair start.\n",
        )?;
        for (&mix_key, mix) in self.0.iter().filter(|(key, mix)| !key.fair && mix.kinds.len() > 1) {
            let fair = self.0.get(&MixKey { fair: true, ..mix_key });
            let priors: Vec<_> = [Some(mix), fair].into_iter().flatten().map(Mix::prior).collect();
            for &kind in &mix.kinds {
                write!(f, "{:<13} {kind}", mix_key.items)?;
                for prior in &priors {
                    write!(f, " {:.3}", prior.chance(kind) * prior.candidates().len() as f64)?;
                }
                writeln!(f)?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::code;

    #[test]
    fn three_digits_have_sixty_classes_and_only_slash_tells_them_all_apart() {
        let even = HidingPolicy::even();
        let mix = |hand: &str| even.against(Rules::default(), hand.parse().unwrap());
        assert_eq!(
            ["all", "slash", "highlow", "target"].map(|hand| mix(hand).kinds.len()),
            [60, 60, 2, 1]
        );
        assert_eq!(mix("all").kind(code("015")), mix("all").kind(code("948")));
        assert_ne!(mix("all").kind(code("015")), mix("all").kind(code("016")));
    }

    #[test]
    fn the_fair_start_takes_the_plain_mix_unless_it_has_its_own() {
        let [plain, fair] = [false, true].map(|fair| Rules { fair, ..Rules::default() });
        let apart = |text: &str, hand: &str| {
            let (hiding, hand) = (HidingPolicy::read(text).unwrap(), hand.parse().unwrap());
            hiding.against(plain, hand) != hiding.against(fair, hand)
        };
        assert!(!apart("slash 015 2.0", "slash"));
        assert!(apart("slash 015 2.0 3.0", "slash,double"));
        assert!(!apart("slash 015 2.0 3.0", "all"));
    }

    #[test]
    fn the_shipped_text_is_what_it_prints_as() {
        let shipped = include_str!("hiding.txt");
        let read = HidingPolicy::read(shipped).unwrap();
        let reread = |hiding: &HidingPolicy| HidingPolicy::read(&hiding.to_string());
        assert_eq!(read.to_string().lines().count(), shipped.lines().count());
        for (was, now) in read.0.values().zip(reread(&read).unwrap().0.values()) {
            assert!(was.shares().iter().zip(now.shares()).all(|(a, b)| (a - b).abs() < 1e-3));
        }
    }
}
