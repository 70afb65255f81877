//! A player's stored language, and what their finished games add up to.

use jiff::Timestamp;

use super::stats::{Assessment, Mean, SkillSample, Stats, Tally};
use crate::{
    competition::RatingChange,
    db::{Database, Result, Write, query, query_as},
    rules::{BySeat, Digits, Seat},
    service::{GameId, GuildId, Language, PlayerId, RoomId},
};

/// Puts two tables before a query. `own` has the games of player `$1` that ended with a result.
/// `counted` has those that count in their statistics; if `$2` names a server, only its duels do.
macro_rules! with_results {
    ($select:literal) => {
        concat!(
            "WITH seated AS (
                 SELECT *, 'host' AS seat, guest AS opponent FROM games
                 WHERE host = $1 AND ended_at IS NOT NULL
                 UNION ALL
                 SELECT *, 'guest', host FROM games WHERE guest = $1 AND ended_at IS NOT NULL),
             own AS (
                 SELECT *, result IN (seat, 'solved') AS won, result = 'draw' AS drawn FROM seated
                 WHERE result <> 'void'),
             counted AS (
                 SELECT * FROM own
                 WHERE NOT hinted AND (kind NOT IN ('puzzle', 'practice', 'dare') OR number IS NULL)
                   AND (kind <> 'duel' OR guild = coalesce($2, guild))) ",
            $select
        )
    };
}

pub async fn language(db: &Database, player: PlayerId) -> Result<Option<Language>> {
    let name = query_as::<String>("SELECT language FROM players WHERE id = $1");
    Ok(name
        .bind(player)
        .fetch_optional(&mut db.quick().await?)
        .await?
        .and_then(|name| name.parse().ok()))
}

pub fn set_language(player: PlayerId, language: Language) -> Write {
    let set =
        query("INSERT INTO players VALUES ($1, $2) ON CONFLICT (id) DO UPDATE SET language = $2");
    set.bind(player).bind(<&str>::from(language)).into()
}

/// As [`set_language`], but stores nothing about a player who has no row yet.
pub fn replace_language(player: PlayerId, language: Language) -> Write {
    let replace = query("UPDATE players SET language = $2 WHERE id = $1");
    replace.bind(player).bind(<&str>::from(language)).into()
}

/// The player's latest games, newest first. With `seen_in`, only those that this room has seen.
pub async fn recent_games(
    db: &Database,
    player: PlayerId,
    seen_in: Option<RoomId>,
    limit: u32,
) -> Result<Vec<(GameId, Timestamp)>> {
    let rows = query_as(with_results!(
        "SELECT id, ended_at FROM own WHERE $3 IS NULL OR room = $3 AND kind NOT IN ('daily', 'dare')
           AND level IS DISTINCT FROM 'archive'
         ORDER BY ended_at DESC, id DESC LIMIT $4"
    ));
    let rows = rows.bind(player).bind(None::<GuildId>).bind(seen_in).bind(limit);
    rows.fetch_all(&mut db.slow().await?).await
}

/// What the player's latest rated duels in the server did to their rating, oldest first.
pub async fn rating_changes(
    db: &Database,
    player: PlayerId,
    guild: GuildId,
    limit: u32,
) -> Result<Vec<RatingChange>> {
    let rows = query_as(with_results!(
        "SELECT CASE seat WHEN 'host' THEN host_before ELSE guest_before END,
                CASE seat WHEN 'host' THEN host_after ELSE guest_after END
         FROM own CROSS JOIN rated_games WHERE game = id AND guild = $2
         ORDER BY ended_at DESC, id DESC LIMIT $3"
    ));
    let rows = rows.bind(player).bind(guild).bind(limit).fetch_all(&mut db.slow().await?).await?;
    Ok(rows.into_iter().rev().map(|(before, after)| RatingChange { before, after }).collect())
}

pub async fn stats(db: &Database, player: PlayerId, guild: Option<GuildId>) -> Result<Stats> {
    let tallies = query_as::<(Option<PlayerId>, Option<String>, u32, u32, u32)>(with_results!(
        "SELECT opponent, level, count(*) FILTER (WHERE won),
                count(*) FILTER (WHERE NOT won AND NOT drawn), count(*) FILTER (WHERE drawn)
         FROM counted WHERE kind IN ('duel', 'practice')
         GROUP BY opponent, level ORDER BY count(*) DESC, opponent"
    ));
    let mut stats = Stats::default();
    for row in tallies.bind(player).bind(guild).fetch_all(&mut db.slow().await?).await? {
        let (opponent, level, wins, losses, draws) = row;
        let tally = Tally { wins, losses, draws };
        if let Some(level) = level {
            stats.levels.extend(level.parse().map(|level| (level, tally)));
        } else {
            stats.duels.wins += wins;
            stats.duels.losses += losses;
            stats.duels.draws += draws;
            stats.opponents.extend(opponent.map(|opponent| (opponent, tally)));
        }
    }
    stats.levels.sort_by_key(|&(level, _)| level);
    let means = query_as::<(u8, f64, u32)>(with_results!(
        "SELECT digits, avg(CAST(hit_after AS DOUBLE PRECISION)), count(*) FROM counted
         WHERE won AND hit_after IS NOT NULL GROUP BY digits ORDER BY digits"
    ));
    for (digits, calls, hits) in
        means.bind(player).bind(guild).fetch_all(&mut db.slow().await?).await?
    {
        stats.means.extend(Digits::new(digits.into()).map(|digits| Mean { digits, calls, hits }));
    }
    Ok(stats)
}

/// The player's duels outside servers, by opponent, most played first. Duels that were played apart
/// are left out, since their opponents are known only by name.
pub async fn friendlies(db: &Database, player: PlayerId) -> Result<Vec<(PlayerId, Tally)>> {
    let rows = query_as(with_results!(
        "SELECT opponent, count(*) FILTER (WHERE won),
                count(*) FILTER (WHERE NOT won AND NOT drawn), count(*) FILTER (WHERE drawn)
         FROM own WHERE kind = 'duel' AND guild IS NULL AND opponent IS NOT NULL
           AND NOT EXISTS (SELECT 1 FROM apart_sides WHERE game = own.id)
         GROUP BY opponent ORDER BY count(*) DESC, opponent"
    ));
    let rows = rows.bind(player).bind(None::<GuildId>).fetch_all(&mut db.slow().await?).await?;
    let tally = |(opponent, wins, losses, draws)| (opponent, Tally { wins, losses, draws });
    Ok(rows.into_iter().map(tally).collect())
}

/// The latest games that count towards the player's skill, newest first.
pub async fn recent_skills(
    db: &Database,
    player: PlayerId,
    guild: Option<GuildId>,
    limit: u32,
) -> Result<Vec<SkillSample>> {
    let rows = query_as::<(GameId, bool, Option<u8>, Option<String>)>(with_results!(
        "SELECT id, seat = 'host', CASE seat WHEN 'host' THEN skills.host ELSE skills.guest END,
                CASE seat WHEN 'host' THEN host_mistakes ELSE guest_mistakes END
         FROM (SELECT id, seat, ended_at FROM counted ORDER BY ended_at DESC, id DESC LIMIT $3) AS latest
         LEFT JOIN skills ON game = id ORDER BY ended_at DESC, id DESC"
    ));
    let rows = rows.bind(player).bind(guild).bind(limit).fetch_all(&mut db.slow().await?).await?;
    let samples = rows.into_iter().map(|(game, hosted, skill, mistakes)| {
        let seat = if hosted { Seat::Host } else { Seat::Guest };
        let assessment = mistakes.map(|names| Assessment {
            skill,
            mistakes: names.split(' ').flat_map(str::parse).collect(),
        });
        SkillSample { game, seat, assessment }
    });
    Ok(samples.collect())
}

pub fn save_assessments(game: GameId, both: &BySeat<Assessment>) -> Write {
    let names = |seat: Seat| Vec::from_iter(both[seat].mistakes.iter().map(<&str>::from)).join(" ");
    let save = query(
        "INSERT INTO skills (game, host, guest, host_mistakes, guest_mistakes)
         SELECT id, $1, $2, $3, $4 FROM games WHERE id = $5
         ON CONFLICT (game) DO UPDATE SET host = $1, guest = $2, host_mistakes = $3, guest_mistakes = $4",
    );
    save.bind(both.host.skill)
        .bind(both.guest.skill)
        .bind(names(Seat::Host))
        .bind(names(Seat::Guest))
        .bind(game)
        .into()
}

/// The player's DM channel and achievements are deleted with their row.
pub fn forget(player: PlayerId) -> Write {
    query("DELETE FROM players WHERE id = $1; DELETE FROM preferences WHERE player = $1")
        .bind(player)
        .into()
}
