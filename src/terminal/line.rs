//! A typed line as a command.

use crate::{
    app::{Command, Typed, Which},
    rules::{Hand, Item},
};

pub enum Line {
    Blank,
    Quit,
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
    // An option may carry its name, as in `digit:3`.
    let values: Vec<_> = words.iter().skip(1).filter_map(|word| word.rsplit(':').next()).collect();
    let values: Vec<_> = values.into_iter().filter(|value| !value.is_empty()).collect();
    let play = |typed| Command::Play(Which::Here, typed);
    Line::Command(match words.first().copied() {
        None if text.is_empty() => return Line::Blank,
        Some("quit" | "exit") => return Line::Quit,
        Some("call") => play(Typed::Call(values.join(" "))),
        Some("place") => play(Typed::Pick(values.join(" "))),
        Some("random") => Command::Hide(Which::Here, None),
        Some("secret") => Command::MySecret(Which::Here),
        Some("board") => Command::Board,
        Some("resign") => Command::Resign,
        Some("hint") => Command::Hint,
        Some("help") => Command::Help,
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
            None if text.starts_with(['/', '／']) => return Line::Unknown,
            None if picking => play(Typed::Pick(text.into())),
            None => Command::Say(text.into()),
        },
    })
}

fn item(name: &str) -> Option<Item> {
    name.replace('&', "").parse().ok()
}
