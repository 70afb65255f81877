//! Earned achievements as rows. A name that only a later release knows is skipped.

use std::{cmp::Reverse, ops::Range};

use jiff::Timestamp;

use super::achievement::{Achievement, Award};
use crate::{
    db::{Connection, Database, Result, Write, query, query_as},
    rules::Day,
    service::{GameId, Language, PlayerId},
};

/// The player's achievements, newest first.
pub async fn earned(db: &Database, player: PlayerId) -> Result<Vec<(Achievement, Timestamp)>> {
    let rows = query_as::<(String, Timestamp)>(
        "SELECT name, earned_at FROM achievements WHERE player = $1",
    );
    let rows = rows.bind(player).fetch_all(&mut db.quick().await?).await?.into_iter();
    let mut earned = Vec::from_iter(rows.filter_map(|(name, at)| Some((name.parse().ok()?, at))));
    earned.sort_by_key(|&(achievement, at)| (Reverse(at), achievement));
    Ok(earned)
}

/// What was earned with the game, in the order in which it was awarded.
pub async fn awards(connection: &mut Connection, game: GameId) -> Result<Vec<Award>> {
    let rows = query_as::<(String, String)>("SELECT seat, name FROM achievements WHERE game = $1");
    let rows = rows.bind(game).fetch_all(connection).await?.into_iter();
    let mut awards = Vec::from_iter(rows.filter_map(|(seat, name)| {
        Some(Award { seat: seat.parse().ok()?, achievement: name.parse().ok()? })
    }));
    awards.sort_unstable();
    Ok(awards)
}

/// Those of these days on which the player solved the daily puzzle.
pub async fn solved_dailies(db: &Database, player: PlayerId, days: Range<Day>) -> Result<Vec<Day>> {
    let solved = query_as::<i32>(
        "SELECT number FROM games
         WHERE host = $1 AND ended_at IS NOT NULL AND kind = 'daily' AND result = 'solved'
           AND number >= $2 AND number < $3",
    );
    let solved = solved.bind(player).bind(days.start.0).bind(days.end.0);
    Ok(solved.fetch_all(&mut db.quick().await?).await?.into_iter().map(Day).collect())
}

/// Conflicts if the player has the achievement already.
///
/// Achievements are deleted with the player's row in `players`. A player who has only had games
/// arranged for them has no such row yet, and gets one with `language`.
pub fn add(
    player: PlayerId,
    language: Language,
    game: GameId,
    award: Award,
    at: Timestamp,
) -> Write {
    let add = query(
        "INSERT INTO players (id, language) VALUES ($1, $2) ON CONFLICT DO NOTHING;
         INSERT INTO achievements (player, name, game, seat, earned_at) VALUES ($1, $3, $4, $5, $6)",
    );
    add.bind(player)
        .bind(<&str>::from(language))
        .bind(<&str>::from(award.achievement))
        .bind(game)
        .bind(<&str>::from(award.seat))
        .bind(at)
        .into()
}
