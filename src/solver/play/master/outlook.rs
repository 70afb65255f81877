//! A set of candidates summed up in the few figures that decide a duel.

use crate::{
    rules::{Class, Code, Digit},
    solver::{
        knowledge::Knowledge,
        play::shortlist::{SLOTS, slot},
    },
};

/// Up to this many candidates, the chance to hit within two calls is worked out.
const FEW: usize = 20;

/// Doubt and its changes are collision entropies: `ln n` for `n` equally likely cases.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Outlook {
    pub doubt: f32,
    /// The chance to hit with the next call.
    pub in_one: f32,
    /// The chance to hit within two calls, both of candidates.
    pub in_two: f32,
    pub high_low: Gain,
    pub slash: Gain,
    /// Each figure is for the digit that is best by it.
    pub target: Gain,
    /// The doubt about the least known place, which DOUBLE's price would show.
    pub vaguest_place: f32,
    /// The doubt about the best known place, which CHANGE would unsettle.
    pub surest_place: f32,
    /// The doubt that SHUFFLE adds.
    pub shuffle: f32,
    /// How many digits a CHANGE at the roomiest place can choose from, on average.
    pub room: f32,
}

/// What the answer to an item brings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Gain {
    /// The doubt that it removes.
    pub doubt: f32,
    /// The chance to hit with the call after it.
    pub in_one: f32,
}

/// The candidates that give one answer.
#[derive(Clone, Copy, Default)]
struct Part {
    chance: f32,
    likeliest: f32,
}

impl Part {
    fn add(&mut self, chance: f32) {
        self.chance += chance;
        if chance > self.likeliest {
            self.likeliest = chance;
        }
    }
}

impl Gain {
    fn of(parts: &[Part]) -> Self {
        Self {
            doubt: -parts.iter().map(|part| part.chance * part.chance).sum::<f32>().ln(),
            in_one: parts.iter().map(|part| part.likeliest).sum(),
        }
    }

    fn or(self, other: Self) -> Self {
        Self { doubt: self.doubt.max(other.doubt), in_one: self.in_one.max(other.in_one) }
    }
}

impl Outlook {
    /// There must be a candidate.
    pub fn of(known: &Knowledge) -> Self {
        let places = known.digits().count();
        let mut all = Part::default();
        let (mut patterns, mut spreads, mut by_place) = ([all; 32], [all; 10], [[all; 10]; 5]);
        let (mut sets, mut same_code, mut same_set) = ([0.0; 1 << 10], 0.0, 0.0);
        for (code, chance) in known.iter() {
            let chance = chance as f32;
            all.add(chance);
            patterns[highs(code) % 32].add(chance);
            spreads[usize::from(code.spread())].add(chance);
            for (row, digit) in by_place.iter_mut().zip(code.iter()) {
                row[usize::from(digit.value())].add(chance);
            }
            let set = &mut sets[usize::from(code.digit_set())];
            same_code += chance * chance;
            same_set += chance * (2.0 * *set + chance);
            *set += chance;
        }

        let target = |digit: usize| {
            let mut parts = [all; 6];
            for (place, row) in by_place[..places].iter().enumerate() {
                parts[place + 1] = row[digit];
                parts[0].chance -= row[digit].chance;
            }
            // The likeliest without the digit is not tracked, and this is a ceiling for it.
            parts[0].likeliest = all.likeliest.min(parts[0].chance);
            Gain::of(&parts[..=places])
        };
        let room = |(highs, part): (u32, &Part)| {
            let (high, low) = (highs.count_ones(), places as u32 - highs.count_ones());
            part.chance * (6 - if high * low == 0 { high + low } else { high.min(low) }) as f32
        };
        let place_doubts = by_place.each_ref().map(|row| Gain::of(row).doubt);
        let orders = (1..=places).product::<usize>() as f32;
        Self {
            doubt: -same_code.ln(),
            in_one: all.likeliest,
            in_two: in_two(known).unwrap_or((all.likeliest * (2 * places + 1) as f32).min(1.0)),
            high_low: Gain::of(&patterns[..1 << places]),
            slash: Gain::of(&spreads),
            target: (1..10).map(target).fold(target(0), Gain::or),
            vaguest_place: place_doubts[..places].iter().copied().fold(0.0, f32::max),
            surest_place: place_doubts[..places].iter().copied().fold(f32::MAX, f32::min),
            shuffle: (orders * same_code / same_set).ln(),
            room: (0..).zip(&patterns[..1 << places]).map(room).sum(),
        }
    }
}

/// HIGH&LOW's answer, with a bit for each place.
pub fn highs(code: Code) -> usize {
    code.iter().map(Digit::class).fold(0, |bits, c| bits << 1 | usize::from(c == Class::High))
}

fn in_two(known: &Knowledge) -> Option<f32> {
    let after = |&call: &Code| {
        let mut parts = [Part::default(); SLOTS];
        known.iter().for_each(|(secret, chance)| parts[slot(secret, call)].add(chance as f32));
        parts.iter().map(|part| part.likeliest).sum()
    };
    match known.candidates().len() {
        ..=2 => Some(1.0),
        3..=FEW => known.candidates().iter().map(after).reduce(f32::max),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Digits;

    #[test]
    fn six_orders_of_known_digits() {
        let clues = ["987=3-0", "shuffle"].map(|step| step.parse().unwrap());
        let outlook = Outlook::of(&Knowledge::after(Digits::Three, clues));
        let figures = [
            (outlook.doubt, 6_f32.ln()),
            (outlook.in_one, 1.0 / 6.0),
            (outlook.in_two, 0.5),
            (outlook.target.in_one, 0.5),
            (outlook.room, 3.0),
            (outlook.target.doubt, 3_f32.ln()),
            (outlook.surest_place, 3_f32.ln()),
            (outlook.high_low.doubt, 0.0),
            (outlook.slash.doubt, 0.0),
            (outlook.shuffle, 0.0),
        ];
        assert!(figures.iter().all(|(found, right)| (found - right).abs() < 1e-5), "{outlook:?}");
    }
}
