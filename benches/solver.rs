//! Measures the solver's speed on one thread: `cargo bench --bench solver`.
//!
//! The group `whole_process` runs the `numeron` binary, or the one that `NUMERON` names. If
//! `MMSTRAT` is the path of `mmstrat`, another solver, it also runs that program on the same
//! problems.

use std::sync::Mutex;

use divan::Bencher;
use numeron::rules::{Clue, Code, Digits, Hand};
use numeron::solver::{
    knowledge::Knowledge,
    search::{Budget, Position, advise},
};
use rand::{
    RngExt, SeedableRng,
    rngs::SmallRng,
    seq::{IndexedRandom, IteratorRandom},
};

const ALL_LENGTHS: [Digits; 3] = [Digits::Three, Digits::Four, Digits::Five];

fn main() {
    divan::main();
}

/// Times programs from their start to their exit, with their output read through a pipe.
#[divan::bench_group(sample_count = 5, sample_size = 1)]
mod whole_process {
    use std::{env, ffi::OsStr, process::Command};

    use super::{ALL_LENGTHS, Digits};

    #[divan::bench(args = ALL_LENGTHS)]
    fn greedy_tree(digits: Digits) {
        numeron(&format!("evaluate greedy --digits {digits} --threads 1"));
    }

    #[divan::bench(args = ALL_LENGTHS, ignore = env::var_os("MMSTRAT").is_none())]
    fn greedy_tree_of_mmstrat(digits: Digits) {
        mmstrat(digits, "minavg");
    }

    #[divan::bench]
    fn optimum() {
        // A SHUFFLE before the first call changes no candidate, but bypasses the opening book.
        numeron("solve shuffle --top 1");
    }

    #[divan::bench(ignore = env::var_os("MMSTRAT").is_none())]
    fn optimum_of_mmstrat() {
        mmstrat(Digits::Three, "optimal");
    }

    fn numeron(arguments: &str) {
        run(&env::var_os("NUMERON").unwrap_or(env!("CARGO_BIN_EXE_numeron").into()), arguments);
    }

    fn mmstrat(digits: Digits, strategy: &str) {
        let program = env::var_os("MMSTRAT").expect("MMSTRAT names the program");
        run(&program, &format!("-r p{digits}c10n -s {strategy} -S -q"));
    }

    fn run(program: &OsStr, arguments: &str) {
        let output = Command::new(program).args(arguments.split(' ')).output();
        let output = output.unwrap_or_else(|error| panic!("cannot start {program:?}: {error}"));
        assert!(output.status.success(), "{program:?} {arguments} failed: {output:?}");
    }
}

#[divan::bench(args = ["none", "highlow", "slash", "target", "all"], sample_count = 5)]
fn three_digit_optimum(items: &str) -> f64 {
    // A SHUFFLE before the first call changes no candidate, but bypasses the opening book.
    let position = Position {
        knowledge: &Knowledge::new(Digits::Three),
        clues: &[Clue::Shuffle],
        hand: items.parse().expect("these are hands"),
        item_allowed: true,
    };
    advise(position, 1, &[], Budget::UNLIMITED).best[0].expected_calls
}

/// Times a hint. Each sample is a different position, so the slowest sample bounds the 99th
/// percentile.
#[divan::bench(args = ALL_LENGTHS, sample_count = 200, sample_size = 1)]
fn hint(bencher: Bencher, digits: Digits) {
    let rng = Mutex::new(SmallRng::seed_from_u64(1));
    bencher
        .with_inputs(|| early_position(digits, &mut rng.lock().expect("no sample panics")))
        .bench_refs(|(knowledge, clues, hand)| {
            let position = Position { knowledge, clues, hand: *hand, item_allowed: true };
            advise(position, 1, &[], Budget::HINT)
        });
}

/// Returns a position after up to four random clues, most of them calls and some of them a SHUFFLE
/// or a CHANGE, with a random hand.
fn early_position(digits: Digits, rng: &mut SmallRng) -> (Knowledge, Vec<Clue>, Hand) {
    let (mut known, mut clues) = (Knowledge::new(digits), Vec::new());
    for _ in 0..rng.random_range(0..=4) {
        let secret = *known.candidates().choose(rng).expect("some secret fits");
        let place = digits.places().choose(rng).expect("a number has places");
        let clue = match rng.random_range(0..8) {
            0 => Clue::Shuffle,
            1 => Clue::Change(place, secret.at(place).class()),
            _ => Clue::call(secret, *Code::all(digits).choose(rng).expect("there are numbers")),
        };
        known = known.learn(clue);
        clues.push(clue);
    }
    (known, clues, Hand::FULL.iter().filter(|_| rng.random()).collect())
}
