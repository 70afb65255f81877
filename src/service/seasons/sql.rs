//! Seasons with their tables, and the titles that players hold.

use jiff::Timestamp;

use super::{
    places,
    rollover::Rollover,
    season::{GameResult, Season, SeasonRow, Title},
};
use crate::{
    competition::PairingNo,
    db::{Database, Result, Write, named_row, query, query_as},
    service::{
        GameId, GuildId, Name, Player, PlayerId, RoomId, SeasonId, TournamentId, players::Tally,
        tournaments::TournamentGame,
    },
};

macro_rules! seasons_where {
    ($rest:literal) => {
        concat!(
            "SELECT id, guild, room, language, name, began_at, ends_at, ended_at, champion,
                    repeat, repeat_from, empty_before,
                    EXISTS (SELECT 1 FROM season_rows WHERE season = id) AS played
             FROM seasons WHERE ",
            $rest
        )
    };
}

named_row! {
    struct Row {
        id: SeasonId,
        guild: GuildId,
        room: RoomId,
        language: String,
        name: Name,
        began_at: Timestamp,
        ends_at: Option<Timestamp>,
        ended_at: Option<Timestamp>,
        champion: Option<PlayerId>,
        repeat: Option<String>,
        repeat_from: Option<String>,
        empty_before: u32,
        played: bool,
    }
}

impl From<Row> for Season {
    fn from(row: Row) -> Self {
        let champion = Player::stored(row.champion);
        let rollover = row.repeat.zip(row.repeat_from).and_then(|(period, from)| {
            let (period, counted_from) = (period.parse().ok()?, from.parse().ok()?);
            Some(Rollover { period, counted_from, empty_before: row.empty_before })
        });
        Self {
            id: row.id,
            guild: row.guild,
            room: row.room,
            language: row.language.parse().unwrap_or_default(),
            name: row.name,
            began: row.began_at,
            ends: row.ends_at,
            ended: row.ended_at,
            rollover,
            champion: (row.played && row.ended_at.is_some()).then_some(champion),
        }
    }
}

pub async fn season(db: &Database, id: SeasonId) -> Result<Option<Season>> {
    let row = query_as::<Row>(seasons_where!("id = $1"))
        .bind(id)
        .fetch_optional(&mut db.quick().await?)
        .await?;
    Ok(row.map(Season::from))
}

/// The server's seasons: the running one first, and then the newest.
pub async fn all(db: &Database, guild: GuildId) -> Result<Vec<Season>> {
    let rows = query_as::<Row>(seasons_where!("guild = $1 ORDER BY ended_at IS NOT NULL, id DESC"));
    Ok(rows
        .bind(guild)
        .fetch_all(&mut db.slow().await?)
        .await?
        .into_iter()
        .map(Season::from)
        .collect())
}

pub async fn table(db: &Database, id: SeasonId, skip: u32, take: u32) -> Result<Vec<SeasonRow>> {
    let rows = query_as(
        "SELECT player, points, place_points, wins, losses, draws FROM season_rows WHERE season = $1
         ORDER BY points DESC, losses, played_at, rowid LIMIT $2 OFFSET $3",
    );
    let row =
        |(player, points, place_points, wins, losses, draws): (Option<PlayerId>, _, _, _, _, _)| {
            SeasonRow {
                player: Player::stored(player),
                points,
                place_points,
                tally: Tally { wins, losses, draws },
            }
        };
    Ok(rows
        .bind(id)
        .bind(take)
        .bind(skip)
        .fetch_all(&mut db.slow().await?)
        .await?
        .into_iter()
        .map(row)
        .collect())
}

/// The player's titles from tournaments and seasons, newest first: in one server, or with `None` in all.
pub async fn titles(db: &Database, player: PlayerId, guild: Option<GuildId>) -> Result<Vec<Title>> {
    let rows = query_as(
        "SELECT tournaments.name, false, ended_at FROM entrants CROSS JOIN tournaments
         WHERE id = tournament AND player = $1 AND champion AND guild = coalesce($2, guild)
         UNION ALL
         SELECT name, true, ended_at FROM season_rows CROSS JOIN seasons
         WHERE id = season AND player = $1 AND champion = $1 AND guild = coalesce($2, guild)
         ORDER BY 3 DESC",
    );
    let title = |(name, is_season, at)| Title { name, is_season, at };
    Ok(rows
        .bind(player)
        .bind(guild)
        .fetch_all(&mut db.slow().await?)
        .await?
        .into_iter()
        .map(title)
        .collect())
}

pub fn begin(season: &Season) -> Write {
    query(
        "INSERT INTO seasons
             (id, guild, room, language, name, began_at, ends_at, repeat, repeat_from, empty_before)
         VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)",
    )
    .bind(season.id)
    .bind(season.guild)
    .bind(season.room)
    .bind(<&str>::from(season.language))
    .bind(season.name.raw())
    .bind(season.began)
    .bind(season.ends)
    .bind(season.rollover.map(|rollover| <&str>::from(rollover.period)))
    .bind(season.rollover.map(|rollover| rollover.counted_from.to_string()))
    .bind(season.rollover.map_or(0, |rollover| rollover.empty_before))
    .into()
}

/// Makes the top of the table the champion. Conflicts if the season has ended already.
pub fn end(id: SeasonId, at: Timestamp) -> Write {
    let end = query(
        "UPDATE seasons SET ended_at = $2, champion = (
             SELECT player FROM season_rows WHERE season = $1
             ORDER BY points DESC, losses, played_at, rowid LIMIT 1)
         WHERE id = $1 AND ended_at IS NULL",
    );
    Write::changing_one_row(end.bind(id).bind(at))
}

/// Adds a game to the player's row, if the server has a season running. A tournament's game is also
/// noted by itself, so that a host's ruling can correct it later.
///
/// The column `played_at` is when the player reached their points, which breaks the last ties.
pub fn add_result(
    guild: GuildId,
    player: PlayerId,
    result: GameResult,
    tournament_game: Option<(GameId, TournamentGame)>,
    at: Timestamp,
) -> Vec<Write> {
    let tally = result.tally();
    let add = query(
        "INSERT INTO season_rows AS own (season, player, points, wins, losses, draws, played_at)
         SELECT id, $2, $3, $4, $5, $6, $7 FROM seasons
         WHERE guild = $1 AND ended_at IS NULL AND (ends_at IS NULL OR $7 < ends_at)
         ON CONFLICT (player, season) DO UPDATE
         SET points = own.points + $3, wins = own.wins + $4, losses = own.losses + $5,
             draws = own.draws + $6, played_at = CASE WHEN $3 > 0 THEN $7 ELSE own.played_at END",
    );
    let add = add.bind(guild).bind(player).bind(Season::points(tally));
    let mut writes =
        vec![add.bind(tally.wins).bind(tally.losses).bind(tally.draws).bind(at).into()];
    if let Some((game, TournamentGame { tournament, pairing, .. })) = tournament_game {
        let note = query(
            "INSERT INTO season_games SELECT $1, $2, id, $3, $4, $5, $5 FROM seasons
             WHERE guild = $6 AND ended_at IS NULL AND (ends_at IS NULL OR $7 < ends_at)
               AND EXISTS (SELECT 1 FROM season_rows WHERE season = id AND player = $2)",
        );
        let note = note.bind(game).bind(player).bind(tournament).bind(pairing.0 as u32);
        writes.push(note.bind(<&str>::from(result)).bind(guild).bind(at).into());
    }
    writes
}

/// The writes that make the player's row in a season agree with a host's ruling on a pairing, even
/// if that season has ended. Without a ruling, the pairing's games count as they were played.
pub async fn follow_ruling(
    db: &Database,
    player: PlayerId,
    tournament: TournamentId,
    pairing: PairingNo,
    ruling: Option<GameResult>,
) -> Result<Vec<Write>> {
    let rows = query_as::<(GameId, String, String)>(
        "SELECT game, played, counted FROM season_games
         WHERE player = $1 AND tournament = $2 AND pairing = $3 ORDER BY game",
    );
    let rows = rows
        .bind(player)
        .bind(tournament)
        .bind(pairing.0 as u32)
        .fetch_all(&mut db.quick().await?)
        .await?;
    let parse = |(game, played, counted): (GameId, String, String)| {
        Some(((game, counted.parse::<GameResult>().ok()?), played.parse::<GameResult>().ok()?))
    };
    let (games, played): (Vec<_>, Vec<_>) = rows.into_iter().filter_map(parse).unzip();
    let counted = ruling.map(|ruling| ruling.recount(&played)).unwrap_or(played);
    let changed = games.into_iter().zip(counted).filter(|((_, old), new)| old != new);
    Ok(changed.map(|((game, old), new)| recount(player, game, old, new)).collect())
}

/// Changes what one game counts as in the player's row, unless that row is gone.
fn recount(player: PlayerId, game: GameId, old: GameResult, result: GameResult) -> Write {
    let (old, new) = (old.tally(), result.tally());
    let change = |old: u32, new: u32| i64::from(new) - i64::from(old);
    query(
        "UPDATE season_rows
         SET points = points + $4, wins = wins + $5, losses = losses + $6, draws = draws + $7,
             played_at = coalesce(
                 (SELECT ended_at FROM games WHERE id = $2 AND $4 > 0 AND ended_at > season_rows.played_at),
                 played_at)
         WHERE player = $1 AND season = (SELECT season FROM season_games WHERE player = $1 AND game = $2);
         UPDATE season_games SET counted = $3 WHERE player = $1 AND game = $2",
    )
    .bind(player)
    .bind(game)
    .bind(<&str>::from(result))
    .bind(change(Season::points(old), Season::points(new)))
    .bind(change(old.wins, new.wins))
    .bind(change(old.losses, new.losses))
    .bind(change(old.draws, new.draws))
    .into()
}

/// Whether the player is in the table of the server's running season.
pub async fn has_row(db: &Database, guild: GuildId, player: PlayerId) -> Result<bool> {
    let found = query_as(
        "SELECT count(*) > 0 FROM season_rows CROSS JOIN seasons
         WHERE player = $2 AND id = season AND guild = $1 AND ended_at IS NULL",
    );
    found.bind(guild).bind(player).fetch_one(&mut db.quick().await?).await
}

/// Deletes the player's row in the server's running season.
pub fn reset(guild: GuildId, player: PlayerId) -> [Write; 2] {
    let reset = query(
        "DELETE FROM season_rows WHERE player = $2
           AND season = (SELECT id FROM seasons WHERE guild = $1 AND ended_at IS NULL)",
    );
    [reset.bind(guild).bind(player).into(), places::void(guild, player)]
}

/// The player leaves running seasons. Their rows in ended seasons stay, without their id.
pub fn forget(player: PlayerId) -> Write {
    let forget = query(
        "UPDATE seasons SET champion = NULL WHERE champion = $1;
         DELETE FROM season_rows
         WHERE player = $1 AND (SELECT ended_at FROM seasons WHERE id = season) IS NULL;
         UPDATE season_rows SET player = NULL WHERE player = $1",
    );
    forget.bind(player).into()
}
