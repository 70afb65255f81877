//! Reads a typed moment: a date with a time of day, or a length of time from now.
//!
//! 1. A Discord timestamp, or a wait such as `in 30m`, gives the moment directly.
//! 2. Any other text is matched against the patterns for a date and a time.
//! 3. The date part gives a list of possible dates, and the time part the minutes into the day.
//! 4. The earliest of those that is still to come is taken, unless the text is ambiguous.

use std::sync::LazyLock;

use jiff::{
    Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, Weekday},
};
use regex_lite::{Captures, Regex};

use super::{
    length::span,
    normalise::normalise,
    problem::{FARTHEST, WhenProblem},
};

const MINUTES_A_DAY: i64 = 24 * 60;

/// Says how to read a date that was typed without a time of day.
#[derive(Clone, Copy, PartialEq)]
pub enum BareDate {
    Refused,
    EndOfDay,
}

const DATE: &str = concat!(
    r"(?:(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)日?",
    r"|(?<japanese_month>\d\d?)月(?<japanese_day>\d\d?)日",
    r"|(?<unclear>\d\d?[-/]\d\d?(?:[-/]\d{2,4})?)",
    r"|(?:on )?(?<word>[a-z]{3,}|今日|今夜|今晩|明日|あした|明後日|[月火水木金土日]曜日?)",
    r"(?: (?<day_after_word>\d\d?)(?:st|nd|rd|th)?\b(?:,| |$))??",
    r")(?:\([月火水木金土日]\))?",
    r"(?: (?<english_part>morning|afternoon|evening|night))?",
);
const TIME: &str = concat!(
    r"(?:at )?(?:(?<japanese_part>午前|午後|朝|昼|夕方|夜中|深夜|夜|晩)の? ?)?",
    r"(?<hour>\d\d?)(?<mark>[:時])?(?:(?<minute>\d\d?)分?|(?<thirty>半))?(?::00)?",
    r" ?(?:(?<meridiem>[ap])\.?(?:m\.?)?)?(?:から)?",
);

/// The two accepted orders: a date and then a time, either of which may be missing, and a time and
/// then a date.
static FORMS: LazyLock<[Regex; 2]> = LazyLock::new(|| {
    [format!("^(?:{DATE}[ ,tの]*)?(?:{TIME})?$"), format!("^{TIME},? {DATE}$")]
        .map(|pattern| Regex::new(&pattern).expect("the pattern is valid"))
});

static NAMED_TIME: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?:12(?::00)? ?)?\b(?:(?<noon>noon|midday)|midnight)\b|(?<shogo>正午)")
        .expect("the pattern is valid")
});

/// Reads a moment after `now`, in the time zone of `now`. A time without a date means the next such
/// time. A wait in days, weeks or months follows the calendar, and so keeps the time of day.
pub fn moment(text: &str, now: &ZonedDateTime, bare: BareDate) -> Result<Timestamp, WhenProblem> {
    let text = normalise(text);
    let at = match (stamp(&text), wait(&text)) {
        (Some(second), _) => Timestamp::from_second(second).or(Err(WhenProblem::TooFar))?,
        (_, Some(wait)) => now.checked_add(span(wait)?).or(Err(WhenProblem::TooFar))?.timestamp(),
        _ => {
            let text = NAMED_TIME.replace(&text, |named: &Captures| {
                if named.name("noon").or(named.name("shogo")).is_some() {
                    "12:00pm"
                } else {
                    "24:00"
                }
            });
            let parts = FORMS.iter().find_map(|form| form.captures(&text));
            on_the_calendar(
                &parts.filter(|_| !text.is_empty()).ok_or(WhenProblem::Unreadable)?,
                now,
                bare,
            )?
        }
    };
    match at.duration_since(now.timestamp()) {
        ahead if !ahead.is_positive() => Err(WhenProblem::Past),
        ahead if ahead > FARTHEST => Err(WhenProblem::TooFar),
        _ => Ok(at),
    }
}

/// Whether the text of a moment names a time on the clock, which is another moment in another zone.
pub fn depends_on_zone(text: &str) -> bool {
    let text = normalise(text);
    stamp(&text).is_none() && wait(&text).is_none()
}

/// The seconds of a Discord timestamp.
fn stamp(text: &str) -> Option<i64> {
    text.strip_prefix("<t:")?.split([':', '>']).next()?.parse().ok()
}

/// The length of time in a text such as `in 30m`.
fn wait(text: &str) -> Option<&str> {
    text.strip_prefix("in ").or(text.strip_suffix('後'))
}

fn on_the_calendar(
    parts: &Captures,
    now: &ZonedDateTime,
    bare: BareDate,
) -> Result<Timestamp, WhenProblem> {
    if parts.name("unclear").is_some() {
        return Err(WhenProblem::DayOrMonth);
    }
    let dates = dates(parts, now.date())?;
    let minutes = match (minutes_into_the_day(parts)?, bare) {
        (Some(minutes), _) => minutes,
        (None, BareDate::EndOfDay) => MINUTES_A_DAY,
        (None, BareDate::Refused) => return Err(WhenProblem::NoTime),
    };
    let passed = 60 * i64::from(now.hour()) + i64::from(now.minute());
    let has_no_date =
        ["year", "japanese_month", "word"].iter().all(|name| parts.name(name).is_none());
    let could_be_pm = part_of_the_day(parts).is_none()
        && parts.name("meridiem").is_none()
        && parts.name("hour").is_some_and(|hour| !hour.as_str().starts_with('0'))
        && minutes < 12 * 60;
    if has_no_date && could_be_pm && (minutes..minutes + 12 * 60).contains(&passed) {
        return Err(WhenProblem::AmOrPm);
    }
    let mut times = dates.iter().map(|date| date.at(0, 0, 0, 0).saturating_add(minutes.minutes()));
    let civil = times.find(|&time| time > now.datetime()).ok_or(WhenProblem::Past)?;
    let found = now.time_zone().to_ambiguous_timestamp(civil);
    let found = if parts.name("hour").is_some() { found.unambiguous() } else { found.compatible() };
    found.or(Err(WhenProblem::ClockChange))
}

#[derive(Clone, Copy, PartialEq)]
enum PartOfTheDay {
    Morning,
    /// The hours around noon.
    Midday,
    Afternoon,
    /// The hours from the evening until about 4 a.m. on the next date.
    Night,
    /// The hours from the late evening until dawn.
    LateNight,
}

fn part_of_the_day(parts: &Captures) -> Option<PartOfTheDay> {
    let words = ["japanese_part", "english_part", "word"].map(|name| parts.name(name));
    words.into_iter().flatten().find_map(|word| match word.as_str() {
        "午前" | "朝" | "morning" => Some(PartOfTheDay::Morning),
        "昼" => Some(PartOfTheDay::Midday),
        "午後" | "夕方" | "afternoon" => Some(PartOfTheDay::Afternoon),
        "夜" | "晩" | "今夜" | "今晩" | "evening" | "night" | "tonight" => {
            Some(PartOfTheDay::Night)
        }
        "深夜" | "夜中" => Some(PartOfTheDay::LateNight),
        _ => None,
    })
}

/// Reads the time of day as minutes since midnight. "Friday night at 1" counts from the start of
/// Friday, so it comes to more than 24 hours, as does the Japanese 25時.
fn minutes_into_the_day(parts: &Captures) -> Result<Option<i64>, WhenProblem> {
    use PartOfTheDay::{Afternoon, LateNight, Midday, Morning, Night};
    let text = |name| parts.name(name).map(|found| found.as_str());
    let number = |name| text(name).and_then(|digits| digits.parse::<i64>().ok());
    let Some(hour) = number("hour") else { return Ok(None) };
    let minute = number("minute").or(text("thirty").map(|_| 30)).unwrap_or(0);
    let (part, meridiem, mark) = (part_of_the_day(parts), text("meridiem"), text("mark"));
    let is_bare_number =
        mark.is_none() && (text("minute").is_some() || (part, meridiem) == (None, None));
    let is_past_the_day =
        60 * hour + minute > if mark == Some("時") { 29 * 60 } else { MINUTES_A_DAY };
    if is_bare_number || is_past_the_day || minute >= 60 {
        return Err(WhenProblem::Unreadable);
    }
    let is_tonight = matches!(text("word"), Some("今夜" | "今晩"));
    let hour = match (part, meridiem, hour) {
        (Some(Night), Some("a"), 0..=5 | 12) | (Some(Night), None, 0..=4 | 12) => 24 + hour % 12,
        (Some(LateNight), None, 0..=5 | 12) => 24 + hour % 12,
        (Some(Morning), None, 0..=5 | 12) if is_tonight => 24 + hour % 12,
        (Some(Morning), None, 0..=12) | (None | Some(Morning), Some("a"), 0..=12) => hour % 12,
        (Some(Morning), ..) | (_, Some("a"), _) | (Some(LateNight), _, 6..=8) => {
            return Err(WhenProblem::Unreadable);
        }
        (Some(Midday), None, 10..) => hour,
        (Some(Midday | Afternoon | Night | LateNight), _, 0..12) | (None, Some(_), 0..12) => {
            hour + 12
        }
        _ => hour,
    };
    Ok(Some(60 * hour + minute))
}

/// Lists the dates that the text can mean, earliest first. Yesterday may be among them, because
/// "tonight" typed after midnight means the night that began yesterday.
fn dates(parts: &Captures, today: Date) -> Result<Vec<Date>, WhenProblem> {
    const WEEKDAYS: [&str; 7] = [
        "monday月",
        "tuesday火",
        "wednesday水",
        "thursday木",
        "friday金",
        "saturday土",
        "sunday日",
    ];
    const MONTHS: &str =
        "january february march april may june july august september october november december";
    let number = |name| parts.name(name).and_then(|digits| digits.as_str().parse::<i8>().ok());
    let from_today =
        |days: std::ops::RangeInclusive<i32>| days.map(|ahead| today.saturating_add(ahead.days()));
    // A date without a year is the next such date, which may be today.
    let next = |month, day| {
        let years = [today.year(), today.year() + 1].into_iter();
        years.filter_map(|year| Date::new(year, month, day).ok()).find(|&date| date >= today)
    };
    let word = parts.name("word").map(|word| word.as_str());
    let found = match (parts.name("year"), word, number("day_after_word")) {
        (Some(year), ..) => {
            let (month, day) = (number("month").unwrap_or(0), number("day").unwrap_or(0));
            Vec::from_iter(
                year.as_str().parse().ok().and_then(|year| Date::new(year, month, day).ok()),
            )
        }
        (_, Some(word), Some(day)) => {
            let month = (1..).zip(MONTHS.split(' ')).find(|(_, name)| name.starts_with(word));
            Vec::from_iter(month.and_then(|(month, _)| next(month, day)))
        }
        (_, Some("today" | "tonight" | "今日" | "今夜" | "今晩"), _) => {
            from_today(-1..=0).collect()
        }
        (_, Some("tomorrow" | "明日" | "あした"), _) => from_today(1..=1).collect(),
        (_, Some("明後日"), _) => from_today(2..=2).collect(),
        (_, Some(word), _) => {
            let is_named = |name: &str| {
                name.starts_with(word)
                    || word.chars().take(1).any(|first| !first.is_ascii() && name.ends_with(first))
            };
            let weekday =
                Weekday::Monday.cycle_forward().zip(WEEKDAYS).find(|(_, name)| is_named(name));
            from_today(-1..=7)
                .filter(|date| weekday.is_some_and(|(day, _)| date.weekday() == day))
                .collect()
        }
        _ => match number("japanese_month").zip(number("japanese_day")) {
            Some((month, day)) => Vec::from_iter(next(month, day)),
            None => from_today(-1..=1).collect(),
        },
    };
    if found.is_empty() { Err(WhenProblem::Unreadable) } else { Ok(found) }
}
