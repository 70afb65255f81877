//! Measures how accurate the coach's figures are: `cargo bench --bench coach`.
//!
//! It compares the predicted chance to win with the results of games between masters, and prints
//! the skill that reviews give to each built-in player.

use numeron::rules::{Clue, Digits, Duel, Items, Level, Rules, Seat, Status};
use numeron::solver::{
    knowledge::Knowledge,
    play::{
        BuiltInPlayer, GameRng, Master, OpponentModel, RaceChances, Series, random_secret,
        review_duel, review_puzzle,
    },
};
use rayon::prelude::*;

const GAMES: u64 = 30_000;
const REVIEWS: u64 = 300;

fn main() {
    // `cargo test --all-targets` also runs this program, but without `--bench`.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("Points by which the result beats the chance to win, in each tenth");
    let three = |items, fair| Rules { items, fair, ..Rules::default() }.for_a_new_game();
    for items in [Items::All, Items::Draft] {
        calibrate(three(items, false), GAMES);
        calibrate(three(items, true), GAMES);
    }
    calibrate(three(Items::None, false), GAMES / 6);
    calibrate(Rules { digits: Digits::Four, ..Rules::default() }, GAMES / 3);

    println!("\n{:<12}{:>8}{:>8}{:>8}", "Mean skill", "all", "draft", "none");
    for name in ["master", "hard", "normal", "fitter", "newcomer", "easy"] {
        let player = name.parse().expect("it is a player");
        let means = [Items::All, Items::Draft, Items::None]
            .map(|items| mean(&skills(player, three(items, false))));
        println!("{name:<12}{:>8.0}{:>8.0}{:>8.0}", means[0], means[1], means[2]);
    }

    println!("\nSkill in single games, by calls that fit");
    for items in [Items::All, Items::Draft, Items::None] {
        print_spread(
            &format!("Items: {items}"),
            skills(BuiltInPlayer::Fitter, three(items, false)),
        );
    }
    for digits in [Digits::Three, Digits::Four] {
        print_spread(&format!("Puzzles of {digits} digits"), puzzle_skills(digits));
    }
}

fn print_spread(name: &str, mut skills: Vec<u8>) {
    skills.sort_unstable();
    let at = |percent: usize| skills[(skills.len() - 1) * percent / 100];
    println!(
        "{name:<22}mean {:.0}, least {}, middle four fifths {} to {}, most {}",
        mean(&skills),
        at(0),
        at(10),
        at(90),
        at(100)
    );
}

fn played(host: BuiltInPlayer, guest: BuiltInPlayer, rules: Rules, game: u64) -> Duel {
    let (first, rng) = (Seat::BOTH[game as usize % 2], &mut GameRng::new(3, game).for_game());
    Series::new(&host, &guest, rules).duel(first, rng).expect("built-in players answer")
}

/// Prints how far the predicted chances are from the results, for each tenth of the range. One row
/// is for a spectator, and one for the mover, who knows their own secret.
fn calibrate(rules: Rules, games: u64) {
    let (master, player) = (Master::shipped(), BuiltInPlayer::Level(Level::Master));
    let errors = |game| {
        let duel = played(player, player, rules, game);
        let ((mut replay, moves), mut rows) = (duel.rewound(), [[Errors::default(); 10]; 2]);
        let mut record = |row: usize, chance: f64, score: f64| {
            let tenth = &mut rows[row][((10.0 * chance) as usize).min(9)];
            *tenth = tenth.plus(Errors { sum: score - chance, count: 1.0 });
        };
        let score = |seat| match duel.board().status() {
            Status::Won(winner) => f64::from(winner == seat),
            _ => 0.5,
        };
        let mut situation = master.situation(replay.board(), OpponentModel::Masters);
        let mut exact = RaceChances::default();
        for (&mv, entry) in moves.iter().zip(duel.board().entries()) {
            let estimate = || master.look(&situation, Seat::Host, None).chance();
            let public = exact.of(replay.board(), Seat::Host).unwrap_or_else(estimate);
            record(0, public, score(Seat::Host));
            record(1, master.expected_score(&replay.view(entry.by)), score(entry.by));
            replay.play(entry.by, mv).expect("the moves were legal the first time");
            situation = situation.after(replay.board());
        }
        rows
    };
    let games: Vec<_> = (0..games).into_par_iter().map(errors).collect();
    for (row, whose) in ["spectator", "mover"].into_iter().enumerate() {
        let tenths: [_; 10] = std::array::from_fn(|tenth| {
            let total: Errors =
                games.iter().map(|game| game[row][tenth]).fold(Errors::default(), Errors::plus);
            // The positions of one game share its result, so the margin counts games.
            let squares: f64 = games.iter().map(|game| game[row][tenth].sum.powi(2)).sum();
            (100.0 * total.sum / total.count, 196.0 * squares.sqrt() / total.count)
        });
        let errors: String = tenths.iter().map(|(error, _)| format!("{error:>+6.1}")).collect();
        let margin = tenths.iter().map(|&(_, margin)| margin).fold(0.0, f64::max);
        let fair = if rules.fair { " fair" } else { "" };
        let name = format!("{} {}{fair}, {whose}", rules.digits, rules.items);
        println!("{name:<24}{errors}  (each give or take {margin:.1} or less)");
    }
}

/// How far some forecasts were from the results.
#[derive(Clone, Copy, Default)]
struct Errors {
    sum: f64,
    count: f64,
}

impl Errors {
    fn plus(self, other: Self) -> Self {
        Self { sum: self.sum + other.sum, count: self.count + other.count }
    }
}

/// Returns the skill of `player` in each of a series of games. The master plays itself, and every
/// other player meets one who only calls numbers that fit.
fn skills(player: BuiltInPlayer, rules: Rules) -> Vec<u8> {
    let (rival, model) = match player {
        BuiltInPlayer::Level(Level::Master) => (player, OpponentModel::Masters),
        _ => (BuiltInPlayer::Fitter, OpponentModel::Casual),
    };
    over_games(|game| review_duel(&played(player, rival, rules, game), model).players.host.skill)
}

fn puzzle_skills(digits: Digits) -> Vec<u8> {
    over_games(|game| {
        let rng = &mut GameRng::new(3, game).for_game();
        let (secret, mut clues) = (random_secret(digits, rng).expose(), Vec::<Clue>::new());
        while !clues.last().is_some_and(|clue| clue.is_hit()) {
            clues.push(Clue::call(secret, Knowledge::after(digits, clues.clone()).draw(rng)));
        }
        review_puzzle(digits, &clues, false).players.host.skill
    })
}

/// Collects the skill from each game, leaving out the games in which every move was forced.
fn over_games(skill: impl Fn(u64) -> Option<u8> + Sync + Send) -> Vec<u8> {
    (0..REVIEWS).into_par_iter().filter_map(skill).collect()
}

fn mean(skills: &[u8]) -> f64 {
    skills.iter().copied().map(f64::from).sum::<f64>() / skills.len() as f64
}
