//! Pairing off a list at the least cost, by the blossom algorithm.

/// More than all the costs of any matching together, so that one more pair outweighs them.
const PAIRED: i64 = 1 << 56;

/// As many pairs of the numbers below `count` as can be had, and of those the cheapest. `cost` is
/// asked with the lower number first, is below 2⁴⁸, and is `None` for a pair that must not be.
pub fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<i64>) -> Vec<(usize, usize)> {
    let mut weights = vec![0; count * count];
    for (low, high) in (0..count).flat_map(|high| (0..high).map(move |low| (low, high))) {
        weights[low * count + high] = cost(low, high).map_or(0, |cost| PAIRED - cost);
    }
    let mates = integer_blossom::max_weight_matching(&weights, count).into_iter().enumerate();
    mates.filter_map(|(one, mate)| Some((one, mate.filter(|&mate| one < mate)?))).collect()
}
