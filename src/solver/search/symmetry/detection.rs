//! Finds the symmetries of a position: the renamings of digits and reorderings of places that leave
//! it unchanged. Of the calls that a symmetry exchanges, only one needs to be searched.
//!
//! The symmetries are derived from the candidates rather than the clues, so they also hold after a
//! SHUFFLE or a CHANGE. [`Symmetry::of`] works in three steps:
//!
//! 1. It counts how often each digit occurs at each place.
//! 2. It finds the *peers*, which are digits that can be swapped with nothing else changing.
//! 3. For each other order of the places, it guesses a renaming from the counts and checks it.

use std::{
    cell::{LazyCell, OnceCell},
    cmp::Ordering,
};

use rustc_hash::FxHashMap;

use super::relabelling::{Order, Relabelling, SAME_ORDER, orders};
use crate::{
    rules::{Code, Digits, Hand, Item},
    solver::search::{
        model::{
            BLANK, Candidate, InfoItems, Names, Number, PLACES, Question, SAME_NAMES, Split,
            equally_likely, is_uniform, live_digits,
        },
        scoring::{Calls, Curve, Peers, lowest_among},
    },
};

/// With at least this many candidates, looking for symmetry saves more time than it takes.
pub const MIN_SYMMETRY_SIZE: usize = 100;

pub struct Symmetry {
    digits: Digits,
    /// For each digit, the lower digits that it can be swapped with.
    peers: Peers,
    /// Each digit's lowest peer, or the digit itself if it has no lower one.
    lowest_peer: Names,
    /// Each digit's next higher peer, or the digit itself if it has none.
    next_peer: Names,
    /// The symmetries that reorder the places, at most one for each order.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    /// Finds the symmetries that preserve the candidates, their weights, and the way that the items
    /// in `hand` split them.
    pub fn of(digits: Digits, candidates: &[Candidate], hand: Hand) -> Self {
        let detector = Detector::new(digits, candidates, hand);
        let (peers, mut lowest_peer, mut next_peer) = (detector.peers(), SAME_NAMES, SAME_NAMES);
        for (digit, lower) in (0..).zip(peers).filter(|&(_, lower)| lower != 0) {
            lowest_peer[usize::from(digit)] = lower.trailing_zeros() as u8;
            next_peer[lower.ilog2() as usize] = digit;
        }
        Self { digits, peers, lowest_peer, next_peer, relabellings: detector.reorderings() }
    }

    /// Returns a call that is equivalent to `call`. Symmetric calls usually, but not always, get
    /// the same representative.
    pub fn representative(&self, call: Number) -> Number {
        let images = self.relabellings.iter().map(|other| self.lowest(other.apply(call)));
        images.fold(self.lowest(call), Number::min)
    }

    fn calls(&self) -> Vec<Number> {
        let mut calls = lowest_among(self.digits, &self.peers);
        calls.retain(|&call| !self.relabellings.iter().any(|other| self.lowers(other, call)));
        calls
    }

    /// Returns whether `relabelling` maps `call` to a lower call. The first place usually settles
    /// that.
    #[inline(always)]
    fn lowers(&self, relabelling: &Relabelling, call: Number) -> bool {
        let first = relabelling.names[usize::from(call.0[usize::from(relabelling.order[0])] & 15)];
        match self.lowest_peer[usize::from(first & 15)].cmp(&call.0[0]) {
            Ordering::Equal => self.lowest(relabelling.apply(call)) < call,
            first => first.is_lt(),
        }
    }

    /// Returns whether TARGET on `digit` is equivalent to TARGET on some lower digit.
    fn repeats_lower(&self, digit: u8) -> bool {
        let digit = usize::from(digit);
        self.peers[digit] != 0
            || self.relabellings.iter().any(|other| usize::from(other.names[digit]) < digit)
    }

    /// Returns the lowest call that `call` can be turned into by swapping peers.
    #[inline(always)]
    fn lowest(&self, call: Number) -> Number {
        let (mut free, mut lowest) = (SAME_NAMES, call);
        for digit in &mut lowest.0 {
            let free = &mut free[usize::from(self.lowest_peer[usize::from(*digit & 15)] & 15)];
            *digit = std::mem::replace(free, self.next_peer[usize::from(*free & 15)]);
        }
        lowest
    }
}

/// Guesses a position's symmetries from how often each digit occurs at each place, and checks them.
struct Detector<'a> {
    digits: Digits,
    candidates: &'a [Candidate],
    hand: Hand,
    digit_counts: [[u16; PLACES]; BLANK as usize + 1],
    /// The candidates, as a bit set of their [`Number::rank`]s.
    members: OnceCell<Vec<u64>>,
    /// Each candidate's weight, by its [`Number::word`].
    weights: OnceCell<FxHashMap<u64, u64>>,
}

impl<'a> Detector<'a> {
    fn new(digits: Digits, candidates: &'a [Candidate], hand: Hand) -> Self {
        let mut digit_counts = [[0; PLACES]; BLANK as usize + 1];
        for candidate in candidates {
            for (place, digit) in candidate.number.0.into_iter().enumerate() {
                digit_counts[usize::from(digit)][place] += 1;
            }
        }
        let (members, weights) = (OnceCell::new(), OnceCell::new());
        Self { digits, candidates, hand, digit_counts, members, weights }
    }

    fn peers(&self) -> Peers {
        let mut peers = [0; 10];
        for digit in 1..10 {
            let exchangeable = |&lower: &usize| {
                let mut names = SAME_NAMES;
                names.swap(lower, digit);
                self.digit_counts[lower] == self.digit_counts[digit]
                    && self.holds(&Relabelling { order: SAME_ORDER, names })
            };
            if let Some(lower) = (0..digit).rev().find(exchangeable) {
                peers[digit] = peers[lower] | 1 << lower;
            }
        }
        peers
    }

    /// Returns the symmetries that reorder the places, at most one for each order.
    fn reorderings(&self) -> Vec<Relabelling> {
        // A symmetry must map each digit to one that occurs equally often at the reordered places,
        // so the counts suggest a renaming for each order.
        let matching = |&order: &Order| {
            let (mut names, mut taken) = (SAME_NAMES, 0);
            for (digit, counts) in self.digit_counts[..10].iter().enumerate() {
                let moved = order.map(|from| counts[usize::from(from)]);
                let name = (0..10)
                    .find(|&name| taken >> name & 1 == 0 && self.digit_counts[name] == moved)?;
                names[digit] = name as u8;
                taken |= 1 << name;
            }
            Some(Relabelling { order, names })
        };
        let guesses = orders(self.digits)[1..].iter().filter_map(matching);
        guesses.filter(|relabelling| self.holds(relabelling)).collect()
    }

    fn holds(&self, relabelling: &Relabelling) -> bool {
        let Self { candidates, hand, .. } = *self;
        // Most positions have equal weights and neither HIGH&LOW nor SLASH. A symmetry then only
        // has to map candidates to candidates, which a bit set checks faster.
        if is_uniform(candidates) && hand.without(Item::Target).is_empty() {
            return self.maps_candidates_to_candidates(relabelling);
        }
        let weights = self
            .weights
            .get_or_init(|| candidates.iter().map(|c| (c.number.word(), c.weight)).collect());
        candidates.iter().all(|&Candidate { number, weight }| {
            let image = relabelling.apply(number);
            let keeps_class = |d: u8| (d < 5) == (relabelling.names[usize::from(d)] < 5);
            (!hand.has(Item::HighLow) || number.digits().all(keeps_class))
                && (!hand.has(Item::Slash) || image.spread() == number.spread())
                && (image == number || weights.get(&image.word()) == Some(&weight))
        })
    }

    fn maps_candidates_to_candidates(&self, relabelling: &Relabelling) -> bool {
        // Before any clue every renaming holds, and checking them all would take longest.
        if self.candidates.len() == Code::all(self.digits).len() {
            return true;
        }
        let members = self.members.get_or_init(|| {
            let mut bits = vec![0; (Number::BLANK.rank() >> 6) + 1];
            for rank in self.candidates.iter().map(|candidate| candidate.number.rank()) {
                bits[rank >> 6] |= 1 << (rank & 63);
            }
            bits
        });
        let rank_of = relabelling.ranker();
        let is_member = |rank: usize| members[rank >> 6] >> (rank & 63) & 1 == 1;
        self.candidates.iter().all(|candidate| is_member(rank_of(candidate.number)))
    }
}

/// Finds only the digits that can be swapped, for a player without items. That is much quicker than
/// finding every symmetry.
pub fn peers(digits: Digits, candidates: &[Candidate]) -> Peers {
    Detector::new(digits, candidates, Hand::EMPTY).peers()
}

/// Lists the calls worth scoring. Every call is symmetric to one in the list, and the lowest of
/// each set of symmetric calls is always listed.
pub fn distinct_calls(digits: Digits, candidates: &[Candidate], hand: Hand) -> Calls {
    let plain = Calls::over(digits, live_digits(candidates));
    if candidates.len() < MIN_SYMMETRY_SIZE {
        return plain;
    }
    let symmetry = Symmetry::of(digits, candidates, hand);
    if symmetry.relabellings.is_empty() && symmetry.peers == [0; 10] {
        return plain;
    }
    // Testing a call against the reorderings costs about as much as scoring it on 200 candidates.
    let few = candidates.len() <= 200;
    Calls::new(digits, if few { lowest_among(digits, &symmetry.peers) } else { symmetry.calls() })
}

/// Lists the calls in ascending order, leaving out those that are found to be symmetric to a lower
/// one when `secrets` are equally likely.
pub fn calls_up_to_symmetry(digits: Digits, secrets: &[Code]) -> Vec<Number> {
    Symmetry::of(digits, &equally_likely(secrets), Hand::EMPTY).calls()
}

/// Lists the item moves that are allowed now and give information, each with its split, the most
/// promising first. Of the TARGET digits that are symmetric, only the lowest is listed.
pub fn distinct_items(
    digits: Digits,
    candidates: &[Candidate],
    items: InfoItems,
) -> Vec<(Question, Split)> {
    let symmetry = LazyCell::new(|| Symmetry::of(digits, candidates, items.hand()));
    let mut moves: Vec<_> = Question::items(items)
        .filter(|item| !matches!(item, Question::Target(d) if symmetry.repeats_lower(d.value())))
        .map(|item| (item, item.split(digits, candidates)))
        .filter(|(_, split)| split.makes_progress())
        .collect();
    moves.sort_by_cached_key(|(item, split)| {
        Curve::estimate(digits, item.items_after(items), candidates.len()).total(split)
    });
    moves
}
