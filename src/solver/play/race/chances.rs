//! The exact chance to win at any point of a 3-digit duel without items.

use super::{best_call::is_race, book::Book, endgame::Endgame, search::Race};
use crate::{
    rules::{Board, Digits, Seat},
    solver::knowledge::Knowledge,
};

/// How many sets of secrets the searches of one [`RaceChances`] may meet in all.
const WORK_LIMIT: usize = 40_000;
/// Once the searches have met this many sets, each further one may meet only [`LATE_WORK`] more. So
/// one position that is too large leaves work for the smaller ones that follow it.
const EARLY_WORK: usize = 30_000;
const LATE_WORK: usize = 2_000;

/// Works out exact chances for the positions of one duel. They share one search and one limit on
/// its work, so a long game costs little more than its hardest position.
#[derive(Default)]
pub struct RaceChances(Race);

impl RaceChances {
    /// Returns the expected score of `seat` if both players play best from here on, judged by the
    /// public board alone. Returns `None` if the duel is over, if it is not the 3-digit game
    /// without items, or if the work limit is reached. The limit on calls is ignored.
    pub fn of(&mut self, board: &Board, seat: Seat) -> Option<f64> {
        let turn = board.turn().filter(|_| is_race(board))?;
        let known = [turn.seat.other(), turn.seat]
            .map(|about| Knowledge::after(Digits::Three, board.clues_about(about)));
        let [mover, rival] = known.each_ref().map(Knowledge::candidates);
        let (book, reply) = (Book::shipped(), board.rules().reply);
        let endgame = Endgame::of(reply, turn.seat == board.first());
        let score = if board.entries().is_empty() {
            book.first_seat_score(reply)
        } else if turn.last {
            0.5 / mover.len() as f64
        } else if let Some(score) = book.score(mover, rival, endgame) {
            score
        } else {
            let limit = (self.0.work_done() + LATE_WORK).clamp(EARLY_WORK, WORK_LIMIT);
            let points = self.0.limited_points(mover, rival, endgame, limit)?;
            f64::from(points) / (2 * mover.len() * rival.len()) as f64
        };
        Some(if seat == turn.seat { score } else { 1.0 - score })
    }
}
