//! Dates, times, lengths of time and time zones, as people type them in English and Japanese.

use std::sync::LazyLock;

use jiff::{
    SignedDuration, Span, SpanRelativeTo, Timestamp, ToSpan, ZonedDateTime,
    civil::{Date, Weekday},
    tz::{self, TimeZone},
};
use regex_lite::{Captures, Regex};

use crate::rules::undressed;

const FARTHEST: SignedDuration = SignedDuration::from_hours(366 * 24);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum WhenProblem {
    Unreadable,
    /// Such as 1/9, whose month could be either number.
    DayOrMonth,
    /// Such as 8:00 in the afternoon.
    AmOrPm,
    /// The clocks skip or repeat that time.
    ClockChange,
    NoTime,
    Past,
    TooFar,
    NoLength,
    NoZone,
}

/// What a date without a time stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum BareDate {
    Refused,
    ItsEnd,
}

static MOMENT: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(concat!(
        r"^(?:(?:(?<year>\d{4})[-/.年](?<month>\d\d?)[-/.月](?<day>\d\d?)日?",
        r"|(?<jmonth>\d\d?)月(?<jday>\d\d?)日",
        r"|(?<unclear>\d\d?[-/]\d\d?(?:[-/]\d{2,4})?)",
        r"|(?:on )?(?<word>[a-z]{3,}|今日|今夜|明日|あした|明後日|[月火水木金土日]曜日?)(?: (?<wday>\d\d?)(?:st|nd|rd|th)?\b(?:,| |$))?",
        r")(?:\([月火水木金土日]\))?[ ,tの]*(?:at )?)?",
        r"(?:(?<half>午前|午後|朝|夜)?(?<hour>\d\d?)(?<mark>[:時])?(?:(?<minute>\d\d?)分?|(?<thirty>半))?(?::00)? ?(?<meridiem>[ap])?(?:\.?m\.?)?(?:から)?)?$",
    ))
    .expect("the pattern is valid")
});

/// In lower case and half width, with single spaces.
pub(super) fn plain(text: &str) -> String {
    let narrow = |c: char| match c {
        '！'..='～' => char::from_u32(u32::from(c) - 0xFEE0).unwrap_or(c),
        _ => c,
    };
    let text = String::from_iter(undressed(text).chars().map(narrow)).to_lowercase();
    Vec::from_iter(text.split_whitespace()).join(" ")
}

/// A length such as `90s`, `1h30m`, `1 week` or `10分`. A bare number is minutes.
pub fn length(text: &str) -> Result<SignedDuration, WhenProblem> {
    let words = [
        ("weekly", "1w"),
        ("毎週", "1w"),
        ("daily", "1d"),
        ("毎日", "1d"),
        ("an ", "1 "),
        ("a ", "1 "),
        ("時間半", "h30m"),
        ("週間", "w"),
        ("週", "w"),
        ("日間", "d"),
        ("日", "d"),
        ("時間", "h"),
        ("分間", "m"),
        ("分", "m"),
        ("秒", "s"),
    ];
    let text = words.iter().fold(plain(text), |text, (word, unit)| text.replace(word, unit));
    let text = if text.ends_with(|c: char| c.is_ascii_digit()) { text + "m" } else { text };
    let span =
        text.parse::<Span>().and_then(|it| it.to_duration(SpanRelativeTo::days_are_24_hours()));
    match span.or(Err(WhenProblem::NoLength))? {
        length if length.is_negative() => Err(WhenProblem::NoLength),
        length if length > FARTHEST => Err(WhenProblem::TooFar),
        length => Ok(length),
    }
}

/// A moment after `now`, in its zone. A time without a date is the next such time.
pub fn moment(text: &str, now: &ZonedDateTime, bare: BareDate) -> Result<Timestamp, WhenProblem> {
    let text = plain(text);
    let stamp = text.strip_prefix("<t:").and_then(|it| it.split([':', '>']).next()?.parse().ok());
    let at = match (stamp, text.strip_prefix("in ").or(text.strip_suffix('後'))) {
        (Some(second), _) => Timestamp::from_second(second).or(Err(WhenProblem::TooFar))?,
        (_, Some(wait)) => now.timestamp() + length(wait)?,
        _ => {
            let parts = MOMENT.captures(&text).filter(|_| !text.is_empty());
            on_the_calendar(&parts.ok_or(WhenProblem::Unreadable)?, now, bare)?
        }
    };
    match at.duration_since(now.timestamp()) {
        ahead if !ahead.is_positive() => Err(WhenProblem::Past),
        ahead if ahead > FARTHEST => Err(WhenProblem::TooFar),
        _ => Ok(at),
    }
}

fn on_the_calendar(
    parts: &Captures,
    now: &ZonedDateTime,
    bare: BareDate,
) -> Result<Timestamp, WhenProblem> {
    let (today, passed) = (now.date(), 60 * i64::from(now.hour()) + i64::from(now.minute()));
    let minutes = match (minutes_into_the_day(parts)?, bare) {
        _ if parts.name("unclear").is_some() => return Err(WhenProblem::DayOrMonth),
        (Some(minutes), _) => minutes,
        (None, BareDate::ItsEnd) => 24 * 60,
        (None, BareDate::Refused) => date(parts, today, false)?
            .map_or(Err(WhenProblem::Unreadable), |_| Err(WhenProblem::NoTime))?,
    };
    let unmarked = parts.name("half").or(parts.name("meridiem")).is_none()
        && parts.name("hour").is_some_and(|hour| !hour.as_str().starts_with('0'));
    let date = match date(parts, today, minutes <= passed)? {
        Some(date) => date,
        None if minutes > passed => today,
        None if unmarked && minutes < 12 * 60 && minutes + 12 * 60 > passed => {
            return Err(WhenProblem::AmOrPm);
        }
        None => today.saturating_add(1.day()),
    };
    let civil = date.at(0, 0, 0, 0).saturating_add(minutes.minutes());
    let found = now.time_zone().to_ambiguous_timestamp(civil);
    let found = if parts.name("hour").is_some() { found.unambiguous() } else { found.compatible() };
    found.or(Err(WhenProblem::ClockChange))
}

/// In Japanese, 25時 is one in the night.
fn minutes_into_the_day(parts: &Captures) -> Result<Option<i64>, WhenProblem> {
    let text = |name| parts.name(name).map(|it| it.as_str());
    let number = |name| text(name).and_then(|it| it.parse::<i64>().ok());
    let Some(hour) = number("hour") else { return Ok(None) };
    let minute = number("minute").or(text("thirty").map(|_| 30)).unwrap_or(0);
    let tonight = text("word").filter(|it| ["tonight", "今夜"].contains(it));
    let hour = match (text("meridiem").or(text("half")).or(tonight), text("mark")) {
        (_, None) if text("minute").is_some() => return Err(WhenProblem::Unreadable),
        (Some("a" | "午前" | "朝"), _) if hour <= 12 => hour % 12,
        (Some("a" | "午前" | "朝"), _) => return Err(WhenProblem::Unreadable),
        (Some("夜" | "今夜" | "tonight"), _) if hour == 12 => 24,
        (Some(_), _) if hour < 12 => hour + 12,
        (None, None) => return Err(WhenProblem::Unreadable),
        _ => hour,
    };
    let latest = if text("mark") == Some("時") { 29 * 60 } else { 24 * 60 };
    let minutes = Some(60 * hour + minute).filter(|&it| minute < 60 && it <= latest);
    minutes.map(Some).ok_or(WhenProblem::Unreadable)
}

/// A weekday or a date without a year is the next such day. That is not today if `too_late`.
fn date(parts: &Captures, today: Date, too_late: bool) -> Result<Option<Date>, WhenProblem> {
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
    let number = |name| parts.name(name).and_then(|it| it.as_str().parse::<i8>().ok());
    let next = |month, day| {
        let years = [today.year(), today.year() + 1];
        years
            .into_iter()
            .filter_map(|year| Date::new(year, month, day).ok())
            .find(|&it| it >= today)
    };
    let found = match (parts.name("year"), parts.name("word").map(|it| it.as_str()), number("wday"))
    {
        (Some(year), ..) => {
            let (month, day) = (number("month").unwrap_or(0), number("day").unwrap_or(0));
            year.as_str().parse().ok().and_then(|year| Date::new(year, month, day).ok())
        }
        (_, Some(word), Some(day)) => {
            let month = (1..).zip(MONTHS.split(' ')).find(|(_, name)| name.starts_with(word));
            month.and_then(|(month, _)| next(month, day))
        }
        (_, Some("today" | "tonight" | "今日" | "今夜"), _) => Some(today),
        (_, Some("tomorrow" | "明日" | "あした"), _) => today.tomorrow().ok(),
        (_, Some("明後日"), _) => Some(today.saturating_add(2.days())),
        (_, Some(word), _) => {
            let named = |name: &&str| {
                name.starts_with(word)
                    || word.chars().take(1).any(|c| !c.is_ascii() && name.ends_with(c))
            };
            let weekday =
                Weekday::Monday.cycle_forward().zip(WEEKDAYS).find(|(_, name)| named(name));
            let from = if too_late { today } else { today.saturating_sub(1.day()) };
            weekday.and_then(|(weekday, _)| from.nth_weekday(1, weekday).ok())
        }
        _ => match number("jmonth").zip(number("jday")) {
            Some((month, day)) => next(month, day),
            None => return Ok(None),
        },
    };
    found.map(Some).ok_or(WhenProblem::Unreadable)
}

/// An IANA name such as `Asia/Tokyo`, its city alone, or whole hours such as `UTC+9`.
pub fn zone(text: &str) -> Result<TimeZone, WhenProblem> {
    let text = plain(&text.replace('_', " ")).replace(' ', "_");
    let offset = text.trim_start_matches("utc").trim_start_matches("gmt").trim_end_matches(":00");
    let name = match (text.as_str(), offset.parse::<i8>()) {
        ("jst" | "日本" | "東京" | "日本時間", _) => "Asia/Tokyo".into(),
        // These names have the opposite sign.
        (_, Ok(hours)) => format!("Etc/GMT{:+}", -i16::from(hours)),
        _ => {
            let mut names = tz::db().available().map(|name| name.to_string());
            let city = names.find(|name| name.to_lowercase().ends_with(&format!("/{text}")));
            if TimeZone::get(&text).is_ok() { text } else { city.unwrap_or_default() }
        }
    };
    TimeZone::get(&name).ok().filter(|it| it.iana_name().is_some()).ok_or(WhenProblem::NoZone)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::{WhenProblem::*, *};
    use crate::rules::tests::seeded;

    /// On a Wednesday at three in the afternoon.
    fn read(text: &str, bare: BareDate) -> Result<String, WhenProblem> {
        let now: ZonedDateTime = "2027-01-06T15:00[America/New_York]".parse().unwrap();
        let at = moment(text, &now, bare)?.to_zoned_datetime(now.time_zone().clone());
        Ok(at.datetime().to_string()[5..16].into())
    }

    #[test]
    fn a_time_is_read_as_people_type_it() {
        for (expected, texts) in [
            (
                "01-06T20:00",
                "20:00|２０：００|20時|8pm|8 PM.|午後8時|tonight 8:00|today at 20:00|in 5h|5時間後|wed 20:00|20時から|<t:1799283600:F>",
            ),
            ("01-06T15:30", "in 30m|in 30 minutes|30分後|15時半|15時30分|3:30 p.m."),
            (
                "01-09T20:00",
                "2027-01-09 20:00|2027/1/9 20:00|2027-01-09T20:00:00|1月9日 20時|2027年1月9日(土)20時|Saturday 8pm|sat, 20:00|土曜20時|土曜日の20時|Jan 9 20:00|january 9th, 8pm",
            ),
            ("01-07T08:00", "08:00|8am|tomorrow 8:00|明日8時|朝8時"),
            ("01-07T01:00", "25時|1:00"),
            ("01-13T14:00", "wednesday 14:00"),
        ] {
            for text in texts.split('|') {
                assert_eq!(read(text, BareDate::Refused).as_deref(), Ok(expected), "{text}");
            }
        }
        assert_eq!(read("2027-03-31", BareDate::ItsEnd).as_deref(), Ok("04-01T00:00"));
    }

    #[test]
    fn what_is_ambiguous_or_past_is_refused_with_its_cause() {
        for (cause, texts) in [
            (Unreadable, "|8|2000|soon|25:00|20:61|2027-02-30 20:00|13am"),
            (DayOrMonth, "1/9 20:00|01/09/2027 20:00"),
            (AmOrPm, "8:00|8時"),
            (ClockChange, "2027-03-14 02:30|2027-11-07 01:30"),
            (NoTime, "2027-01-09|tomorrow"),
            (Past, "2027-01-05 20:00|today 14:00|in 0m"),
            (TooFar, "2029-01-01 20:00|in 99 weeks"),
        ] {
            texts
                .split('|')
                .for_each(|text| assert_eq!(read(text, BareDate::Refused), Err(cause), "{text}"));
        }
    }

    #[test]
    fn lengths_and_zones_are_read_as_people_type_them() {
        for text in ["90", "90m", "1h30", "1h 30m", "1.5 hours", "1時間半", "９０分"] {
            assert_eq!(length(text), Ok(SignedDuration::from_mins(90)), "{text}");
        }
        assert_eq!([length("a week"), length("毎週")], [Ok(SignedDuration::from_hours(168)); 2]);
        assert_eq!([length("-5m"), length("long")], [Err(NoLength); 2]);
        let name = |text| zone(text).map(|it| it.iana_name().unwrap().to_owned());
        ["asia/tokyo", "Tokyo", "JST"]
            .iter()
            .for_each(|it| assert_eq!(name(it).unwrap(), "Asia/Tokyo"));
        assert_eq!(
            [name("new york"), name("America/New_York")],
            [(); 2].map(|()| Ok("America/New_York".into()))
        );
        assert_eq!([name("UTC+09:00"), name("Mars")], [Ok("Etc/GMT-9".into()), Err(NoZone)]);
    }

    proptest! {
        #![proptest_config(seeded(2048))]

        #[test]
        fn any_text_is_a_later_moment_or_a_problem(text in "(in )?[0-9]{0,5}[-:/時月 a-z]{0,2}[0-9]{0,3}[-:日 ]?[0-9: ]{0,8}|\\PC{0,12}") {
            let now: ZonedDateTime = "2027-01-06T15:00[Asia/Tokyo]".parse().unwrap();
            prop_assert!(moment(&text, &now, BareDate::ItsEnd).ok().is_none_or(|at| at > now.timestamp()));
        }
    }
}
