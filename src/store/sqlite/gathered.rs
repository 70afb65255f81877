//! The rows that every move writes, for a whole transaction in one query.
//!
//! Each query is a round trip to the connection's thread, which on a busy machine takes longer
//! than the query. So these rows travel as JSON arrays, and are written last.

use std::collections::BTreeMap;

use serde::Serialize;
use sqlx::{SqliteConnection, query};

use super::{Result, Write, columns::Column};
use crate::{
    model::{Destination, Hold, Notice, Shown},
    store::notation,
};

type NoticeRow = (i64, Option<i64>, Option<i64>, &'static str, i64, u32, i64);
type TimerRow = (i64, u32, bool, u128, u128, Option<&'static str>, Option<u64>);

#[derive(Default, PartialEq)]
pub struct Gathered {
    actions: Vec<(i64, u32, u64, String)>,
    holds: Vec<(i64, i64, i64)>,
    /// Each game's latest.
    timers: BTreeMap<i64, TimerRow>,
    owed: Vec<NoticeRow>,
    told: Vec<i64>,
    shown: Vec<(i64, i64, u32, Option<i64>, &'static str)>,
    folded: Vec<i64>,
    handled: Vec<i64>,
    refused: Vec<i64>,
}

impl Gathered {
    /// Whether the write is of a kind that is gathered.
    pub fn take(&mut self, write: &Write) -> bool {
        match *write {
            Write::Act { game, revision, at, action } => {
                self.actions.push((game.bits(), revision, at.millis, notation::write(action)));
            }
            Write::Hold(room, Hold::Duel, game) => self.holds.push((room.bits(), 0, game.bits())),
            Write::Hold(room, Hold::Person(person), game) => {
                self.holds.push((room.bits(), person.bits(), game.bits()));
            }
            Write::Timer(game, timer) => {
                let (count, since) = timer.running.map(|(it, at)| (it.into(), at.millis)).unzip();
                let (spent, stranded) = (timer.spent.as_millis(), timer.stranded.as_millis());
                let row = (game.bits(), timer.progress, timer.told, spent, stranded, count, since);
                self.timers.insert(game.bits(), row);
            }
            Write::Owe(Notice { id, to, topic, game, revision, since }) => {
                let (room, person) = match to {
                    Destination::Room(room) => (Some(room.bits()), None),
                    Destination::Person(person) => (None, Some(person.bits())),
                };
                let (id, game, since) = (id.bits(), game.bits(), since.as_millisecond());
                self.owed.push((id, room, person, topic.into(), game, revision, since));
            }
            Write::Told(notice) => self.told.push(notice.bits()),
            Write::Shown(Shown { message, game, revision, guise, event, .. }) => {
                let event = event.map(Column::bits);
                self.shown.push((message.bits(), game.bits(), revision, event, guise.into()));
            }
            Write::Folded(message) => self.folded.push(message.bits()),
            Write::Handled(event) => self.handled.push(event.bits()),
            Write::Refused(event) => self.refused.push(event.bits()),
            _ => return false,
        }
        true
    }

    pub async fn flush(&mut self, db: &mut SqliteConnection) -> Result<()> {
        let rows = std::mem::take(self);
        if rows == Self::default() {
            return Ok(());
        }
        query(
            "INSERT INTO actions (game, seq, at, action)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3 FROM json_each(?);
             INSERT INTO holds (room, holder, game)
             SELECT value ->> 0, value ->> 1, value ->> 2 FROM json_each(?);
             INSERT INTO timers (game, progress, told, spent, stranded, running, since)
             SELECT games.id, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
                    value ->> 6
             FROM json_each(?) CROSS JOIN games WHERE games.id = value ->> 0 AND ended_at IS NULL
             ON CONFLICT DO UPDATE
             SET progress = excluded.progress, told = excluded.told, spent = excluded.spent,
                 stranded = excluded.stranded, running = excluded.running, since = excluded.since
             WHERE excluded.progress >= progress;
             INSERT INTO outbox (id, room, person, topic, game, revision, since)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4, value ->> 5,
                    value ->> 6
             FROM json_each(?);
             DELETE FROM outbox WHERE id IN (SELECT value FROM json_each(?));
             INSERT OR IGNORE INTO shown (message, game, revision, event, guise)
             SELECT value ->> 0, value ->> 1, value ->> 2, value ->> 3, value ->> 4
             FROM json_each(?);
             DELETE FROM shown WHERE message IN (SELECT value FROM json_each(?));
             INSERT INTO handled (event) SELECT value FROM json_each(?);
             INSERT OR IGNORE INTO handled (event) SELECT value FROM json_each(?)",
        )
        .bind(json(&rows.actions))
        .bind(json(&rows.holds))
        .bind(json(&Vec::from_iter(rows.timers.values())))
        .bind(json(&rows.owed))
        .bind(json(&rows.told))
        .bind(json(&rows.shown))
        .bind(json(&rows.folded))
        .bind(json(&rows.handled))
        .bind(json(&rows.refused))
        .execute(db)
        .await?;
        Ok(())
    }
}

fn json(rows: &impl Serialize) -> String {
    serde_json::to_string(rows).expect("numbers and text have a JSON form")
}
