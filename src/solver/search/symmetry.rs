//! Finds the renamings of digits and places that leave a position as it is, so that only one of
//! the calls that they exchange need be searched.
//!
//! They are read off the candidates, not off the clues, so they hold after any steps.

use std::{cell::LazyCell, sync::OnceLock};

use rustc_hash::FxHashMap;

use super::{
    Question,
    calls::{Calls, Peers, lowest_among},
    candidates::{Candidate, is_uniform, live_digits},
    curve::Curve,
    kit::Kit,
    number::{BLANK, Names, Number, PLACES, SAME_NAMES},
    question::Split,
};
use crate::rules::{Code, Digit, Digits, Hand, Item};

/// From this many candidates, looking for symmetry pays before a scan.
pub const WORTH_REDUCING: usize = 100;

/// For each place, the place that its digit comes from.
pub type Order = [u8; PLACES];
const SAME_ORDER: Order = [0, 1, 2, 3, 4];

/// A reordering of the places with a renaming of the digits. It changes no answer to a call.
#[derive(Clone, Copy)]
pub struct Relabelling {
    pub order: Order,
    pub names: Names,
}

impl Relabelling {
    #[inline(always)]
    pub fn apply(&self, number: Number) -> Number {
        let mut image = number;
        for (digit, from) in image.0.iter_mut().zip(self.order) {
            *digit = self.names[usize::from(number.0[usize::from(from)] & 15)];
        }
        image
    }

    pub fn question(&self, question: Question) -> Question {
        match question {
            Question::Call(call) => Question::Call(self.apply(call.into()).code()),
            Question::Target(digit) => Question::Target(
                Digit::new(self.names[usize::from(digit.value())]).expect("a name is a digit"),
            ),
            Question::HighLow | Question::Slash => question,
        }
    }
}

/// Every order of the places, the unchanged one first.
pub fn orders(digits: Digits) -> &'static [Order] {
    static ORDERS: [OnceLock<Vec<Order>>; 3] = [const { OnceLock::new() }; 3];
    ORDERS[digits.count() - 3].get_or_init(|| {
        let mut orders = vec![SAME_ORDER];
        for place in 1..digits.count() {
            for (index, other) in (0..orders.len()).flat_map(|i| (0..place).map(move |p| (i, p))) {
                let mut order = orders[index];
                order.swap(place, other);
                orders.push(order);
            }
        }
        orders
    })
}

pub struct Symmetry {
    digits: Digits,
    /// Which digits can be exchanged with nothing else changing.
    peers: Peers,
    /// The same as chains: each digit's lowest peer, and its next higher one, or else itself.
    lowest_peer: Names,
    next_peer: Names,
    /// At most one for each other order of the places.
    relabellings: Vec<Relabelling>,
}

impl Symmetry {
    /// What leaves `candidates` as they are, and also how the items in `hand` split them.
    pub fn of(digits: Digits, candidates: &[Candidate], hand: Hand) -> Self {
        let mut census = [[0_u16; PLACES]; BLANK as usize + 1];
        for candidate in candidates {
            for (place, digit) in candidate.number.0.into_iter().enumerate() {
                census[usize::from(digit)][place] += 1;
            }
        }
        let weights = LazyCell::new(|| {
            candidates.iter().map(|c| (c.number.word(), c.weight)).collect::<FxHashMap<_, _>>()
        });
        // Before any clue every renaming holds, and checking them all would take longest.
        let untouched = candidates.len() == Code::all(digits).len()
            && is_uniform(candidates)
            && hand.without(Item::Target).is_empty();
        let holds = |relabelling: &Relabelling| {
            untouched
                || candidates.iter().all(|&Candidate { number, weight }| {
                    let image = relabelling.apply(number);
                    let keeps_class = |d: u8| (d < 5) == (relabelling.names[usize::from(d)] < 5);
                    (!hand.has(Item::HighLow) || number.digits().all(keeps_class))
                        && (!hand.has(Item::Slash) || image.spread() == number.spread())
                        && (image == number || weights.get(&image.word()) == Some(&weight))
                })
        };

        let (mut peers, mut lowest_peer, mut next_peer) = ([0; 10], SAME_NAMES, SAME_NAMES);
        for digit in 1..10 {
            let exchangeable = |&lower: &usize| {
                let mut names = SAME_NAMES;
                names.swap(lower, digit);
                census[lower] == census[digit] && holds(&Relabelling { order: SAME_ORDER, names })
            };
            if let Some(lower) = (0..digit).rev().find(exchangeable) {
                peers[digit] = peers[lower] | 1 << lower;
                lowest_peer[digit] = lowest_peer[lower];
                next_peer[lower] = digit as u8;
            }
        }

        // A symmetry maps each digit to one that is found as often at the reordered places.
        let matching = |&order: &Order| {
            let (mut names, mut taken) = (SAME_NAMES, 0);
            for digit in 0..10 {
                let moved = order.map(|from| census[digit][usize::from(from)]);
                let name = (0..10).find(|&name| taken >> name & 1 == 0 && census[name] == moved)?;
                names[digit] = name as u8;
                taken |= 1 << name;
            }
            Some(Relabelling { order, names })
        };
        let relabellings = orders(digits)[1..].iter().filter_map(matching).filter(holds).collect();
        Self { digits, peers, lowest_peer, next_peer, relabellings }
    }

    /// A call as good as `call`. Calls that the symmetry exchanges mostly give the same one.
    pub fn representative(&self, call: Number) -> Number {
        self.images(call).fold(self.lowest(call), Number::min)
    }

    /// Whether TARGET on `digit` is the same as on some lower digit.
    fn repeats_lower(&self, digit: u8) -> bool {
        let digit = usize::from(digit);
        self.peers[digit] != 0
            || self.relabellings.iter().any(|other| usize::from(other.names[digit]) < digit)
    }

    fn images(&self, call: Number) -> impl Iterator<Item = Number> {
        self.relabellings.iter().map(move |other| self.lowest(other.apply(call)))
    }

    /// Takes interchangeable digits lowest first.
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

/// Calls that stand for all others. The lowest of any calls that are equally good by symmetry is
/// among them.
pub fn distinct_calls(digits: Digits, candidates: &[Candidate], hand: Hand) -> Calls {
    let plain = Calls::over(digits, live_digits(candidates));
    if candidates.len() < WORTH_REDUCING {
        return plain;
    }
    let symmetry = Symmetry::of(digits, candidates, hand);
    if symmetry.relabellings.is_empty() && symmetry.peers == [0; 10] {
        return plain;
    }
    let mut calls = lowest_among(symmetry.digits, &symmetry.peers);
    // Testing a call against its images costs about as much as scanning it over this many.
    if candidates.len() > 200 {
        calls.retain(|&call| symmetry.images(call).all(|image| image >= call));
    }
    Calls::new(digits, calls)
}

/// The items that may be used now and tell something, each with its split, the most promising
/// first. Of the digits for TARGET that are the same by symmetry, only the lowest is among them.
pub fn distinct_items(
    digits: Digits,
    candidates: &[Candidate],
    kit: Kit,
) -> Vec<(Question, Split)> {
    let symmetry = LazyCell::new(|| Symmetry::of(digits, candidates, kit.hand()));
    let mut items: Vec<_> = Question::items(kit)
        .filter(|item| !matches!(item, Question::Target(d) if symmetry.repeats_lower(d.value())))
        .map(|item| (item, item.split(digits, candidates)))
        .filter(|(_, split)| split.tells_anything())
        .collect();
    items.sort_by_cached_key(|(item, split)| {
        Curve::estimate(digits, item.leads_to(kit), candidates.len()).total(split)
    });
    items
}
