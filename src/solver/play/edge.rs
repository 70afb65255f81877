//! What calling first is worth.

use std::{collections::HashMap, fmt::Write, sync::LazyLock};

use strum::VariantArray;

use super::{Book, Contender, Series};
use crate::rules::{Digits, Items, Level, Rules};

/// Written by `numeron edges`.
static SHIPPED: LazyLock<HashMap<&str, f64>> = LazyLock::new(|| {
    let lines = include_str!("edges.txt").lines().filter(|line| !line.starts_with('#'));
    let read = |line: &'static str| {
        let (rules, figures) = line.split_once(':')?;
        Some((rules, figures.split_whitespace().next()?.parse().ok()?))
    };
    lines.map(read).collect::<Option<_>>().expect("the table is well formed")
});

/// The first player's expected score when both play for the win, a win counting 1 and a draw 0.5.
/// It is exact for 3 digits without items, and otherwise measured between two masters.
pub fn first_seat_score(rules: Rules) -> f64 {
    match (rules.digits, rules.items) {
        (Digits::Three, Items::None) => Book::shipped().first_seat_score(rules.reply),
        // Without items the fair start holds nothing back.
        _ => {
            SHIPPED
                [name(Rules { fair: rules.fair && rules.items != Items::None, ..rules }).as_str()]
        }
    }
}

/// Each set of rules that is measured, with its share of `games`. Longer numbers take longer.
pub fn edge_series(games: u32) -> impl Iterator<Item = (Rules, u32)> {
    let kinds = Digits::VARIANTS.iter().flat_map(|&d| Items::VARIANTS.iter().map(move |&i| (d, i)));
    let all = kinds.flat_map(|(digits, items)| {
        let options = [(false, false), (true, false), (false, true), (true, true)];
        options.map(|(reply, fair)| Rules { digits, items, reply, fair })
    });
    let measured =
        all.filter(|it| it.items != Items::None || it.digits != Digits::Three && !it.fair);
    measured.map(move |rules| (rules, games.div_ceil([1, 4, 10][rules.digits.count() - 3])))
}

/// The text that is shipped. It plays on rayon's threads, and calls `played` after each game.
pub fn measure_edges(games: u32, played: impl Fn() + Sync) -> anyhow::Result<String> {
    let mut text =
        "# Written by `numeron edges`. Between two masters: the first player's score, the calls\n\
                    # that each player makes, the share of draws, and the games played.\n"
            .to_owned();
    let master = Contender::Level(Level::Master);
    for (rules, games) in edge_series(games) {
        let totals = Series::new(&master, &master, rules).play(games, 1, &played)?;
        let score = totals.score(totals.first_seat_wins);
        let calls = (totals.players.host.calls + totals.players.guest.calls) as f64 / 2.0;
        let [calls, draws] = [calls, totals.draws() as f64].map(|sum| sum / f64::from(games));
        writeln!(text, "{:<20} {score:.3} {calls:.1} {draws:.2} {games}", name(rules) + ":")?;
    }
    Ok(text)
}

fn name(Rules { digits, items, reply, fair }: Rules) -> String {
    let [fair, reply] =
        [(fair, " fair"), (reply, " reply")].map(|(on, word)| if on { word } else { "" });
    format!("{digits} {items}{fair}{reply}")
}
