//! Plays a master against itself just as it plays in earnest, with no random moves.

use std::fmt;

use anyhow::Result;
use rand::{RngExt, seq::IndexedRandom};

use crate::{
    rules::{Duel, Hand, Items, Move, Rules, Seat, Secret, Status, View},
    solver::play::{GameRng, Hands, Master, OpponentModel, Player, Series, random_secret},
};

/// A master, which need not be the shipped one, as both players of a series.
pub struct MirrorMatch<'a> {
    master: &'a Master,
    rules: Rules,
    /// The share of the secrets that are drawn uniformly, and not from the master's mix.
    uniform_share: f64,
    /// Each hand with its share in a draft. Working these out takes a fifth of a game's time.
    picks: Vec<(Hand, f32)>,
}

impl<'a> MirrorMatch<'a> {
    pub fn new(master: &'a Master, rules: Rules, uniform_share: f64) -> Self {
        let picks =
            (rules.items == Items::Draft).then(|| master.picks(rules, OpponentModel::Masters));
        let picks = picks.into_iter().flatten().map(|pick| (pick.hand, pick.share)).collect();
        Self { master, rules, uniform_share, picks }
    }

    /// Plays the game with this number. The two seats take turns to call first.
    pub fn duel(&self, seed: u64, number: u64) -> Duel {
        let (first, rng) = (number as usize % 2, &mut GameRng::new(seed, number).for_game());
        Series::new(self, self, self.rules).duel(Seat::BOTH[first], rng).expect("a master answers")
    }
}

/// Returns the score of `seat` in a finished duel.
pub fn final_score(duel: &Duel, seat: Seat) -> f32 {
    match duel.board().status() {
        Status::Won(winner) => f32::from(winner == seat),
        _ => 0.5,
    }
}

impl Player for MirrorMatch<'_> {
    fn draft(&self, _: Rules, game: u64) -> Result<Hand> {
        Ok(self.picks.choose_weighted(&mut GameRng::new(0, game).for_draft(), |pick| pick.1)?.0)
    }

    fn hide(&self, rules: Rules, hands: Hands, game: u64) -> Result<Secret> {
        let rng = &mut GameRng::new(0, game).for_secret();
        Ok(if self.uniform_share > 0.0 && rng.random_bool(self.uniform_share) {
            random_secret(rules.digits, rng)
        } else {
            self.master.hide(rules, hands, rng)
        })
    }

    fn choose(&self, view: &View, game: u64) -> Result<Move> {
        Ok(self.master.choose(view, GameRng::new(0, game)))
    }
}

impl fmt::Display for MirrorMatch<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad("master")
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{rules::Level, solver::play::BuiltInPlayer};

    #[test]
    fn without_uniform_secrets_the_games_are_those_of_the_arena() {
        let rules = Rules { items: Items::Draft, ..Rules::default() }.made_fair();
        let level = BuiltInPlayer::Level(Level::Master);
        let mirror = MirrorMatch::new(Master::shipped(), rules, 0.0);
        for (number, first) in (0..6).zip(Seat::BOTH.into_iter().cycle()) {
            let rng = &mut GameRng::new(7, number).for_game();
            let in_arena = Series::new(&level, &level, rules).duel(first, rng).unwrap();
            assert_eq!(mirror.duel(7, number), in_arena);
        }
    }
}
