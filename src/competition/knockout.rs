//! The shape of a bracket.

use super::Side;

/// A bracket has a final, however few are in it.
pub fn rounds(sides: usize) -> u32 {
    sides.max(2).next_power_of_two().ilog2()
}

/// The first round's places from top to bottom. The top two seeds can meet only in the final, the
/// top four only in the semi-finals, and the empty places face the top seeds.
pub fn slots(seeded: &[Side]) -> Vec<Option<Side>> {
    let mut order = vec![0];
    for _ in 0..rounds(seeded.len()) {
        let last = 2 * order.len() - 1;
        order = order.into_iter().flat_map(|seed| [seed, last - seed]).collect();
    }
    order.into_iter().map(|seed| seeded.get(seed).copied()).collect()
}
