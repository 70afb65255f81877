//! Reviews a duel. A move's cost is the chance to win that it lost against the master's move,
//! converted to calls.

use rand::seq::IndexedRandom;

use super::{
    draft::DraftReview,
    grade::{Better, Costs, Judgement, NEGLIGIBLE_COST, ODDS_OF_A_CALL},
    reason::Facts,
    report::{Review, Reviewed, Summary},
    secret_strength::SecretStrength,
};
use crate::{
    rules::{Board, BySeat, Choice, Duel, Item, Seat, Step, View},
    solver::{
        play::{
            Master, OpponentModel,
            coach::{HINT_RNG, network_move},
            master::{Situation, to_move},
            race,
        },
        search::Partition,
    },
};

/// A smaller loss in the chance to win is within the value network's error, and is not counted.
const MIN_LOSS: f64 = 0.01;
/// How many candidates are sampled to estimate the cost of an ordinary call that fits the clues.
const SAMPLES: usize = 8;
/// The review's work limit, as the sum of the mover's candidates over all moves so far. Past it, a
/// move is compared only with one call that fits. Only a game that is dragged out on purpose
/// reaches the limit.
const WORK_LIMIT: usize = 250_000;

/// Reviews a duel, which may be unfinished. Moves are always graded as if every secret were equally
/// likely. `model` affects only the chances to win and the luck.
pub fn review_duel(duel: &Duel, model: OpponentModel) -> Review {
    let master = Master::shipped();
    let (mut replay, played) = duel.rewound();
    let [mut situation, mut public] =
        [OpponentModel::Casual, model].map(|model| master.situation(replay.board(), model));
    let score = |situation: &Situation| master.look(situation, Seat::Host, None).score();
    let mut exact = race::RaceChances::default();
    let mut chance = |board: &Board, public: &Situation| {
        let estimate = || master.look(public, Seat::Host, None).chance();
        exact.of(board, Seat::Host).unwrap_or_else(estimate)
    };
    let opening = chance(replay.board(), &public);
    let set_up = BySeat::from_fn(|seat| {
        let secret_strength = SecretStrength::of(duel.board(), seat, replay.secrets()[seat]);
        (secret_strength, DraftReview::of(duel.board(), seat))
    });

    let (mut moves, mut work) = (Vec::new(), 0);
    for (&mv, &entry) in played.iter().zip(duel.board().entries()) {
        let view = replay.view(entry.by);
        work += situation.left(entry.by);
        let judgement = judge_move(&situation, &view, mv.into(), work <= WORK_LIMIT);
        let expected = f64::from(master.look(&public, entry.by, None).rate(mv.into()));
        replay.play(entry.by, mv).expect("the moves were legal the first time");
        let guesser = entry.clue().map_or(entry.by, |(about, _)| about.other());
        let before = situation.left(guesser);
        situation = situation.after(replay.board());
        public = if model == OpponentModel::Casual {
            situation.clone()
        } else {
            public.after(replay.board())
        };
        let (left, score) = (BySeat::from_fn(|seat| situation.left(seat)), score(&public));
        let own_score = f64::from(if entry.by == Seat::Host { score } else { 1.0 - score });
        let is_answered = mv.item().is_none_or(Item::asks);
        moves.push(Reviewed {
            entry,
            left,
            before,
            after: left[guesser],
            chance: Some(chance(replay.board(), &public)),
            bluffed: mv.is_bluff(view.own),
            judgement,
            luck: if is_answered { own_score - expected } else { 0.0 },
        });
    }

    let players = BySeat::from_fn(|seat| Summary::of(seat, &moves, set_up[seat].0, set_up[seat].1));
    Review { opening: Some(opening), moves, players }
}

/// Grades the move `played` against the best one. If `thorough` is false, the search for the best
/// move and for a reason is skipped.
fn judge_move(situation: &Situation, view: &View, played: Choice, thorough: bool) -> Judgement {
    let look = Master::shipped().look(situation, view.seat, Some(view.own));
    let (known, rng) =
        (&situation.candidate_sets[view.seat].belief.known, &mut HINT_RNG.for_game());
    let (plain, fits): (Vec<_>, _) = match (situation.turn().step, played) {
        (Step::Pick, _) => (known.digits().places().map(Choice::Pick).collect(), true),
        (_, played) => {
            let calls = known.candidates().sample(rng, if thorough { SAMPLES } else { 1 });
            let fits = matches!(played, Choice::Call(call) if known.chance(call) > 0.0);
            (calls.copied().map(Choice::Call).collect(), fits)
        }
    };
    let own = view.own.expose();
    let best = if thorough { network_move(situation, view) } else { to_move(plain[0], own, rng) };
    let top = f64::from(look.rate(best.into()));
    let loss = |choice| top - f64::from(look.rate(choice));
    let cost = |loss| {
        if loss < MIN_LOSS { 0.0 } else { (logit(top) - logit(top - loss)) / ODDS_OF_A_CALL }
    };
    let ordinary = plain.iter().map(|&choice| cost(loss(choice))).sum::<f64>() / plain.len() as f64;

    let loss = loss(played);
    // The exact race solver overrules the value network. A call that splits the candidates into
    // parts of the same sizes as the solver's call counts as equally good.
    let shape = |call| {
        let mut sizes =
            Vec::from_iter(Partition::new(known, call).parts().iter().map(|part| part.size));
        sizes.sort_unstable();
        (sizes, known.chance(call) > 0.0)
    };
    let raced = || race::exact_call(view, &mut HINT_RNG.for_move(&view.board)).map(shape);
    // A call that tells nothing skips the race search, since a game can hold any number of them.
    let matches_race_call = |shape: (Vec<_>, _)| shape.0.len() > 1 && raced() == Some(shape);
    let hinted = cost(loss) >= NEGLIGIBLE_COST
        && matches!(played, Choice::Call(call) if matches_race_call(shape(call)));
    Costs { played: if hinted { 0.0 } else { cost(loss) }, ordinary, fits }.judgement(|| {
        let clues = &Vec::from_iter(view.board.clues_about(view.seat.other()));
        let rival = Some((&situation.candidate_sets[view.seat.other()].belief.known, own));
        let reason = thorough.then(|| Facts { known, clues, rival }.against(played, best.into()));
        Better { mv: best, loss, reason: reason.flatten() }
    })
}

/// Returns the log-odds of `chance`. The chance is clamped, so that the moves of a lost game do not
/// have an infinite cost.
fn logit(chance: f64) -> f64 {
    let chance = chance.clamp(0.01, 0.99);
    (chance / (1.0 - chance)).ln()
}
