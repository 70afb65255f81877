//! The best second call for each pair of first answers. These are the race's longest searches, so
//! their results are shipped.

use std::{collections::BTreeSet, fmt, sync::LazyLock};

use strum::VariantArray;

use super::{Endgame, Race, answers::NUMBERS};
use crate::{
    rules::{Answer, Clue, Code, Digits},
    solver::search::Relabelling,
};

/// Written by `numeron race`.
static SHIPPED: LazyLock<Book> =
    LazyLock::new(|| Book::read(include_str!("book.txt")).expect("the book is well formed"));

/// It prints as the text that is shipped.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book(pub(super) Vec<Line>);

/// A position in which each player has called 012 and missed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Line {
    pub finish: Endgame,
    pub mover: Answer,
    pub rival: Answer,
    pub call: Code,
    pub points: i32,
}

impl Book {
    pub const LINES: usize = Endgame::VARIANTS.len() * super::MISSES * super::MISSES;

    /// Searches every line afresh, and calls `solved` after each.
    pub fn solve(mut solved: impl FnMut()) -> Self {
        let misses = Self::misses();
        let (mut race, mut lines) = (Race::default(), Vec::new());
        for &finish in Endgame::VARIANTS {
            for (&mover, &rival) in misses.iter().flat_map(|a| misses.iter().map(move |b| (a, b))) {
                let (call, points) = race.solve(&left_by(mover), &left_by(rival), finish);
                lines.push(Line { finish, mover, rival, call, points });
                solved();
            }
        }
        Self(lines)
    }

    /// The answers to a call that does not hit, in ascending order.
    pub fn misses() -> [Answer; super::MISSES] {
        let misses: BTreeSet<_> = all()[1..].iter().map(|code| code.answer(all()[0])).collect();
        Vec::from_iter(misses).try_into().expect("three digits have eight misses")
    }

    /// The mover's best call and score, when each has called 012 and got these misses.
    pub fn second_call(&self, finish: Endgame, mover: Answer, rival: Answer) -> (Code, f64) {
        let line = self.0.iter().find(|l| (l.finish, l.mover, l.rival) == (finish, mover, rival));
        let Line { call, points, .. } = *line.expect("the book has every pair of misses");
        (call, f64::from(points) / (2 * left_by(mover).len() * left_by(rival).len()) as f64)
    }

    pub fn shipped() -> &'static Self {
        &SHIPPED
    }

    /// The first player's expected score in the whole race.
    pub fn first_seat_score(&self, reply: bool) -> f64 {
        f64::from(self.first_seat_points(reply)) / (2 * NUMBERS * NUMBERS) as f64
    }

    /// All first calls are alike, so the lines and the hits of a first call cover every game.
    pub(super) fn first_seat_points(&self, reply: bool) -> i32 {
        let lines = self.0.iter().filter(|line| line.finish == Endgame::of(reply, true));
        let opening_hit = 2 * NUMBERS as i32 - i32::from(reply);
        opening_hit + lines.map(|line| line.points).sum::<i32>()
    }

    /// The best call, if one call accounts for each of the two sets.
    pub(super) fn call(&self, mover: &[Code], rival: &[Code], finish: Endgame) -> Option<Code> {
        let ((first, mover), (_, rival)) = (sole_clue(mover)?, sole_clue(rival)?);
        Some(Relabelling::opening_with(first).code(self.second_call(finish, mover, rival).0))
    }

    pub(super) fn read(text: &str) -> Option<Self> {
        let answer = |text| match format!("012={text}").parse() {
            Ok(Clue::Call(_, answer)) => Some(answer),
            _ => None,
        };
        let lines = text.lines().filter(|line| !line.starts_with('#')).map(|line| {
            let mut fields = line.split_whitespace();
            Some(Line {
                finish: fields.next()?.parse().ok()?,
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
        self.0.iter().try_for_each(|Line { finish, mover, rival, call, points }| {
            write!(f, "\n{finish:<9} {mover} {rival} {call} {points:>6}")
        })
    }
}

fn all() -> &'static [Code] {
    Code::all(Digits::Three)
}

/// The secrets that give this answer to 012.
pub(super) fn left_by(answer: Answer) -> Vec<Code> {
    all().iter().copied().filter(|code| code.answer(all()[0]) == answer).collect()
}

/// A call and its answer that leave exactly `secrets`.
fn sole_clue(secrets: &[Code]) -> Option<(Code, Answer)> {
    let calls = all().iter().filter(|&call| !secrets.contains(call));
    let mut clues = calls.map(|&call| (call, secrets[0].answer(call)));
    clues.find(|&(call, answer)| {
        secrets.iter().all(|secret| secret.answer(call) == answer)
            && left_by(answer).len() == secrets.len()
    })
}
