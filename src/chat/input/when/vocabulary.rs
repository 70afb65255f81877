//! Splits a typed time into numbers and the words that a language lists in its `typed.ftl`.

use jiff::civil::Weekday;

use super::{
    description::{Day, PartOfTheDay},
    normalise::normalise,
};
use crate::{service::Language, view::typed_words};

pub const WEEKDAYS: [&str; 7] =
    ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];
#[rustfmt::skip]
pub const MONTHS: [&str; 12] = [
    "january", "february", "march", "april", "may", "june",
    "july", "august", "september", "october", "november", "december",
];

/// A word in a length of time.
#[derive(Clone, Copy, PartialEq)]
pub enum LengthWord {
    Wait,
    One,
    /// A unit, in the notation that [`jiff::Span`] parses.
    Unit(&'static str),
}

/// A word in a day or a time of day.
#[derive(Clone, Copy, PartialEq)]
pub enum CalendarWord {
    Day(Day),
    Month(i8),
    Part(PartOfTheDay),
    YearMark,
    MonthMark,
    DayMark,
    HourMark,
    MinuteMark,
    Half,
    At,
    Filler,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Token<'a, Word> {
    Number(&'a str),
    Word(Word),
    Sign(char),
}

/// Each spelling, normalised and without spaces, with its meaning.
pub struct Vocabulary<Word>(pub Vec<(String, Word)>);

impl Vocabulary<LengthWord> {
    pub fn of_lengths(language: Language) -> Self {
        use LengthWord::{One, Unit, Wait};
        let meanings = [
            ("wait", Wait),
            ("one", One),
            ("seconds", Unit("s")),
            ("minutes", Unit("m")),
            ("hours", Unit("h")),
            ("days", Unit("d")),
            ("weeks", Unit("w")),
            ("months", Unit("mo")),
        ];
        Self::new(language, meanings)
    }
}

impl Vocabulary<CalendarWord> {
    pub fn of_the_calendar(language: Language) -> Self {
        use CalendarWord as Word;
        let words = [
            ("today", Word::Day(Day::Today)),
            ("tonight", Word::Day(Day::Tonight)),
            ("tomorrow", Word::Day(Day::Tomorrow)),
            ("day-after-tomorrow", Word::Day(Day::AfterTomorrow)),
            ("morning", Word::Part(PartOfTheDay::Morning)),
            ("midday", Word::Part(PartOfTheDay::Midday)),
            ("afternoon", Word::Part(PartOfTheDay::Afternoon)),
            ("evening", Word::Part(PartOfTheDay::Evening)),
            ("night", Word::Part(PartOfTheDay::Night)),
            ("year-mark", Word::YearMark),
            ("month-mark", Word::MonthMark),
            ("day-mark", Word::DayMark),
            ("hour-mark", Word::HourMark),
            ("minute-mark", Word::MinuteMark),
            ("half", Word::Half),
            ("at", Word::At),
            ("filler", Word::Filler),
        ];
        let weekdays = Weekday::Monday.cycle_forward().map(|day| Word::Day(Day::Weekday(day)));
        let weekdays = WEEKDAYS.into_iter().zip(weekdays);
        let months = MONTHS.into_iter().zip((1..).map(Word::Month));
        Self::new(language, words.into_iter().chain(weekdays).chain(months))
    }
}

impl<Word: Copy> Vocabulary<Word> {
    fn new(language: Language, meanings: impl IntoIterator<Item = (&'static str, Word)>) -> Self {
        let spellings = meanings.into_iter().flat_map(|(list, word)| {
            let spellings = typed_words(language, list).iter();
            spellings.map(move |spelling| (normalise(spelling).replace(' ', ""), word))
        });
        Self(spellings.collect())
    }

    /// Spaces and commas only separate tokens. `None` if the text has a word that is not listed.
    pub fn split<'a>(&self, text: &'a str) -> Option<Vec<Token<'a, Word>>> {
        let (mut tokens, mut rest) = (Vec::new(), text);
        while let Some(first) = rest.chars().next() {
            let digits = rest.find(|next: char| !next.is_ascii_digit()).unwrap_or(rest.len());
            let length = match self.longest_word(rest) {
                _ if digits > 0 => {
                    tokens.push(Token::Number(&rest[..digits]));
                    digits
                }
                Some((length, word)) => {
                    tokens.push(Token::Word(word));
                    // An abbreviation may end in a full stop.
                    length + usize::from(rest[length..].starts_with('.'))
                }
                None if first.is_alphanumeric() => return None,
                None => {
                    tokens.extend((!" ,、".contains(first)).then_some(Token::Sign(first)));
                    first.len_utf8()
                }
            };
            rest = &rest[length..];
        }
        Some(tokens)
    }

    /// The longest word that `text` starts with, and its length there in bytes.
    fn longest_word(&self, text: &str) -> Option<(usize, Word)> {
        let found =
            self.0.iter().filter_map(|(spelling, word)| Some((prefix(text, spelling)?, *word)));
        found.max_by_key(|&(length, _)| length)
    }
}

/// The length of `spelling` at the start of `text`, where spaces may stand between its letters. In a
/// script that has capitals, and so sets its words apart, the word must end there too.
fn prefix(text: &str, spelling: &str) -> Option<usize> {
    let mut rest = text;
    for letter in spelling.chars() {
        rest = rest.trim_start().strip_prefix(letter)?;
    }
    let is_cut_short =
        spelling.ends_with(char::is_lowercase) && rest.starts_with(char::is_lowercase);
    (!spelling.is_empty() && !is_cut_short).then_some(text.len() - rest.len())
}
