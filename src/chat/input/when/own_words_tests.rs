//! Times, lengths and zones, as people type them in each language.

use jiff::{SignedDuration, ZonedDateTime};
use strum::VariantArray;

use super::{vocabulary::Vocabulary, *};
use crate::{
    service::Language::{self, *},
    view::{Localiser, Medium, Span, typed_words},
};

/// Reads the text as if it were typed on a Wednesday at three in the afternoon.
fn read(text: &str, language: Language) -> Result<String, WhenProblem> {
    let now: ZonedDateTime = "2027-01-06T15:00[Europe/Paris]".parse().unwrap();
    let at = TypedMoment::read(text, language)?.after(&now, BareDate::Refused)?;
    Ok(at.to_zoned_datetime(now.time_zone().clone()).datetime().to_string()[5..16].into())
}

/// What a refusal shows in backticks.
fn examples(language: Language, problem: WhenProblem) -> Vec<String> {
    let key = format!("refusal-when-{}", <&str>::from(problem));
    let message = Localiser::new(language, Medium::Terminal).rich(&key);
    let code = |span: &Span| if let Span::Code(code) = span { Some(code.clone()) } else { None };
    message.spans().iter().filter_map(code).collect()
}

#[test]
fn every_example_in_a_refusal_is_read_like_the_english_one() {
    use WhenProblem::*;
    for &language in Language::VARIANTS {
        for problem in [Unreadable, DayOrMonth, AmOrPm, NoTime] {
            let own =
                Vec::from_iter(examples(language, problem).iter().map(|text| read(text, language)));
            let english = examples(English, problem);
            let english =
                Vec::from_iter(english.iter().map(|text| Ok(read(text, English).unwrap())));
            assert_eq!(own, english, "{language}: {:?}", examples(language, problem));
        }
        let lengths = examples(language, NoLength);
        assert_eq!(
            Vec::from_iter(lengths.iter().map(|text| length(text, language))),
            [5, 90, 7 * 24 * 60].map(|minutes| Ok(SignedDuration::from_mins(minutes))),
            "{language}: {lengths:?}"
        );
        for text in
            [NoZone, Abbreviation].into_iter().flat_map(|problem| examples(language, problem))
        {
            assert!(zone(&text).is_ok(), "{language}: {text}");
        }
    }
}

#[test]
fn a_time_is_read_in_the_typists_language() {
    for (expected, texts) in [
        (
            "01-06T15:30",
            [
                (Korean, "30분 후|30분뒤|오후 3시 반|15시 30분"),
                (SimplifiedChinese, "30分钟后|下午3点半|１５：３０"),
                (TraditionalChinese, "30分鐘後|下午3點30分"),
                (Spanish, "en 30 minutos|dentro de 30 min|a las 3:30 de la tarde"),
                (BrazilianPortuguese, "em 30 minutos|daqui a 30 min|às 15h30"),
                (French, "dans 30 minutes|à 15h30|aujourd’hui 15 h 30"),
                (German, "in 30 Minuten|um 15:30 Uhr|heute 15 Uhr 30"),
                (Russian, "через 30 минут|сегодня в 15:30"),
            ],
        ),
        (
            "01-09T20:00",
            [
                (Korean, "토요일 오후 8시|1월 9일 20시|2027년 1월 9일 저녁 8시"),
                (SimplifiedChinese, "周六晚上8点|1月9号 20点|星期六 20:00"),
                (TraditionalChinese, "週六晚上8點|1月9日 下午8點"),
                (
                    Spanish,
                    "el sábado a las 8 de la noche|9 de enero de 2027 a las 20:00|sabado 20:00",
                ),
                (BrazilianPortuguese, "sábado às 20h|9 de janeiro às 8 da noite"),
                (French, "samedi 20h|le 9 janvier à 20h00|2027-01-09 20h"),
                (German, "Samstag 20 Uhr|am 9. Januar um 20:00|20 Uhr 9. Januar"),
                (Russian, "в субботу в 20:00|9 января в 8 вечера|9 янв. 20:00"),
            ],
        ),
    ] {
        for (language, texts) in texts {
            for text in texts.split('|') {
                assert_eq!(read(text, language).as_deref(), Ok(expected), "{text}");
            }
        }
    }
}

#[test]
fn what_a_language_does_not_list_is_refused() {
    for (language, texts) in [
        (English, "2h|samedi 20h|january 20:00"),
        (Korean, "다음 주 토요일 20시|8시|30분 전|오전 12시"),
        (SimplifiedChinese, "下周六 20点|30分钟前|20"),
        (Spanish, "el próximo sábado a las 20:00|a las 8|hoy mañana 20:00|9/1 20:00"),
        (French, "samedi prochain 20h|25h|20h61|samedi"),
        (German, "halb 8|heute morgen 8 Uhr|9.1. 20:00|30. Februar 20 Uhr|vor 30 Minuten"),
        (Russian, "вчера в 20:00|через|в 8"),
    ] {
        for text in texts.split('|') {
            assert!(read(text, language).is_err(), "{text}");
        }
    }
}

#[test]
fn the_part_of_the_day_decides_between_morning_and_afternoon() {
    for (language, text, expected) in [
        (English, "tomorrow evening at 4", "01-07T16:00"),
        (Russian, "завтра в 4 вечера", "01-07T16:00"),
        (Russian, "завтра в 3 дня", "01-07T15:00"),
        (French, "demain 4h du soir", "01-07T16:00"),
        (French, "demain 3h de l’après-midi", "01-07T15:00"),
        (German, "morgen um 5 abends", "01-07T17:00"),
        (German, "heute Nacht um 2", "01-07T02:00"),
        (Korean, "내일 저녁 4시", "01-07T16:00"),
        (SimplifiedChinese, "明天晚上5点", "01-07T17:00"),
        (Russian, "сегодня вечером в 5", "01-06T17:00"),
        (Russian, "в субботу 8 вечера", "01-09T20:00"),
        (German, "heute Abend um 5", "01-06T17:00"),
        (SimplifiedChinese, "今晚5点", "01-06T17:00"),
        (SimplifiedChinese, "今晚凌晨1点", "01-07T01:00"),
        (Russian, "этим вечером в 5", "01-06T17:00"),
        (TraditionalChinese, "今晚1點", "01-07T01:00"),
        (BrazilianPortuguese, "sábado 8 da noite", "01-09T20:00"),
        (Spanish, "sábado 8 p.m.", "01-09T20:00"),
        (Spanish, "mañana 8 de la noche", "01-07T20:00"),
    ] {
        assert_eq!(read(text, language).as_deref(), Ok(expected), "{text}");
    }
}

#[test]
fn a_time_with_two_readings_is_refused() {
    for (language, texts) in [
        (BrazilianPortuguese, "dia 10 à noite"),
        (Spanish, "el 9 por la noche|el viernes 15 por la noche|mar 12 20:00"),
        (French, "le 9 au soir|cette nuit à 5h|d'ici 20h|mar. 12 20:00"),
        (German, "am 9 abends|heute Nacht um 5 Uhr|so gegen 20 Uhr"),
        (Russian, "3 дня|на 3 дня|сегодня ночью в 5"),
        (SimplifiedChinese, "半夜5点"),
        (TraditionalChinese, "深夜5點"),
    ] {
        for text in texts.split('|') {
            assert_eq!(read(text, language), Err(WhenProblem::Unreadable), "{text}");
        }
    }
}

#[test]
fn no_word_has_two_meanings() {
    fn check<Word: PartialEq>(language: Language, Vocabulary(words): Vocabulary<Word>) {
        for (spelling, word) in &words {
            let clash = words.iter().any(|other| other.0 == *spelling && other.1 != *word);
            assert!(!clash, "{language}: {spelling}");
        }
    }
    for &language in Language::VARIANTS {
        check(language, Vocabulary::of_lengths(language));
        check(language, Vocabulary::of_the_calendar(language));
    }
}

#[test]
fn a_zone_is_found_by_its_name_in_any_language() {
    let name = |text| zone(text).map(|zone| zone.iana_name().unwrap().to_owned());
    for (text, expected) in [
        ("москва", "Europe/Moscow"),
        ("서울", "Asia/Seoul"),
        ("São Paulo", "America/Sao_Paulo"),
        ("Nueva York", "America/New_York"),
        ("Lisbonne", "Europe/Lisbon"),
    ] {
        assert_eq!(name(text).as_deref(), Ok(expected));
    }
    for pair in Language::VARIANTS.iter().flat_map(|&language| typed_words(language, "zones")) {
        let (text, expected) = pair.split_once('=').unwrap();
        assert_eq!(name(text).as_deref(), Ok(expected.trim()), "{pair}");
    }
}
