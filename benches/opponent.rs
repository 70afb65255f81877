//! Measures how long the master, hints and reviews take on one thread:
//! `cargo bench --bench opponent`.
//!
//! It times each move of seeded games once, because the slowest moves matter more than the mean.

use std::{collections::BTreeSet, fs, hint::black_box, time::Instant};

use numeron::rules::{
    BySeat, Clue, Code, Digits, Duel, Hand, Items, Level, Move, Rules, Seat, Secret,
};
use numeron::solver::{
    knowledge::Knowledge,
    play::{
        BuiltInPlayer, GameRng, OpponentModel, Series, choose_move, puzzle_hint, random_secret,
        review_duel,
    },
};
use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use strum::VariantArray;

const GAMES: usize = 60;
/// One game in this many is also reviewed, and without items also replayed as a puzzle with hints.
const REVIEW_EVERY: usize = 4;

/// A list of measured durations, in milliseconds.
#[derive(Default)]
struct Times(Vec<f64>);

impl Times {
    fn add<T>(&mut self, work: impl FnOnce() -> T) {
        let start = Instant::now();
        black_box(work());
        self.0.push(1000.0 * start.elapsed().as_secs_f64());
    }

    fn print(mut self, what: &str, digits: Digits) {
        self.0.sort_by(f64::total_cmp);
        let count = self.0.len();
        let at = |percent: usize| self.0[(count * percent).div_ceil(100) - 1];
        println!("{what:<24}{digits:>7}{count:>7}{:>9.1}{:>9.1}{:>9.1}", at(50), at(99), at(100));
    }
}

fn main() {
    // `cargo test --all-targets` also runs this program, but without `--bench`.
    if !std::env::args().any(|argument| argument == "--bench") {
        return;
    }
    println!("{:<24} Digits  Count   Median      p99     Most", "Milliseconds");
    let rng = &mut StdRng::seed_from_u64(1);
    let mut races = Times::default();
    for duel in widest_races() {
        races.add(|| {
            choose_move(Level::Master, &duel.view(Seat::Guest), GameRng::from_key(rng.random()))
        });
    }
    races.print("move, widest races", Digits::Three);
    for &digits in Digits::VARIANTS {
        let (mut hints, mut reviews, mut drawn_out) = <(Times, Times, Times)>::default();
        for &items in Items::VARIANTS {
            let mut moves = Times::default();
            for game in 0..GAMES {
                let duel = played(
                    Rules { digits, items, reply: game % 3 == 0, ..Rules::default() },
                    game,
                    rng,
                );
                time_moves(&duel, &mut moves, rng);
                if game % REVIEW_EVERY == game / REVIEW_EVERY % REVIEW_EVERY {
                    reviews.add(|| review_duel(&duel, OpponentModel::Casual));
                    if items == Items::None {
                        let clues: Vec<_> = duel.board().clues_about(Seat::Host).collect();
                        for count in 0..clues.len() {
                            hints.add(|| puzzle_hint(digits, &clues[..count]));
                        }
                    }
                }
            }
            moves.print(&format!("move, items {items}"), digits);
        }
        for duel in [stalled(digits, rng), stalled(digits, rng)] {
            drawn_out.add(|| review_duel(&duel, OpponentModel::Casual));
        }
        hints.print("puzzle hint", digits);
        reviews.print("review", digits);
        drawn_out.print("review of a stalled duel", digits);
    }
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    if let Some(peak) = status.lines().find_map(|line| line.strip_prefix("VmHWM:")) {
        println!("Peak memory: {}", peak.trim());
    }
}

/// Plays one game in which the master is the host. The guest's level cycles with `game`.
fn played(rules: Rules, game: usize, rng: &mut StdRng) -> Duel {
    let guest = Level::VARIANTS[game % Level::VARIANTS.len()];
    let players = BySeat { host: Level::Master, guest }.map(BuiltInPlayer::Level);
    let series = Series::new(&players.host, &players.guest, rules);
    series
        .duel(*Seat::BOTH.choose(rng).expect("there are seats"), rng)
        .expect("built-in players answer")
}

/// Times the master's choice at every move of `duel`. In the guest's seat, that is the work of a
/// hint.
fn time_moves(duel: &Duel, times: &mut Times, rng: &mut StdRng) {
    let (mut replay, moves) = duel.rewound();
    for (&mv, entry) in moves.iter().zip(duel.board().entries()) {
        times.add(|| {
            choose_move(Level::Master, &replay.view(entry.by), GameRng::from_key(rng.random()))
        });
        replay.play(entry.by, mv).expect("the moves were legal the first time");
    }
}

/// Builds the positions with the longest exact searches. The guest's first call has told as little
/// as possible, and the host's second call is of every kind, good or poor, with every answer.
fn widest_races() -> Vec<Duel> {
    let code = |text: &str| text.parse::<Code>().expect("it is a code");
    let (mut duels, mut seen) = (Vec::new(), BTreeSet::new());
    for second in ["021", "120", "013", "023", "103", "123", "034", "134", "345"] {
        for &secret in Code::all(Digits::Three) {
            let answers = ["012", second].map(|call| secret.answer(code(call)));
            if answers.iter().any(|answer| answer.eat == 3) || !seen.insert((second, answers)) {
                continue;
            }
            let rules =
                Rules { items: Items::None, reply: duels.len() % 2 == 0, ..Rules::default() };
            let secrets = BySeat { host: code("345"), guest: secret }.map(Secret::new);
            let mut duel = Duel::new(rules, BySeat::default(), secrets, Seat::Host);
            for (seat, call) in [(Seat::Host, "012"), (Seat::Guest, "467"), (Seat::Host, second)] {
                duel.play(seat, Move::Call(code(call))).expect("a call is legal on one's turn");
            }
            duels.push(duel);
        }
    }
    duels
}

/// Builds the duel that is costliest to review. Both players keep every item, and each of their 100
/// calls rules out as few numbers as it can, but at least one.
fn stalled(digits: Digits, rng: &mut StdRng) -> Duel {
    let secrets = BySeat::from_fn(|_| random_secret(digits, rng));
    let rules = Rules { digits, ..Rules::default() };
    let mut duel = Duel::new(rules, BySeat::from_fn(|_| Hand::FULL), secrets, Seat::Host);
    while let Some(turn) = duel.board().turn() {
        let secret = secrets[turn.seat.other()].expose();
        let known = Knowledge::after(digits, duel.board().clues_about(turn.seat.other()));
        let left = |&&call: &&Code| {
            let left = known.learn(Clue::call(secret, call)).candidates().len();
            left % known.candidates().len()
        };
        let calls = Code::all(digits).sample(rng, 700).filter(|&&call| call != secret);
        let call = *calls.max_by_key(left).expect("some call misses");
        duel.play(turn.seat, Move::Call(call)).expect("a call is legal on one's turn");
    }
    duel
}
