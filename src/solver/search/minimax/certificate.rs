//! Both sides' mixes, from which anyone can work out the bounds again.

use std::{collections::BTreeMap, fmt};

use super::{class, classes, least_calls};
use crate::{
    rules::{Clue, Code, Digits, Hand},
    solver::search::{Question, kit::Kit},
};

/// A whole strategy: its move in each position with more than one candidate, depth first, the
/// answers taken in ascending order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    hand: Hand,
    moves: Vec<Question>,
}

impl Plan {
    /// `choose` is given the candidates in ascending order.
    pub(super) fn playing(hand: Hand, mut choose: impl FnMut(&[Code], Kit) -> Question) -> Self {
        let mut moves = Vec::new();
        let mut note = |secrets: &[Code], kit| {
            moves.push(choose(secrets, kit));
            moves.last().copied()
        };
        walk(Code::all(Digits::Three), Kit::new(hand, true), 0, &mut note, &mut |_, _| {});
        Self { hand, moves }
    }

    /// For each class, the calls that its secrets take on average. `None` unless the plan is legal,
    /// and has just the moves that it needs.
    pub(super) fn mean_calls(&self) -> Option<Vec<f64>> {
        let (mut moves, mut totals) =
            (self.moves.iter().copied(), BTreeMap::<Code, (u32, u32)>::new());
        let mut found = |secret: Code, calls| {
            let (sum, count) = totals.entry(class(self.hand, secret)).or_default();
            (*sum, *count) = (*sum + calls, *count + 1);
        };
        let kit = Kit::new(self.hand, true);
        walk(Code::all(Digits::Three), kit, 0, &mut |_, _| moves.next(), &mut found)?;
        let means = totals.into_values().map(|(sum, count)| f64::from(sum) / f64::from(count));
        moves.next().is_none().then(|| means.collect())
    }
}

/// Plays against all of `secrets` by the rules alone, and tells `found` the calls that each takes.
fn walk(
    secrets: &[Code],
    kit: Kit,
    calls: u32,
    choose: &mut impl FnMut(&[Code], Kit) -> Option<Question>,
    found: &mut impl FnMut(Code, u32),
) -> Option<()> {
    let question = if let &[only] = secrets { Question::Call(only) } else { choose(secrets, kit)? };
    let legal = match question {
        Question::Call(call) => call.digits() == Digits::Three,
        item => Question::items(kit).any(|held| held == item),
    };
    legal.then_some(())?;
    let (calls, mut parts) =
        (calls + u32::from(question.item().is_none()), BTreeMap::<Clue, Vec<_>>::new());
    secrets.iter().for_each(|&secret| parts.entry(question.clue(secret)).or_default().push(secret));
    for (clue, part) in parts {
        match clue.is_hit() {
            true => found(part[0], calls),
            false => walk(&part, question.leads_to(kit), calls, choose, found)?,
        }
    }
    Some(())
}

/// It prints as the text that [`Self::read`] reads.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Certificate {
    pub(super) hand: Hand,
    /// For each class, the weight of one of its secrets.
    pub(super) hider: BTreeMap<Code, u64>,
    /// Each plan with its weight. The seeker plays it under a random relabelling that keeps the
    /// classes, so that the secrets of one class fare alike.
    pub(super) seeker: Vec<(u64, Plan)>,
}

impl Certificate {
    /// No seeker does better against this hider. It takes one exact search.
    pub fn lower(&self) -> f64 {
        least_calls(self.hand, &self.hider)
    }

    /// No secret lasts longer against this seeker. `None` if a plan does not play.
    pub fn upper(&self) -> Option<f64> {
        let (mut sums, mut weight) = (vec![0.0; self.hider.len()], 0.0);
        for (share, plan) in &self.seeker {
            sums.iter_mut()
                .zip(plan.mean_calls()?)
                .for_each(|(sum, calls)| *sum += *share as f64 * calls);
            weight += *share as f64;
        }
        (weight > 0.0).then(|| sums.into_iter().fold(0.0, f64::max) / weight)
    }

    /// Each class by its lowest secret, with the hider's chance to take it.
    pub fn hider(&self) -> impl Iterator<Item = (Code, f64)> {
        let sizes = classes(self.hand);
        let weight =
            move |(&class, &each): (&Code, &u64)| (class, each as f64 * f64::from(sizes[&class]));
        let weights: Vec<_> = self.hider.iter().map(weight).collect();
        let total: f64 = weights.iter().map(|it| it.1).sum();
        weights.into_iter().map(move |(class, weight)| (class, weight / total))
    }

    pub fn plans(&self) -> usize {
        self.seeker.len()
    }

    pub fn read(text: &str) -> Option<Self> {
        let mut lines = text.lines().filter(|line| !line.starts_with('#'));
        let hand = lines.next()?.strip_prefix("items ")?.parse().ok()?;
        let weigh = |class| {
            Some((class, lines.next()?.strip_prefix(&format!("hide {class} "))?.parse().ok()?))
        };
        let hider = classes(hand).into_keys().map(weigh).collect::<Option<_>>()?;
        let plan = |line: &str| {
            let mut words = line.strip_prefix("seek ")?.split(' ');
            let share = words.next()?.parse().ok()?;
            Some((share, Plan { hand, moves: words.map(Question::read).collect::<Option<_>>()? }))
        };
        Some(Self { hand, hider, seeker: lines.map(plan).collect::<Option<_>>()? })
    }
}

impl fmt::Display for Certificate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# Written by `numeron minimax`. docs/solver.md says how to read it.")?;
        writeln!(f, "items {}", self.hand)?;
        for (class, weight) in &self.hider {
            writeln!(f, "hide {class} {weight}")?;
        }
        for (share, plan) in &self.seeker {
            write!(f, "seek {share}")?;
            plan.moves.iter().try_for_each(|question| write!(f, " {question}"))?;
            writeln!(f)?;
        }
        Ok(())
    }
}
