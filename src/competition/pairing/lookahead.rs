//! Keeps a Swiss's later rounds possible.
//!
//! The cheapest round can leave two odd groups whose members have met everyone in the other group.
//! Six players who are to play five rounds can get there after three. So a round is chosen like this:
//!
//! 1. While every place has many opponents left, any round will do, and the cheapest is taken.
//! 2. Otherwise a search finds out how many of the remaining rounds can still be paired.
//! 3. The cheapest round is taken if that many stay possible. If not, the cheapest rounds without one
//!    of its pairs are tried, and last of all a round from the search's own schedule.

use super::matching;

/// The pairs of one round, each with its lower place first.
type Round = Vec<(usize, usize)>;
/// A set of places, with one bit for each.
type Places = u64;

/// A search gives up after this many steps.
const SEARCH_STEPS: u32 = 20_000;

/// Pairs all of the `count` places, or returns `None` if that cannot be done. `cost` is as for
/// [`matching::cheapest`], and `rounds_left` includes this round.
///
/// With more than 64 places there is no search, as at least 32 rounds can always be paired.
pub fn cheapest_round(
    count: usize,
    rounds_left: usize,
    cost: impl Fn(usize, usize) -> Option<i64>,
) -> Option<Round> {
    let cheapest_without = |forbidden: Option<(usize, usize)>| {
        let cost = |low, high| cost(low, high).filter(|_| forbidden != Some((low, high)));
        Some(matching::cheapest(count, cost)).filter(|round| 2 * round.len() == count)
    };
    let cheapest = cheapest_without(None)?;
    if count > Places::BITS as usize {
        return Some(cheapest);
    }
    let opponents = Opponents::new(count, |low, high| cost(low, high).is_some());
    // By Dirac's theorem a round exists whenever each place can still meet half of all places.
    if opponents.fewest() + 1 >= count / 2 + rounds_left {
        return Some(cheapest);
    }
    let mut lengths = (2..=rounds_left.min(opponents.fewest())).rev();
    let Some(schedule) = lengths.find_map(|rounds| opponents.schedule(rounds)) else {
        return Some(cheapest);
    };
    let keeps_the_rest =
        |round: &Round| opponents.after(round).schedule(schedule.len() - 1).is_some();
    if keeps_the_rest(&cheapest) {
        return Some(cheapest);
    }
    let others = cheapest.iter().filter_map(|&pair| cheapest_without(Some(pair)));
    let total =
        |round: &Round| round.iter().filter_map(|&(low, high)| cost(low, high)).sum::<i64>();
    others.filter(keeps_the_rest).chain(schedule.iter().cloned()).min_by_key(total)
}

/// For each place, the places that it can still meet.
#[derive(Clone)]
struct Opponents(Vec<Places>);

impl Opponents {
    fn new(count: usize, can_meet: impl Fn(usize, usize) -> bool) -> Self {
        let mut opponents = Self(vec![0; count]);
        for high in 0..count {
            for low in (0..high).filter(|&low| can_meet(low, high)) {
                opponents.toggle((low, high));
            }
        }
        opponents
    }

    fn toggle(&mut self, (low, high): (usize, usize)) {
        self.0[low] ^= 1 << high;
        self.0[high] ^= 1 << low;
    }

    fn fewest(&self) -> usize {
        self.0.iter().map(|places| places.count_ones() as usize).min().unwrap_or(0)
    }

    fn after(&self, round: &Round) -> Self {
        let mut after = self.clone();
        round.iter().for_each(|&pair| after.toggle(pair));
        after
    }

    /// Returns this many rounds in which no pair meets twice, if the search finds them.
    fn schedule(&self, rounds: usize) -> Option<Vec<Round>> {
        let per_round = self.0.len() / 2;
        let mut search = Search {
            opponents: self.clone(),
            pairs: Vec::new(),
            pairs_wanted: rounds * per_round,
            steps_left: SEARCH_STEPS,
        };
        search.extend(0).then(|| search.pairs.chunks(per_round).map(<[_]>::to_vec).collect())
    }
}

/// A depth-first search that fills one round after another.
struct Search {
    opponents: Opponents,
    pairs: Vec<(usize, usize)>,
    pairs_wanted: usize,
    steps_left: u32,
}

impl Search {
    /// Returns whether the schedule was completed. `unpaired` holds the places that the current round
    /// still lacks, and is empty between two rounds.
    fn extend(&mut self, unpaired: Places) -> bool {
        if self.pairs.len() == self.pairs_wanted {
            return true;
        } else if self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        let everyone = Places::MAX >> (Places::BITS as usize - self.opponents.0.len());
        let unpaired = if unpaired == 0 { everyone } else { unpaired };
        let choices = members(unpaired).map(|place| (place, self.opponents.0[place] & unpaired));
        let Some((place, others)) = choices.min_by_key(|(_, others)| others.count_ones()) else {
            return false;
        };
        for other in members(others) {
            let pair = (place.min(other), place.max(other));
            self.opponents.toggle(pair);
            self.pairs.push(pair);
            if self.extend(unpaired & !(1 << place | 1 << other)) {
                return true;
            }
            self.pairs.pop();
            self.opponents.toggle(pair);
        }
        false
    }
}

fn members(places: Places) -> impl Iterator<Item = usize> {
    (0..Places::BITS as usize).filter(move |place| places >> place & 1 == 1)
}
