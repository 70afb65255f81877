//! The name of the next tournament or season of a series.

use std::ops::Range;

use super::name::Name;

/// A longer number with no `#` or `第` before it is taken for a year.
const MAX_UNMARKED_DIGITS: usize = 3;
/// A longer number is never counted on, so that counting cannot overflow.
const MAX_DIGITS: usize = 9;

/// Counts the name's number on, or adds `#2`. If that makes it too long, its words are cut.
pub fn next_name(name: &Name) -> Name {
    let mut text = Vec::from_iter(name.raw().chars());
    let counter = counter_in(&text).unwrap_or_else(|| {
        text.extend(" #1".chars());
        text.len() - 1..text.len()
    });
    let (mut before, mut after) = (text[..counter.start].to_vec(), text[counter.end..].to_vec());
    let number = counted_on(&text[counter]);
    let excess = (before.len() + number.len() + after.len()).saturating_sub(Name::MAX_TYPED_LENGTH);
    if after.len() > before.len() {
        after.truncate(after.len().saturating_sub(excess));
    } else {
        // The two characters before the number stay, since they may be its space and its `#`.
        let end = before.len().saturating_sub(2);
        before.drain(end.saturating_sub(excess)..end);
    }
    Name::stored(&String::from_iter([before, number, after].concat()))
}

/// Where the name has its number: after `#`, after `第`, or else at its end. A last word with other
/// digits in it, such as `20:00` or `3v3`, is no number.
fn counter_in(text: &[char]) -> Option<Range<usize>> {
    let is_digit = |character: &char| digit_value(*character).is_some();
    let (mut numbers, mut start) = (Vec::new(), 0);
    for run in text.chunk_by(|one, next| is_digit(one) == is_digit(next)) {
        if is_digit(&run[0]) && run.len() <= MAX_DIGITS {
            numbers.push(start..start + run.len());
        }
        start += run.len();
    }
    let marked_by = |marks: &[char]| {
        let is_marked = |number: &&Range<usize>| {
            text[..number.start].last().is_some_and(|mark| marks.contains(mark))
        };
        numbers.iter().rfind(is_marked)
    };
    let at_the_end = numbers.last().filter(|number| {
        let mut word = text[..number.start].iter().rev().take_while(|&&other| other != ' ');
        number.end == text.len() && number.len() <= MAX_UNMARKED_DIGITS && !word.any(is_digit)
    });
    marked_by(&['#', '＃']).or(marked_by(&['第'])).or(at_the_end).cloned()
}

/// The next number, with the same leading zeros and the same width of digits.
fn counted_on(digits: &[char]) -> Vec<char> {
    let values = digits.iter().copied().filter_map(digit_value);
    let next = values.fold(0, |number, digit| number * 10 + digit) + 1;
    let zero = if digits[0].is_ascii() { '0' } else { '０' };
    let in_same_width = |digit| char::from_u32(u32::from(zero) + digit_value(digit)?);
    format!("{next:0length$}", length = digits.len()).chars().filter_map(in_same_width).collect()
}

fn digit_value(character: char) -> Option<u32> {
    let full_width = u32::from(character).checked_sub('０'.into()).filter(|&value| value < 10);
    character.to_digit(10).or(full_width)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn next(name: &str) -> String {
        next_name(&Name::new(name).unwrap()).raw().into()
    }

    #[test]
    fn a_names_number_counts_on() {
        for (name, expected) in [
            ("Cup", "Cup #2"),
            ("Cup #2", "Cup #3"),
            ("Cup 7", "Cup 8"),
            ("Cup 09", "Cup 10"),
            ("Cup vol.007", "Cup vol.008"),
            ("9", "10"),
            ("#4 Cup of 16", "#5 Cup of 16"),
            ("第3回 杯", "第4回 杯"),
            ("第９回ヌメロン杯2030", "第１０回ヌメロン杯2030"),
            ("Cup 2030", "Cup 2030 #2"),
            ("Cup 2030 #2", "Cup 2030 #3"),
            ("Cup at 20:00", "Cup at 20:00 #2"),
            ("Cup 3v3", "Cup 3v3 #2"),
            ("4 digits", "4 digits #2"),
            ("Cup #99999999999", "Cup #99999999999 #2"),
        ] {
            assert_eq!(next(name), expected);
        }
    }

    #[test]
    fn a_long_name_loses_letters_and_keeps_its_number() {
        let letters = |count| "杯".repeat(count);
        assert_eq!(next(&letters(60)), letters(57) + " #2");
        assert_eq!(next(&(letters(57) + " #9")), letters(56) + " #10");
        assert_eq!(next(&format!("第9回{}", letters(57))), format!("第10回{}", letters(56)));
    }
}
