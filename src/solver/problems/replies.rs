//! How a call or an item would tell the numbers left apart.

use super::attempt::Attempt;
use crate::{
    rules::{Clue, Code, Item},
    solver::search::Question,
};

/// The numbers left, grouped by the reply that each would give to one call or item.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Replies(pub Vec<(Clue, Vec<Code>)>);

impl Replies {
    /// An item that asks nothing, such as DOUBLE, has no replies.
    pub fn to(question: Attempt, left: &[Code]) -> Self {
        let question = match question {
            Attempt::Number(call) => Question::Call(call),
            Attempt::Target(digit) => Question::Target(digit),
            Attempt::Item(Item::HighLow) => Question::HighLow,
            Attempt::Item(Item::Slash) => Question::Slash,
            Attempt::Item(_) => return Self(Vec::new()),
        };
        let mut groups = Vec::<(Clue, Vec<Code>)>::new();
        for &secret in left {
            let reply = question.clue(secret);
            match groups.iter_mut().find(|(clue, _)| *clue == reply) {
                Some((_, numbers)) => numbers.push(secret),
                None => groups.push((reply, vec![secret])),
            }
        }
        Self(groups)
    }

    /// Returns the reply that leaves the most numbers, with those numbers.
    pub fn worst(&self) -> Option<&(Clue, Vec<Code>)> {
        self.0.iter().rev().max_by_key(|(_, numbers)| numbers.len())
    }

    /// Returns whether every reply leaves one number.
    pub fn tell_all_apart(&self) -> bool {
        self.worst().is_some_and(|(_, numbers)| numbers.len() == 1)
    }
}

/// Returns whether no reply to `call` leaves more than `most` numbers. It is quick enough to try every call.
pub(super) fn leaves_at_most(call: Code, left: &[Code], most: u8) -> bool {
    let mut counts = [[0_u8; 6]; 6];
    left.iter().all(|secret| {
        let answer = secret.answer(call);
        let count = &mut counts[usize::from(answer.eat)][usize::from(answer.bite)];
        *count += 1;
        *count <= most
    })
}

/// Returns a call whose worst reply leaves the fewest numbers, and how many that is.
pub(super) fn sharpest_call(left: &[Code]) -> Option<(Code, u8)> {
    (1..=u8::MAX).find_map(|most| {
        Some((calls_to_try(left).find(|&call| leaves_at_most(call, left, most))?, most))
    })
}

/// Lists every call, with the numbers left first, because those may also hit.
pub(super) fn calls_to_try(left: &[Code]) -> impl Iterator<Item = Code> {
    let every = left.first().map_or(&[][..], |first| Code::all(first.digits()));
    left.iter().chain(every).copied()
}

/// Returns the clue that would stand in place of `clue` if `secret` had been asked.
pub fn reply_instead(clue: Clue, secret: Code) -> Clue {
    match clue {
        Clue::Call(call, _) => Question::Call(call).clue(secret),
        Clue::HighLow(_) => Question::HighLow.clue(secret),
        Clue::Slash(_) => Question::Slash.clue(secret),
        Clue::Target(digit, _) => Question::Target(digit).clue(secret),
        Clue::Reveal(_, place) => Clue::Reveal(secret.at(place), place),
        Clue::Shuffle => Clue::Shuffle,
        Clue::Change(place, _) => Clue::Change(place, secret.at(place).class()),
    }
}
