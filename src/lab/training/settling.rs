//! Balances the master's 3-digit mixes of secrets, with its network frozen.
//!
//! Training leaves the mixes right for the average of the networks that it passed through. The
//! final network has habits of its own, such as a favourite first call, which a rival could exploit
//! by choosing certain secrets.
//!
//! Two effects of very different size are at work, so each gets a step size of its own:
//!
//! - Among secrets that give the items the same answers, the weights decide which one the guesser
//!   tries first. A weight that is 5% too low is worth about a point of score to a rival, so these
//!   steps must be small.
//! - Secrets with different answers are soon told apart whatever the guesser expects. Their scores
//!   hardly respond to their weights, so those steps must be large.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::{
    GAMES_PER_ROUND,
    mirror_match::{MirrorMatch, final_score},
    mix_balancer::{Grouping, MixBalancer, Trial},
};
use crate::{
    rules::{BySeat, Class, Code, Duel, Items, Move, Rules, Seat},
    solver::play::{Master, OpponentModel, first_seat_score},
};

const GROUPINGS: [Grouping; 3] = [
    Grouping { alike: answer_alike, step_size: 25.0, prior_trials: 2000.0 },
    Grouping { alike: differ_only_in_the_middle, step_size: 3.5, prior_trials: 800.0 },
    Grouping { alike: |a, b| a == b, step_size: 3.5, prior_trials: 2400.0 },
];
/// The weakest secrets lose about ten points, so the master must seldom choose them. Whatever it
/// loses by them is gained by a rival who never does.
const MAX_LOG_GAP: f64 = 4.5;
/// The share of the secrets that are drawn uniformly. A secret that the mix avoids must still be
/// tried, to check that it is still weak.
const UNIFORM_SHARE: f64 = 0.1;
/// Each round has a seed of its own, far from those that the measurements use.
const FIRST_SEED: u64 = 1000;

/// A class scores this much less when its log-weight rises by 1 against the classes with the same
/// answers. It is the slope of a regression over 240,000 games, and is alike in all four settings.
const SCORE_PER_LOG_WEIGHT: f64 = 0.22;
/// With this many trials, [`refine`] takes half of a class's measured advantage to be real.
const HALF_TRUSTED_TRIALS: f64 = 1000.0;
const REFINING_SEED: u64 = 5;

/// Returns `master` with its mixes balanced for `rounds`, which take turns at the [`settings`].
/// `progress` is called after each round.
pub fn settle(mut master: Master, rounds: usize, mut progress: impl FnMut()) -> Master {
    master.hiding.split_fair_start_mixes();
    // Training leaves much noise between such secrets. `refine` restores the real differences.
    master.hiding.average_classes(differ_only_in_the_middle);
    let mut balancer = MixBalancer::new(&GROUPINGS, MAX_LOG_GAP);
    for (round, rules) in (0..rounds).zip(settings().cycle()) {
        let mirror = MirrorMatch::new(&master, rules, UNIFORM_SHARE);
        let game = |number| trials(&master, &mirror.duel(FIRST_SEED + round as u64, number as u64));
        let trials: Vec<_> = (0..GAMES_PER_ROUND).into_par_iter().flat_map_iter(game).collect();
        balancer.update(&mut master.hiding, trials.iter());
        progress();
    }
    master
}

/// Returns `master` with one correction to mixes that are nearly balanced. It plays `games` in each
/// setting without changing the mixes, and then gives each class the weight at which it should
/// score as the classes with the same answers do. `played` is called after each game.
pub fn refine(mut master: Master, games: u32, played: impl Fn() + Sync) -> Master {
    let mut records = BTreeMap::new();
    for rules in settings() {
        let mirror = MirrorMatch::new(&master, rules, 0.0);
        let game = |number: u32| {
            let duel = mirror.duel(REFINING_SEED, number.into());
            played();
            trials(&master, &duel)
        };
        let trials: Vec<_> = (0..games).into_par_iter().flat_map_iter(game).collect();
        for Trial { mix_key, secret, advantage } in trials {
            let mix = &master.hiding.0[&mix_key];
            let no_records = || vec![(0.0_f64, 0.0_f64); mix.log_weights.len()];
            let (count, sum) =
                &mut records.entry(mix_key).or_insert_with(no_records)[mix.kind(secret)];
            (*count, *sum) = (*count + 1.0, *sum + f64::from(advantage));
        }
    }
    for (mix_key, records) in records {
        let mix = master.hiding.0.get_mut(&mix_key).expect("the trials used this mix");
        for (kind, &(count, sum)) in records.iter().enumerate() {
            let group = mix.kinds_like(kind, answer_alike);
            let group_count: f64 = group.iter().map(|&member| records[member].0).sum();
            let group_sum: f64 = group.iter().map(|&member| records[member].1).sum();
            let excess = sum - count * group_sum / group_count.max(1.0);
            mix.log_weights[kind] += excess / (count + HALF_TRUSTED_TRIALS) / SCORE_PER_LOG_WEIGHT;
        }
    }
    master
}

/// Lists the rules whose mixes are balanced: all items and a draft, each without and with the fair
/// start.
fn settings() -> impl Iterator<Item = Rules> + Clone {
    [Items::All, Items::Draft].into_iter().flat_map(|items| {
        [false, true].map(|fair| Rules { items, fair, ..Rules::default() }.for_a_new_game())
    })
}

/// Returns how the two secrets of a finished duel did.
fn trials(master: &Master, duel: &Duel) -> [Trial; 2] {
    let ((mut replay, moves), board) = (duel.rewound(), duel.board());
    let chosen = replay.secrets();
    let [mut uniform, mut public] = [OpponentModel::Casual, OpponentModel::Masters]
        .map(|model| master.situation(replay.board(), model));
    let edge = first_seat_score(board.rules()) as f32;
    let usual = |seat| if seat == board.first() { edge } else { 1.0 - edge };
    let mut advantages = BySeat::from_fn(|seat| final_score(duel, seat) - usual(seat));
    for (&mv, entry) in moves.iter().zip(board.entries()) {
        let (mover, own) = (entry.by, replay.secrets()[entry.by]);
        let before = uniform.with_belief_of(mover, &public);
        replay.play(mover, mv).expect("the moves were legal the first time");
        (uniform, public) = (uniform.after(replay.board()), public.after(replay.board()));
        if mv != Move::Double {
            let after = uniform.with_belief_of(mover, &public);
            let luck = master.look(&after, mover, Some(replay.secrets()[mover])).score()
                - master.look(&before, mover, Some(own)).rate(mv.into());
            advantages[mover] -= luck;
        }
    }
    Seat::BOTH.map(|seat| Trial {
        mix_key: master.hiding.mix_key(board.rules(), board.dealt()[seat.other()]),
        secret: chosen[seat].expose(),
        advantage: advantages[seat],
    })
}

/// Whether two classes of 3-digit secrets can give the same answers to SLASH and HIGH&LOW.
fn answer_alike(a: Code, b: Code) -> bool {
    let is_mixed = |code: Code| (1..3).contains(&highs(code));
    a.spread() == b.spread() && is_mixed(a) == is_mixed(b)
}

/// Whether two 3-digit secrets have the same lowest and highest digits, and middle digits that are
/// both HIGH or both LOW.
fn differ_only_in_the_middle(a: Code, b: Code) -> bool {
    let outline = |code: Code| (code.iter().min(), code.spread(), highs(code));
    outline(a) == outline(b)
}

fn highs(code: Code) -> usize {
    code.iter().filter(|digit| digit.class() == Class::High).count()
}
