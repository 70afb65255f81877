//! The season points that a tournament's medallists earn.
//!
//! They are added to the players' rows in the season, so the ranking needs no other table. The table
//! `season_places` notes what each entrant was given, so that a corrected result can change it.

use std::collections::BTreeMap;

use crate::{
    competition::{self, Entrant, Presence, Side},
    db::{Database, Result, Write, query, query_as},
    service::{GuildId, Name, PlayerId, TournamentId, tournaments::Tournament},
};

/// A tournament earns season points only if at least this many people showed up.
pub const MIN_PLAYERS: usize = 4;

/// What first, second and third place earn for each player or team that showed up.
const POINTS_PER_SIDE: [u32; 3] = [3, 2, 1];

/// One medal's season points. Each member of a team gets them in full.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlacePoints {
    pub side: Side,
    pub place: usize,
    pub points: u32,
}

/// What the tournament's places are worth, best first, if a season was running when it ended.
pub fn points(tournament: &Tournament) -> Vec<PlacePoints> {
    let contest = &tournament.contest;
    if !tournament.info.plan.official || !tournament.is_finished() {
        return Vec::new();
    }
    let counts = |&member: &Entrant| {
        contest[member].presence != Presence::Removed && contest.has_shown_up(member)
    };
    let turnout = |side| contest.members(side).filter(counts).count();
    let turnouts = Vec::from_iter(contest.sides().into_iter().map(turnout).filter(|&n| n > 0));
    if turnouts.iter().sum::<usize>() < MIN_PLAYERS {
        return Vec::new();
    }
    let earned = |row: competition::StandingsRow| PlacePoints {
        side: row.side,
        place: row.place,
        points: POINTS_PER_SIDE[row.place - 1] * turnouts.len() as u32,
    };
    competition::podium(contest).into_iter().map(earned).collect()
}

/// The writes that replace all the place points of a finished tournament, in the season in which it
/// ended. They must commit with a step of the tournament, and come after the step that ends it.
///
/// That season may be over by now. Its champion is then left for the caller to work out again.
pub async fn award(db: &Database, tournament: &Tournament) -> Result<Vec<Write>> {
    let id = tournament.info.id;
    if !tournament.info.plan.official || !tournament.is_finished() {
        return Ok(Vec::new());
    }
    let mut due = BTreeMap::from_iter(holders(db, id).await?.map(|entrant| (entrant, 0)));
    for PlacePoints { side, points, .. } in points(tournament) {
        due.extend(tournament.medallists_of(side).map(|member| (member, points)));
    }
    let changes = due.into_iter().map(|(entrant, points)| set_points(id, entrant, points));
    Ok([tie_to_season(id)].into_iter().chain(changes).collect())
}

/// The writes that take back all the place points of a tournament that is no longer over.
pub async fn withdraw(db: &Database, id: TournamentId) -> Result<Vec<Write>> {
    let untie = query("DELETE FROM season_places WHERE tournament = $1").bind(id);
    let changes = holders(db, id).await?.map(|entrant| set_points(id, entrant, 0));
    Ok(changes.chain([untie.into()]).collect())
}

/// The entrants who have points for their place in the tournament.
async fn holders(db: &Database, id: TournamentId) -> Result<impl Iterator<Item = Entrant> + use<>> {
    let numbers =
        query_as::<u32>("SELECT number FROM season_places WHERE tournament = $1 AND points > 0");
    let numbers = numbers.bind(id).fetch_all(&mut db.quick().await?).await?;
    Ok(numbers.into_iter().map(|number| Entrant(number as usize)))
}

/// The name of the season in which the tournament's places count, if there is one.
pub async fn season_name(db: &Database, tournament: TournamentId) -> Result<Option<Name>> {
    let name = query_as(
        "SELECT name FROM seasons
         WHERE id = (SELECT min(season) FROM season_places WHERE tournament = $1)",
    );
    name.bind(tournament).fetch_optional(&mut db.quick().await?).await
}

/// Keeps a corrected result from giving the player points in the running season, for a tournament that
/// ended before a moderator reset them.
pub(super) fn void(guild: GuildId, player: PlayerId) -> Write {
    let void = query(
        "UPDATE season_places SET points = NULL
         WHERE season = (SELECT id FROM seasons WHERE guild = $1 AND ended_at IS NULL)
           AND (tournament, number) IN (SELECT tournament, number FROM entrants WHERE player = $2)",
    );
    void.bind(guild).bind(player).into()
}

/// Notes every entrant, with no points yet, in the season that was running when the tournament ended.
/// It changes nothing the second time.
fn tie_to_season(tournament: TournamentId) -> Write {
    let tie = query(
        "INSERT INTO season_places
         SELECT tournament, number, seasons.id, 0
         FROM entrants CROSS JOIN tournaments CROSS JOIN seasons
         WHERE tournament = $1 AND tournaments.id = $1 AND seasons.guild = tournaments.guild
           AND seasons.ended_at IS NULL AND began_at <= tournaments.ended_at
           AND (ends_at IS NULL OR tournaments.ended_at < ends_at)
         ON CONFLICT DO NOTHING",
    );
    tie.bind(tournament).into()
}

/// Moves the player's row by the difference from what they were given before. A row that has then neither
/// a game nor a place is deleted. It changes nothing for a player who was reset or forgotten.
fn set_points(tournament: TournamentId, entrant: Entrant, points: u32) -> Write {
    let set = query(
        "INSERT INTO season_rows AS own
             (season, player, points, place_points, wins, losses, draws, played_at)
         SELECT season, player, $3 - points, $3 - points, 0, 0, 0, coalesce(ended_at, 0)
         FROM season_places JOIN entrants USING (tournament, number) JOIN tournaments ON id = tournament
         WHERE tournament = $1 AND number = $2 AND points <> $3 AND player IS NOT NULL
         ON CONFLICT (player, season) DO UPDATE
         SET points = own.points + excluded.points, place_points = own.place_points + excluded.points,
             played_at = CASE WHEN own.played_at > excluded.played_at THEN own.played_at
                              ELSE excluded.played_at END;
         UPDATE season_places SET points = $3 WHERE tournament = $1 AND number = $2 AND points <> $3;
         DELETE FROM season_rows
         WHERE place_points + wins + losses + draws = 0 AND (player, season) IN (
             SELECT player, season FROM season_places JOIN entrants USING (tournament, number)
             WHERE tournament = $1 AND number = $2)",
    );
    set.bind(tournament).bind(entrant.0 as u32).bind(points).into()
}
