//! Reads a typed time zone.

use std::sync::LazyLock;

use jiff::tz::{self, TimeZone};
use regex_lite::Regex;
use strum::VariantArray;

use super::{normalise::normalise, problem::WhenProblem};
use crate::{
    service::{Language, from_offset},
    view::{Localiser, Medium, typed_words},
};

static OFFSET: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"^(?:utc|gmt)?_?(?<sign>[-+−])?_?(?<hours>\d\d??)(?::?(?<minutes>[0-5]\d))?$")
        .expect("the pattern is valid")
});

/// Reads an IANA name such as `Asia/Tokyo`, its city in any language, or an offset such as `UTC+5:30`. An
/// abbreviation that only one region uses stands for that region, summer time included.
pub fn zone(text: &str) -> Result<TimeZone, WhenProblem> {
    let text = with_underscores(text);
    if let Some(minutes) = offset_minutes(&text) {
        return from_offset(minutes).ok_or(WhenProblem::NoZone);
    }
    let name = match text.as_str() {
        "jst" | "日本" | "東京" | "日本時間" => "Asia/Tokyo".into(),
        "kst" => "Asia/Seoul".into(),
        "est" | "edt" | "et" => "America/New_York".into(),
        "pdt" | "pt" => "America/Los_Angeles".into(),
        "cest" => "CET".into(),
        "eest" => "EET".into(),
        "gmt" | "bst" | "ist" | "cst" | "cdt" | "mst" | "mdt" | "pst" | "ast" | "aest" => {
            return Err(WhenProblem::Abbreviation);
        }
        _ if TimeZone::get(&text).is_ok() => text,
        city => zone_of_city(city).ok_or(WhenProblem::NoZone)?,
    };
    TimeZone::get(&name).ok().filter(|zone| zone.iana_name().is_some()).ok_or(WhenProblem::NoZone)
}

/// Normalises the text, with underscores for its spaces as in `new_york`.
fn with_underscores(text: &str) -> String {
    normalise(&text.replace('_', " ")).replace(' ', "_")
}

fn zone_of_city(city: &str) -> Option<String> {
    let zones = Vec::from_iter(tz::db().available().map(|zone| zone.to_string()));
    let in_english = zones.iter().find(|zone| zone.to_lowercase().ends_with(&format!("/{city}")));
    in_english.cloned().or_else(|| listed_zone(city)).or_else(|| {
        Language::VARIANTS.iter().find_map(|&language| zone_in_language(city, language, &zones))
    })
}

/// The zone that some language's `typed-zones` gives for this name.
fn listed_zone(city: &str) -> Option<String> {
    let lists = Language::VARIANTS.iter().flat_map(|&language| typed_words(language, "zones"));
    let mut pairs = lists.filter_map(|pair| pair.split_once('='));
    pairs.find(|(name, _)| with_underscores(name) == city).map(|(_, zone)| zone.trim().into())
}

/// The zone whose city has this name in `language`. An old zone such as `Brazil/East` shares its city
/// with the current one, so a zone that is named after the city is preferred.
fn zone_in_language(city: &str, language: Language, zones: &[String]) -> Option<String> {
    let [own, english] =
        [language, Language::English].map(|language| Localiser::new(language, Medium::Terminal));
    let found = zones.iter().filter(|zone| with_underscores(&own.city(zone)) == city);
    found.min_by_key(|zone| !zone.replace('_', " ").ends_with(&english.city(zone))).cloned()
}

fn offset_minutes(text: &str) -> Option<i32> {
    let parts = OFFSET.captures(text)?;
    let number = |name| parts.name(name).and_then(|digits| digits.as_str().parse::<i32>().ok());
    let minutes = 60 * number("hours")? + number("minutes").unwrap_or(0);
    Some(if parts.name("sign").is_some_and(|sign| sign.as_str() != "+") {
        -minutes
    } else {
        minutes
    })
}
