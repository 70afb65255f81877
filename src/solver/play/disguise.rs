//! Makes a deterministic search unpredictable without making it worse.

use std::array;

use rand::{Rng, seq::SliceRandom};

use crate::{
    rules::{Code, Digit},
    solver::knowledge::Knowledge,
};

/// A random renaming of the digits and reordering of the places. It changes no answer to a call,
/// so a search of the disguised candidates finds calls that are as good, and breaks its ties at
/// random.
pub struct Disguise {
    names: [u8; 10],
    /// For each place, the place that its digit comes from.
    order: [u8; 5],
}

impl Disguise {
    /// A disguise, and the candidates of `known` in it, all equally likely.
    pub fn over(known: &Knowledge, rng: &mut impl Rng) -> (Self, Knowledge) {
        let mut disguise = Self { names: array::from_fn(|i| i as u8), order: [0, 1, 2, 3, 4] };
        disguise.names.shuffle(rng);
        disguise.order[..known.digits().count()].shuffle(rng);
        let codes = known.candidates().iter().map(|&code| disguise.put_on(code)).collect();
        (disguise, Knowledge::among(known.digits(), codes))
    }

    pub fn take_off(&self, code: Code) -> Code {
        Self { names: inverse(self.names), order: inverse(self.order) }.put_on(code)
    }

    fn put_on(&self, code: Code) -> Code {
        let mut renamed = [0; 5];
        for (name, digit) in renamed.iter_mut().zip(code.iter()) {
            *name = self.names[usize::from(digit.value())];
        }
        let order = self.order[..code.digits().count()].iter();
        Code::new(order.filter_map(|&from| Digit::new(renamed[usize::from(from)])))
            .expect("renamed digits stay distinct")
    }
}

fn inverse<const N: usize>(permutation: [u8; N]) -> [u8; N] {
    let mut inverse = [0; N];
    (0..).zip(permutation).for_each(|(from, to)| inverse[usize::from(to)] = from);
    inverse
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::Digits;

    #[test]
    fn a_disguise_comes_off_and_keeps_every_answer() {
        let (known, call) = (Knowledge::new(Digits::Four), "0123".parse().unwrap());
        let (disguise, disguised) = Disguise::over(&known, &mut StdRng::seed_from_u64(1));
        assert_eq!(disguised, known);
        assert_ne!(disguise.put_on(call), call);
        for &code in known.candidates() {
            assert_eq!(disguise.take_off(disguise.put_on(code)), code);
            assert_eq!(disguise.put_on(code).answer(disguise.put_on(call)), code.answer(call));
        }
    }
}
