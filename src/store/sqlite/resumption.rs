//! What a start picks up: live games, their timers, the up-time and the latest events.

use std::{collections::HashMap, time::Duration};

use sqlx::{SqlitePool, query_as, query_scalar};

use super::{Result, Resumption, games, tournaments};
use crate::{
    model::{EventId, GameId},
    rules::{Timer, Uptime},
};

pub async fn read(db: &SqlitePool) -> Result<Resumption> {
    let (games, unreadable) = games::live(&mut *db.acquire().await?).await?;
    let uptime = query_scalar(
        "SELECT max(millis, coalesce((SELECT max(since) FROM timers), 0)) FROM uptime",
    );
    let last_id = query_scalar(
        "SELECT max(coalesce((SELECT max(id) FROM games), 0),
                    coalesce((SELECT max(id) FROM outbox), 0),
                    coalesce((SELECT max(id) FROM bulletins), 0),
                    coalesce((SELECT max(id) FROM seasons), 0),
                    coalesce((SELECT max(id) FROM tournaments), 0))",
    );
    let mut open = Vec::new();
    for id in tournaments::open(db).await? {
        open.extend(tournaments::one(db, id).await?);
    }
    Ok(Resumption {
        games,
        unreadable,
        tournaments: open,
        timers: timers(db).await?,
        uptime: Uptime { millis: uptime.fetch_one(db).await? },
        handled: query_scalar("SELECT event FROM handled ORDER BY seq").fetch_all(db).await?,
        last_id: last_id.fetch_one(db).await?,
    })
}

pub async fn was_handled(db: &SqlitePool, event: EventId) -> Result<bool> {
    let found = query_scalar("SELECT count(*) FROM handled WHERE event = ?");
    Ok(found.bind(event).fetch_one(db).await?)
}

async fn timers(db: &SqlitePool) -> Result<HashMap<GameId, Timer>> {
    type TimerRow = (GameId, u32, bool, u64, u64, Option<String>, Option<u64>);
    let rows: Vec<TimerRow> =
        query_as("SELECT game, progress, told, spent, stranded, running, since FROM timers")
            .fetch_all(db)
            .await?;
    let timers = rows.into_iter().map(|(game, progress, told, spent, stranded, count, since)| {
        let [spent, stranded] = [spent, stranded].map(Duration::from_millis);
        let count = count.and_then(|name| name.parse().ok());
        let running = count.zip(since.map(|millis| Uptime { millis }));
        (game, Timer { progress, told, spent, stranded, running })
    });
    Ok(timers.collect())
}
