//! A game gone through move by move.
//!
//! A call or an information item is measured by the calls that it adds to the hunt ([`trail`]).
//! In a duel the master has a say too: it forgives a slower move that wins as often, and prices
//! what the hunt alone cannot see, such as a missed SHUFFLE.

#[cfg(test)]
mod tests;
mod trail;

use rand::{SeedableRng, rngs::StdRng};

use self::trail::Trail;
use super::{
    Book,
    master::{self, Situation, Verdict},
};
use crate::{
    rules::{BySeat, Clue, Digits, Duel, Entry, Hand, Move, Seat, Step, Told},
    solver::search::{Budget, Question},
};

/// The work that all the searches of one review share.
const WORK_MILLIS: u64 = 600;
/// With more candidates than this, the quickest hunt is also the way to win.
const RACING: usize = 1000;
/// The master does not blame a move for less score than this, which its judge may be off by.
const SLIP: f64 = 0.02;
/// It forgives a move that lowers the odds of winning by less than this share.
const AS_GOOD: f64 = 0.02;
/// Losing this many calls a move halves the skill.
const HALVING: f64 = 0.25;

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    /// One for each entry of the board, in order.
    pub moves: Vec<Reviewed>,
    pub players: BySeat<Summary>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Reviewed {
    pub entry: Entry,
    /// After this move, how many numbers each seat has to consider for the other's secret.
    pub left: BySeat<usize>,
    /// The candidates for the secret that the move is about.
    pub before: usize,
    pub after: usize,
    pub judgement: Option<Judgement>,
    /// Whether the move was a bluff, and whether the best move would have been one.
    pub bluffed: bool,
    pub best_bluffs: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Judgement {
    pub best: Move,
    /// Expected calls lost against `best`: exactly 0 when the move was as good, and then `best` is
    /// the move itself.
    pub cost: f64,
    /// Calls gained (+) or lost (-) by the answer, against its expectation.
    pub luck: f64,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Summary {
    /// From 0 to 100, or `None` when no move was judged.
    pub skill: Option<u8>,
    pub cost: f64,
    pub luck: f64,
}

/// The duel may be unfinished.
pub fn review_duel(duel: &Duel) -> Review {
    let (mut replay, moves) = duel.rewound();
    let mut trails = BySeat::from_fn(|_| Trail::new(duel.board().rules().digits));
    let (rng, mut steps) = (&mut StdRng::seed_from_u64(0), Vec::new());
    for (&mv, &entry) in moves.iter().zip(duel.board().entries()) {
        let (view, hunt) = (replay.view(entry.by), &trails[entry.by]);
        let item_allowed = view.board.turn().is_some_and(|turn| turn.step == Step::ItemOrCall);
        let asked = Question::of(mv).map(|q| hunt.ask(q, view.board.hand(entry.by), item_allowed));
        let telling = entry.clue().is_some_and(|(_, clue)| hunt.is_news(clue));
        let racing = telling && hunt.known().candidates().len() <= RACING;
        let verdict = (asked.is_none() || racing).then(|| {
            let [mover, rival] = [entry.by, entry.by.other()].map(|s| trails[s].known().clone());
            master::verdict(&Situation::knowing(&view, mover, rival), view.own, mv, rng)
        });
        steps.push((follow(&mut trails, entry), asked, verdict, view.own));
        replay.play(entry.by, mv).expect("the moves were legal the first time");
    }

    let budget = share(&trails);
    let mut judged = BySeat::from_fn(|seat| {
        let own = steps.iter().filter(|(reviewed, ..)| reviewed.entry.by == seat);
        trails[seat].judge(own.filter_map(|&(_, asked, ..)| asked), budget).into_iter()
    });
    let moves = steps.into_iter().zip(moves).map(|((reviewed, asked, verdict, own), &mv)| {
        let hunting = asked.and_then(|_| judged[reviewed.entry.by].next());
        let judgement = weighed(mv, hunting, verdict);
        let (bluffed, best_bluffs) = (mv.is_bluff(own), judgement.best.is_bluff(own));
        Reviewed { judgement: Some(judgement), bluffed, best_bluffs, ..reviewed }
    });
    summed_up(moves.collect())
}

/// The player is the host. The clues must be true of some secret.
pub fn review_puzzle(digits: Digits, clues: &[Clue]) -> Review {
    let mut trails = BySeat::from_fn(|_| Trail::new(digits));
    let (mut moves, mut asked) = (Vec::new(), Vec::new());
    for &clue in clues {
        if let Clue::Call(call, _) = clue {
            asked.push(trails.host.ask(Question::Call(call), Hand::EMPTY, false));
        }
        moves.push(follow(&mut trails, Entry { by: Seat::Host, told: Told::Clue(clue) }));
    }
    let judged = trails.host.judge(asked.into_iter(), share(&trails));
    let calls = moves.iter_mut().filter(|m| matches!(m.entry.told, Told::Clue(Clue::Call(..))));
    calls.zip(judged).for_each(|(call, judgement)| call.judgement = Some(judgement));
    summed_up(moves)
}

/// Adds the entry's clue to the trail of the player who hunts that secret.
fn follow(trails: &mut BySeat<Trail>, entry: Entry) -> Reviewed {
    let hunter = entry.clue().map_or(entry.by, |(about, _)| about.other());
    let before = trails[hunter].known().candidates().len();
    if let Some((_, clue)) = entry.clue() {
        trails[hunter].learn(clue);
    }
    let left = BySeat::from_fn(|seat| trails[seat].known().candidates().len());
    let (judgement, bluffed, best_bluffs) = Default::default();
    Reviewed { entry, left, before, after: left[hunter], judgement, bluffed, best_bluffs }
}

fn share(trails: &BySeat<Trail>) -> Budget {
    let searches = trails.host.positions() + trails.guest.positions();
    Budget::millis(WORK_MILLIS / searches as u64).min(Budget::REVIEW)
}

/// Joins what the hunt and what the master say of `played`.
fn weighed(played: Move, hunting: Option<Judgement>, verdict: Option<Verdict>) -> Judgement {
    let blameless = Judgement { best: played, cost: 0.0, luck: hunting.map_or(0.0, |j| j.luck) };
    let hunting = hunting.unwrap_or(blameless);
    let Some(Verdict { best, score, lost }) = verdict else { return hunting };
    // Calling first is a lead of half a call, which gives the rate between score and calls.
    let cost = lost / (2.0 * Book::shipped().first_seat_score(false) - 1.0);
    if lost <= AS_GOOD * score * (1.0 - score) {
        blameless
    } else if lost >= SLIP && cost > hunting.cost {
        Judgement { best, cost, ..hunting }
    } else {
        hunting
    }
}

fn summed_up(moves: Vec<Reviewed>) -> Review {
    let players = BySeat::from_fn(|seat| {
        let judged = moves.iter().filter(|m| m.entry.by == seat).filter_map(|m| m.judgement);
        let add = |(count, cost, luck), j: Judgement| (count + 1, cost + j.cost, luck + j.luck);
        let (count, cost, luck) = judged.fold((0, 0.0, 0.0), add);
        let skill = || (100.0 * 0.5_f64.powf(cost / f64::from(count) / HALVING)).round() as u8;
        Summary { skill: (count > 0).then(skill), cost, luck }
    });
    Review { moves, players }
}
