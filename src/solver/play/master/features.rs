//! Turns a position into the value network's inputs, and scores it without looking ahead.
//!
//! The shipped weights depend on the order and the scaling of the inputs. After changing either,
//! train the master again.

use super::{
    exposure::Exposure,
    network::{INPUTS, Inputs, Network},
    set_stats::SetStats,
};
use crate::rules::{BySeat, Choice, Digits, Hand, Item, Seat, Status, Step, Turn};

/// How many inputs describe one player's candidates.
const SET_INPUTS: usize = 29;
/// How many inputs describe the exposure of one player's secret.
const SECRET_INPUTS: usize = 15;
/// A chance above this counts as a certainty, which allows for rounding errors.
const SURE: f32 = 0.99999;

/// Everything that the value network is told about a position.
#[derive(Clone, Copy)]
pub struct Features<'a> {
    pub digits: Digits,
    /// The statistics of each seat's candidates for the other seat's secret.
    pub set_stats: BySeat<&'a SetStats>,
    pub hands: BySeat<Hand>,
    pub status: Status,
    /// Under the reply rule, the seat that called first: after its hit the rival gets a last turn.
    pub answered: Option<Seat>,
    /// The seat whose secret the evaluation knows, and that secret's exposure. A spectator's
    /// evaluation has `None`.
    pub known_secret: Option<(Seat, &'a Exposure)>,
}

impl Features<'_> {
    /// Advances the turn and spends the item of `choice`. The caller must update `set_stats`.
    pub fn after(mut self, turn: Turn, choice: Choice, hit: bool) -> Self {
        let hand = &mut self.hands[turn.seat];
        *hand = choice.item().map_or(*hand, |item| hand.without(item));
        self.status = turn.after(choice, hit, self.answered == Some(turn.seat));
        self
    }

    /// Returns the expected score of `seat`. The position must not be waiting for a player to pick
    /// DOUBLE's price.
    pub fn score(&self, seat: Seat, network: &Network) -> f32 {
        let (mover, score) = match self.status {
            Status::Drawn => (seat, 0.5),
            Status::Won(winner) => (winner, 1.0),
            Status::Playing(turn) => (
                turn.seat,
                self.exact_score(turn).unwrap_or_else(|| network.predict(&self.inputs(turn))),
            ),
        };
        if mover == seat { score } else { 1.0 - score }
    }

    /// Returns the inputs for this position, or `None` if a network is never asked about it.
    pub fn network_inputs(&self) -> Option<Inputs> {
        let Status::Playing(turn) = self.status else { return None };
        (turn.step != Step::Pick && self.exact_score(turn).is_none()).then(|| self.inputs(turn))
    }

    /// Returns the mover's score in the positions where it can be computed without the network.
    fn exact_score(&self, turn: Turn) -> Option<f32> {
        let (stats, hand) = (self.set_stats[turn.seat], self.hands[turn.seat]);
        let sure_hit = hit_chance(stats, hand.without(Item::Target), turn.step) > SURE;
        let one_call = turn.step == Step::Call || turn.step == Step::ItemOrCall && hand.is_empty();
        let seen = self.known_secret.is_some_and(|(seat, _)| seat != turn.seat);
        if turn.last {
            sure_hit.then_some(0.5).or((one_call && !seen).then_some(0.5 * stats.hit_in_one))
        } else {
            (sure_hit && self.answered != Some(turn.seat)).then_some(1.0)
        }
    }

    fn inputs(&self, Turn { seat: mover, step, last }: Turn) -> Inputs {
        let mut inputs = [0.0; INPUTS];
        let (sides, flags) = inputs.split_at_mut(2 * (SET_INPUTS + SECRET_INPUTS));
        // On the last turn of the reply rule, the first player's candidates and items no longer
        // matter, so their inputs stay zero.
        let guessers = [(mover, step), (mover.other(), Step::ItemOrCall)];
        let sides = sides.chunks_mut(SET_INPUTS + SECRET_INPUTS).take(if last { 1 } else { 2 });
        for (side, (guesser, step)) in sides.zip(guessers) {
            let holder = if last { Hand::EMPTY } else { self.hands[guesser.other()] };
            let held = HeldItems::of(self.hands[guesser], holder);
            let hit_chance = hit_chance(self.set_stats[guesser], self.hands[guesser], step);
            side[..SET_INPUTS]
                .copy_from_slice(&held.set_inputs(self.set_stats[guesser], hit_chance));
            if let Some((_, exposure)) = self.known_secret.filter(|&(seat, _)| seat != guesser) {
                side[SET_INPUTS..].copy_from_slice(&held.secret_inputs(exposure));
            }
        }
        let facts = [
            step == Step::ItemOrCall && !self.hands[mover].is_empty(),
            step == Step::CallTwice,
            self.answered == Some(mover),
            self.answered == Some(mover.other()),
            last,
            self.digits == Digits::Three,
            self.digits == Digits::Four,
            self.digits == Digits::Five,
        ];
        flags.copy_from_slice(&facts.map(f32::from));
        inputs
    }
}

/// Returns the best chance to hit in the rest of a turn that has reached `step`, using any item in
/// `hand`.
fn hit_chance(stats: &SetStats, hand: Hand, step: Step) -> f32 {
    let with = |item| match item {
        Item::Double => stats.hit_in_two,
        Item::HighLow => stats.high_low.hit_in_one,
        Item::Slash => stats.slash.hit_in_one,
        Item::Target => stats.target.hit_in_one,
        Item::Shuffle | Item::Change => 0.0,
    };
    match step {
        Step::ItemOrCall => hand.iter().map(with).fold(stats.hit_in_one, f32::max),
        Step::CallTwice => stats.hit_in_two,
        Step::Call | Step::Pick => stats.hit_in_one,
    }
}

/// The items that affect one player's guessing, each as 1.0 if it is held and 0.0 if not.
struct HeldItems {
    /// The guesser's DOUBLE, HIGH&LOW, TARGET and SLASH.
    attacks: [f32; 4],
    /// The secret holder's SHUFFLE, CHANGE and DOUBLE, whose price reveals a digit of the secret.
    defences: [f32; 3],
}

impl HeldItems {
    fn of(guesser: Hand, holder: Hand) -> Self {
        let attacks = [Item::Double, Item::HighLow, Item::Target, Item::Slash];
        Self {
            attacks: attacks.map(|item| f32::from(guesser.has(item))),
            defences: [Item::Shuffle, Item::Change, Item::Double]
                .map(|item| holder.has(item).into()),
        }
    }

    fn set_inputs(&self, stats: &SetStats, hit_chance: f32) -> [f32; SET_INPUTS] {
        let ([double, high_low, target, slash], [shuffle, change, doubled]) =
            (self.attacks, self.defences);
        [
            stats.entropy / 3.0 - 1.0,
            (stats.size as f32).ln() - stats.entropy,
            stats.hit_in_one,
            stats.hit_in_one.sqrt(),
            stats.hit_in_two,
            stats.call,
            hit_chance,
            hit_chance.sqrt(),
            stats.high_low.entropy / 2.0,
            stats.shuffle / 2.0,
            stats.vaguest_place / 2.0,
            stats.surest_place / 2.0,
            double,
            high_low,
            target,
            slash,
            shuffle,
            change,
            double * stats.hit_in_two,
            high_low * stats.high_low.entropy / 2.0,
            target * stats.target.entropy,
            slash * stats.slash.entropy / 2.0,
            high_low * stats.high_low.hit_in_one,
            target * stats.target.hit_in_one,
            slash * stats.slash.hit_in_one,
            change * (stats.change_options - 4.0),
            shuffle * stats.shuffle / 2.0,
            change * stats.surest_place / 2.0,
            doubled * stats.vaguest_place / 2.0,
        ]
    }

    fn secret_inputs(&self, exposure: &Exposure) -> [f32; SECRET_INPUTS] {
        let ([double, high_low, target, slash], [shuffle, change, doubled]) =
            (self.attacks, self.defences);
        [
            1.0,
            exposure.log_likelihood / 2.0,
            2.0 * exposure.hit_in_one,
            exposure.hit_in_two,
            double * exposure.hit_in_two,
            high_low * exposure.high_low.entropy,
            high_low * exposure.high_low.hit_in_one,
            slash * exposure.slash.entropy,
            slash * exposure.slash.hit_in_one,
            target * exposure.target.entropy,
            target * exposure.target.hit_in_one,
            doubled * exposure.price.entropy,
            doubled * exposure.price.hit_in_one,
            shuffle * exposure.shuffled / 2.0,
            change * exposure.change_options,
        ]
    }
}
