//! Reads a day and a time of day in English or Japanese, which are understood in every language.

use std::sync::LazyLock;

use jiff::civil::{Date, Weekday};
use regex_lite::{Captures, Regex};

use super::{
    description::{Day, Description, MINUTES_A_DAY, Meridiem, PartOfTheDay, TimeOfDay},
    problem::WhenProblem,
    vocabulary::{MONTHS, WEEKDAYS},
};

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

/// `text` must be normalised.
pub fn description(text: &str) -> Result<Description, WhenProblem> {
    let text = NAMED_TIME.replace(text, |named: &Captures| {
        if named.name("noon").or(named.name("shogo")).is_some() { "12:00pm" } else { "24:00" }
    });
    let parts = FORMS.iter().find_map(|form| form.captures(&text)).filter(|_| !text.is_empty());
    let parts = parts.ok_or(WhenProblem::Unreadable)?;
    if parts.name("unclear").is_some() {
        return Err(WhenProblem::DayOrMonth);
    }
    let has_day = ["year", "japanese_month", "word"].iter().any(|name| parts.name(name).is_some());
    let day = has_day.then(|| day(&parts).ok_or(WhenProblem::Unreadable)).transpose()?;
    let part = part_of_the_day(&parts);
    Ok(Description { day, part, time: time_of_day(&parts, part)? })
}

fn part_of_the_day(parts: &Captures) -> Option<PartOfTheDay> {
    let words = ["japanese_part", "english_part", "word"].map(|name| parts.name(name));
    words.into_iter().flatten().find_map(|word| match word.as_str() {
        "午前" | "朝" | "morning" => Some(PartOfTheDay::Morning),
        "昼" => Some(PartOfTheDay::Midday),
        "午後" | "夕方" | "afternoon" => Some(PartOfTheDay::Afternoon),
        "evening" => Some(PartOfTheDay::Evening),
        "夜" | "晩" | "今夜" | "今晩" | "night" | "tonight" => Some(PartOfTheDay::Night),
        "深夜" | "夜中" => Some(PartOfTheDay::LateNight),
        _ => None,
    })
}

fn time_of_day(
    parts: &Captures,
    part: Option<PartOfTheDay>,
) -> Result<Option<TimeOfDay>, WhenProblem> {
    let text = |name| parts.name(name).map(|found| found.as_str());
    let number = |name| text(name).and_then(|digits| digits.parse::<i64>().ok());
    let Some(hour) = number("hour") else { return Ok(None) };
    let minute = number("minute").or(text("thirty").map(|_| 30)).unwrap_or(0);
    let meridiem =
        text("meridiem").map(|letter| if letter == "a" { Meridiem::Am } else { Meridiem::Pm });
    let mark = text("mark");
    let is_bare_number =
        mark.is_none() && (text("minute").is_some() || (part, meridiem) == (None, None));
    let is_past_the_day =
        60 * hour + minute > if mark == Some("時") { 29 * 60 } else { MINUTES_A_DAY };
    if is_bare_number || is_past_the_day {
        return Err(WhenProblem::Unreadable);
    }
    let has_leading_zero = text("hour").is_some_and(|digits| digits.starts_with('0'));
    Ok(Some(TimeOfDay { hour, minute, meridiem, has_leading_zero }))
}

fn day(parts: &Captures) -> Option<Day> {
    let number = |name| parts.name(name).and_then(|digits| digits.as_str().parse::<i8>().ok());
    if let Some(year) = parts.name("year") {
        let date = Date::new(year.as_str().parse().ok()?, number("month")?, number("day")?);
        return date.ok().map(Day::Date);
    }
    match (parts.name("word").map(|word| word.as_str()), number("day_after_word")) {
        (None, _) => Some(Day::WithoutYear {
            month: number("japanese_month")?,
            day: number("japanese_day")?,
        }),
        (Some(word), Some(day)) => {
            let (month, _) = (1..).zip(MONTHS).find(|(_, name)| name.starts_with(word))?;
            Some(Day::WithoutYear { month, day })
        }
        (Some("today" | "今日"), _) => Some(Day::Today),
        (Some("tonight" | "今夜" | "今晩"), _) => Some(Day::Tonight),
        (Some("tomorrow" | "明日" | "あした"), _) => Some(Day::Tomorrow),
        (Some("明後日"), _) => Some(Day::AfterTomorrow),
        (Some(word), _) => {
            let names = WEEKDAYS.into_iter().zip("月火水木金土日".chars());
            let mut days = Weekday::Monday.cycle_forward().zip(names);
            let named =
                days.find(|&(_, (name, kanji))| name.starts_with(word) || word.starts_with(kanji));
            named.map(|(weekday, _)| Day::Weekday(weekday))
        }
    }
}
