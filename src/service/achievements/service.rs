//! Awards achievements when a game ends, and lists a player's.

use std::sync::Arc;

use jiff::Timestamp;
use strum::VariantArray;

use super::{
    achievement::{Achievement, Award},
    conditions::{FinishedGame, counts_for},
    sql,
};
use crate::{
    db::{Database, DbError, Write},
    rules::{Day, Seat},
    service::{
        Caller, Refusal, RoomKind,
        games::{GameRecord, GameView},
    },
};

const DAYS_IN_A_WEEK: i32 = 7;

pub struct Achievements {
    pub(in crate::service) db: Arc<Database>,
}

/// What one player has earned. Only that player may see it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct EarnedAchievements {
    /// Each achievement with the time when it was earned, newest first.
    pub earned: Vec<(Achievement, Timestamp)>,
}

impl EarnedAchievements {
    /// How many achievements there are.
    pub fn total(&self) -> usize {
        Achievement::VARIANTS.len()
    }

    /// The achievements that are not earned yet.
    pub fn open(&self) -> impl Iterator<Item = Achievement> {
        let is_open = |wanted: &Achievement| self.earned.iter().all(|(held, _)| held != wanted);
        Achievement::VARIANTS.iter().copied().filter(is_open)
    }
}

impl Achievements {
    pub async fn earned(&self, caller: &Caller) -> Result<EarnedAchievements, Refusal> {
        Ok(EarnedAchievements { earned: sql::earned(&self.db, caller.player).await? })
    }
}

/// Enters in the record what its players have newly earned, and returns the writes for that. There
/// are none unless the game has ended with a hit.
///
/// If another game earns the same first, the writes conflict, and all is worked out again.
pub async fn award(
    db: &Database,
    record: &mut GameRecord,
    now: Timestamp,
) -> Result<Vec<Write>, DbError> {
    // The terminal keeps nothing between runs, so there every achievement would be new each time.
    let is_in_terminal = record.venue.room().is_some_and(|room| room.kind == RoomKind::Terminal);
    if record.game.ending().is_none() || is_in_terminal {
        return Ok(Vec::new());
    }
    let game_view = GameView::of(record, None);
    let players = Seat::BOTH.into_iter().filter(|&seat| counts_for(&game_view, seat));
    let players =
        Vec::from_iter(players.filter_map(|seat| Some((seat, game_view.players[seat].person()?))));
    if players.is_empty() {
        return Ok(Vec::new());
    }
    let Some(game) = FinishedGame::of(&game_view) else { return Ok(Vec::new()) };
    let mut writes = Vec::new();
    for (seat, player) in players {
        let language = record.place_of(seat).map(|place| place.language).unwrap_or_default();
        let held = EarnedAchievements { earned: sql::earned(db, player).await? };
        let ends_daily_week = match game_view.state.format.daily() {
            Some(day) => {
                let near = Day(day.0 - DAYS_IN_A_WEEK)..Day(day.0 + DAYS_IN_A_WEEK);
                completes_a_week(day, &sql::solved_dailies(db, player, near).await?)
            }
            None => false,
        };
        for achievement in held.open().filter(|&open| game.shows(open, seat, ends_daily_week)) {
            let award = Award { seat, achievement };
            writes.push(sql::add(player, language, record.id, award, now));
            record.awards.push(award);
        }
    }
    Ok(writes)
}

/// Whether solving `day` makes seven days in a row. A later day may have been solved first, where the
/// date is ahead.
fn completes_a_week(day: Day, solved: &[Day]) -> bool {
    let is_solved = |number| number == day.0 || solved.contains(&Day(number));
    (day.0 + 1 - DAYS_IN_A_WEEK..=day.0).any(|first| (first..first + DAYS_IN_A_WEEK).all(is_solved))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn any_day_of_a_week_can_be_the_one_that_completes_it() {
        assert!(completes_a_week(Day(7), &[1, 2, 3, 4, 5, 6].map(Day)));
        assert!(completes_a_week(Day(6), &[1, 2, 3, 4, 5, 7].map(Day)));
        assert!(!completes_a_week(Day(6), &[0, 2, 3, 4, 5, 7].map(Day)));
    }
}
