//! The opponent that plays for the win.
//!
//! It tries each choice against every answer ([`lookahead`]) and scores what follows with a small
//! network ([`judge`]) that was taught by self-play ([`training`]). Where the duel has become the
//! plain 3-digit race, it solves that exactly instead.

mod draft;
mod judge;
mod lookahead;
mod network;
mod outlook;
mod situation;
mod training;

use rand::{Rng, seq::IndexedRandom};

pub use self::{draft::draft, situation::Situation, training::train};
use self::{
    judge::TRAINED,
    lookahead::{Lookahead, Scored},
};
use super::{defence, disguise::Disguise, race};
use crate::rules::{Choice, Code, Digits, Move, Seat, Secret, Step, View};

/// How many calls of each kind are tried.
const WIDTH: usize = 6;
/// Choices this close to the best are as good as far as the judge can tell, and one is drawn.
const TIE: f32 = 0.0005;
/// Items break the symmetry that keeps the exact race quick. After them it is solved for at most
/// this many pairs of secrets: wide races would take minutes and hundreds of megabytes.
const PAIRS_AFTER_ITEMS: usize = 1000;

/// The move with the best chance to win for `view.seat`, whose situation this is.
pub fn best_move(situation: &Situation, view: &View, rng: &mut impl Rng) -> Move {
    if let Some(call) = exact_call(situation, view, rng) {
        return Move::Call(call);
    }
    let ranked = lookahead(view.own, rng).rank(situation);
    let choice = match ranked[0] {
        Scored { choice, score: 1.0.. } => choice,
        Scored { score, .. } => {
            let tied = ranked.partition_point(|rated| rated.score >= score - TIE);
            ranked[..tied].choose(rng).expect("the best is tied with itself").choice
        }
    };
    carry_out(choice, situation, view.own.expose(), rng)
}

/// The score that `view.seat`, who must be the one to act, can expect.
pub fn expected_score(view: &View, rng: &mut impl Rng) -> f64 {
    lookahead(view.own, rng).rank(&Situation::of(view))[0].score.into()
}

/// A move beside the judge's own.
pub struct Verdict {
    pub best: Move,
    /// The mover's expected score after `best`.
    pub score: f64,
    /// How much less the move that was played promises.
    pub lost: f64,
}

pub fn verdict(situation: &Situation, own: Secret, played: Move, rng: &mut impl Rng) -> Verdict {
    let mut lookahead = lookahead(own, rng);
    let Scored { choice, score } = lookahead.rank(situation)[0];
    let lost = (score - lookahead.rate(situation, played.into())).max(0.0);
    let best = carry_out(choice, situation, own.expose(), rng);
    Verdict { best, score: score.into(), lost: lost.into() }
}

fn lookahead<R>(own: Secret, rng: &mut R) -> Lookahead<'_, R> {
    Lookahead { network: &TRAINED, width: WIDTH, own: Some(own.expose()), rng }
}

fn exact_call(situation: &Situation, view: &View, rng: &mut impl Rng) -> Option<Code> {
    let Situation { mover, rival, step, finish, last, .. } = situation;
    let plain = [mover, rival].iter().all(|side| side.hand.is_empty() && side.known.is_uniform());
    // All first calls are alike, and so are all last ones.
    let open = !mover.known.is_blank() && !last;
    let calling = matches!(step, Step::ItemOrCall | Step::Call);
    let pairs = mover.known.candidates().len() * rival.known.candidates().len();
    let itemless = Seat::BOTH.iter().all(|&seat| view.board.dealt()[seat].is_empty());
    let quick = itemless || pairs <= PAIRS_AFTER_ITEMS;
    (plain && open && calling && quick && mover.known.digits() == Digits::Three).then(|| {
        let (disguise, mine) = Disguise::over(&mover.known, rng);
        disguise.take_off(race::best_call(mine.candidates(), rival.known.candidates(), *finish))
    })
}

fn carry_out(choice: Choice, situation: &Situation, own: Code, rng: &mut impl Rng) -> Move {
    match choice {
        Choice::Call(call) => Move::Call(call),
        Choice::Double => Move::Double,
        Choice::Pick(place) => Move::Pick(place),
        Choice::HighLow => Move::HighLow,
        Choice::Target(digit) => Move::Target(digit),
        Choice::Slash => Move::Slash,
        Choice::Shuffle => defence::shuffle(own, rng),
        Choice::Change(place) => defence::change(own, place, &situation.rival.known, rng),
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::rules::{
        BySeat, Duel, Hand, Rules,
        tests::{call, secret},
    };

    #[test]
    fn a_wide_race_is_solved_exactly_only_if_no_item_has_shaped_it() {
        let is_exact = |host: &str, moves: &[Move]| {
            let hands = BySeat { host: host.parse().unwrap(), guest: Hand::EMPTY };
            let secrets = BySeat::from_fn(|_| secret("739"));
            let mut duel = Duel::new(Rules::default(), hands, secrets, Seat::Host);
            for &mv in moves {
                duel.play(duel.board().turn().unwrap().seat, mv).unwrap();
            }
            let view = duel.view(Seat::Host);
            exact_call(&Situation::of(&view), &view, &mut StdRng::seed_from_u64(1)).is_some()
        };
        assert!(is_exact("none", &[call("012"), call("012")]));
        assert!(!is_exact("slash", &[Move::Slash, call("012"), call("012")]));
        assert!(is_exact("slash", &[Move::Slash, call("790"), call("730")]));
    }
}
