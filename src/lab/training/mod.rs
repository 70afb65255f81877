//! Trains the master by self-play, starting from random weights. Each round does this:
//!
//! 1. Plays a batch of games, and labels each position with the score that one move of lookahead
//!    finds ([`self_play`]). Real results thus spread backwards from the ends of games.
//! 2. Meanwhile fits the value network to the labels of earlier rounds ([`adam`]).
//! 3. Makes the master choose more often the secrets that scored well ([`mix_balancer`]).
//!
//! Two later steps use the finished network: [`settling`] the mixes of secrets, and the
//! [`calibration`] of the chance to win.

mod adam;
mod calibration;
mod mirror_match;
mod mix_balancer;
mod self_play;
mod settling;

use std::collections::VecDeque;

use rand::{RngExt, SeedableRng, rngs::StdRng};
use rayon::prelude::*;

use crate::solver::play::master::{HidingPolicy, Master, Network};
use adam::Adam;
pub use calibration::{calibrate, calibration_series};
use mix_balancer::{Grouping, MixBalancer};
use self_play::training_game;
pub use settling::{refine, settle};

const GAMES_PER_ROUND: usize = 250;
/// The size of the replay buffer: the network learns from this many of the newest labels.
const REPLAY_BUFFER: usize = 400_000;
/// The share of the rounds, at the start, in which the mixes of secrets are left alone, because the
/// network cannot yet tell what a secret is worth.
const WARM_UP: f32 = 0.1;
/// While the network is still changing, each kind of secret moves by itself and in large steps.
const GROUPINGS: [Grouping; 1] =
    [Grouping { alike: |a, b| a == b, step_size: 30.0, prior_trials: 400.0 }];
/// No log-weight falls further than this below the highest, so that the network sees every secret.
const MAX_LOG_GAP: f64 = 3.0;

/// Returns a new master after `rounds` of self-play. `progress` is called after each round with its
/// root-mean-square error. The result does not depend on the number of threads.
pub fn train(rounds: usize, seed: u64, mut progress: impl FnMut(f32)) -> Master {
    let rng = &mut StdRng::seed_from_u64(seed);
    let (value_network, chance_network) = (Network::random(rng), Network::zeroed());
    let mut master = Master { value_network, chance_network, hiding: HidingPolicy::even() };
    let mut optimiser = Adam::new();
    let mut balancer = MixBalancer::new(&GROUPINGS, MAX_LOG_GAP);
    let mut replay_buffer = VecDeque::new();
    for round in 0..rounds {
        let done = round as f32 / rounds as f32;
        let seeds: Vec<u64> = (0..GAMES_PER_ROUND).map(|_| rng.random()).collect();
        let (player, mut value_network) = (&master, master.value_network.clone());
        let game = |seed| training_game(player, &mut StdRng::seed_from_u64(seed));
        // The network learns from the earlier rounds while this round is played.
        let (error, games) = rayon::join(
            || optimiser.fit(&mut value_network, &replay_buffer, 2e-3 * (1.0 - done).powi(2), rng),
            || seeds.into_par_iter().map(game).collect::<Vec<_>>(),
        );
        master.value_network = value_network;
        if done >= WARM_UP {
            balancer.update(&mut master.hiding, games.iter().flat_map(|game| &game.trials));
        }
        replay_buffer.extend(games.into_iter().flat_map(|game| game.examples));
        replay_buffer.drain(..replay_buffer.len().saturating_sub(REPLAY_BUFFER));
        progress(error);
    }
    Master { chance_network: master.value_network.clone(), ..master }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        rules::{Board, BySeat, Rules, Seat},
        solver::play::OpponentModel,
    };

    #[test]
    fn a_few_rounds_teach_that_being_closer_is_better() {
        let master = train(10, 1, |_| {});
        let score = |steps: [&str; 2]| {
            let mut board = Board::new(Rules::default(), BySeat::default(), Seat::Host);
            for step in steps {
                board.apply_report(step.parse().unwrap()).unwrap();
            }
            master.look(&master.situation(&board, OpponentModel::Casual), Seat::Host, None).score()
        };
        let (ahead, behind) = (score(["987=0-3", "987=0-1"]), score(["987=0-1", "987=0-3"]));
        assert!(ahead > 0.7 && behind < 0.5, "{ahead} {behind}");
    }
}
