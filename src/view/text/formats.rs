//! Writes numbers, dates and cities as a language does, from Unicode's locale data.

use fluent_bundle::FluentValue;
use icu_datetime::{
    FixedCalendarDateTimeFormatter, NoCalendarFormatter,
    fieldsets::{YMD, zone::ExemplarCity},
    input,
};
use icu_decimal::{DecimalFormatter, input::Decimal, options::GroupingStrategy};
use intl_memoizer::{Memoizable, concurrent::IntlLangMemoizer};
use jiff::civil::Date;

use crate::service::Language;

const HAS_DATA: &str = "the data of every locale is compiled in";

/// Whole numbers below this are written alike in all the languages, since digits are grouped only
/// from five on. That keeps ratings and years in one piece.
const SMALLEST_GROUPED: f64 = 10_000.0;

/// A date with its year, in a form that leaves no doubt which number is the month.
pub fn date(language: Language, date: Date) -> String {
    let formatter =
        FixedCalendarDateTimeFormatter::try_new(language.identifier().into(), YMD::medium());
    let (month, day) = (date.month().unsigned_abs(), date.day().unsigned_abs());
    let date = input::Date::try_new_gregorian(date.year().into(), month, day);
    formatter.expect(HAS_DATA).format(&date.expect("the date exists")).to_string()
}

/// The city after which an IANA time zone is named. A zone that has none keeps its name.
pub fn city(language: Language, zone: &str) -> String {
    let known = input::TimeZone::from_iana_id(zone);
    if known.is_unknown() || !zone.contains('/') || zone.starts_with("Etc/") {
        return zone.into();
    }
    let formatter = NoCalendarFormatter::try_new(language.identifier().into(), ExemplarCity);
    formatter.expect(HAS_DATA).format(&known.without_offset()).to_string()
}

/// The formatter of a Fluent bundle. `None` leaves the value to Fluent.
pub fn number(value: &FluentValue, memoizer: &IntlLangMemoizer) -> Option<String> {
    let FluentValue::Number(number) = value else { return None };
    if number.options.minimum_fraction_digits.is_none() && number.value.abs() < SMALLEST_GROUPED {
        return None;
    }
    let decimal: Decimal = number.as_string().parse().ok()?;
    let language = memoizer.with_try_get((), |bundle: &BundleLanguage| bundle.0).ok()?;
    let formatter =
        DecimalFormatter::try_new(language.identifier().into(), GroupingStrategy::Min2.into());
    Some(formatter.expect(HAS_DATA).format(&decimal).to_string())
}

/// The language of a bundle, which Fluent tells a formatter only through its memoizer.
struct BundleLanguage(Language);

impl Memoizable for BundleLanguage {
    type Args = ();
    type Error = strum::ParseError;

    fn construct(tag: unic_langid::LanguageIdentifier, (): ()) -> Result<Self, Self::Error> {
        tag.to_string().parse().map(Self)
    }
}

#[cfg(test)]
mod tests {
    use fluent_bundle::{FluentArgs, types::FluentNumber};

    use super::*;
    use crate::{service::Language::*, view::text::catalogue::Catalogue};

    fn written(language: Language, number: &str) -> String {
        let catalogue = Catalogue::new(language, ["number = { $number }"]);
        let (bundle, pattern) = catalogue.find("number").unwrap();
        let arguments =
            FluentArgs::from_iter([("number", number.parse::<FluentNumber>().unwrap())]);
        bundle.format_pattern(pattern, Some(&arguments), &mut Vec::new()).into()
    }

    #[test]
    fn numbers_have_each_languages_separators() {
        for (language, expected) in [
            (English, ["1500", "30,240", "5.0"]),
            (German, ["1500", "30.240", "5,0"]),
            (French, ["1500", "30\u{202F}240", "5,0"]),
            (Russian, ["1500", "30\u{A0}240", "5,0"]),
            (TraditionalChinese, ["1500", "30,240", "5.0"]),
        ] {
            assert_eq!(["1500", "30240", "5.0"].map(|number| written(language, number)), expected);
        }
    }

    #[test]
    fn dates_and_cities_are_written_in_the_language() {
        let day = jiff::civil::date(2027, 1, 9);
        let dates = [English, German, SimplifiedChinese].map(|language| date(language, day));
        assert_eq!(dates, ["Jan 9, 2027", "09.01.2027", "2027年1月9日"]);
        let cities = [English, Russian, Korean].map(|language| city(language, "Europe/Moscow"));
        assert_eq!(cities, ["Moscow", "Москва", "모스크바"]);
        assert_eq!(city(Russian, "UTC"), "UTC");
    }
}
