//! Numbers of distinct digits, which players call and hide.

use std::{fmt, str::FromStr, sync::OnceLock};

use super::{
    answer::{Answer, Pattern},
    digit::{Class, Digit, Digits, Place},
};

/// A number of 3 to 5 distinct digits. Codes of one length are ordered numerically.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Code {
    /// The digits, four bits each, with the last place lowest: 253 is `0x253`.
    nibbles: u32,
    /// Bit `d` is set when the code holds the digit `d`.
    set: u16,
    digits: Digits,
}

/// Why some text is not a code.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Malformed {
    #[error("{0:?} is not a digit")]
    Stray(char),
    #[error("it has {found} digits, not {expected}")]
    Length { expected: Digits, found: usize },
    #[error("it repeats the digit {0}")]
    Repeated(Digit),
}

impl Code {
    /// Builds a code from the leftmost digit on. Returns `None` unless there are 3 to 5 digits, all
    /// different.
    pub fn new(digits: impl IntoIterator<Item = Digit>) -> Option<Self> {
        let (mut nibbles, mut set) = (0, 0_u16);
        for digit in digits {
            if set & 1 << digit.0 != 0 {
                return None;
            }
            set |= 1 << digit.0;
            nibbles = nibbles << 4 | u32::from(digit.0);
        }
        let digits = Digits::new(set.count_ones() as usize)?;
        Some(Self { nibbles, set, digits })
    }

    /// Parses a number as people type it. [`typed_digits`] says which characters are ignored.
    pub fn parse(text: &str, expected: Digits) -> Result<Self, Malformed> {
        let typed = typed_digits(text)?;
        if typed.len() != expected.count() {
            return Err(Malformed::Length { expected, found: typed.len() });
        }
        match (1..typed.len()).find(|&i| typed[..i].contains(&typed[i])) {
            Some(again) => Err(Malformed::Repeated(typed[again])),
            None => Ok(Self::new(typed).expect("the length and the repeats were checked")),
        }
    }

    /// Returns every code of this length, in ascending order.
    pub fn all(digits: Digits) -> &'static [Self] {
        static TABLES: [OnceLock<Vec<Code>>; 3] = [const { OnceLock::new() }; 3];
        let count = digits.count() as u32;
        TABLES[digits.count() - 3].get_or_init(|| {
            let spell =
                |n: u32| (0..count).rev().map(move |i| Digit((n / 10_u32.pow(i) % 10) as u8));
            (0..10_u32.pow(count)).filter_map(|n| Self::new(spell(n))).collect()
        })
    }

    /// Returns the lowest code of each [`Self::class`], in ascending order.
    pub fn classes(digits: Digits) -> impl Iterator<Item = Self> {
        Self::all(digits)
            .iter()
            .copied()
            .filter(|code| code.iter().is_sorted() && code.class() == *code)
    }

    /// Returns the lowest code that is equivalent to this one as a secret. The rules treat a code
    /// the same as its reorderings and their mirror images, in which each digit `d` becomes `9 -
    /// d`.
    pub fn class(self) -> Self {
        let lowest = |set: u16| Self::new(Digit::all().filter(|digit| set >> digit.0 & 1 == 1));
        let [own, mirrored] = [self.set, self.set.reverse_bits() >> 6].map(lowest);
        own.min(mirrored).expect("a mirror image has as many digits")
    }

    pub const fn digits(self) -> Digits {
        self.digits
    }

    /// Returns the code's digits as a bit set, in which bit `d` stands for the digit `d`.
    pub const fn digit_set(self) -> u16 {
        self.set
    }

    /// Returns the digit at `place`, which must exist in a code of this length.
    pub fn at(self, place: Place) -> Digit {
        let shift = 4 * (self.digits.count() - 1 - place.index());
        Digit((self.nibbles >> shift & 0xF) as u8)
    }

    /// Returns the digits from left to right.
    pub fn iter(self) -> impl Iterator<Item = Digit> + Clone {
        self.digits.places().map(move |place| self.at(place))
    }

    /// Returns the answer to `call` when this code is the secret. Both must have the same length.
    pub fn answer(self, call: Self) -> Answer {
        let apart = self.nibbles ^ call.nibbles;
        let differing = (apart | apart >> 1 | apart >> 2 | apart >> 3) & 0x11111;
        let eat = self.digits as u8 - differing.count_ones() as u8;
        let shared = (self.set & call.set).count_ones() as u8;
        Answer { eat, bite: shared - eat }
    }

    /// Returns the answer to HIGH&LOW when this code is the secret.
    pub fn pattern(self) -> Pattern {
        Pattern::new(self.iter().map(Digit::class)).expect("a code has 3 to 5 places")
    }

    /// Returns the largest digit minus the smallest, which is the answer to SLASH.
    pub fn spread(self) -> u8 {
        (self.set.ilog2() - self.set.trailing_zeros()) as u8
    }

    /// Returns where this code has `digit`, if anywhere, which is the answer to TARGET.
    pub fn place_of(self, digit: Digit) -> Option<Place> {
        self.digits.places().find(|&place| self.at(place) == digit)
    }

    /// Returns this code with `digit` at `place`, or `None` if another place holds that digit.
    pub fn with(self, place: Place, digit: Digit) -> Option<Self> {
        Self::new(self.digits.places().map(|p| if p == place { digit } else { self.at(p) }))
    }

    /// Returns every code that CHANGE at `place` may turn this one into. That includes this code
    /// itself, since a player may bluff and change nothing.
    pub fn changes(self, place: Place) -> impl Iterator<Item = Self> + Clone {
        let class: Class = self.at(place).class();
        Digit::all().filter(move |d| d.class() == class).filter_map(move |d| self.with(place, d))
    }
}

/// Extracts the digits from typed text. Full-width digits count as digits. Spaces, hyphens, commas
/// and whatever [`strip_decoration`] removes are skipped, and any other character is an error.
pub fn typed_digits(text: &str) -> Result<Vec<Digit>, Malformed> {
    // A Japanese or Chinese input method gives ー or － for the hyphen key, and 、 or ， for the comma.
    let separates = |c: &char| c.is_whitespace() || "-‐‑–—−－ーｰ,，、､".contains(*c);
    let digit = |c| Digit::from_char(c).ok_or(Malformed::Stray(c));
    strip_decoration(text).chars().filter(|c| !separates(c)).map(digit).collect()
}

/// Removes what keyboards and pasting add to a text: Markdown's marks, spoiler bars, quotes,
/// invisible characters, and the punctuation that ends a sentence.
pub fn strip_decoration(text: &str) -> String {
    let invisible = |c| {
        matches!(c, '\u{AD}' | '\u{61C}' | '\u{180E}' | '\u{200B}'..='\u{200F}' | '\u{202A}'..='\u{202E}')
            // A digit's keycap emoji is the digit followed by U+FE0F and U+20E3.
            || matches!(c, '\u{2060}'..='\u{2069}' | '\u{FEFF}' | '\u{FE00}'..='\u{FE0F}' | '\u{20E3}')
    };
    let mut bare = text.to_owned();
    bare.retain(|c| !invisible(c) && !"*_~`|\\＊＿｜｀\"'“”‘’„‚«»‹›「」『』＂＇".contains(c));
    let opened = bare.trim_start_matches(|c: char| c.is_whitespace() || ">#¡¿".contains(c));
    opened.trim_end_matches(|c: char| c.is_whitespace() || ".．。｡!！?？".contains(c)).into()
}

/// Parses a code of any valid length, where [`Code::parse`] expects one length.
impl FromStr for Code {
    type Err = Malformed;

    fn from_str(text: &str) -> Result<Self, Malformed> {
        let nearest = typed_digits(text)?.len().clamp(3, 5);
        Self::parse(text, Digits::new(nearest).unwrap_or_default())
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{:0width$x}", self.nibbles, width = self.digits.count()))
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// A code that a player hides. It cannot be printed by accident: it has no `Display`, and its
/// `Debug` shows no digit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Secret(Code);

impl Secret {
    pub const fn new(code: Code) -> Self {
        Self(code)
    }

    pub const fn expose(self) -> Code {
        self.0
    }
}

impl fmt::Debug for Secret {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("Secret(..)")
    }
}
