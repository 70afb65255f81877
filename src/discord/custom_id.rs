//! A control's meaning as its `custom_id`, so that it needs no memory and outlives a restart.
//!
//! An id is a name and then fields, each a colon, a letter and a value: `pick:g17:t4:p2`. Buttons
//! stay in channels for ever, so every released form must stay readable.

use std::{fmt::Display, str::FromStr};

use crate::{
    app::{Form, Which},
    present::Press,
    rules::{Digits, Place, Terms},
};

pub fn write(press: Press) -> String {
    let form = |verb: &str, form: Form, which| {
        let (game, turn) = match which {
            Which::Here => (None, None),
            Which::Game(game) => (Some(game), None),
            Which::Turn(game, progress) => (Some(game), Some(progress)),
        };
        format!("{verb}:f{}{}{}", <&str>::from(form), field('g', game), field('t', turn))
    };
    match press {
        Press::Accept(game) => format!("accept:g{game}"),
        Press::Decline(game) => format!("decline:g{game}"),
        Press::Draft(game) => format!("draft:g{game}"),
        Press::Random(game) => format!("random:g{game}"),
        Press::MySecret(game) => format!("secret:g{game}"),
        Press::Open(kind, which) => form("open", kind, which),
        Press::Submit(kind, which) => form("submit", kind, which),
        Press::Item(game, progress) => format!("item:g{game}:t{progress}"),
        Press::Pick(game, progress, place) => format!("pick:g{game}:t{progress}:p{place}"),
        Press::Review(game) => format!("review:g{game}"),
        Press::ReviewPage(game, page) => format!("moves:g{game}:p{page}"),
        Press::Rematch(game) => format!("rematch:g{game}"),
        Press::LeaderboardPage(page) => format!("leaderboard:p{page}"),
        Press::Forget(user) => format!("forget:u{user}"),
        Press::Thread(opponent, Terms { digits, items, clock, reply }) => [
            "thread".into(),
            field('u', opponent),
            field('d', digits),
            field('i', items),
            field('c', clock),
            field('r', reply),
        ]
        .concat(),
    }
}

fn field(letter: char, value: Option<impl Display>) -> String {
    value.map(|value| format!(":{letter}{value}")).unwrap_or_default()
}

/// `None` for any text that [`write`] would not have written.
pub fn read(id: &str) -> Option<Press> {
    let (game, turn) = (value(id, 'g'), value(id, 't'));
    let which = game.map(|game| turn.map_or(Which::Game(game), |turn| Which::Turn(game, turn)));
    let press = match id.split(':').next()? {
        "accept" => Press::Accept(game?),
        "decline" => Press::Decline(game?),
        "draft" => Press::Draft(game?),
        "random" => Press::Random(game?),
        "secret" => Press::MySecret(game?),
        "open" => Press::Open(value(id, 'f')?, which?),
        "submit" => Press::Submit(value(id, 'f')?, which?),
        "item" => Press::Item(game?, turn?),
        "pick" => Press::Pick(game?, turn?, Place::new(value(id, 'p')?)?),
        "review" => Press::Review(game?),
        "moves" => Press::ReviewPage(game?, value(id, 'p')?),
        "rematch" => Press::Rematch(game?),
        "leaderboard" => Press::LeaderboardPage(value(id, 'p')?),
        "forget" => Press::Forget(value(id, 'u')?),
        "thread" => {
            let digits = value(id, 'd').and_then(Digits::new);
            let (items, clock, reply) = (value(id, 'i'), value(id, 'c'), value(id, 'r'));
            Press::Thread(value(id, 'u'), Terms { digits, items, clock, reply })
        }
        _ => return None,
    };
    (write(press) == id).then_some(press)
}

fn value<T: FromStr>(id: &str, letter: char) -> Option<T> {
    id.split(':').skip(1).find_map(|field| field.strip_prefix(letter))?.parse().ok()
}
