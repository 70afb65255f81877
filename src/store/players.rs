//! One player's history, and its deletion.

use sqlx::{FromRow, SqliteConnection, query, query_as, query_scalar};

use super::{Result, Store};
use crate::{
    id::{GameId, GuildId, UserId},
    language::Language,
    rules::{Digits, Level, Seat},
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, FromRow)]
pub struct Tally {
    pub wins: u32,
    pub losses: u32,
    pub draws: u32,
}

impl Tally {
    pub fn games(self) -> u32 {
        self.wins + self.losses + self.draws
    }
}

/// How many calls a player's hits took.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Mean {
    pub digits: Digits,
    pub calls: f64,
    pub hits: u32,
}

/// Hinted games and numbered puzzles are left out.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Stats {
    pub duels: Tally,
    /// Most played first.
    pub opponents: Vec<(UserId, Tally)>,
    pub levels: Vec<(Level, Tally)>,
    pub means: Vec<Mean>,
}

/// The games that count for player ?1, with the duels of server ?2 alone if it is named.
macro_rules! counted {
    ($select:literal) => {
        concat!(
            "WITH own AS (
                 SELECT *, 'host' AS seat, guest AS opponent FROM games
                 WHERE host = ?1 AND ended_at IS NOT NULL
                 UNION ALL
                 SELECT *, 'guest', host FROM games WHERE guest = ?1 AND ended_at IS NOT NULL),
             counted AS (
                 SELECT *, result IN (seat, 'solved') AS won, result = 'draw' AS drawn FROM own
                 WHERE result <> 'void' AND NOT hinted AND (kind <> 'puzzle' OR number IS NULL)
                   AND (kind <> 'duel' OR ?2 IS NULL OR guild = ?2)) ",
            $select
        )
    };
}

impl Store {
    /// The language in which the player last started or accepted a game.
    pub async fn language(&self, user: UserId) -> Result<Option<Language>> {
        let name = query_scalar::<_, String>("SELECT language FROM players WHERE id = ?");
        Ok(name.bind(user).fetch_optional(&self.readers).await?.and_then(|name| name.parse().ok()))
    }

    /// With a server, duels count only if they were played there. Solo games count anywhere.
    pub async fn stats(&self, user: UserId, guild: Option<GuildId>) -> Result<Stats> {
        let tallies = query_as::<_, (Option<UserId>, Option<String>, u32, u32, u32)>(counted!(
            "SELECT opponent, level, sum(won), sum(NOT won AND NOT drawn), sum(drawn)
             FROM counted WHERE kind IN ('duel', 'practice')
             GROUP BY opponent, level ORDER BY count(*) DESC, opponent"
        ));
        let mut stats = Stats::default();
        for row in tallies.bind(user).bind(guild).fetch_all(&self.readers).await? {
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
        let means = query_as::<_, (u8, f64, u32)>(counted!(
            "SELECT digits, avg(hit_after), count(*) FROM counted
             WHERE won AND hit_after IS NOT NULL GROUP BY digits ORDER BY digits"
        ));
        for (digits, calls, hits) in means.bind(user).bind(guild).fetch_all(&self.readers).await? {
            stats.means.extend(Digits::new(digits.into()).map(|digits| Mean {
                digits,
                calls,
                hits,
            }));
        }
        Ok(stats)
    }

    /// The player's latest games that count, each with their seat and, if the game was judged
    /// before, their skill in it.
    pub async fn recent_skills(
        &self,
        user: UserId,
        guild: Option<GuildId>,
        limit: u32,
    ) -> Result<Vec<(GameId, Seat, Option<Option<u8>>)>> {
        let rows = query_as::<_, (GameId, bool, bool, Option<u8>)>(counted!(
            "SELECT id, seat = 'host', game IS NOT NULL,
                    iif(seat = 'host', skills.host, skills.guest)
             FROM counted LEFT JOIN skills ON game = id ORDER BY ended_at DESC LIMIT ?3"
        ));
        let rows = rows.bind(user).bind(guild).bind(limit).fetch_all(&self.readers).await?;
        let games = rows.into_iter().map(|(id, hosted, judged, skill)| {
            (id, if hosted { Seat::Host } else { Seat::Guest }, judged.then_some(skill))
        });
        Ok(games.collect())
    }
}

/// A duel stays for the opponent's sake, with nothing that names the player.
pub async fn forget(db: &mut SqliteConnection, user: UserId) -> sqlx::Result<()> {
    for statement in [
        "DELETE FROM games WHERE host = ? AND ended_at IS NOT NULL AND guest IS NULL",
        "DELETE FROM games WHERE guest = ? AND ended_at IS NOT NULL AND host IS NULL",
        "UPDATE games SET host = NULL WHERE host = ? AND ended_at IS NOT NULL",
        "UPDATE games SET guest = NULL WHERE guest = ? AND ended_at IS NOT NULL",
        "DELETE FROM ratings WHERE player = ?",
        "DELETE FROM players WHERE id = ?",
    ] {
        query(statement).bind(user).execute(&mut *db).await?;
    }
    Ok(())
}
