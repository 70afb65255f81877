//! Plays one game of the master against itself, and collects the training data from that game.

use rand::{
    Rng, RngExt,
    seq::{IndexedRandom, IteratorRandom},
};

use super::mix_balancer::Trial;
use crate::{
    rules::{Board, BySeat, Clue, Digits, Duel, Hand, Item, Rules, Seat, Secret},
    solver::play::{
        Hands,
        master::{Features, Inputs, Master, OpponentModel, Situation, best_of, to_move},
        random_secret,
    },
};

/// The percentage of games with each length of secret. Longer secrets cost more to play, and teach
/// much the same.
const LENGTHS: [(Digits, u32); 3] = [(Digits::Three, 90), (Digits::Four, 8), (Digits::Five, 2)];
/// The share of the games in which both sides always play their best move. Only these on-policy
/// games show what a secret is worth.
const ON_POLICY_SHARE: f64 = 0.7;
/// The chance of a random move in the remaining games. Such moves let the network also learn the
/// positions that it must avoid.
const EXPLORATION_RATE: f64 = 0.25;

/// One training example: a position's inputs, and the score that the player to move can expect.
pub struct Example {
    pub inputs: Inputs,
    pub score: f32,
}

#[derive(Default)]
pub struct TrainingData {
    pub examples: Vec<Example>,
    pub trials: Vec<Trial>,
}

impl TrainingData {
    /// Records an example, unless the network is never asked about such a position.
    fn record(&mut self, features: Features<'_>, score: f32) {
        self.examples.extend(features.network_inputs().map(|inputs| Example { inputs, score }));
    }
}

/// The same position under three assumptions about how the secrets were chosen.
struct Beliefs {
    /// The position if every secret is equally likely.
    uniform: Situation,
    /// The position given how the secrets are really chosen. Examples are made from this one.
    public: Situation,
    /// The position under the noisy priors by which the seats choose their moves.
    private: Situation,
}

impl Beliefs {
    fn new(master: &Master, board: &Board, model: OpponentModel, rng: &mut impl Rng) -> Self {
        let uniform = master.situation(board, OpponentModel::Casual);
        let public = master.situation(board, model);
        let noisy_belief = |hand| master.hiding.against(board.rules(), hand).noisy_belief(rng);
        let private = match model {
            OpponentModel::Casual => uniform.clone(),
            OpponentModel::Masters => Situation::of(board, board.dealt().map(noisy_belief)),
        };
        Self { uniform, public, private }
    }

    fn after(&self, board: &Board) -> Self {
        let [uniform, public, private] =
            [&self.uniform, &self.public, &self.private].map(|situation| situation.after(board));
        Self { uniform, public, private }
    }

    /// Returns the position in which `seat` knows how its rival chooses secrets, and assumes that
    /// the rival treats all secrets as equally likely.
    fn of(&self, seat: Seat) -> Situation {
        self.uniform.with_belief_of(seat, &self.public)
    }
}

/// Plays one training game under randomly drawn rules.
pub fn training_game(master: &Master, rng: &mut impl Rng) -> TrainingData {
    let on_policy = rng.random_bool(ON_POLICY_SHARE);
    let model = if on_policy || rng.random_bool(0.3) {
        OpponentModel::Masters
    } else {
        OpponentModel::Casual
    };
    play(master, deal(master, on_policy, rng), model, on_policy, rng)
}

fn play(
    master: &Master,
    mut duel: Duel,
    model: OpponentModel,
    on_policy: bool,
    rng: &mut impl Rng,
) -> TrainingData {
    let (rules, dealt, chosen) = (duel.board().rules(), duel.board().dealt(), duel.secrets());
    let mut beliefs = Beliefs::new(master, duel.board(), model, rng);
    let score = |situation: &Situation, seat, own| master.look(situation, seat, own).score();
    let mut advantages = BySeat::from_fn(|seat| {
        score(&beliefs.of(seat), seat, Some(chosen[seat])) - score(&beliefs.public, seat, None)
    });

    let mut data = TrainingData::default();
    while let Some(turn) = duel.board().turn() {
        let (mover, waiter, secrets) = (turn.actor(), turn.actor().other(), duel.secrets());
        let own_view = beliefs.uniform.with_belief_of(mover, &beliefs.private);
        let ranked = master.look(&own_view, mover, Some(secrets[mover])).rank(rng);
        let best = best_of(&ranked, rng);
        let mut played = |choice| {
            let mut duel = duel.clone();
            let mv = to_move(choice, secrets[mover].expose(), rng);
            duel.play(mover, mv).expect("the master's moves are legal");
            (beliefs.after(duel.board()), duel)
        };
        let mut next = played(best);

        let views = BySeat::from_fn(|seat| beliefs.of(seat));
        let [moving, waiting] =
            [mover, waiter].map(|seat| master.look(&views[seat], seat, Some(secrets[seat])));
        let actual = |seat| score(&next.0.of(seat), seat, Some(next.1.secrets()[seat]));
        // After a defence the mover's probabilities rest on a model of the rival, so the example
        // uses the real outcome of the move and not its expectation.
        let defended =
            duel.board().clues_about(waiter).filter_map(Clue::item).any(Item::is_defence);
        let mover_score = if defended { actual(mover) } else { moving.rate(best) };
        let waiter_score = actual(waiter);
        data.record(beliefs.public.features(), mover_score);
        data.record(moving.features(), mover_score);
        data.record(waiting.features(), 1.0 - waiter_score);
        advantages[mover] += mover_score - moving.score();
        advantages[waiter] += waiter_score - waiting.score();

        if !on_policy && rng.random_bool(EXPLORATION_RATE) {
            let any = ranked.choose(rng).expect("there is a choice").choice;
            let mv = to_move(any, secrets[mover].expose(), rng);
            duel.play(mover, mv).expect("the master's moves are legal");
            next = (beliefs.after(duel.board()), duel);
        }
        (beliefs, duel) = next;
    }
    data.trials.extend(Seat::BOTH.into_iter().filter(|_| on_policy).map(|seat| Trial {
        mix_key: master.hiding.mix_key(rules, dealt[seat.other()]),
        secret: chosen[seat].expose(),
        advantage: advantages[seat],
    }));
    data
}

/// Sets up a duel with random rules and hands. Most hands are those of real games, and a few are
/// arbitrary sets of items.
fn deal(master: &Master, on_policy: bool, rng: &mut impl Rng) -> Duel {
    let digits = LENGTHS.choose_weighted(rng, |length| length.1).expect("the shares are valid").0;
    let reply = rng.random_bool(if on_policy { 0.15 } else { 0.5 });
    let rules = Rules { digits, reply, fair: rng.random(), ..Rules::default() };
    let (kind, share) = (rng.random_range(if on_policy { 0..12 } else { 3..16 }), rng.random());
    let hands = BySeat::from_fn(|_| match kind {
        0..5 => Hand::FULL,
        5..10 if rng.random_bool(0.7) => master.draft(rules, rng),
        5..10 | 14 => Hand::drafts().choose(rng).expect("a draft allows some hand"),
        10..14 => Hand::EMPTY,
        _ => Hand::FULL.iter().filter(|_| rng.random_bool(share)).collect(),
    });
    let secrets = BySeat::from_fn(|seat| match on_policy {
        true => trial_secret(master, rules, Hands::of(seat, hands), rng),
        false => random_secret(digits, rng),
    });
    Duel::new(rules, hands, secrets, Seat::Host)
}

/// Draws a secret from the master's mix half of the time, and uniformly otherwise. A secret that
/// the mix avoids must still be tried, to check that it is still weak.
fn trial_secret(master: &Master, rules: Rules, hands: Hands, rng: &mut impl Rng) -> Secret {
    if rng.random() { master.hide(rules, hands, rng) } else { random_secret(rules.digits, rng) }
}
