//! Sets reminders, and hands out those that are due.
//!
//! 1. [`Reminders::take_due`] passes over the reminders that are not wanted today, and stores that
//!    the sending of the next one has begun.
//! 2. The front end sends it, under a key by which Discord recognises a repeat for a few minutes.
//! 3. [`Reminders::finish`] stores the outcome, and the time of the next reminder.
//!
//! After a crash between steps 1 and 3, the reminder is handed out again only while Discord would
//! still recognise it. Later it counts as sent, so nobody gets one twice.

use std::sync::Arc;

use jiff::{SignedDuration, Timestamp};

use super::{
    reminder::{Hour, Reminder, ReminderChange, ReminderState},
    sql::{self, StoredReminder},
};
use crate::{
    db::{Database, DbError},
    rules::Day,
    service::{
        Calendar, Caller, GuildId, PlayerId, Refusal, SeatRefusal,
        commit::{Committer, Transaction},
        games::{self, sql::ResultScope},
        players, servers,
        solo::{self, daily_record::DailyRecord},
    },
};

/// A reminder stops after this many in a row have been ignored.
const MAX_UNANSWERED: u32 = 7;
/// A reminder that could not be sent for this long, as in an outage, is left out.
const STALE_AFTER: SignedDuration = SignedDuration::from_hours(2);
/// For how long after its first try a reminder may be tried again without appearing twice.
const REPEATABLE_FOR: SignedDuration = SignedDuration::from_secs(90);

pub struct Reminders {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) committer: Arc<Committer>,
}

/// A reminder to send now.
#[derive(Debug)]
pub struct DueReminder {
    pub player: PlayerId,
    /// With the player, this identifies the reminder over all tries to send it.
    pub due_at: Timestamp,
    /// The streak that solving the puzzle would extend.
    pub streak: u32,
    /// Whether no more will follow, because the earlier ones were ignored.
    pub is_last: bool,
    /// The front end must give up after this time.
    pub time_left: std::time::Duration,
    stored: StoredReminder,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReminderOutcome {
    Sent,
    /// The reminder may not have arrived, and the next one is still worth trying.
    Failed,
    /// The player cannot be sent DMs.
    Closed,
}

impl Reminders {
    /// The caller's reminder. Someone who has never set one gets one that is off, in the server's zone.
    pub async fn of(&self, caller: &Caller, server: Option<GuildId>) -> Result<Reminder, Refusal> {
        Ok(self.stored_or_default(caller.player, server).await?.reminder)
    }

    /// Only someone with a Discord account can have a reminder.
    pub async fn change(
        &self,
        caller: &Caller,
        server: Option<GuildId>,
        change: ReminderChange,
    ) -> Result<Reminder, Refusal> {
        caller.player.on_discord().ok_or(SeatRefusal::Stale)?;
        let mut stored = self.stored_or_default(caller.player, server).await?;
        let (reminder, now) = (&mut stored.reminder, self.calendar.now());
        match change {
            ReminderChange::On(hour, zone) => {
                reminder.hour = hour.unwrap_or(reminder.hour);
                reminder.zone = zone.unwrap_or_else(|| reminder.zone.clone());
                reminder.state = reminder.due_after(now);
            }
            ReminderChange::Zone(zone) => {
                reminder.zone = zone;
                if reminder.due().is_some() {
                    reminder.state = reminder.due_after(now);
                }
            }
            ReminderChange::Off => reminder.state = ReminderState::Off,
        }
        if let Some(guild) = server {
            stored.puzzle_zone = servers::sql::settings(&self.db, guild).await?.zone;
        }
        (stored.unanswered, stored.sending_at) = (0, None);
        let writes =
            [players::sql::set_language(caller.player, caller.language), sql::save(&stored)];
        self.committer.commit_for(caller, Transaction::of(writes)).await?;
        Ok(stored.reminder)
    }

    /// The next reminder to send, if one is due. Report what came of it to [`Self::finish`].
    pub async fn take_due(&self) -> Result<Option<DueReminder>, Refusal> {
        while let Some(stored) = sql::first_due(&self.db, self.calendar.now()).await? {
            if let Some(due) = self.take(stored).await? {
                return Ok(Some(due));
            }
        }
        Ok(None)
    }

    pub async fn finish(&self, due: DueReminder, outcome: ReminderOutcome) -> Result<(), Refusal> {
        self.conclude(&due.stored, outcome).await
    }

    /// Returns `None` if the reminder is not to be sent, and is then no longer due.
    async fn take(&self, stored: StoredReminder) -> Result<Option<DueReminder>, Refusal> {
        let (player, now, day) = (stored.player, self.calendar.now(), self.puzzle_day(&stored));
        let due_at = stored.reminder.due().unwrap_or(now);
        let sending_at = stored.sending_at.unwrap_or(now);
        let time_left = REPEATABLE_FOR - now.duration_since(sending_at);
        if !time_left.is_positive() {
            return self.conclude(&stored, ReminderOutcome::Sent).await.map(|()| None);
        }
        let mut next = stored.clone();
        if let Some(sent_at) = stored.sent_at
            && solo::sql::has_finished_since(&self.db, player, sent_at).await?
        {
            next.unanswered = 0;
        }
        let played = games::sql::latest_result(&self.db, ResultScope::Daily(player, day)).await?;
        if played.is_some() || now.duration_since(due_at) > STALE_AFTER {
            (next.reminder.state, next.sending_at) = (stored.reminder.due_after(now), None);
            return self.advance(&stored, &next).await.map(|_| None);
        }
        let record = DailyRecord::of(&solo::sql::finished_days(&self.db, player).await?, day);
        next.sending_at = Some(sending_at);
        Ok(self.advance(&stored, &next).await?.then(|| DueReminder {
            player,
            due_at,
            streak: record.streak,
            is_last: next.unanswered + 1 >= MAX_UNANSWERED,
            time_left: time_left.unsigned_abs(),
            stored: next,
        }))
    }

    async fn conclude(
        &self,
        stored: &StoredReminder,
        outcome: ReminderOutcome,
    ) -> Result<(), Refusal> {
        let mut next = StoredReminder { sending_at: None, ..stored.clone() };
        if outcome == ReminderOutcome::Sent {
            (next.unanswered, next.sent_at) = (stored.unanswered + 1, stored.sending_at);
        }
        next.reminder.state = match outcome {
            ReminderOutcome::Closed => ReminderState::Closed,
            _ if next.unanswered >= MAX_UNANSWERED => ReminderState::Ignored,
            _ => stored.reminder.due_after(self.calendar.now()),
        };
        self.advance(stored, &next).await.map(drop)
    }

    /// Returns `false` if the player or another process has changed the reminder meanwhile.
    async fn advance(
        &self,
        before: &StoredReminder,
        after: &StoredReminder,
    ) -> Result<bool, Refusal> {
        match self.db.commit(vec![sql::advance(before, after)]).await {
            Ok(()) => Ok(true),
            Err(DbError::Conflict) => Ok(false),
            Err(error) => Err(error.into()),
        }
    }

    fn puzzle_day(&self, stored: &StoredReminder) -> Day {
        self.calendar.in_zone(stored.puzzle_zone.as_ref()).today()
    }

    async fn stored_or_default(
        &self,
        player: PlayerId,
        server: Option<GuildId>,
    ) -> Result<StoredReminder, Refusal> {
        if let Some(stored) = sql::of_player(&self.db, player).await? {
            return Ok(stored);
        }
        let zone = servers::calendar_of(&self.db, &self.calendar, server).await?.zone;
        Ok(StoredReminder {
            player,
            reminder: Reminder { hour: Hour::EVENING, zone, state: ReminderState::Off },
            puzzle_zone: None,
            unanswered: 0,
            sent_at: None,
            sending_at: None,
        })
    }
}
