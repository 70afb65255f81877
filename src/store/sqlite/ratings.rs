//! Each server's ratings.

use jiff::Timestamp;
use sha2::{Digest, Sha256};
use sqlx::{SqliteConnection, SqlitePool, query, query_as, query_scalar};

use super::{Result, columns::Column, transaction::changed_one};
use crate::{
    competition::Rating,
    model::{GuildId, Leaderboard, PlayerId, RatedPlayer, RatingBasis, Standing},
    rules::BySeat,
};

type StandingRow = (PlayerId, u32, f64, f64, f64, u32);

fn of_row((player, rank, points, deviation, volatility, games): StandingRow) -> Standing {
    Standing { player, rank, rating: Rating { points, deviation, volatility }, games }
}

pub async fn leaderboard(db: &SqlitePool, guild: GuildId, page: u32) -> Result<Leaderboard> {
    let rated = query_scalar("SELECT count(*) FROM ratings WHERE guild = ?").bind(guild);
    let rated: u32 = rated.fetch_one(db).await?;
    let pages = rated.div_ceil(Leaderboard::PAGE_LENGTH).max(1);
    let page = page.min(pages - 1);
    let rows = query_as(
        "SELECT player, rank() OVER (ORDER BY points DESC), points, deviation, volatility, games
         FROM ratings WHERE guild = ? ORDER BY points DESC, player LIMIT ?2 OFFSET ?2 * ?3",
    );
    let rows = rows.bind(guild).bind(Leaderboard::PAGE_LENGTH).bind(page).fetch_all(db).await?;
    Ok(Leaderboard { standings: rows.into_iter().map(of_row).collect(), page, pages })
}

pub async fn standing(
    db: &SqlitePool,
    guild: GuildId,
    player: PlayerId,
) -> Result<Option<Standing>> {
    let row = query_as(
        "SELECT player,
                1 + (SELECT count(*) FROM ratings WHERE guild = ?1 AND points > own.points),
                points, deviation, volatility, games
         FROM ratings AS own WHERE guild = ?1 AND player = ?2",
    );
    Ok(row.bind(guild).bind(player).fetch_optional(db).await?.map(of_row))
}

/// The pair is counted after the ratings are read. A duel of theirs that commits in between makes
/// those ratings stale, so the count that it missed is never acted on.
pub async fn basis(
    db: &SqlitePool,
    guild: GuildId,
    players: BySeat<PlayerId>,
    since: Timestamp,
) -> Result<RatingBasis> {
    let rows = query_as::<_, (PlayerId, f64, f64, f64, u32)>(
        "SELECT player, points, deviation, volatility, games FROM ratings
         WHERE guild = ? AND player IN (?, ?)",
    );
    let rows = rows.bind(guild).bind(players.host).bind(players.guest).fetch_all(db).await?;
    let rated = |wanted| {
        let row = rows.iter().find(|row| row.0 == wanted);
        row.map_or_else(RatedPlayer::default, |&(_, points, deviation, volatility, games)| {
            RatedPlayer { rating: Rating { points, deviation, volatility }, games }
        })
    };
    let recent = query_scalar("SELECT count(*) FROM rated_pairs WHERE pair = ? AND at > ?");
    let recent = recent.bind(pair(guild, players)).bind(since.as_millisecond());
    Ok(RatingBasis { players: players.map(rated), recent_duels: recent.fetch_one(db).await? })
}

pub async fn set(
    db: &mut SqliteConnection,
    guild: GuildId,
    player: PlayerId,
    RatedPlayer { rating, games }: RatedPlayer,
) -> Result<()> {
    let set = query(if games == 1 {
        "INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6)"
    } else {
        "UPDATE ratings SET points = ?3, deviation = ?4, volatility = ?5, games = ?6
         WHERE guild = ?1 AND player = ?2 AND games = ?6 - 1"
    });
    let set = set.bind(guild).bind(player).bind(rating.points).bind(rating.deviation);
    changed_one(set.bind(rating.volatility).bind(games).execute(db).await?)
}

pub async fn count_pair(
    db: &mut SqliteConnection,
    guild: GuildId,
    players: BySeat<PlayerId>,
    at: Timestamp,
) -> Result<()> {
    let count = query("INSERT INTO rated_pairs VALUES (?, ?)");
    count.bind(pair(guild, players)).bind(at.as_millisecond()).execute(db).await?;
    Ok(())
}

fn pair(guild: GuildId, players: BySeat<PlayerId>) -> Vec<u8> {
    let BySeat { host, guest } = players.map(|player| player.bits().cast_unsigned());
    Sha256::digest(format!("{guild} {} {}", host.min(guest), host.max(guest))).to_vec()
}
