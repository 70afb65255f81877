//! The score that a situation promises, told without looking ahead.

use std::sync::LazyLock;

use super::{
    network::{INPUTS, Inputs, Network},
    situation::{Hunter, Situation, TACTICS, Unproven},
};
use crate::{
    rules::{Digits, Hand, Item, Step},
    solver::play::race::Endgame,
};

/// Written by `numeron train`.
pub static TRAINED: LazyLock<Network> = LazyLock::new(|| {
    Network::from_bytes(include_bytes!("judge.bin")).expect("the weights fit the network")
});

/// The inputs that describe one hunter.
const SIDE: usize = 24;
/// The chance that an [`Unproven`] player will use DOUBLE and the defences after all. Taking it
/// for certain would make the master hurry against players who give it time.
const TACTICIAN: f32 = 0.6;

/// The mover's expected score. The step must not be [`Step::Pick`].
pub fn judge(network: &Network, situation: &Situation) -> f32 {
    let score = |of: &Situation| plain(of).unwrap_or_else(|| network.predict(&inputs(of)));
    let hunting = |hand| TACTICS.into_iter().fold(hand, Hand::without);
    let (mover, rival) = (situation.mover.hand, situation.rival.hand);
    let mere_hunter = match situation.unproven {
        Unproven::Mover if hunting(mover) != mover => situation.dealt(hunting(mover), rival),
        Unproven::Rival if hunting(rival) != rival => situation.dealt(mover, hunting(rival)),
        _ => return score(situation),
    };
    TACTICIAN * score(situation) + (1.0 - TACTICIAN) * score(&mere_hunter)
}

/// The score where it needs no judgement.
pub fn plain(situation: &Situation) -> Option<f32> {
    let Situation { mover, step, finish, last, .. } = situation;
    let one_call = *step == Step::Call || *step == Step::ItemOrCall && mover.hand.is_empty();
    let sure_hit = match step {
        Step::Pick => false,
        Step::CallTwice => mover.known.candidates().len() <= 2,
        Step::ItemOrCall | Step::Call => mover.known.candidates().len() == 1,
    };
    if *last {
        (sure_hit.then_some(0.5)).or(one_call.then_some(0.5 * mover.outlook.in_one))
    } else {
        (sure_hit && *finish != Endgame::Answered).then_some(1.0)
    }
}

pub fn inputs(situation: &Situation) -> Inputs {
    let Situation { mover, rival, step, finish, last, .. } = situation;
    let mut inputs = [0.0; INPUTS];
    inputs[..SIDE].copy_from_slice(&side(mover, rival.hand));
    // In the reply, what the first player knows and holds has ceased to matter.
    if *last {
        inputs[..SIDE].copy_from_slice(&side(mover, Hand::EMPTY));
    } else {
        inputs[SIDE..2 * SIDE].copy_from_slice(&side(rival, mover.hand));
    }
    let digits = mover.known.digits();
    let flags = [
        *step == Step::ItemOrCall && !mover.hand.is_empty(),
        *step == Step::CallTwice,
        *finish == Endgame::Answered,
        *finish == Endgame::Answering,
        *last,
        digits == Digits::Three,
        digits == Digits::Four,
        digits == Digits::Five,
    ];
    inputs[2 * SIDE..].copy_from_slice(&flags.map(f32::from));
    inputs
}

/// A hunt with the items that bear on it: the hunter's attacks and the quarry's defences.
fn side(hunter: &Hunter, quarry: Hand) -> [f32; SIDE] {
    let outlook = hunter.outlook;
    let [double, high_low, target, slash] =
        [Item::Double, Item::HighLow, Item::Target, Item::Slash]
            .map(|item| f32::from(hunter.hand.has(item)));
    let [shuffle, change, doubled] =
        [Item::Shuffle, Item::Change, Item::Double].map(|item| f32::from(quarry.has(item)));
    [
        outlook.doubt / 3.0 - 1.0,
        outlook.in_one,
        outlook.in_one.sqrt(),
        outlook.in_two,
        outlook.high_low.doubt / 2.0,
        outlook.shuffle / 2.0,
        outlook.vaguest_place / 2.0,
        outlook.surest_place / 2.0,
        double,
        high_low,
        target,
        slash,
        shuffle,
        change,
        high_low * outlook.high_low.doubt / 2.0,
        target * outlook.target.doubt,
        slash * outlook.slash.doubt / 2.0,
        high_low * outlook.high_low.in_one,
        target * outlook.target.in_one,
        slash * outlook.slash.in_one,
        change * (outlook.room - 4.0),
        shuffle * outlook.shuffle / 2.0,
        change * outlook.surest_place / 2.0,
        doubled * outlook.vaguest_place / 2.0,
    ]
}
