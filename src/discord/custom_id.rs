//! A control's meaning as its `custom_id`, so that it needs no memory and outlives a restart.
//!
//! An id is a name and then fields, each a colon, a letter and a value: `pick:g17:t4:p2`. Buttons
//! stay in channels for ever, so every released form must stay readable.

use std::{fmt::Display, str::FromStr};

use crate::{
    chat::{Form, Which, present::Press},
    rules::{Digits, Place, Terms},
};

pub fn write(press: Press) -> String {
    let game_of = |which| match which {
        Which::Here => String::new(),
        Which::Game(game) => format!(":g{game}"),
        Which::Turn(game, progress) => format!(":g{game}:t{progress}"),
    };
    let form =
        |verb: &str, form: Form, which| format!("{verb}:f{}{}", <&str>::from(form), game_of(which));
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
        Press::Call(game, progress, call) => format!("call:g{game}:t{progress}:n{call}"),
        Press::Board(game) => format!("board:g{game}"),
        Press::Resign(game) => format!("resign:g{game}"),
        Press::Quit(which) => format!("quit{}", game_of(which)),
        Press::HeadToHead(game) => format!("record:g{game}"),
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
        "call" => Press::Call(game?, turn?, value(id, 'n')?),
        "board" => Press::Board(game?),
        "resign" => Press::Resign(game?),
        "quit" => Press::Quit(which?),
        "record" => Press::HeadToHead(game?),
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

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::rules::tests::seeded;

    #[test]
    fn every_released_form_is_read() {
        let ids = "accept:g17 decline:g17 draft:g17 random:g17 secret:g17 open:fsecret:g17 \
                   open:fcall:g17:t4 submit:ftarget:g17:t4 submit:fshuffle:g17:t4 \
                   submit:fchange:g17:t4 item:g17:t4 pick:g17:t4:p5 review:g17 moves:g17:p0 \
                   rematch:g17 leaderboard:p1 forget:u9 thread thread:u9:d5:idraft:c30s:rtrue \
                   call:g17:t4:n012 board:g17 resign:g17 quit:g17 quit:g17:t0 record:g17";
        for id in ids.split(' ') {
            assert_eq!(read(id).map(write).as_deref(), Some(id));
        }
    }

    #[test]
    fn a_near_miss_is_not_read() {
        for id in [
            "",
            "accept",
            "accept:g0",
            "accept:g017",
            "accept:g+17",
            "accept:g17:",
            "pick:g17:t4:p6",
            "thread:d6",
        ] {
            assert_eq!(read(id), None, "{id}");
        }
    }

    proptest! {
        #![proptest_config(seeded(4096))]

        #[test]
        fn any_text_is_exactly_an_id_or_none(
            id in "(accept|open|item|pick|moves|thread)(:[gtpfudicr]([0-9]{0,21}|call|all|1d)){0,3}|\\PC{0,20}",
        ) {
            prop_assert!(read(&id).is_none_or(|press| write(press) == id));
        }
    }
}
