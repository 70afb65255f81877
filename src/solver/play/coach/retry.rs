//! Lets a player retry a finished duel from one of its moves, against a new secret.

use rand::Rng;

use crate::{
    rules::{BySeat, Clue, Code, Duel, Hand, Move, Seat, Secret},
    solver::play::master::{Master, OpponentModel},
};

/// The setup and the opening moves of a retried duel. The player who retries is always the host.
pub struct Retry {
    pub hands: BySeat<Hand>,
    pub secrets: BySeat<Secret>,
    pub first: Seat,
    pub moves: Vec<(Seat, Move)>,
}

impl Retry {
    /// Rebuilds the first `count` moves of `duel` for the player in `seat`. That player knows the
    /// old secret by now, so the rival gets a new one, drawn from all secrets that would have given
    /// the same clues.
    pub fn of(
        duel: &Duel,
        seat: Seat,
        count: usize,
        model: OpponentModel,
        rng: &mut impl Rng,
    ) -> Self {
        let ((start, played), board) = (duel.rewound(), duel.board());
        let entries = &board.entries()[..count];
        let about_rival =
            entries.iter().map(|entry| entry.clue().filter(|&(about, _)| about != seat));
        let clues: Vec<_> = about_rival.map(|clue| clue.map(|(_, clue)| clue)).collect();
        // `known` gets one entry for each stretch between the rival's defences, holding what the
        // player knew at the end of that stretch.
        let mut known = vec![Master::shipped().prior(board.rules(), board.dealt()[seat], model)];
        let mut defences = Vec::new();
        for (index, clue) in clues.iter().enumerate().filter_map(|(i, clue)| Some((i, (*clue)?))) {
            let next = known[defences.len()].learn(clue);
            if matches!(clue, Clue::Shuffle | Clue::Change(..)) {
                defences.push((index, clue));
                known.push(next);
            } else {
                known[defences.len()] = next;
            }
        }

        // Draw the rival's present secret. Then go back through the defences, each time drawing an
        // earlier secret that the defence could have turned into the later one.
        let (mut moves, mut secret) = (played[..count].to_vec(), known[defences.len()].draw(rng));
        for (&(index, clue), before) in defences.iter().zip(&known).rev() {
            let becomes = |from: Code| match clue {
                Clue::Change(place, _) => from.changes(place).any(|to| to == secret),
                _ => from.digit_set() == secret.digit_set(),
            };
            moves[index] = match clue {
                Clue::Change(place, _) => Move::Change(place, secret.at(place)),
                _ => Move::Shuffle(Secret::new(secret)),
            };
            secret = before.weighed_by(|from| becomes(from).into()).draw(rng);
        }

        let seated = |by| if by == seat { Seat::Host } else { Seat::Guest };
        Self {
            hands: BySeat { host: board.brought()[seat], guest: board.brought()[seat.other()] },
            secrets: BySeat { host: start.secrets()[seat], guest: Secret::new(secret) },
            first: seated(board.first()),
            moves: entries.iter().map(|entry| seated(entry.by)).zip(moves).collect(),
        }
    }
}

#[cfg(test)]
mod tests {
    use rand::{SeedableRng, rngs::StdRng};

    use super::*;
    use crate::{
        rules::{Level, Rules},
        solver::play::arena::{BuiltInPlayer, Series},
    };

    #[test]
    fn a_retry_gives_the_same_clues_from_another_secret() {
        let (rng, player) = (&mut StdRng::seed_from_u64(1), BuiltInPlayer::Level(Level::Normal));
        let (mut retries, mut new_secrets, mut defences) = (0, 0, 0);
        for seat in Seat::BOTH.into_iter().cycle().take(40) {
            let duel =
                Series::new(&player, &player, Rules::default()).duel(Seat::Host, rng).unwrap();
            for (count, entry) in duel.board().entries().iter().enumerate() {
                let Retry { hands, secrets, first, moves } =
                    Retry::of(&duel, seat, count, OpponentModel::Casual, rng);
                let mut again = Duel::new(Rules::default(), hands, secrets, first);
                let told = moves.into_iter().map(|(by, mv)| again.play(by, mv).unwrap().report);
                assert!(told.eq(duel.board().entries()[..count].iter().map(|entry| entry.report)));
                assert_eq!(again.board().turn().unwrap().actor() == Seat::Host, entry.by == seat);
                retries += 1;
                new_secrets +=
                    usize::from(secrets.guest != duel.rewound().0.secrets()[seat.other()]);
                defences += usize::from(
                    entry.by != seat
                        && entry.report.choice().item().is_some_and(|item| item.is_defence()),
                );
            }
        }
        assert!(2 * new_secrets > retries && defences > 10, "{new_secrets} {retries} {defences}");
    }
}
