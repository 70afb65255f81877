//! A typed line as a command.

use crate::{
    chat::{Command, HelpPage, Typed, Which, asks_for_random},
    rules::{Hand, Item},
};

pub enum Line {
    Blank,
    Quit,
    Rematch,
    Retry,
    Unknown,
    Command(Command),
}

/// Commands are read as on Discord, and the slash, `numeron` and `item` may be left out. While
/// the player is `picking` a place for DOUBLE, a bare number is that place.
pub fn read(text: &str, picking: bool) -> Line {
    let text = text.trim_start_matches('\u{FEFF}').trim();
    let lower = text.to_lowercase();
    let mut words: Vec<_> = lower.trim_start_matches(['/', '／']).split_whitespace().collect();
    if let ["numeron" | "item", _, ..] = words[..] {
        words.remove(0);
    }
    // An option may carry its name, as in `digit:3`, and may then stand anywhere.
    if let ["change", first, second] = &mut words[..]
        && (first.starts_with("digit:") || second.starts_with("place:"))
    {
        std::mem::swap(first, second);
    }
    let values: Vec<_> = words.iter().skip(1).filter_map(|word| word.rsplit(':').next()).collect();
    let values: Vec<_> = values.into_iter().filter(|value| !value.is_empty()).collect();
    let play = |typed| Command::Play(Which::Here, typed);
    Line::Command(match words.first().copied() {
        None if text.is_empty() => return Line::Blank,
        Some("quit" | "exit" | "終了") => return Line::Quit,
        Some("rematch" | "again" | "再戦" | "もう一戦") => return Line::Rematch,
        Some("retry" | "やり直し" | "やりなおし") => return Line::Retry,
        Some("call" | "コール") => play(Typed::Call(values.join(" "))),
        Some("place") => play(Typed::Pick(values.join(" "))),
        Some(word) if asks_for_random(word) => Command::Hide(Which::Here, None),
        Some("secret") => Command::MySecret(Which::Here),
        Some("board" | "盤面") => Command::Board(Which::Here),
        Some("resign" | "投了") => Command::Resign(Which::Here),
        Some("hint" | "ヒント") => Command::Hint(Which::Here),
        Some("help" | "ヘルプ") => Command::Help(HelpPage::Start),
        Some("draft") => {
            let names =
                values.iter().flat_map(|value| value.split(',')).filter(|it| !it.is_empty());
            let hand: Option<Hand> = names.map(item).collect();
            Command::Draft(Which::Here, hand.unwrap_or_default())
        }
        word => match word.and_then(item) {
            Some(item) => play(Typed::item(item, |option| match (item, option, &values[..]) {
                (Item::Change, "place", [place, ..]) => (*place).into(),
                (Item::Change, _, [_, digit @ ..]) => digit.join(" "),
                _ => values.join(" "),
            })),
            None if text.starts_with(['/', '／']) || !text.contains(char::is_numeric) => {
                return Line::Unknown;
            }
            None if picking => play(Typed::Pick(text.into())),
            None => Command::Say(text.into()),
        },
    })
}

fn item(name: &str) -> Option<Item> {
    const KATAKANA: [&str; 6] =
        ["ダブル", "ハイアンドロー", "ターゲット", "スラッシュ", "シャッフル", "チェンジ"];
    let spelt = Hand::FULL.iter().zip(KATAKANA).find(|&(_, kana)| kana == name);
    spelt.map(|(item, _)| item).or_else(|| name.replace('&', "").parse().ok())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Move, tests::seeded};

    #[test]
    fn moves_are_read_as_on_discord_or_shorter() {
        let change = Typed::Change { place: "1".into(), digit: "8".into() };
        for (text, typed) in [
            ("/call 0 1 2", Typed::Call("0 1 2".into())),
            ("/call number: 012\r\n", Typed::Call("012".into())),
            ("/item slash", Typed::Plain(Move::Slash)),
            ("HIGH&LOW", Typed::Plain(Move::HighLow)),
            ("／item　target　３", Typed::Target("３".into())),
            ("ターゲット 3", Typed::Target("3".into())),
            ("/item shuffle 3 9 7", Typed::Shuffle("3 9 7".into())),
            ("/item change 1 8", change.clone()),
            ("/item change place:1 digit:8", change.clone()),
            ("/item change digit:8 place:1", change),
            ("2", Typed::Pick("2".into())),
        ] {
            let expected = Command::Play(Which::Here, typed);
            assert!(matches!(read(text, true), Line::Command(it) if it == expected), "{text}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2048))]

        #[test]
        fn only_an_empty_line_is_blank(
            text in "/?(item |numeron )?(change|draft|call|target|)[ :,0-9a-z]{0,9}|\\PC{0,12}",
            picking: bool,
        ) {
            prop_assert_eq!(matches!(read(&text, picking), Line::Blank), text.trim().is_empty());
        }
    }
}
