//! The table `daily_reminders`. A player's row is deleted with their row in `players`.

use jiff::{Timestamp, tz::TimeZone};

use super::reminder::{Hour, Reminder, ReminderState};
use crate::{
    db::{Database, Query, Result, Write, named_row, query, query_as},
    service::{PlayerId, from_stored_name, stored_name},
};

/// A reminder, with what is kept about sending it.
#[derive(Clone, Debug)]
pub struct StoredReminder {
    pub player: PlayerId,
    pub reminder: Reminder,
    /// The zone of the server in which the player last set the reminder or began a daily, if that has
    /// one. It decides which day's puzzle is meant.
    pub puzzle_zone: Option<TimeZone>,
    /// How many reminders were sent since the player last finished a daily.
    pub unanswered: u32,
    pub sent_at: Option<Timestamp>,
    /// When the sending of the due reminder began, if it has.
    pub sending_at: Option<Timestamp>,
}

named_row! {
    struct ReminderRow {
        player: PlayerId,
        hour: u8,
        zone: String,
        puzzle_zone: Option<String>,
        due_at: Option<Timestamp>,
        stopped: Option<String>,
        unanswered: u32,
        sent_at: Option<Timestamp>,
        sending_at: Option<Timestamp>,
    }
}

impl ReminderRow {
    fn read(self) -> StoredReminder {
        let state = match (self.due_at, self.stopped.as_deref()) {
            (Some(at), _) => ReminderState::Due(at),
            (None, Some("ignored")) => ReminderState::Ignored,
            (None, Some("closed")) => ReminderState::Closed,
            (None, _) => ReminderState::Off,
        };
        // A zone that this machine does not know must not hold up everyone else's reminders.
        let zone = from_stored_name(&self.zone).unwrap_or(TimeZone::UTC);
        StoredReminder {
            player: self.player,
            reminder: Reminder { hour: Hour::new(self.hour).unwrap_or(Hour::EVENING), zone, state },
            puzzle_zone: self.puzzle_zone.as_deref().and_then(from_stored_name),
            unanswered: self.unanswered,
            sent_at: self.sent_at,
            sending_at: self.sending_at,
        }
    }
}

pub async fn of_player(db: &Database, player: PlayerId) -> Result<Option<StoredReminder>> {
    let row = query_as("SELECT * FROM daily_reminders WHERE player = $1").bind(player);
    Ok(row.fetch_optional(&mut db.quick().await?).await?.map(ReminderRow::read))
}

/// The reminder that has been due for longest.
pub async fn first_due(db: &Database, now: Timestamp) -> Result<Option<StoredReminder>> {
    let row = query_as(
        "SELECT * FROM daily_reminders WHERE due_at <= $1 ORDER BY due_at, player LIMIT 1",
    );
    Ok(row.bind(now).fetch_optional(&mut db.quick().await?).await?.map(ReminderRow::read))
}

/// Stores the reminder in place of any that its player has.
pub fn save(stored: &StoredReminder) -> Write {
    let save = query(
        "INSERT INTO daily_reminders
             (player, due_at, stopped, unanswered, sent_at, sending_at, hour, zone, puzzle_zone)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9)
         ON CONFLICT (player) DO UPDATE
         SET due_at = $2, stopped = $3, unanswered = $4, sent_at = $5, sending_at = $6,
             hour = $7, zone = $8, puzzle_zone = $9",
    );
    bind_progress(save, stored)
        .bind(stored.reminder.hour.get())
        .bind(stored_name(&stored.reminder.zone))
        .bind(stored.puzzle_zone.as_ref().map(stored_name))
        .into()
}

/// Changes nothing if the player has no reminder.
pub fn set_puzzle_zone(player: PlayerId, zone: Option<&TimeZone>) -> Write {
    let set = query("UPDATE daily_reminders SET puzzle_zone = $2 WHERE player = $1");
    set.bind(player).bind(zone.map(stored_name)).into()
}

/// Stores a step of sending. Conflicts if the player or another process has changed the reminder
/// since it was read as `before`.
pub fn advance(before: &StoredReminder, after: &StoredReminder) -> Write {
    let advance = query(
        "UPDATE daily_reminders
         SET due_at = $2, stopped = $3, unanswered = $4, sent_at = $5, sending_at = $6
         WHERE player = $1 AND due_at = $7 AND sending_at IS NOT DISTINCT FROM $8",
    );
    Write::changing_one_row(
        bind_progress(advance, after).bind(before.reminder.due()).bind(before.sending_at),
    )
}

/// Binds `$1` to `$6`.
fn bind_progress(query: Query<()>, stored: &StoredReminder) -> Query<()> {
    let stopped = match stored.reminder.state {
        ReminderState::Ignored => Some("ignored"),
        ReminderState::Closed => Some("closed"),
        ReminderState::Due(_) | ReminderState::Off => None,
    };
    query
        .bind(stored.player)
        .bind(stored.reminder.due())
        .bind(stopped)
        .bind(stored.unanswered)
        .bind(stored.sent_at)
        .bind(stored.sending_at)
}
