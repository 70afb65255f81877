//! The daily puzzle's secret, attempts and tables.

use sha2::{Digest, Sha256};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store};
use crate::{
    id::{GameId, GuildId, UserId},
    rules::{Day, Salt, Secret},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    pub day: Day,
    pub secret: Secret,
    /// Hides who has had their attempt.
    pub salt: Salt,
}

/// One finished attempt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyRow {
    pub player: UserId,
    /// `None` if the player did not solve it.
    pub calls: Option<u32>,
}

impl Store {
    pub async fn daily(&self, day: Day) -> Result<Option<Daily>> {
        let row =
            query_as::<_, (String, Vec<u8>)>("SELECT secret, salt FROM dailies WHERE day = ?");
        let row = row.bind(day.0).fetch_optional(&self.readers).await?;
        Ok(row.and_then(|(secret, salt)| {
            let salt = Salt(u128::from_be_bytes(salt.try_into().ok()?));
            Some(Daily { day, secret: Secret::new(secret.parse().ok()?), salt })
        }))
    }

    /// The player's attempt of that day, if it is over.
    pub async fn finished_daily(&self, user: UserId, day: Day) -> Result<Option<GameId>> {
        let game = query_scalar(
            "SELECT id FROM games
             WHERE host = ? AND ended_at IS NOT NULL AND kind = 'daily' AND number = ?",
        );
        Ok(game.bind(user).bind(day.0).fetch_optional(&self.readers).await?)
    }

    /// How many days in a row the player solved, up to and including `day`.
    pub async fn streak(&self, user: UserId, day: Day) -> Result<u32> {
        let solved = query_scalar::<_, i32>(
            "SELECT number FROM games
             WHERE host = ? AND ended_at IS NOT NULL AND kind = 'daily' AND result = 'solved'
               AND number <= ?
             ORDER BY number DESC",
        );
        let solved = solved.bind(user).bind(day.0).fetch_all(&self.readers).await?;
        Ok((0..).zip(solved).take_while(|&(ago, solved)| solved == day.0 - ago).count() as u32)
    }

    /// The attempts made in this server, best first, and the earlier of two equals first.
    pub async fn daily_table(&self, guild: GuildId, day: Day) -> Result<Vec<DailyRow>> {
        let rows = query_as(
            "SELECT host, hit_after FROM games
             WHERE kind = 'daily' AND guild = ? AND number = ? AND result <> 'void'
             ORDER BY hit_after NULLS LAST, ended_at",
        );
        let rows = rows.bind(guild).bind(day.0).fetch_all(&self.readers).await?;
        Ok(rows.into_iter().map(|(player, calls)| DailyRow { player, calls }).collect())
    }
}

/// Yesterday stays, in case the time zone is set back.
pub async fn open(db: &mut SqliteConnection, daily: Daily) -> sqlx::Result<()> {
    query("DELETE FROM dailies WHERE day < ? - 1").bind(daily.day.0).execute(&mut *db).await?;
    query("INSERT OR IGNORE INTO dailies (day, secret, salt) VALUES (?, ?, ?)")
        .bind(daily.day.0)
        .bind(daily.secret.expose().to_string())
        .bind(daily.salt.0.to_be_bytes().to_vec())
        .execute(db)
        .await
        .map(drop)
}

pub async fn attempt(db: &mut SqliteConnection, daily: Daily, user: UserId) -> sqlx::Result<()> {
    let tag = Sha256::new()
        .chain_update(daily.salt.0.to_be_bytes())
        .chain_update(user.0.get().to_be_bytes())
        .finalize();
    query("INSERT INTO daily_attempts (day, tag) VALUES (?, ?)")
        .bind(daily.day.0)
        .bind(tag.to_vec())
        .execute(db)
        .await
        .map(drop)
}
