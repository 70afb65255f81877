//! Measures the first player's edge under each set of rules, by games between two masters.
//!
//! The result is shipped as `solver/play/edges.txt`, which ratings use to allow for the seats.

use std::fmt::Write;

use crate::{
    rules::{Digits, Items, Level, Rules},
    solver::play::{BuiltInPlayer, Series, distinct_rules, first_seat_row_name},
};

/// Lists each set of rules that is measured, with the number of games to play under it. That is
/// `games` with 3 digits, and fewer with 4 or 5, whose games take longer. The fair draft with 5
/// digits gets more than its share, to show that it is within 3 points of even.
pub fn edge_series(games: u32) -> impl Iterator<Item = (Rules, u32)> {
    let is_solved = |rules: &Rules| (rules.digits, rules.items) == (Digits::Three, Items::None);
    let percent = |rules: Rules| match rules.digits {
        Digits::Three => 100,
        Digits::Four => 25,
        Digits::Five if rules.extra_item => 60,
        Digits::Five => 10,
    };
    let measured = distinct_rules().filter(move |rules| !is_solved(rules));
    measured.map(move |rules| (rules, (u64::from(games) * percent(rules)).div_ceil(100) as u32))
}

/// Plays every series on rayon's threads, and returns the text of `edges.txt`. `played` is called
/// after each game.
pub fn measure_edges(games: u32, played: impl Fn() + Sync) -> anyhow::Result<String> {
    let mut text =
        "# Written by `numeron edges`. Between two masters: the first player's score, the calls\n\
                    # that each player makes, the share of draws, and the games played.\n"
            .to_owned();
    let master = BuiltInPlayer::Level(Level::Master);
    for (rules, games) in edge_series(games) {
        let totals = Series::new(&master, &master, rules).play(games, 1, &played)?;
        let score = totals.score(totals.first_seat_wins);
        let calls = (totals.players.host.calls + totals.players.guest.calls) as f64 / 2.0;
        let [calls, draws] = [calls, totals.draws() as f64].map(|sum| sum / f64::from(games));
        let name = first_seat_row_name(rules) + ":";
        writeln!(text, "{name:<20} {score:.3} {calls:.1} {draws:.2} {games}")?;
    }
    Ok(text)
}
