//! Reads a typed line as a command.

use crate::{
    chat::{
        Command, GameRef, HelpPage, ITEMS_IN_KATAKANA, TypedMove, asks_for_help, asks_for_random,
    },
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

/// Reads a command as it is typed on Discord, where the slash, `numeron` and `item` may be left
/// out. While the player is `picking` a place for DOUBLE, a bare number is that place.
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
    let play = |typed| Command::Play(GameRef::Here, typed);
    Line::Command(match words.first().copied() {
        None if text.is_empty() => return Line::Blank,
        Some("quit" | "exit" | "終了") => return Line::Quit,
        Some("rematch" | "again" | "再戦" | "もう一戦") => return Line::Rematch,
        Some("retry" | "やり直し" | "やりなおし") => return Line::Retry,
        Some("call" | "コール") => play(TypedMove::Call(values.join(" "))),
        Some("place") => play(TypedMove::Pick(values.join(" "))),
        Some(word) if asks_for_random(word) || asks_for_random(text) => {
            Command::Hide(GameRef::Here, None)
        }
        Some("secret") => Command::MySecret(GameRef::Here),
        Some("board" | "盤面") => Command::Board(GameRef::Here),
        Some("resign" | "投了") => Command::Resign(GameRef::Here),
        Some("hint" | "ヒント") => Command::Hint(GameRef::Here),
        Some(word) if asks_for_help(word) || asks_for_help(text) => Command::Help(HelpPage::Start),
        Some("draft") => {
            let names = values
                .iter()
                .flat_map(|value| value.split([',', '、', '，']))
                .filter(|name| !name.is_empty());
            let Some(hand) = names.map(item).collect() else { return Line::Unknown };
            Command::Draft(GameRef::Here, hand)
        }
        word => match word.and_then(item) {
            Some(item) => play(TypedMove::item(item, |option| match (item, option, &values[..]) {
                (Item::Change, "place", [place, ..]) => (*place).into(),
                (Item::Change, _, [_, digit @ ..]) => digit.join(" "),
                _ => values.join(" "),
            })),
            None if text.starts_with(['/', '／']) || !text.contains(char::is_numeric) => {
                return Line::Unknown;
            }
            None if picking => play(TypedMove::Pick(text.into())),
            None => Command::Say(text.into()),
        },
    })
}

fn item(name: &str) -> Option<Item> {
    let spelt = Hand::FULL.iter().zip(ITEMS_IN_KATAKANA).find(|&(_, kana)| kana == name);
    spelt.map(|(item, _)| item).or_else(|| name.replace('&', "").parse().ok())
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::{Move, tests::seeded};

    #[test]
    fn moves_are_read_as_on_discord_or_shorter() {
        let change = TypedMove::Change { place: "1".into(), digit: "8".into() };
        for (text, typed) in [
            ("/call 0 1 2", TypedMove::Call("0 1 2".into())),
            ("/call number: 012\r\n", TypedMove::Call("012".into())),
            ("/item slash", TypedMove::Plain(Move::Slash)),
            ("HIGH&LOW", TypedMove::Plain(Move::HighLow)),
            ("／item　target　３", TypedMove::Target("３".into())),
            ("ターゲット 3", TypedMove::Target("3".into())),
            ("/item shuffle 3 9 7", TypedMove::Shuffle("3 9 7".into())),
            ("/item change 1 8", change.clone()),
            ("/item change place:1 digit:8", change.clone()),
            ("/item change digit:8 place:1", change),
            ("2", TypedMove::Pick("2".into())),
        ] {
            let expected = Command::Play(GameRef::Here, typed);
            assert!(matches!(read(text, true), Line::Command(read) if read == expected), "{text}");
        }
    }

    #[test]
    fn a_draft_is_read_with_any_commas_and_not_with_a_misspelt_item() {
        let hand = Hand::from_iter([Item::Double, Item::Target, Item::Shuffle]);
        let drafted = read("/draft double、target, shuffle", false);
        assert!(matches!(drafted, Line::Command(Command::Draft(_, read)) if read == hand));
        assert!(matches!(read("/draft doubel target shuffle", false), Line::Unknown));
    }

    #[test]
    fn help_and_random_are_read_in_every_language() {
        let (help, random) = (Command::Help(HelpPage::Start), Command::Hide(GameRef::Here, None));
        for (texts, expected) in
            [("/help|ヘルプ|Hilfe|como jogar", help), ("random|al azar", random)]
        {
            for text in texts.split('|') {
                assert!(
                    matches!(read(text, false), Line::Command(read) if read == expected),
                    "{text}"
                );
            }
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
