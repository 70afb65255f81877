//! The daily puzzles of past days. Playing one counts for no streak, distribution or table.
//!
//! A game in the archive has its day's real secret, and reveals it at the end. So a day opens only
//! once it has ended in every time zone, and nobody has an unfinished attempt at the same secret.

use std::{collections::BTreeMap, sync::Arc};

use jiff::SignedDuration;

use super::{
    dailies::{Dailies, DailyReport},
    daily::ARCHIVE_DAYS,
    sql,
};
use crate::{
    rules::{Action, Day, Denied, Digits, Format, Illegal, PuzzleKind, Seat},
    service::{Calendar, Caller, GameId, LobbyRefusal, Player, PlayerId, Refusal, Venue},
};

const DAYS_ON_A_PAGE: u32 = 15;
pub const ARCHIVE_PAGES: u32 = ARCHIVE_DAYS / DAYS_ON_A_PAGE;
/// An attempt that was begun in a day's last moment is stored within this time.
const SETTLING_TIME: SignedDuration = SignedDuration::from_mins(1);

pub struct Archive {
    pub(in crate::service) dailies: Arc<Dailies>,
}

pub struct ArchivePage {
    /// Pages count from 0, which has the newest days.
    pub page: u32,
    /// Newest first.
    pub days: Vec<(Day, PastDay)>,
}

/// How a player stands with one day of the archive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PastDay {
    /// Someone is still playing for this secret.
    Closed,
    Unsolved,
    UnderWay,
    /// Solved on its day, in this many calls.
    Solved(u32),
    /// Solved only in the archive, at best in this many calls.
    SolvedLater(u32),
}

impl Archive {
    /// A page beyond the last gives the last.
    pub async fn page(&self, caller: &Caller, page: u32) -> Result<ArchivePage, Refusal> {
        let (db, player, page) = (&self.dailies.db, caller.player, page.min(ARCHIVE_PAGES - 1));
        // Each source replaces what the ones before it say of a day.
        let mut known = BTreeMap::new();
        for (day, calls) in sql::solved_in_archive(db, player).await? {
            known.insert(day, PastDay::SolvedLater(calls));
        }
        for attempt in sql::finished_days(db, player).await? {
            known.extend(attempt.calls.map(|calls| (attempt.day, PastDay::Solved(calls))));
        }
        known.extend(self.unfinished(player).await?.map(|(_, day, _)| (day, PastDay::UnderWay)));
        for day in sql::days_in_play(db, player).await? {
            known.insert(day, PastDay::Closed);
        }
        let days = self.days().skip((page * DAYS_ON_A_PAGE) as usize).take(DAYS_ON_A_PAGE as usize);
        let days = days.map(|day| (day, known.get(&day).copied().unwrap_or(PastDay::Unsolved)));
        Ok(ArchivePage { page, days: days.collect() })
    }

    /// Starts the day's puzzle, or goes on with it in this venue. A player has one game of the
    /// archive at a time, so an unfinished one of another day is given up.
    pub async fn open(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        day: Day,
    ) -> Result<DailyReport, Refusal> {
        let (dailies, venue) = (&self.dailies, venue.into());
        if !self.days().any(|past| past == day)
            || sql::days_in_play(&dailies.db, caller.player).await?.contains(&day)
        {
            return Err(LobbyRefusal::NotInArchive.into());
        }
        let find_or_start = || self.find_or_start(caller, venue, day);
        dailies.open_with(caller, venue, LobbyRefusal::AlreadyPlaying, find_or_start).await
    }

    async fn find_or_start(
        &self,
        caller: &Caller,
        venue: Venue,
        day: Day,
    ) -> Result<GameId, Refusal> {
        let dailies = &self.dailies;
        match self.unfinished(caller.player).await? {
            Some((game, begun, there)) if begun == day && there.key() == venue.key() => {
                return Ok(game);
            }
            Some((game, begun, _)) if begun == day => {
                return dailies.bring(caller, game, venue).await;
            }
            Some((game, ..)) => {
                match dailies.game_service.change(None, game, |edit| edit.quit(caller)).await {
                    Ok(_) | Err(Refusal::Rules(Denied::Illegal(Illegal::GameOver))) => {}
                    Err(refusal) => return Err(refusal),
                }
            }
            None => {}
        }
        let secret = dailies.puzzle_of(day).await?.secret_for(caller.player);
        let format = Format::Puzzle { digits: Digits::Three, kind: PuzzleKind::Archived(day) };
        let start = || async {
            if self.unfinished(caller.player).await?.is_some() {
                return Err(LobbyRefusal::AlreadyPlaying.into());
            }
            let edit = dailies.admission.new_game(caller, venue, format, Player::Bot, None).await?;
            Ok(vec![edit.act(Action::Hide(Seat::Guest, secret))?])
        };
        Ok(dailies.admission.admit(caller, venue, start).await?.game_view.id)
    }

    /// The archive's days, newest first.
    fn days(&self) -> impl Iterator<Item = Day> + use<> {
        let open = Calendar::last_open_day_at(self.dailies.calendar.now() - SETTLING_TIME);
        (1..=ARCHIVE_DAYS as i32).map(move |ago| Day(open.0 - ago))
    }

    async fn unfinished(&self, player: PlayerId) -> Result<Option<(GameId, Day, Venue)>, Refusal> {
        let mut own = self.dailies.games.of_player(player).await?.into_iter();
        Ok(own.find_map(|record| Some((record.id, record.game.format().archived()?, record.venue))))
    }
}
