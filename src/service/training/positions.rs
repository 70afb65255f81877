//! Turns the moves that a review has faulted into problems.

use crate::{
    rules::{Board, Clue, Hand, Play, Seat, Step},
    solver::{
        play::{Grade, Review},
        problems::Problem,
    },
};

/// The most mistakes that are kept from one game.
const MISTAKES_PER_GAME: usize = 2;
/// The most faulted moves of one game for which a problem is looked for.
const TRIED_MOVES: usize = 12;

/// The problems that the player in `seat` failed in this game, with the costliest first. A faulted move
/// gives a problem only if its position has an exact answer.
pub fn failed_problems(play: &Play, review: &Review, seat: Seat) -> Vec<Problem> {
    let mut faults = Vec::from_iter(review.moves.iter().enumerate().filter_map(|(index, mv)| {
        let is_fault = mv.entry.by == seat && mv.judgement.grade > Grade::Good;
        mv.judgement.better.filter(|_| is_fault).map(|better| (index, better.loss))
    }));
    faults.sort_by(|a, b| b.1.total_cmp(&a.1));
    let problem = |(index, _): (usize, f64)| {
        let made = review.moves[index].entry.report.choice();
        match play {
            Play::Puzzle(puzzle) => {
                let clues = puzzle.clues();
                let Clue::Call(call, _) = *clues.get(index)? else { return None };
                Problem::from_mistake(call.digits(), &clues[..index], Hand::default(), made)
            }
            Play::Duel(duel) => {
                let board = board_before(duel.board(), index)?;
                let clues = Vec::from_iter(board.clues_about(seat.other()));
                let may_use_item =
                    board.turn()?.step == Step::ItemOrCall && !board.holds_items_back();
                let usable = if may_use_item { board.hand(seat) } else { Hand::default() };
                Problem::from_mistake(board.rules().digits, &clues, usable, made)
            }
        }
    };
    faults.into_iter().take(TRIED_MOVES).filter_map(problem).take(MISTAKES_PER_GAME).collect()
}

fn board_before(finished: &Board, index: usize) -> Option<Board> {
    let mut board = Board::new(finished.rules(), finished.brought(), finished.first());
    for entry in finished.entries().get(..index)? {
        board.apply_report(entry.report).ok()?;
    }
    Some(board)
}
