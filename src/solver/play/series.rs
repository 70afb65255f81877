//! Many duels between two players.

use rand::{Rng, RngExt, SeedableRng, rngs::StdRng};
use rayon::prelude::*;

use super::{Contender, Totals, choose_secret};
use crate::rules::{BySeat, Duel, Hand, Rules, Seat};

#[derive(Clone, Copy, Debug)]
pub struct Series {
    pub players: BySeat<Contender>,
    pub rules: Rules,
    /// These stand in for the items of `rules`. A player without a hand drafts one for each duel.
    pub hands: BySeat<Option<Hand>>,
}

impl Series {
    /// Plays on rayon's threads, whose number changes no result. The host calls first in the
    /// first game, and then they take turns. `played` is called after each game.
    pub fn play(&self, games: u32, seed: u64, played: impl Fn() + Sync) -> Totals {
        let key: [u8; 32] = StdRng::seed_from_u64(seed).random();
        let game = |number: u32| {
            let mut key = key;
            key[..4].copy_from_slice(&number.to_le_bytes());
            let duel = self.duel(Seat::BOTH[number as usize % 2], &mut StdRng::from_seed(key));
            played();
            Totals::of(&duel)
        };
        (0..games).into_par_iter().map(game).reduce(Totals::default, Totals::plus)
    }

    /// One duel, played to its end.
    pub fn duel(&self, first: Seat, rng: &mut impl Rng) -> Duel {
        let secrets = BySeat::from_fn(|_| choose_secret(self.rules.digits, rng));
        let hand =
            |seat| self.hands[seat].unwrap_or_else(|| self.players[seat].draft(self.rules, rng));
        let mut duel = Duel::new(self.rules, BySeat::from_fn(hand), secrets, first);
        while let Some(turn) = duel.board().turn() {
            let seat = turn.actor();
            let mv = self.players[seat].choose(&duel.view(seat), rng);
            duel.play(seat, mv).expect("players choose legal moves");
        }
        duel
    }
}
