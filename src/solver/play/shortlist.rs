//! The few calls that are worth a closer look.

use rand::{
    Rng,
    seq::{IndexedRandom, SliceRandom},
};

use super::disguise::Disguise;
use crate::{
    rules::Code,
    solver::{
        knowledge::Knowledge,
        search::{Among, sharpest_calls},
    },
};

/// Every answer to a call has a slot below this.
pub const SLOTS: usize = 32;

/// A different small number for each answer.
pub fn slot(secret: Code, call: Code) -> usize {
    let answer = secret.answer(call);
    usize::from(6 * answer.eat + answer.bite) % SLOTS
}

/// Up to `width` calls of each kind: the sharpest of all, the sharpest candidates and the
/// likeliest. The list is never empty, its first call is a sharpest one, and ties fall at random.
pub fn shortlist(known: &Knowledge, width: usize, rng: &mut impl Rng) -> Vec<Code> {
    let candidates = known.candidates();
    if known.is_blank() {
        return candidates.choose(rng).into_iter().copied().collect();
    }
    let mut likeliest = Vec::new();
    if !known.is_uniform() || candidates.len() <= SLOTS {
        likeliest.extend(known.iter());
        likeliest.shuffle(rng);
        // Narrowing hides the rounding errors that would otherwise decide between equals.
        likeliest.sort_by(|a, b| (b.1 as f32).total_cmp(&(a.1 as f32)));
        let top = likeliest.iter().take_while(|&&(_, p)| p as f32 == likeliest[0].1 as f32);
        if let Some(&(call, _)) = top.take(SLOTS).find(|&&(c, _)| tells_apart(c, candidates)) {
            return vec![call];
        }
    }
    let (disguise, disguised) = Disguise::over(known, rng);
    let sharpest = [Among::AllNumbers, Among::Candidates]
        .into_iter()
        .flat_map(|among| sharpest_calls(&disguised, among, width))
        .map(|call| disguise.take_off(call));
    let mut calls = Vec::new();
    for call in sharpest.chain(likeliest.into_iter().take(width).map(|(code, _)| code)) {
        if !calls.contains(&call) {
            calls.push(call);
        }
    }
    calls
}

fn tells_apart(call: Code, candidates: &[Code]) -> bool {
    let mut seen = [false; SLOTS];
    candidates.iter().all(|&secret| !std::mem::replace(&mut seen[slot(secret, call)], true))
}
