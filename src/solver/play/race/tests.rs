//! Checks the race solver and its book against plain minimax and against known results.

use std::collections::BTreeMap;

use rand::{RngExt, SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rustc_hash::FxHashMap;

use super::{Book, Endgame, RaceChances, best_call::best_call, book::left_by, search::Race};
use crate::{
    rules::{Answer, Board, BySeat, Clue, Code, Digits, Items, Rules, Seat, Status},
    solver::knowledge::Knowledge,
};

/// A reference solver: plain minimax over every call, with no bounds and no use of symmetry.
#[derive(Default)]
struct Reference {
    points: FxHashMap<(Vec<Code>, Vec<Code>, Endgame), i32>,
    calls: FxHashMap<Vec<Code>, Vec<Code>>,
}

impl Reference {
    fn points(&mut self, mover: &[Code], rival: &[Code], endgame: Endgame) -> i32 {
        let key = (mover.to_vec(), rival.to_vec(), endgame);
        if let Some(&points) = self.points.get(&key) {
            return points;
        }
        let calls =
            self.calls.entry(mover.to_vec()).or_insert_with(|| distinct_calls(mover)).clone();
        let after =
            |&call| points_after(call, mover, rival, endgame, |m, r, f| self.points(m, r, f));
        let points = calls.iter().map(after).max().unwrap();
        *self.points.entry(key).or_insert(points)
    }
}

/// Every call that can hit or tell some candidates apart. Of calls that get the same answer from each
/// candidate, and so have the same outcomes, only one is listed.
fn distinct_calls(candidates: &[Code]) -> Vec<Code> {
    let mut by_answers = BTreeMap::new();
    for &call in Code::all(Digits::Three) {
        let answers = Vec::from_iter(candidates.iter().map(|secret| secret.answer(call)));
        if candidates.contains(&call) || answers.iter().any(|&answer| answer != answers[0]) {
            by_answers.insert(answers, call);
        }
    }
    by_answers.into_values().collect()
}

/// Returns the mover's points for `call`. `points` gives the rival's in each position that follows.
fn points_after(
    call: Code,
    mover: &[Code],
    rival: &[Code],
    endgame: Endgame,
    mut points: impl FnMut(&[Code], &[Code], Endgame) -> i32,
) -> i32 {
    let mut parts = BTreeMap::<Answer, Vec<Code>>::new();
    for &secret in mover {
        parts.entry(secret.answer(call)).or_default().push(secret);
    }
    let earned = parts.values().map(|part| {
        let stake = 2 * (part.len() * rival.len()) as i32;
        match part[..] == [call] {
            true => stake - i32::from(endgame == Endgame::Answered),
            false => stake - points(rival, part, endgame.for_rival()),
        }
    });
    earned.sum()
}

/// Makes random calls against a random secret until at most `most` candidates are left, and returns
/// those.
fn narrowed(most: usize, rng: &mut StdRng) -> Vec<Code> {
    let all = Code::all(Digits::Three);
    let (secret, mut left) = (*all.choose(rng).unwrap(), all.to_vec());
    while left.len() > most {
        let clue = Clue::call(secret, *all.choose(rng).unwrap());
        left.retain(|&code| clue.fits(code));
    }
    left
}

#[test]
fn small_races_agree_with_plain_minimax() {
    let rng = &mut StdRng::seed_from_u64(1);
    for _ in 0..40 {
        let (mover, rival) = (narrowed(10, rng), narrowed(7, rng));
        let endgame = Endgame::of(rng.random(), rng.random());
        let (call, points) = Race::default().solve(&mover, &rival, endgame);
        let mut reference = Reference::default();
        assert_eq!(points, reference.points(&mover, &rival, endgame), "{mover:?} {rival:?}");
        let earned =
            points_after(call, &mover, &rival, endgame, |m, r, f| reference.points(m, r, f));
        assert_eq!(earned, points, "{call} on {mover:?} against {rival:?}");
    }
}

#[test]
fn the_first_player_wins_348002_of_518400() {
    let all = Code::all(Digits::Three);
    assert_eq!(Race::default().solve(all, all, Endgame::Sudden).1, 2 * 348_002);
    assert_eq!(Book::shipped().first_seat_points(false), 2 * 348_002);
}

#[test]
fn the_book_holds_what_the_search_finds() {
    let (book, mut race) = (Book::shipped(), Race::default());
    assert_eq!(book.0.len(), Book::LINES);
    assert_eq!(Book::read(&book.to_string()).as_ref(), Some(book));
    for line in &book.0 {
        let (mover, rival) = (left_by(line.mover), left_by(line.rival));
        if mover.len() * rival.len() < 8000 {
            assert_eq!(race.solve(&mover, &rival, line.endgame), (line.call, line.points));
        }
    }
}

#[test]
fn the_book_is_relabelled_to_fit_any_first_call() {
    let after = |step: &str| -> Vec<_> {
        let clue: Clue = step.parse().unwrap();
        Code::all(Digits::Three).iter().copied().filter(|&code| clue.fits(code)).collect()
    };
    let (mover, rival, mut race) = (after("739=1-1"), after("580=0-2"), Race::default());
    let call = Book::shipped().call(&mover, &rival, Endgame::Sudden).unwrap();
    let earned =
        points_after(call, &mover, &rival, Endgame::Sudden, |m, r, f| race.solve(m, r, f).1);
    assert_eq!(earned, race.solve(&mover, &rival, Endgame::Sudden).1);
    assert_eq!(Book::shipped().call(&mover[1..], &rival, Endgame::Sudden), None);
}

#[test]
fn the_work_limit_still_finds_the_best_call_for_the_largest_set_outside_the_book() {
    let (mover, mut race) = (left_by(Answer { eat: 0, bite: 1 }), Race::default());
    let second: Clue = "134=0-1".parse().unwrap();
    let rival: Vec<_> = mover.iter().copied().filter(|&code| second.fits(code)).collect();
    for (rival, endgame) in [(&rival[..10], Endgame::Sudden), (&rival[..], Endgame::Answering)] {
        let call = best_call(&mover, rival, endgame);
        let earned = points_after(call, &mover, rival, endgame, |m, r, f| race.solve(m, r, f).1);
        assert_eq!(earned, race.solve(&mover, rival, endgame).1, "{call}");
    }
}

#[test]
fn a_player_who_is_about_to_lose_gambles_on_a_candidate() {
    let mover = ["013", "014", "015", "016"].map(|code| code.parse().unwrap());
    let rival = left_by(Answer { eat: 2, bite: 0 });
    assert!(mover.contains(&best_call(&mover, &rival[..1], Endgame::Sudden)));
    assert!(!mover.contains(&best_call(&mover, &rival, Endgame::Sudden)));
}

/// Returns the board after the players have got these answers in turn, starting with the host.
fn board_after(reply: bool, steps: &str) -> Board {
    let rules = Rules { items: Items::None, reply, ..Rules::default() };
    let mut board = Board::new(rules, BySeat::default(), Seat::Host);
    for step in steps.split_whitespace() {
        board.apply_report(step.parse().unwrap()).unwrap();
    }
    board
}

#[test]
fn the_chance_before_each_early_call_is_the_mean_of_the_chances_after_it() {
    let chance = |reply, steps: &str| {
        let board = board_after(reply, steps);
        match board.status() {
            Status::Won(winner) => f64::from(winner == Seat::Host),
            _ => RaceChances::default().of(&board, Seat::Host).unwrap(),
        }
    };
    for (reply, before) in [(false, ""), (true, ""), (false, "739=0-1"), (true, "739=1-1")] {
        let misses = Book::misses().map(|answer| (answer, left_by(answer).len()));
        let answers = misses.into_iter().chain([(Answer { eat: 3, bite: 0 }, 1)]);
        let after = answers.map(|(Answer { eat, bite }, secrets)| {
            secrets as f64 * chance(reply, &format!("{before} 580={eat}-{bite}"))
        });
        let mean = after.sum::<f64>() / 720.0;
        assert!((mean - chance(reply, before)).abs() < 1e-9, "{reply} {before}");
    }
    assert_eq!(chance(false, ""), 348_002.0 / 518_400.0);
}

#[test]
fn later_chances_agree_with_plain_minimax() {
    for reply in [false, true] {
        let (mut chances, mut reference) = (RaceChances::default(), Reference::default());
        for steps in ["012=0-3 345=1-2 120=0-3", "012=1-2 345=1-2 678=0-0 678=0-0"] {
            let board = board_after(reply, steps);
            let seat = board.turn().unwrap().seat;
            let known = |about| Knowledge::after(Digits::Three, board.clues_about(about));
            let (mover, rival) = (known(seat.other()), known(seat));
            let (mover, rival) = (mover.candidates(), rival.candidates());
            let points = reference.points(mover, rival, Endgame::of(reply, seat == Seat::Host));
            let score = f64::from(points) / (2 * mover.len() * rival.len()) as f64;
            assert_eq!(chances.of(&board, seat), Some(score), "{reply} {steps}");
            assert_eq!(chances.of(&board, seat.other()), Some(1.0 - score));
        }
    }
}

#[test]
fn a_search_that_reaches_its_limit_gives_no_points() {
    let (mover, rival) = (left_by(Answer { eat: 0, bite: 1 }), left_by(Answer { eat: 1, bite: 0 }));
    assert_eq!(Race::default().limited_points(&mover, &rival, Endgame::Sudden, 10), None);
}
