//! Makes the network that gives the chance to win, by training a copy of the value network on the
//! results of real games.
//!
//! The value network learns from its own lookahead, which assumes that the master's beliefs are
//! right and takes the choice that was rated best. That ranks moves well, but in some positions it
//! is several points away from how often the master really wins.

use std::collections::VecDeque;

use rand::{SeedableRng, rngs::StdRng, seq::IndexedRandom};
use rayon::prelude::*;

use super::{
    adam::Adam,
    mirror_match::{MirrorMatch, final_score},
    self_play::Example,
};
use crate::{
    rules::{BySeat, Digits, Duel, Items, Rules, Seat, Step},
    solver::play::master::{Inputs, Master, Network, OpponentModel},
};

/// The seed of the games. `benches/coach.rs` checks the result with another.
const SEED: u64 = 5;
/// Training takes one round for every this many histories.
const NEW_HISTORIES_PER_ROUND: usize = 1800;
/// How many histories each round of training draws its examples from.
const HISTORIES_PER_ROUND: usize = 8000;
const LEARNING_RATE: f32 = 1e-3;
/// The λ of TD(λ): a position's label is this share of the next position's label, and for the rest
/// the network's estimate there. At 1 every label is the game's result, which is true but noisy.
const LAMBDA: f32 = 0.7;

/// One series of games to learn from.
#[derive(Clone, Copy)]
pub struct CalibrationSeries {
    pub rules: Rules,
    /// How the players choose their secrets, which the coach is taken to know.
    pub model: OpponentModel,
    pub games: u32,
}

/// Lists the series to play. Each of the four main settings gets `games`, and the slower and rarer
/// ones get enough that the network does not forget them.
pub fn calibration_series(games: u32) -> Vec<CalibrationSeries> {
    use Digits::{Five, Four, Three};
    use OpponentModel::{Casual, Masters};
    let mut series = Vec::new();
    let mut add = |digits, items, fair, reply, model, percent: u64| {
        let rules = Rules { digits, items, fair, reply, extra_item: false }.for_a_new_game();
        series.push(CalibrationSeries {
            rules,
            model,
            games: (u64::from(games) * percent).div_ceil(100) as u32,
        });
    };
    for (items, fair, four_digit_percent) in [
        (Items::All, false, 20),
        (Items::All, true, 5),
        (Items::Draft, false, 5),
        (Items::Draft, true, 7),
    ] {
        add(Three, items, fair, false, Masters, 100);
        add(Three, items, fair, false, Casual, 10);
        add(Three, items, fair, true, Casual, 3);
        add(Four, items, fair, false, Masters, four_digit_percent);
    }
    add(Four, Items::None, false, false, Masters, 5);
    add(Four, Items::None, false, true, Masters, 2);
    add(Five, Items::All, false, false, Masters, 1);
    add(Five, Items::Draft, true, false, Masters, 1);
    series
}

/// Plays [`calibration_series`] on rayon's threads, whose number does not affect the result, and
/// returns the network that it teaches. `played` is called after each game.
pub fn calibrate(master: &Master, games: u32, played: impl Fn() + Sync) -> Network {
    let mut all = Vec::new();
    for CalibrationSeries { rules, model, games } in calibration_series(games) {
        let mirror = MirrorMatch::new(master, rules, f64::from(model == OpponentModel::Casual));
        all.par_extend((0..games).into_par_iter().flat_map_iter(|number| {
            let duel = mirror.duel(SEED, number.into());
            played();
            histories(master, &duel, model)
        }));
    }
    fit(master.value_network.clone(), &all)
}

/// The positions of one duel as one observer saw them.
struct History {
    /// The inputs of each position in order, with the seat whose turn it was.
    positions: Vec<(Inputs, Seat)>,
    host_score: f32,
}

/// Returns a finished duel as a spectator saw it, and as each player did.
fn histories(master: &Master, duel: &Duel, model: OpponentModel) -> [History; 3] {
    let (mut replay, moves) = duel.rewound();
    let [mut uniform, mut public] =
        [OpponentModel::Casual, model].map(|model| master.situation(replay.board(), model));
    let (mut watched, mut played) = (Vec::new(), BySeat::from_fn(|_| Vec::new()));
    for (&mv, entry) in moves.iter().zip(duel.board().entries()) {
        let turn = public.turn();
        let labelled = |inputs| (inputs, turn.seat);
        watched.extend(public.features().network_inputs().map(labelled));
        // A player is told the chance only when they must act. For picking DOUBLE's price, that
        // chance rests on the position that follows.
        let is_told = |&seat: &Seat| seat == turn.seat || turn.step == Step::CallTwice;
        for seat in Seat::BOTH.into_iter().filter(is_told) {
            let view = uniform.with_belief_of(seat, &public);
            let look = master.look(&view, seat, Some(replay.secrets()[seat]));
            played[seat].extend(look.features().network_inputs().map(labelled));
        }
        replay.play(entry.by, mv).expect("the moves were legal the first time");
        (uniform, public) = (uniform.after(replay.board()), public.after(replay.board()));
    }
    [watched, played.host, played.guest].map(|mut positions| {
        positions.shrink_to_fit();
        History { positions, host_score: final_score(duel, Seat::Host) }
    })
}

/// Trains `network` by TD(λ) to predict the results of `histories`.
fn fit(mut network: Network, histories: &[History]) -> Network {
    let (rng, mut optimiser) = (&mut StdRng::seed_from_u64(SEED), Adam::new());
    let rounds = histories.len().div_ceil(NEW_HISTORIES_PER_ROUND);
    for round in 0..rounds {
        let mut examples = VecDeque::new();
        for history in histories.sample(rng, HISTORIES_PER_ROUND) {
            let mut host_label = history.host_score;
            for &(inputs, mover) in history.positions.iter().rev() {
                // This turns the host's score into the mover's, and also back.
                let flip = |score| if mover == Seat::Host { score } else { 1.0 - score };
                examples.push_back(Example { inputs, score: flip(host_label) });
                host_label = LAMBDA * host_label + (1.0 - LAMBDA) * flip(network.predict(&inputs));
            }
        }
        let rate = LEARNING_RATE * (1.0 - round as f32 / rounds as f32).powi(2);
        optimiser.fit(&mut network, &examples, rate, rng);
    }
    network
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_history_holds_the_positions_that_the_coach_is_asked_about() {
        let (master, model) = (Master::shipped(), OpponentModel::Masters);
        let duel = MirrorMatch::new(master, Rules::default(), 0.0).duel(1, 0);
        let [watched, host, _] = histories(master, &duel, model);
        let opening = |history: &History| master.chance_network.predict(&history.positions[0].0);
        let start = duel.rewound().0;
        let situation = master.situation(start.board(), model);
        let shown = [
            master.look(&situation, Seat::Host, None).chance(),
            master.expected_score(&start.view(Seat::Host)),
        ];
        assert_eq!([&watched, &host].map(opening).map(f64::from), shown);
    }

    #[test]
    fn fitting_moves_the_chance_towards_the_movers_results() {
        let network = &Master::shipped().value_network;
        let inputs: Inputs = std::array::from_fn(|index| if index % 24 == 0 { 0.1 } else { 0.0 });
        let after_the_host_wins = |mover| {
            let history = History { positions: vec![(inputs, mover)], host_score: 1.0 };
            fit(network.clone(), &[history]).predict(&inputs)
        };
        assert!(after_the_host_wins(Seat::Host) > network.predict(&inputs));
        assert!(after_the_host_wins(Seat::Guest) < network.predict(&inputs));
    }
}
