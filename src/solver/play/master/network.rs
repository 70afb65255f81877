//! A small neural network: two hidden layers of rectified units, and a probability out.

use rand::{Rng, RngExt};

pub const INPUTS: usize = 56;
const WIDE: usize = 64;
const NARROW: usize = 32;

/// A layer holds a row of weights for each of its inputs, and then a row of biases.
const FIRST: usize = (INPUTS + 1) * WIDE;
const SECOND: usize = (WIDE + 1) * NARROW;
const WEIGHTS: usize = FIRST + SECOND + NARROW + 1;

pub type Inputs = [f32; INPUTS];

#[derive(Clone, Debug, PartialEq)]
pub struct Network(pub Box<[f32; WEIGHTS]>);

impl Network {
    pub fn zeroed() -> Self {
        Self(Box::new([0.0; WEIGHTS]))
    }

    pub fn random(rng: &mut impl Rng) -> Self {
        Self(Box::new(std::array::from_fn(|_| rng.random_range(-0.2..0.2))))
    }

    /// Reads what [`Self::to_bytes`] wrote.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (words, []) = bytes.as_chunks() else { return None };
        let weights: Box<[f32]> = words.iter().copied().map(f32::from_le_bytes).collect();
        weights.try_into().ok().map(Self)
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        self.0.iter().flat_map(|weight| weight.to_le_bytes()).collect()
    }

    pub fn predict(&self, inputs: &Inputs) -> f32 {
        self.forward(inputs).2
    }

    /// Adds the gradient of the cross-entropy to `gradient`, and returns the prediction.
    pub fn descend(&self, inputs: &Inputs, target: f32, gradient: &mut Self) -> f32 {
        let (wide, narrow, predicted) = self.forward(inputs);
        let (first, rest) = gradient.0.split_at_mut(FIRST);
        let (second, third) = rest.split_at_mut(SECOND);
        let blame = [predicted - target];
        accumulate(third, &narrow, &blame);
        let blame = pass_back(&self.0[FIRST + SECOND..], &narrow, &blame);
        accumulate(second, &wide, &blame);
        accumulate(first, inputs, &pass_back(&self.0[FIRST..], &wide, &blame));
        predicted
    }

    fn forward(&self, inputs: &Inputs) -> ([f32; WIDE], [f32; NARROW], f32) {
        let rectified = |sum: f32| sum.max(0.0);
        let wide = sums(&self.0[..], inputs).map(rectified);
        let narrow = sums(&self.0[FIRST..], &wide).map(rectified);
        let [logit] = sums(&self.0[FIRST + SECOND..], &narrow);
        (wide, narrow, 1.0 / (1.0 + (-logit).exp()))
    }
}

fn sums<const N: usize>(layer: &[f32], inputs: &[f32]) -> [f32; N] {
    let rows = layer.as_chunks::<N>().0;
    let mut sums = rows[inputs.len()];
    for (row, &input) in rows.iter().zip(inputs).filter(|&(_, &input)| input != 0.0) {
        for i in 0..N {
            sums[i] += input * row[i];
        }
    }
    sums
}

fn accumulate<const N: usize>(gradient: &mut [f32], inputs: &[f32], blame: &[f32; N]) {
    let rows = gradient.as_chunks_mut::<N>().0.iter_mut();
    for (row, &input) in rows.zip(inputs.iter().chain(&[1.0])).filter(|&(_, &x)| x != 0.0) {
        for i in 0..N {
            row[i] += input * blame[i];
        }
    }
}

/// The blame on each of a layer's inputs. A unit that was off has none.
fn pass_back<const M: usize, const N: usize>(
    layer: &[f32],
    inputs: &[f32; M],
    blame: &[f32; N],
) -> [f32; M] {
    let rows = layer.as_chunks::<N>().0;
    let share = |i: usize| rows[i].iter().zip(blame).map(|(weight, blame)| weight * blame).sum();
    std::array::from_fn(|i| if inputs[i] > 0.0 { share(i) } else { 0.0 })
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;

    #[test]
    fn the_gradient_matches_finite_differences() {
        let mut rng = StdRng::seed_from_u64(1);
        let network = Network::random(&mut rng);
        let inputs = std::array::from_fn(|_| rng.random());
        let mut gradient = Network::zeroed();
        network.descend(&inputs, 1.0, &mut gradient);
        for index in (0..WEIGHTS).rev().step_by(7) {
            let loss = |nudge| {
                let mut nudged = network.clone();
                nudged.0[index] += nudge;
                -nudged.predict(&inputs).ln()
            };
            // A nudge may switch a unit on or off, but hardly in both directions.
            let agrees =
                |nudge: f32| ((loss(nudge) - loss(0.0)) / nudge - gradient.0[index]).abs() < 2e-3;
            assert!(agrees(1e-3) || agrees(-1e-3), "weight {index}");
        }
    }

    #[test]
    fn weights_survive_being_written_and_a_short_file_is_refused() {
        let network = Network::random(&mut StdRng::seed_from_u64(1));
        let bytes = network.to_bytes();
        assert_eq!(Network::from_bytes(&bytes), Some(network));
        assert_eq!(Network::from_bytes(&bytes[4..]), None);
    }
}
