//! Reads a time or a length of time in the words of the typist's own language.

use jiff::{Span, civil::Date};

use super::{
    description::{Day, Description, MINUTES_A_DAY, PartOfTheDay, TimeOfDay},
    vocabulary::{
        CalendarWord, LengthWord,
        Token::{self, Number, Sign, Word},
        Vocabulary,
    },
};
use crate::{
    service::Language,
    view::{joined, typed_words},
};

/// Reads a length such as `2 Stunden` or `1시간 30분`. Here and below, `text` must be normalised.
pub fn span(text: &str, language: Language) -> Option<Span> {
    span_of(&Vocabulary::of_lengths(language).split(text)?)
}

/// Reads the length in a wait such as `dans 30 min` or `30分钟后`.
pub fn wait(text: &str, language: Language) -> Option<Span> {
    match &Vocabulary::of_lengths(language).split(text)?[..] {
        [Word(LengthWord::Wait), length @ ..] | [length @ .., Word(LengthWord::Wait)] => {
            span_of(length)
        }
        _ => None,
    }
}

fn span_of(tokens: &[Token<LengthWord>]) -> Option<Span> {
    use LengthWord::{One, Unit};
    let (mut notation, mut rest) = (String::new(), tokens);
    while !rest.is_empty() {
        let (count, unit, after) = match rest {
            [Number(count), Word(Unit(unit)), after @ ..] => (*count, *unit, after),
            [Word(One), Word(Unit(unit)), after @ ..] => ("1", *unit, after),
            // Russian says "через час" for "in an hour".
            [Word(Unit(unit))] if notation.is_empty() => ("1", *unit, &[][..]),
            [Number(count)] if notation.ends_with('h') => (*count, "m", &[][..]),
            _ => return None,
        };
        notation.extend([count, unit]);
        rest = after;
    }
    notation.parse().ok()
}

/// Whether the text has a word or a phrase that the language lists as having two meanings.
pub fn is_ambiguous(text: &str, language: Language) -> bool {
    has_phrase_of(text, language, "ambiguous")
}

/// Whether the text has an entry of the language's `list` as whole words.
fn has_phrase_of(text: &str, language: Language, list: &str) -> bool {
    let words = text.split(|character: char| !character.is_alphabetic());
    let words = format!(" {} ", joined(words.filter(|word| !word.is_empty()), " "));
    typed_words(language, list).iter().any(|phrase| words.contains(&format!(" {phrase} ")))
}

/// Reads a day, a part of the day and a time, each at most once and in any order.
pub fn description(text: &str, language: Language) -> Option<Description> {
    use CalendarWord::{At, Filler};
    let listed = Vocabulary::of_the_calendar(language).split(text)?;
    let kept = (0..listed.len()).filter(|&index| !matches!(listed[index], Word(At | Filler)));
    let (indexes, tokens): (Vec<_>, Vec<_>) = kept.map(|index| (index, listed[index])).unzip();
    let (mut found, mut rest) = (Description::default(), &tokens[..]);
    // If the hour is a number alone, these are the tokens before it.
    let mut before_bare_hour = None;
    while !rest.is_empty() {
        let is_repeated;
        (is_repeated, rest) = if let Some((day, after)) = day(rest) {
            (found.day.replace(day).is_some(), after)
        } else if let Some((time, after)) = time_of_day(rest) {
            if rest.len() - after.len() == 1 {
                before_bare_hour = Some(&listed[..indexes[tokens.len() - rest.len()]]);
            }
            (found.time.replace(time).is_some(), after)
        } else if let [Word(CalendarWord::Part(part)), after @ ..] = rest {
            // "This evening" may have a closer part of the day after it, as in 今晚凌晨1点.
            if (found.day, found.part) == (Some(Day::Today), Some(PartOfTheDay::Evening)) {
                (found.day, found.part) = (Some(Day::Tonight), None);
            }
            (found.part.replace(*part).is_some(), after)
        } else {
            return None;
        };
        if is_repeated {
            return None;
        }
    }
    let part = found.part.or((found.day == Some(Day::Tonight)).then_some(PartOfTheDay::Night));
    // A number alone is an hour only beside words such as "in the evening". Even there it may be
    // something else: Russian "3 дня" is also three days.
    let is_no_hour = |before| {
        let may_be_day =
            may_precede_day_of_month(before) && !has_phrase_of(text, language, "after-hour");
        part.is_none() || may_be_day || span(text, language).is_some()
    };
    // Languages disagree on whether 12 in the morning is midnight or noon, and on whether 4 and 5 at
    // night are before dawn.
    let is_unclear = matches!(
        (part, found.time.map(|time| time.hour)),
        (Some(PartOfTheDay::Morning), Some(12)) | (Some(PartOfTheDay::Night), Some(4 | 5))
    );
    let is_complete = found.day.is_some() || found.time.is_some();
    (is_complete && !is_unclear && !before_bare_hour.is_some_and(is_no_hour)).then_some(found)
}

/// Whether a number after these tokens could be a day, as in "le 9 au soir" and "viernes 9 por la noche".
fn may_precede_day_of_month(before: Tokens<'_>) -> bool {
    matches!(before.last(), Some(Word(CalendarWord::Filler | CalendarWord::Day(Day::Weekday(_)))))
}

type Tokens<'a> = &'a [Token<'a, CalendarWord>];

/// Reads the day at the start of `tokens`, and gives the tokens after it.
fn day(tokens: Tokens<'_>) -> Option<(Day, Tokens<'_>)> {
    use CalendarWord::{DayMark, Month, MonthMark, YearMark};
    let (mut year, tokens) = match tokens {
        [Word(CalendarWord::Day(day)), after @ ..] => return Some((*day, after)),
        [Number(year), Word(YearMark) | Sign('-'), after @ ..] if year.len() == 4 => {
            (Some(*year), after)
        }
        _ => (None, tokens),
    };
    let (month, day, mut rest) = match tokens {
        [Number(month), Sign('-'), Number(day), after @ ..] if year.is_some() => {
            (month.parse().ok()?, day, after)
        }
        [Number(month), Word(MonthMark), Number(day), Word(DayMark), after @ ..] => {
            (month.parse().ok()?, day, after)
        }
        [Number(day), Word(Month(month)), after @ ..]
        | [Number(day), Sign('.') | Word(DayMark), Word(Month(month)), after @ ..] => {
            (*month, day, after)
        }
        // In "January 20:00" the number is an hour, and the day is missing.
        [Word(Month(month)), Number(day), after @ ..] if after.first() != Some(&Sign(':')) => {
            (*month, day, after)
        }
        _ => return None,
    };
    if let (None, [Number(digits), after @ ..]) = (year, rest)
        && digits.len() == 4
    {
        (year, rest) = (Some(*digits), after.strip_prefix(&[Word(YearMark)]).unwrap_or(after));
    }
    let day = day.parse().ok()?;
    let day = match year {
        Some(year) => Day::Date(Date::new(year.parse().ok()?, month, day).ok()?),
        None => Day::WithoutYear { month, day },
    };
    Some((day, rest))
}

/// Reads the time of day at the start of `tokens`, and gives the tokens after it.
fn time_of_day(tokens: Tokens<'_>) -> Option<(TimeOfDay, Tokens<'_>)> {
    use CalendarWord::{Half, HourMark, MinuteMark};
    let [Number(digits), rest @ ..] = tokens else { return None };
    let (minute, rest) = match rest {
        [Sign(':'), Number(minute), after @ ..] if minute.len() == 2 => {
            (*minute, after.strip_prefix(&[Word(HourMark)]).unwrap_or(after))
        }
        [Word(HourMark), Word(Half), after @ ..] => ("30", after),
        [Word(HourMark), Number(minute), Word(MinuteMark), after @ ..] => (*minute, after),
        // In "20 Uhr 10. Januar" the number belongs to the date.
        [Word(HourMark), after @ ..] if day(after).is_some() => ("0", after),
        [Word(HourMark), Number(minute), after @ ..] if minute.len() == 2 => (*minute, after),
        [Word(HourMark), after @ ..] => ("0", after),
        after => ("0", after),
    };
    let [hour, minute] = [*digits, minute].map(|digits| digits.parse::<u8>().ok().map(i64::from));
    let (hour, minute, has_leading_zero) = (hour?, minute?, digits.starts_with('0'));
    let time = TimeOfDay { hour, minute, meridiem: None, has_leading_zero };
    (digits.len() <= 2 && 60 * hour + minute <= MINUTES_A_DAY).then_some((time, rest))
}
