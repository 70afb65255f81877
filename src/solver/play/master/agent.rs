//! The master's decisions: its draft, its secret and its moves.

use std::{collections::BTreeMap, sync::LazyLock};

use rand::{Rng, seq::IndexedRandom};

use super::{
    belief::Belief,
    candidate_set::CandidateSet,
    draft::{self, Pick},
    hiding::{HidingPolicy, Mix},
    lookahead::{Lookahead, Scored},
    network::Network,
    situation::Situation,
};
use crate::{
    rules::{Board, BySeat, Choice, Code, Format, Hand, Level, Move, Rules, Seat, Secret, View},
    solver::{
        knowledge::Knowledge,
        play::{GameRng, Hands, defence, race},
    },
};

/// Choices within this score of the best count as tied, since the network cannot tell them apart.
const TIE: f32 = 0.0005;

/// The assumption about how a duel's players choose their secrets and their defences.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OpponentModel {
    /// The players choose uniformly at random.
    Casual,
    /// The players choose as the master does.
    Masters,
}

impl OpponentModel {
    /// Returns the model that suits a game: only practice against the master assumes masters.
    pub fn of(format: Format) -> Self {
        match format {
            Format::Practice { level: Level::Master, stage: None, .. } => Self::Masters,
            _ => Self::Casual,
        }
    }
}

/// The strongest opponent, which consists of the things that training produces.
#[derive(Clone)]
pub struct Master {
    pub value_network: Network,
    /// A copy of the value network that was trained further on the results of games. It gives the
    /// chance to win that people see, and never chooses a move.
    pub chance_network: Network,
    pub hiding: HidingPolicy,
}

impl Master {
    /// Returns the master that is compiled in, whose files the tools in `lab::training` wrote.
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Master> = LazyLock::new(|| {
            let network = |bytes| Network::from_bytes(bytes).expect("the weights suit this build");
            Master {
                value_network: network(include_bytes!("value_network.bin")),
                chance_network: network(include_bytes!("chance_network.bin")),
                hiding: HidingPolicy::read(include_str!("hiding.txt"))
                    .expect("the table is well formed"),
            }
        });
        &SHIPPED
    }

    pub fn value_network_file(&self) -> Vec<u8> {
        self.value_network.to_bytes()
    }

    pub fn hiding_file(&self) -> String {
        self.hiding.to_string()
    }

    pub fn draft(&self, rules: Rules, rng: &mut impl Rng) -> Hand {
        let picks = self.picks(rules, OpponentModel::Masters);
        picks.choose_weighted(rng, |pick| pick.share).expect("some hand has a share").hand
    }

    /// Returns every hand that a draft allows, with how often to pick it and what it scores.
    pub fn picks(&self, rules: Rules, model: OpponentModel) -> Vec<Pick> {
        let mut cache = BTreeMap::new();
        let mut stats = |hand| {
            let set = || CandidateSet::new(self.belief(rules, hand, model)).stats;
            *cache.entry(self.hiding.mix_key(rules, hand)).or_insert_with(set)
        };
        let sides: Vec<_> = Hand::drafts().map(|hand| (hand, stats(hand))).collect();
        draft::mixed_strategy(rules, &sides, &self.value_network)
    }

    /// Draws a secret from the mix that suits the rival's items.
    pub fn hide(&self, rules: Rules, hands: Hands, rng: &mut impl Rng) -> Secret {
        Secret::new(self.prior(rules, hands.rival, OpponentModel::Masters).draw(rng))
    }

    /// Returns the move with the best chance to win for `view.seat`, who must be the one to act.
    pub fn choose(&self, view: &View, game_rng: GameRng) -> Move {
        self.choose_among(view, game_rng, |_, _| true)
    }

    /// Like [`Self::choose`], but only among the choices that `allowed` accepts. If it accepts
    /// none, all choices are considered.
    pub fn choose_among(
        &self,
        view: &View,
        game_rng: GameRng,
        allowed: impl Fn(&Situation, Choice) -> bool,
    ) -> Move {
        let (seat, rng) = (view.seat, &mut game_rng.for_move(&view.board));
        if let Some(call) = race::exact_call(view, rng) {
            return Move::Call(call);
        }
        let situation = &self.situation_of(view, |mix| mix.noisy_belief(&mut game_rng.for_game()));
        let mut ranked = self.look(situation, seat, Some(view.own)).rank(rng);
        if ranked.iter().any(|scored| allowed(situation, scored.choice)) {
            ranked.retain(|scored| allowed(situation, scored.choice));
        }
        to_move(best_of(&ranked, rng), view.own.expose(), rng)
    }

    /// Returns what a guesser with this hand believes about the rival's secret before any clue.
    pub fn prior(&self, rules: Rules, guesser: Hand, model: OpponentModel) -> Knowledge {
        self.belief(rules, guesser, model).known
    }

    fn belief(&self, rules: Rules, guesser: Hand, model: OpponentModel) -> Belief {
        match model {
            OpponentModel::Casual => Belief::casual(Knowledge::new(rules.digits)),
            OpponentModel::Masters => self.hiding.against(rules, guesser).expected(),
        }
    }

    /// Returns the position on `board` as a spectator sees it.
    pub fn situation(&self, board: &Board, model: OpponentModel) -> Situation {
        let prior = |hand| self.belief(board.rules(), hand, model);
        Situation::of(board, board.dealt().map(prior))
    }

    /// Returns the score that `view.seat` can expect against another master. With 3 digits and no
    /// items that is the exact race's value, which ignores the seat's own secret.
    pub fn expected_score(&self, view: &View) -> f64 {
        race::RaceChances::default().of(&view.board, view.seat).unwrap_or_else(|| {
            self.look(&self.situation_of(view, Mix::expected), view.seat, Some(view.own)).chance()
        })
    }

    /// Returns the position as `view.seat` sees it, guessing with the belief that `prior` makes.
    ///
    /// The rival is assumed to treat all secrets as equally likely. Counting on a rival to overlook
    /// a rare secret would go badly against one who does not.
    fn situation_of(&self, view: &View, prior: impl FnOnce(&Mix) -> Belief) -> Situation {
        let (rules, hand) = (view.board.rules(), view.board.dealt()[view.seat]);
        let mut priors = BySeat::from_fn(|_| Belief::casual(Knowledge::new(rules.digits)));
        priors[view.seat] = prior(self.hiding.against(rules, hand));
        Situation::of(&view.board, priors)
    }

    /// Prepares to evaluate a position for `seat`. With `own` the evaluation knows that seat's
    /// secret, and without it uses only public facts.
    pub fn look<'a>(&'a self, at: &'a Situation, seat: Seat, own: Option<Secret>) -> Lookahead<'a> {
        Lookahead::new(&self.value_network, &self.chance_network, at, seat, own.map(Secret::expose))
    }
}

/// Draws one of the choices that are tied for the top of `ranked`. A certain win always takes the
/// first choice, so that no item is spent where a call wins too.
pub fn best_of(ranked: &[Scored], rng: &mut impl Rng) -> Choice {
    match ranked[0] {
        Scored { choice, score: 0.99999.. } => choice,
        Scored { score, .. } => {
            let tied = ranked.partition_point(|rated| rated.score >= score - TIE);
            ranked[..tied].choose(rng).expect("the best is tied with itself").choice
        }
    }
}

/// Turns a choice into a move. For SHUFFLE and CHANGE, that draws the new secret from `own`.
pub fn to_move(choice: Choice, own: Code, rng: &mut impl Rng) -> Move {
    match choice {
        Choice::Call(call) => Move::Call(call),
        Choice::Double => Move::Double,
        Choice::Pick(place) => Move::Pick(place),
        Choice::HighLow => Move::HighLow,
        Choice::Target(digit) => Move::Target(digit),
        Choice::Slash => Move::Slash,
        Choice::Shuffle => defence::shuffle(own, rng),
        Choice::Change(place) => defence::change(own, place, rng),
    }
}
