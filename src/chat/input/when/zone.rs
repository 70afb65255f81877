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
    let text = as_in_a_zones_name(text);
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

fn as_in_a_zones_name(text: &str) -> String {
    normalise(&text.replace('_', " ")).replace(' ', "_")
}

fn zone_of_city(city: &str) -> Option<String> {
    let names = Vec::from_iter(tz::db().available().map(|name| name.to_string()));
    let in_english = names.iter().find(|name| name.to_lowercase().ends_with(&format!("/{city}")));
    let listed = || {
        let lists = Language::VARIANTS.iter().flat_map(|&language| typed_words(language, "zones"));
        let mut pairs = lists.filter_map(|pair| pair.split_once('='));
        pairs.find(|(name, _)| as_in_a_zones_name(name) == city).map(|(_, zone)| zone.trim().into())
    };
    let translated = || {
        Language::VARIANTS.iter().find_map(|&language| {
            let loc = Localiser::new(language, Medium::Terminal);
            let is_named = |name: &&String| as_in_a_zones_name(&loc.city(name)) == city;
            // An old name such as "Brazil/East" has the same city as the zone that it stands for.
            let found = Vec::from_iter(names.iter().filter(is_named));
            let english = Localiser::new(Language::English, Medium::Terminal);
            let is_current =
                |name: &&&String| name.replace('_', " ").ends_with(&english.city(name));
            found.iter().find(is_current).or(found.first()).map(|name| name.to_string())
        })
    };
    in_english.cloned().or_else(listed).or_else(translated)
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
