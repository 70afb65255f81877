//! Each server's ratings.

use jiff::{SignedDuration, Timestamp};
use sha2::{Digest, Sha256};
use sqlx::{SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store};
use crate::{
    id::{GameId, GuildId, UserId},
    rules::{BySeat, Rating, Seat},
};

/// The result of a duel, as far as ratings care.
#[derive(Clone, Copy, Debug)]
pub struct RatedDuel {
    pub game: GameId,
    pub guild: GuildId,
    pub players: BySeat<UserId>,
    pub first: Seat,
    /// What the first player scores against an equal under the duel's rules.
    pub first_score: f64,
    pub winner: Option<Seat>,
    pub at: Timestamp,
}

impl RatedDuel {
    /// In any 24 hours, only this many duels of one pair in one server are rated.
    pub const A_DAY: u32 = 3;
}

/// What a duel did to its players' ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rated {
    Moved(BySeat<RatingChange>),
    /// The pair had had [`RatedDuel::A_DAY`] rated duels.
    PastLimit,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: f64,
    pub after: f64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    pub player: UserId,
    /// From 1.
    pub rank: u32,
    pub rating: Rating,
    pub games: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Leaderboard {
    pub standings: Vec<Standing>,
    /// From 0.
    pub page: u32,
    pub pages: u32,
}

const PAGE_LENGTH: u32 = 20;

type StandingRow = (UserId, u32, f64, f64, f64, u32);

fn standing((player, rank, points, deviation, volatility, games): StandingRow) -> Standing {
    Standing { player, rank, rating: Rating { points, deviation, volatility }, games }
}

impl Store {
    /// A page past the end gives the last one.
    pub async fn leaderboard(&self, guild: GuildId, page: u32) -> Result<Leaderboard> {
        let rated = query_scalar("SELECT count(*) FROM ratings WHERE guild = ?").bind(guild);
        let rated: u32 = rated.fetch_one(&self.readers).await?;
        let pages = rated.div_ceil(PAGE_LENGTH).max(1);
        let page = page.min(pages - 1);
        let rows = query_as(
            "SELECT player, rank() OVER (ORDER BY points DESC), points, deviation, volatility, games
             FROM ratings WHERE guild = ? ORDER BY points DESC, player LIMIT ? OFFSET ?",
        );
        let rows = rows.bind(guild).bind(PAGE_LENGTH).bind(page * PAGE_LENGTH);
        let standings = rows.fetch_all(&self.readers).await?.into_iter().map(standing).collect();
        Ok(Leaderboard { standings, page, pages })
    }

    pub async fn standing(&self, guild: GuildId, user: UserId) -> Result<Option<Standing>> {
        let row = query_as(
            "SELECT player,
                    1 + (SELECT count(*) FROM ratings WHERE guild = ?1 AND points > own.points),
                    points, deviation, volatility, games
             FROM ratings AS own WHERE guild = ?1 AND player = ?2",
        );
        Ok(row.bind(guild).bind(user).fetch_optional(&self.readers).await?.map(standing))
    }

    /// For a duel that has a result.
    pub async fn rated(&self, game: GameId) -> Result<Rated> {
        let row = query_as::<_, (f64, f64, f64, f64)>(
            "SELECT host_before, host_after, guest_before, guest_after
             FROM rated_games WHERE game = ?",
        );
        Ok(row.bind(game).fetch_optional(&self.readers).await?.map_or(Rated::PastLimit, |row| {
            let change = |before, after| RatingChange { before, after };
            Rated::Moved(BySeat { host: change(row.0, row.1), guest: change(row.2, row.3) })
        }))
    }
}

/// Reads the old ratings in the result's own transaction, so that two duels of one player that
/// end together both count.
pub async fn rate(db: &mut SqliteConnection, duel: RatedDuel) -> sqlx::Result<()> {
    if !admit(db, duel).await? {
        return Ok(());
    }
    let mut before = BySeat::<Rating>::default();
    for seat in Seat::BOTH {
        let row = query_as(
            "SELECT points, deviation, volatility FROM ratings WHERE guild = ? AND player = ?",
        );
        let row = row.bind(duel.guild).bind(duel.players[seat]).fetch_optional(&mut *db).await?;
        if let Some((points, deviation, volatility)) = row {
            before[seat] = Rating { points, deviation, volatility };
        }
    }
    let after = Rating::after_duel(before, duel.first, duel.first_score, duel.winner);
    for seat in Seat::BOTH {
        query(
            "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, 1) ON CONFLICT DO UPDATE
             SET points = ?3, deviation = ?4, volatility = ?5, games = games + 1",
        )
        .bind(duel.guild)
        .bind(duel.players[seat])
        .bind(after[seat].points)
        .bind(after[seat].deviation)
        .bind(after[seat].volatility)
        .execute(&mut *db)
        .await?;
    }
    query("INSERT INTO rated_games VALUES (?, ?, ?, ?, ?)")
        .bind(duel.game)
        .bind(before.host.points)
        .bind(after.host.points)
        .bind(before.guest.points)
        .bind(after.guest.points)
        .execute(db)
        .await
        .map(drop)
}

/// Counts the duel towards its pair's limit, unless that is reached.
async fn admit(db: &mut SqliteConnection, duel: RatedDuel) -> sqlx::Result<bool> {
    let BySeat { host, guest } = duel.players;
    let pair = Sha256::digest(format!("{} {} {}", duel.guild, host.min(guest), host.max(guest)));
    let yesterday = (duel.at - SignedDuration::from_hours(24)).as_millisecond();
    query("DELETE FROM rated_pairs WHERE at <= ?").bind(yesterday).execute(&mut *db).await?;
    let admitted = query(
        "INSERT INTO rated_pairs SELECT ?1, ?2
         WHERE (SELECT count(*) FROM rated_pairs WHERE pair = ?1) < ?3",
    );
    let admitted =
        admitted.bind(pair.to_vec()).bind(duel.at.as_millisecond()).bind(RatedDuel::A_DAY);
    Ok(admitted.execute(db).await?.rows_affected() == 1)
}
