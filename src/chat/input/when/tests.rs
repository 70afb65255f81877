//! Times, lengths and zones, as people type them.

use jiff::{SignedDuration, ZonedDateTime};
use proptest::prelude::*;
use strum::VariantArray;

use super::{WhenProblem::*, *};
use crate::{
    rules::tests::seeded,
    service::{Language, display_name, from_stored_name, stored_name},
};

/// Reads the text as if it were typed on a Wednesday at three in the afternoon.
fn read(text: &str, bare: BareDate) -> Result<String, WhenProblem> {
    read_at("2027-01-06T15:00", text, bare)
}

fn length(text: &str) -> Result<SignedDuration, WhenProblem> {
    super::length(text, Language::English)
}

fn read_at(now: &str, text: &str, bare: BareDate) -> Result<String, WhenProblem> {
    let now: ZonedDateTime = format!("{now}[America/New_York]").parse().unwrap();
    let at = TypedMoment::read(text, Language::English)?
        .after(&now, bare)?
        .to_zoned_datetime(now.time_zone().clone());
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
        (
            "01-07T01:00",
            "25時|1:00|夜1時|深夜1時|夜中の1時|今夜1時|今日の夜1時|今夜の午前1時|tonight 1am|tonight at 1|1am tonight",
        ),
        (
            "01-07T00:00",
            "midnight|tonight 12am|12 midnight|tonight at midnight|midnight tonight|夜12時|深夜0時|24:00",
        ),
        (
            "01-09T01:30",
            "金曜の夜1時半|friday night 1:30|friday night at 1:30am|1:30am friday night|sat 1:30am",
        ),
        ("01-06T23:00", "夜11時|深夜11時|11 tonight|tonight 11 pm|今晩11時"),
        (
            "01-07T12:00",
            "noon|12 noon|tomorrow noon|noon tomorrow|tomorrow at midday|正午|明日の正午|昼12時",
        ),
        (
            "01-07T20:00",
            "8pm tomorrow|20:00 tomorrow|at 8 pm on thursday|8pm, jan 7|tomorrow 8 pm|tomorrow evening at 8|明日の夜8時",
        ),
        ("01-07T13:00", "昼1時|tomorrow afternoon 1:00"),
        ("02-06T15:00", "in 1 month|in a month|1か月後|1ヶ月後"),
        ("01-13T14:00", "wednesday 14:00"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text, BareDate::Refused).as_deref(), Ok(expected), "{text}");
        }
    }
    assert_eq!(read("2027-03-31", BareDate::EndOfDay).as_deref(), Ok("04-01T00:00"));
}

#[test]
fn what_is_ambiguous_or_past_is_refused_with_its_cause() {
    for (cause, texts) in [
        (
            Unreadable,
            "|8|2000|soon|25:00|20:61|2027-02-30 20:00|13am|tonight 9am|朝13時|8pm someday",
        ),
        (DayOrMonth, "1/9 20:00|01/09/2027 20:00"),
        (AmOrPm, "8:00|8時"),
        (ClockChange, "2027-03-14 02:30|2027-11-07 01:30"),
        (NoTime, "2027-01-09|tomorrow"),
        (Past, "2027-01-05 20:00|today 14:00|in 0m"),
        (TooFar, "2029-01-01 20:00|in 99 weeks|in 13 months"),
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
    assert_eq!(length("1 month"), Err(NoLength));
    for (shown, texts) in [
        ("Asia/Tokyo", "asia/tokyo|Tokyo|JST"),
        ("America/New_York", "new york|America/New_York|EST|edt"),
        ("UTC+9", "UTC+9|UTC+09:00|GMT +9|+0900|ＵＴＣ＋９|Etc/GMT-9"),
        ("UTC+5:30", "UTC+5:30|+0530|utc+05:30"),
        ("UTC-3:30", "UTC-3:30|UTC−03:30"),
        ("UTC-11", "UTC-11|-1100"),
        ("UTC", "UTC|UTC+0|GMT+0"),
    ] {
        for text in texts.split('|') {
            let typed = zone(text).unwrap_or_else(|problem| panic!("{text}: {problem:?}"));
            let stored = from_stored_name(&stored_name(&typed)).unwrap();
            assert_eq!([display_name(&typed), display_name(&stored)], [shown; 2], "{text}");
        }
    }
    assert_eq!(["Mars", "UTC+15", "UTC+5:75"].map(|text| zone(text).err()), [Some(NoZone); 3]);
    assert_eq!(["GMT", "MST", "cst"].map(|text| zone(text).err()), [Some(Abbreviation); 3]);
}

#[test]
fn an_abbreviation_that_is_accepted_follows_its_regions_summer_time() {
    let july: jiff::Timestamp = "2027-07-01T12:00Z".parse().unwrap();
    for (text, hours) in
        [("EST", -4), ("PDT", -7), ("CET", 2), ("EET", 3), ("WET", 1), ("HST", -10)]
    {
        assert_eq!(zone(text).unwrap().to_offset(july), jiff::tz::offset(hours), "{text}");
    }
}

#[test]
fn after_midnight_the_night_is_still_that_of_the_evening_before() {
    for text in ["夜1時", "25時", "今夜1時", "tonight 1am", "金曜の夜1時", "1am"] {
        let read = read_at("2027-01-09T00:30", text, BareDate::Refused);
        assert_eq!(read.as_deref(), Ok("01-09T01:00"), "{text}");
    }
}

#[test]
fn days_from_now_keep_their_hour_when_the_clocks_change() {
    let read = |text| read_at("2027-03-13T20:00", text, BareDate::Refused).unwrap();
    assert_eq!(
        [read("in 1 day"), read("in 1 week"), read("in 24h")],
        ["03-14T20:00", "03-20T20:00", "03-14T21:00"]
    );
}

proptest! {
    #![proptest_config(seeded(2048))]

    #[test]
    fn any_text_is_a_later_moment_or_a_problem(text in "(in )?[0-9]{0,5}[-:/時月 a-z]{0,2}[0-9]{0,3}[-:日 ]?[0-9: ]{0,8}|\\PC{0,12}", language in prop::sample::select(Language::VARIANTS)) {
        let now: ZonedDateTime = "2027-01-06T15:00[Asia/Tokyo]".parse().unwrap();
        prop_assert!(TypedMoment::read(&text, language).and_then(|moment| moment.after(&now, BareDate::EndOfDay)).ok().is_none_or(|at| at > now.timestamp()));
    }
}
