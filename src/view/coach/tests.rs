//! The coach's words, in English and Japanese.

use super::{advice, lesson};
use crate::{
    rules::{Digits, tests::code},
    service::Language,
    solver::play::{SecretStrength, Summary, Topic, review_puzzle},
    view::{Localiser, Medium},
};

fn localisers() -> [Localiser; 2] {
    [Language::English, Language::Japanese]
        .map(|language| Localiser::new(language, Medium::Terminal))
}

#[test]
fn a_grade_shows_its_points_and_its_reason_names_every_clue_that_it_rests_on() {
    let clues = ["012=0-1", "345=0-2", "678=0-0"].map(|clue| clue.parse().unwrap());
    let mv = &review_puzzle(Digits::Three, &clues, false).moves[2];
    let [english, japanese] = localisers().map(|loc| {
        format!("{} {}", advice::grade(loc, mv), advice::better_move(loc, mv).unwrap().to_plain())
    });
    let expected = "✗ mistake (-50) The reply was already known";
    assert!(english.starts_with(expected), "{english}");
    assert!(japanese.starts_with("✗ 悪手（-50点）"), "{japanese}");

    let clues = ["012=0-1", "345=0-2", "378=0-1"].map(|clue| clue.parse().unwrap());
    let mv = &review_puzzle(Digits::Three, &clues, false).moves[2];
    let [english, japanese] =
        localisers().map(|loc| advice::better_move(loc, mv).unwrap().to_plain());
    let expected = "7 had been ruled out by the first call and the second call taken together";
    assert!(english.contains(expected), "{english}");
    assert!(japanese.contains("1回目のコールと2回目のコールの組み合わせ"), "{japanese}");
}

#[test]
fn the_advice_on_secrets_is_for_the_length_and_the_items_of_the_game() {
    for (secret, items, english, japanese) in [
        ("345", "slash", "SLASH, keep the largest and the smallest digit 6 to 9 apart.", "6〜9"),
        ("345", "highlow,slash", "1 HIGH and 2 LOW digits, or the reverse, and keep", "5〜7"),
        ("0123", "highlow", "HIGH&LOW, take 2 HIGH and 2 LOW digits.", "2つずつ"),
        ("01256", "highlow", "take only HIGH or only LOW digits.", "HIGH だけか"),
    ] {
        let (secret, items) = (code(secret), items.parse().unwrap());
        let secret_strength =
            Some(SecretStrength { secret, items, left: 2, usual: 16, edge: -0.1 });
        let summary =
            Summary { lesson: Some(Topic::Hiding), secret_strength, ..Summary::default() };
        for (loc, expected) in localisers().into_iter().zip([english, japanese]) {
            let lesson = lesson::for_player(loc, summary).unwrap().to_plain();
            assert!(lesson.contains(expected), "{lesson}");
        }
    }
}
