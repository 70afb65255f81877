//! The stored timers and up-time.

use std::{collections::HashMap, time::Duration};

use crate::{
    db::{BatchedRow, Connection, MaybeDamaged, Result, Write, named_row, query, query_as},
    rules::{Timer, Uptime},
    service::{
        GameId, StoredId,
        games::{apart::clock::Told, selection::Selection},
    },
};

/// The latest up-time that anything stored refers to.
pub async fn uptime(connection: &mut Connection) -> Result<Uptime> {
    let latest = query_as(
        "SELECT max(millis) FROM (
             SELECT millis FROM uptime UNION ALL SELECT max(since) FROM timers) AS known",
    );
    Ok(Uptime { millis: latest.fetch_one(connection).await? })
}

pub fn save_uptime(now: Uptime) -> Write {
    query("UPDATE uptime SET millis = $1 WHERE millis < $1").bind(now.millis).into()
}

/// What is stored of a live game's clock.
#[derive(Clone, Copy, Default)]
pub struct StoredClock {
    pub timer: Option<Timer>,
    /// The steps that the players of a duel that is played apart have been shown.
    pub told: Told,
}

named_row! {
    struct ClockRow {
        id: GameId,
        progress: Option<u32>,
        told: Option<bool>,
        spent: Option<u64>,
        stranded: Option<u64>,
        running: Option<String>,
        since: Option<u64>,
        host_told: Option<u32>,
        guest_told: Option<u32>,
    }
}

impl ClockRow {
    fn timer(&self) -> Option<Timer> {
        let account = self.running.as_ref().and_then(|name| name.parse().ok());
        Some(Timer {
            progress: self.progress?,
            announced: self.told?,
            spent: Duration::from_millis(self.spent?),
            stranded: Duration::from_millis(self.stranded?),
            running: account.zip(self.since.map(|millis| Uptime { millis })),
        })
    }
}

/// The selected games' clocks. A damaged one is left out, so its game's turn starts with a full clock.
pub async fn clocks(
    connection: &mut Connection,
    selection: Selection<'_>,
) -> Result<HashMap<GameId, StoredClock>> {
    let rows = selection.query::<MaybeDamaged<i64, ClockRow>>(
        "SELECT id, progress, told, spent, stranded, running, since,
                (SELECT told FROM apart_sides WHERE game = id AND seat = 'host') AS host_told,
                (SELECT told FROM apart_sides WHERE game = id AND seat = 'guest') AS guest_told
         FROM games LEFT JOIN timers ON timers.game = id WHERE {selected}",
    );
    let clock = |row: ClockRow| {
        let told = Told { host: row.host_told, guest: row.guest_told };
        (row.id, StoredClock { timer: row.timer(), told })
    };
    let mut clocks = HashMap::new();
    rows.for_each(connection, |read| clocks.extend(read.row.map(clock))).await?;
    Ok(clocks)
}

/// This has no effect on a game that is over, or whose stored timer is of a later turn.
pub fn save(game: GameId, timer: Timer) -> Write {
    let (account, since) =
        timer.running.map(|(account, at)| (<&str>::from(account), at.millis)).unzip();
    let (spent, stranded) = (timer.spent.as_millis(), timer.stranded.as_millis());
    let row = (game.bits(), timer.progress, timer.announced, spent, stranded, account, since);
    Write::batched(BatchedRow::Timer(game.bits()), row).surviving_failure()
}
