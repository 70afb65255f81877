//! Which information items the hunter holds, and whether one may be used now.

use crate::rules::{Digits, Hand, Item};

/// The items that tell something about the secret.
const INFORMING: [Item; 3] = [Item::HighLow, Item::Slash, Item::Target];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Kit {
    hand: Hand,
    item_allowed: bool,
}

impl Kit {
    pub const NO_ITEMS: Self = Self { hand: Hand::EMPTY, item_allowed: false };

    /// Keeps only HIGH&LOW, SLASH and TARGET of `hand`.
    pub fn new(hand: Hand, item_allowed: bool) -> Self {
        let hand: Hand = INFORMING.into_iter().filter(|&item| hand.has(item)).collect();
        Self { hand, item_allowed: item_allowed && !hand.is_empty() }
    }

    pub fn hand(self) -> Hand {
        self.hand
    }

    /// Whether an item is in hand and may be used before the next call.
    pub fn item_allowed(self) -> bool {
        self.item_allowed
    }

    pub fn next_turn(self) -> Self {
        Self { item_allowed: !self.hand.is_empty(), ..self }
    }

    /// The same hand, with the call due.
    pub fn calling(self) -> Self {
        Self { item_allowed: false, ..self }
    }

    pub fn without(self, item: Item) -> Self {
        let hand = self.hand.without(item);
        Self { hand, item_allowed: self.item_allowed && !hand.is_empty() }
    }

    /// How many answers each item in hand can have, the most first. Missing items count as 1.
    pub fn item_answers(self, digits: Digits) -> [usize; 3] {
        let count = digits.count();
        let held = |item, answers| if self.hand.has(item) { answers } else { 1 };
        let mut answers = [
            held(Item::HighLow, 1 << count),
            held(Item::Slash, 11 - count),
            held(Item::Target, count + 1),
        ];
        answers.sort_unstable_by_key(|&answers| std::cmp::Reverse(answers));
        answers
    }

    /// A different small number for each kit.
    pub fn index(self) -> u8 {
        let bits = INFORMING.map(|item| self.hand.has(item));
        bits.into_iter().fold(u8::from(self.item_allowed), |index, bit| index << 1 | u8::from(bit))
    }
}
