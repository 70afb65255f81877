//! Finds a mixed strategy for the draft, in which a player picks three items without seeing the
//! other hand or knowing who calls first. The method is smoothed fictitious play.

use super::{features::Features, network::Network, set_stats::SetStats};
use crate::rules::{Board, BySeat, Hand, Rules, Seat};

/// The softmax temperature: a hand that scores this much less is picked `e` times less often.
const TEMPERATURE: f32 = 0.005;
const ROUNDS: usize = 50;

/// One hand's part in a mixed strategy that does well against itself.
#[derive(Clone, Copy, Debug)]
pub struct Pick {
    pub hand: Hand,
    /// The probability of picking this hand.
    pub share: f32,
    /// The hand's expected score against a rival who drafts by the same strategy.
    pub score: f32,
}

/// Returns a mixed strategy over `sides`. Each of those is a hand, with the statistics of the
/// candidates that a player with that hand starts from.
pub fn mixed_strategy(rules: Rules, sides: &[(Hand, SetStats)], network: &Network) -> Vec<Pick> {
    let status = Board::new(rules, BySeat::default(), Seat::Host).status();
    let first = |host: usize, guest: usize| {
        let sides = BySeat { host: &sides[host], guest: &sides[guest] };
        let (hands, set_stats) = (sides.map(|side| side.0), sides.map(|side| &side.1));
        let hands = rules.starting_hands(hands, Seat::Host);
        let (digits, answered) = (rules.digits, rules.reply.then_some(Seat::Host));
        Features { digits, set_stats, hands, status, answered, known_secret: None }
            .score(Seat::Host, network)
    };
    let all = || 0..sides.len();
    let first_seat_scores: Vec<Vec<_>> =
        all().map(|a| all().map(|b| first(a, b)).collect()).collect();

    // Each round averages the softmax best response into the strategy so far.
    let even = |&(hand, _): &(Hand, _)| Pick { hand, share: 1.0 / sides.len() as f32, score: 0.5 };
    let mut mix: Vec<_> = sides.iter().map(even).collect();
    for round in 1..=ROUNDS {
        for a in all() {
            let edge =
                |b: usize| mix[b].share * (first_seat_scores[a][b] - first_seat_scores[b][a]) / 2.0;
            mix[a].score = 0.5 + all().map(edge).sum::<f32>();
        }
        let weight = |pick: &Pick| ((pick.score - 0.5) / TEMPERATURE).exp();
        let total: f32 = mix.iter().map(weight).sum();
        for pick in &mut mix {
            pick.share += (weight(pick) / total - pick.share) * 2.0 / (round + 1) as f32;
        }
    }
    mix
}
