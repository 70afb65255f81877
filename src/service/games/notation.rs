//! Each action of a game as the text that is stored in its log, such as `host call 123`. Every form that
//! a release has written must stay readable.

use crate::rules::{Action, BySeat, Digit, Move, Place, Salt, Seat, Secret, Stop};

pub fn write(action: Action) -> String {
    let by = |seat: Seat, what: String| format!("{} {what}", <&str>::from(seat));
    match action {
        Action::Accept => "accept".into(),
        Action::AddFairStart { extra_item: false } => "fair".into(),
        Action::AddFairStart { extra_item: true } => "fair extra".into(),
        Action::ShortenSetUp => "shorten".into(),
        Action::Deal(None) => "deal".into(),
        Action::Deal(Some(hands)) => format!("deal {} {}", hands.host, hands.guest),
        Action::Retry(hands, moves) => format!("retry {} {} {moves}", hands.host, hands.guest),
        Action::Draft(seat, hand) => by(seat, format!("draft {hand}")),
        Action::Hide(seat, secret) => by(seat, format!("hide {}", secret.expose())),
        Action::Seal(salt) => format!("seal {:032x}", salt.0),
        Action::Begin(seat) => by(seat, "begin".into()),
        Action::Move(seat, mv) => by(seat, write_move(mv)),
        Action::Hint => "hint".into(),
        Action::Warn => "warn".into(),
        Action::Stop(Stop::Quit(seat)) => by(seat, "quit".into()),
        Action::Stop(Stop::Expire) => "expire".into(),
        Action::Stop(Stop::Abort) => "abort".into(),
        Action::Stop(Stop::Overrule) => "overrule".into(),
        Action::Stop(Stop::Vanish) => "vanish".into(),
        Action::Stop(Stop::Strand) => "strand".into(),
    }
}

fn write_move(mv: Move) -> String {
    match mv {
        Move::Call(call) => format!("call {call}"),
        Move::Double => "double".into(),
        Move::Pick(place) => format!("pick {place}"),
        Move::HighLow => "highlow".into(),
        Move::Target(digit) => format!("target {digit}"),
        Move::Slash => "slash".into(),
        Move::Shuffle(order) => format!("shuffle {}", order.expose()),
        Move::Change(place, digit) => format!("change {place} {digit}"),
    }
}

pub fn read(text: &str) -> Option<Action> {
    let words: Vec<&str> = text.split(' ').collect();
    let hands = |host, guest| BySeat { host, guest }.map(|hand: &str| hand.parse().ok()).complete();
    Some(match words[..] {
        ["accept"] => Action::Accept,
        ["fair"] => Action::AddFairStart { extra_item: false },
        ["fair", "extra"] => Action::AddFairStart { extra_item: true },
        ["shorten"] => Action::ShortenSetUp,
        ["deal"] => Action::Deal(None),
        ["deal", host, guest] => Action::Deal(Some(hands(host, guest)?)),
        ["retry", host, guest, moves] => Action::Retry(hands(host, guest)?, moves.parse().ok()?),
        ["seal", salt] => Action::Seal(Salt(u128::from_str_radix(salt, 16).ok()?)),
        ["hint"] => Action::Hint,
        ["warn"] => Action::Warn,
        ["expire"] => Action::Stop(Stop::Expire),
        ["abort"] => Action::Stop(Stop::Abort),
        ["overrule"] => Action::Stop(Stop::Overrule),
        ["vanish"] => Action::Stop(Stop::Vanish),
        ["strand"] => Action::Stop(Stop::Strand),
        [seat, "draft", hand] => Action::Draft(seat.parse().ok()?, hand.parse().ok()?),
        [seat, "hide", code] => Action::Hide(seat.parse().ok()?, Secret::new(code.parse().ok()?)),
        [seat, "begin"] => Action::Begin(seat.parse().ok()?),
        [seat, "quit"] => Action::Stop(Stop::Quit(seat.parse().ok()?)),
        [seat, ref mv @ ..] => Action::Move(seat.parse().ok()?, read_move(mv)?),
        [] => return None,
    })
}

fn read_move(words: &[&str]) -> Option<Move> {
    let place = |word: &str| Place::new(word.parse().ok()?);
    let digit = |word: &str| Digit::new(word.parse().ok()?);
    Some(match *words {
        ["call", code] => Move::Call(code.parse().ok()?),
        ["double"] => Move::Double,
        ["pick", at] => Move::Pick(place(at)?),
        ["highlow"] => Move::HighLow,
        ["target", named] => Move::Target(digit(named)?),
        ["slash"] => Move::Slash,
        ["shuffle", order] => Move::Shuffle(Secret::new(order.parse().ok()?)),
        ["change", at, new] => Move::Change(place(at)?, digit(new)?),
        _ => return None,
    })
}
