//! When a player may not have the solver's help, because it could win them a game that is running.

use std::sync::Arc;

use crate::{
    db::DbError,
    rules::{Clock, Format},
    service::{
        CoachRefusal, PlayerId, Refusal, SeatRefusal,
        games::{GameRecord, GameRepository, Reservation},
    },
};

/// The duels, daily puzzles and dares that one player has running.
pub struct Contests {
    player: PlayerId,
    games: Vec<Arc<GameRecord>>,
}

impl Contests {
    pub async fn of(games: &GameRepository, player: PlayerId) -> Result<Self, DbError> {
        let mut games = games.of_player(player).await?;
        games.retain(|record| {
            record.has(Reservation::Duel)
                || record.game.format().daily().is_some()
                || record.game.format().dare().is_some()
        });
        Ok(Self { player, games })
    }

    /// Refuses a player who has any contest, however slow.
    pub fn check_none(&self) -> Result<(), CoachRefusal> {
        self.check_none_where(|_| true)
    }

    /// Help with a solo game is withheld during the player's own quick duel or daily puzzle, unless
    /// that game was over before. Otherwise they could copy the clues into it and ask the solver. Someone
    /// who has a day for each move can run any solver anyway.
    pub fn check_may_study(&self, record: &GameRecord) -> Result<(), CoachRefusal> {
        let was_over_before =
            |contest: &GameRecord| record.game.ending().is_some() && record.latest < contest.began;
        self.check_none_where(|contest| {
            let is_slow = matches!(contest.game.format(), Format::Duel { clock: Clock::Day, .. });
            !is_slow && !record.game.format().is_duel() && !was_over_before(contest)
        })
    }

    /// Refuses unless the player may have a hint or the notepad's help in this game now.
    pub fn check_may_help(&self, record: &GameRecord) -> Result<(), Refusal> {
        record.players.seat_of(self.player).ok_or(SeatRefusal::NotSeated)?;
        if !record.game.format().allows_help() {
            return Err(CoachRefusal::NoHintHere.into());
        }
        self.check_may_study(record)?;
        Ok(record.game.ready_for_moves()?)
    }

    fn check_none_where(&self, counts: impl Fn(&GameRecord) -> bool) -> Result<(), CoachRefusal> {
        match self.games.iter().find(|record| counts(record)) {
            Some(contest) if contest.game.format().dare().is_some() => {
                Err(CoachRefusal::DuringDare)
            }
            Some(contest) if contest.is_private() => Err(CoachRefusal::DuringDaily),
            Some(_) => Err(CoachRefusal::DuringDuel),
            None => Ok(()),
        }
    }
}
