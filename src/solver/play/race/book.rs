//! The race's opening book: the best second call for each pair of first answers. These are the
//! longest searches of the race, so their results are compiled in.

use std::{collections::BTreeSet, fmt, sync::LazyLock};

use strum::VariantArray;

use super::{
    answers::{MISSES, NUMBERS},
    endgame::Endgame,
    search::Race,
};
use crate::{
    rules::{Answer, Clue, Code, Digits},
    solver::search::Relabelling,
};

/// The book in `book.txt`, which `numeron race` wrote.
static SHIPPED: LazyLock<Book> =
    LazyLock::new(|| Book::read(include_str!("book.txt")).expect("the book is well formed"));

/// The best second calls. `Display` writes the format of `book.txt`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book(pub(super) Vec<BookEntry>);

/// One entry of the book: a position in which both players have called 012 and missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct BookEntry {
    pub endgame: Endgame,
    /// The answer that the player to move got.
    pub mover: Answer,
    /// The answer that the other player got.
    pub rival: Answer,
    pub call: Code,
    /// The mover's points with best play, summed over every pair of secrets that is still possible.
    pub points: i32,
}

impl Book {
    pub const LINES: usize = Endgame::VARIANTS.len() * MISSES * MISSES;

    /// Searches every entry from scratch, and calls `solved` after each one.
    pub fn solve(mut solved: impl FnMut()) -> Self {
        let misses = Self::misses();
        let (mut race, mut lines) = (Race::default(), Vec::new());
        for &endgame in Endgame::VARIANTS {
            for (&mover, &rival) in misses.iter().flat_map(|a| misses.iter().map(move |b| (a, b))) {
                let (call, points) = race.solve(&left_by(mover), &left_by(rival), endgame);
                lines.push(BookEntry { endgame, mover, rival, call, points });
                solved();
            }
        }
        Self(lines)
    }

    /// Returns the answers that a call can get when it does not hit, in ascending order.
    pub fn misses() -> [Answer; MISSES] {
        let misses: BTreeSet<_> = all()[1..].iter().map(|code| code.answer(all()[0])).collect();
        Vec::from_iter(misses).try_into().expect("three digits have eight misses")
    }

    /// Returns the mover's best call and expected score, after both players have called 012 and got
    /// these answers.
    pub fn second_call(&self, endgame: Endgame, mover: Answer, rival: Answer) -> (Code, f64) {
        let line = self.0.iter().find(|l| (l.endgame, l.mover, l.rival) == (endgame, mover, rival));
        let BookEntry { call, points, .. } = *line.expect("the book has every pair of misses");
        (call, f64::from(points) / (2 * left_by(mover).len() * left_by(rival).len()) as f64)
    }

    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// Returns the first player's expected score from the start of the game.
    pub fn first_seat_score(&self, reply: bool) -> f64 {
        f64::from(self.first_seat_points(reply)) / (2 * NUMBERS * NUMBERS) as f64
    }

    /// Sums the first player's points over every pair of secrets. All first calls are equivalent,
    /// so the book's entries and the hits of a first call cover every game.
    pub(super) fn first_seat_points(&self, reply: bool) -> i32 {
        let lines = self.0.iter().filter(|line| line.endgame == Endgame::of(reply, true));
        let opening_hit = 2 * NUMBERS as i32 - i32::from(reply);
        opening_hit + lines.map(|line| line.points).sum::<i32>()
    }

    /// Returns the best call if the position is in the book, which is when each player's candidates
    /// are what a single call leaves. The book's digits are relabelled to match the mover's first
    /// call.
    pub(super) fn call(&self, mover: &[Code], rival: &[Code], endgame: Endgame) -> Option<Code> {
        let ((first, mover), (_, rival)) = (sole_clue(mover)?, sole_clue(rival)?);
        Some(Relabelling::opening_with(first).code(self.second_call(endgame, mover, rival).0))
    }

    /// Returns the mover's expected score if the book decides it, which is when the rival's
    /// candidates are what a single call leaves, and the mover's are too or are still all numbers.
    pub(super) fn score(&self, mover: &[Code], rival: &[Code], endgame: Endgame) -> Option<f64> {
        let (_, rival_answer) = sole_clue(rival)?;
        if mover.len() < NUMBERS {
            return Some(self.second_call(endgame, sole_clue(mover)?.1, rival_answer).1);
        }
        // Each miss of the mover's first call leads to an entry in which the rival is to move.
        let follows =
            |line: &&BookEntry| (line.endgame, line.mover) == (endgame.for_rival(), rival_answer);
        let after_misses: i32 = self.0.iter().filter(follows).map(|line| line.points).sum();
        let conceded = after_misses + i32::from(endgame == Endgame::Answered);
        Some(1.0 - f64::from(conceded) / (2 * NUMBERS * rival.len()) as f64)
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let answer = |text| match format!("012={text}").parse() {
            Ok(Clue::Call(_, answer)) => Some(answer),
            _ => None,
        };
        let lines = text.lines().filter(|line| !line.starts_with('#')).map(|line| {
            let mut fields = line.split_whitespace();
            Some(BookEntry {
                endgame: fields.next()?.parse().ok()?,
                mover: answer(fields.next()?)?,
                rival: answer(fields.next()?)?,
                call: fields.next()?.parse().ok()?,
                points: fields.next()?.parse().ok()?,
            })
        });
        lines.collect::<Option<_>>().map(Self)
    }
}

impl fmt::Display for Book {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# The 3-digit race without items. Points: 2 a win and 1 a draw, summed over")?;
        writeln!(f, "# every pair of secrets. The first player's points and score:")?;
        for (reply, rule) in [(false, "without"), (true, "with")] {
            let (points, all) = (self.first_seat_points(reply), 2 * NUMBERS * NUMBERS);
            let score = 100.0 * self.first_seat_score(reply);
            writeln!(f, "#   {points} of {all} ({score:.2}%) {rule} the reply")?;
        }
        writeln!(f, "# After both have called 012: whether the mover's hit is sudden (no reply),")?;
        writeln!(f, "# answered (first seat) or answering (second seat); the answer that the")?;
        write!(f, "# mover got; the one that the rival got; the best call; the mover's points.")?;
        self.0.iter().try_for_each(|BookEntry { endgame, mover, rival, call, points }| {
            write!(f, "\n{endgame:<9} {mover} {rival} {call} {points:>6}")
        })
    }
}

fn all() -> &'static [Code] {
    Code::all(Digits::Three)
}

/// Returns the secrets that give this answer to the call 012.
pub(super) fn left_by(answer: Answer) -> Vec<Code> {
    all().iter().copied().filter(|code| code.answer(all()[0]) == answer).collect()
}

/// Finds a call and an answer that leave exactly `secrets`, if there are any.
fn sole_clue(secrets: &[Code]) -> Option<(Code, Answer)> {
    let calls = all().iter().filter(|&call| !secrets.contains(call));
    let mut clues = calls.map(|&call| (call, secrets[0].answer(call)));
    clues.find(|&(call, answer)| {
        secrets.iter().all(|secret| secret.answer(call) == answer)
            && left_by(answer).len() == secrets.len()
    })
}
