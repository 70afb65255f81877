//! Seasons with their tables, and the titles that players hold.

use jiff::Timestamp;

use super::{Db, Result, columns::named_row, query, query_as, writes::changed_one};
use crate::model::{
    GuildId, Name, Player, PlayerId, RoomId, Season, SeasonId, SeasonRow, Tally, Title,
};

macro_rules! seasons_where {
    ($rest:literal) => {
        concat!(
            "SELECT id, guild, room, language, name, began_at, ends_at, ended_at, champion,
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
        played: bool,
    }
}

impl From<Row> for Season {
    fn from(row: Row) -> Self {
        let champion = row.champion.map_or(Player::Forgotten, Player::Person);
        Self {
            id: row.id,
            guild: row.guild,
            room: row.room,
            language: row.language.parse().unwrap_or_default(),
            name: row.name,
            began: row.began_at,
            ends: row.ends_at,
            ended: row.ended_at,
            champion: (row.played && row.ended_at.is_some()).then_some(champion),
        }
    }
}

pub async fn one(db: &mut Db, id: SeasonId) -> Result<Option<Season>> {
    let row = query_as::<Row>(seasons_where!("id = $1")).bind(id).fetch_optional(db).await?;
    Ok(row.map(Season::from))
}

pub async fn all(db: &mut Db, guild: GuildId) -> Result<Vec<Season>> {
    let rows = query_as::<Row>(seasons_where!("guild = $1 ORDER BY ended_at IS NOT NULL, id DESC"));
    Ok(rows.bind(guild).fetch_all(db).await?.into_iter().map(Season::from).collect())
}

pub async fn table(db: &mut Db, id: SeasonId, skip: u32, take: u32) -> Result<Vec<SeasonRow>> {
    let rows = query_as(
        "SELECT player, points, wins, losses, draws FROM season_rows WHERE season = $1
         ORDER BY points DESC, losses, played_at, rowid LIMIT $2 OFFSET $3",
    );
    let row = |(player, points, wins, losses, draws): (Option<PlayerId>, _, _, _, _)| SeasonRow {
        player: player.map_or(Player::Forgotten, Player::Person),
        points,
        tally: Tally { wins, losses, draws },
    };
    Ok(rows.bind(id).bind(take).bind(skip).fetch_all(db).await?.into_iter().map(row).collect())
}

pub async fn titles(db: &mut Db, player: PlayerId, guild: Option<GuildId>) -> Result<Vec<Title>> {
    let rows = query_as(
        "SELECT tournaments.name, false, ended_at FROM entrants CROSS JOIN tournaments
         WHERE id = tournament AND player = $1 AND champion AND guild = coalesce($2, guild)
         UNION ALL
         SELECT name, true, ended_at FROM season_rows CROSS JOIN seasons
         WHERE id = season AND player = $1 AND champion = $1 AND guild = coalesce($2, guild)
         ORDER BY 3 DESC",
    );
    let title = |(name, is_season, at)| Title { name, is_season, at };
    Ok(rows.bind(player).bind(guild).fetch_all(db).await?.into_iter().map(title).collect())
}

pub async fn begin(db: &mut Db, season: &Season) -> Result<()> {
    query("INSERT INTO seasons VALUES ($1, $2, $3, $4, $5, $6, $7, NULL, NULL)")
        .bind(season.id)
        .bind(season.guild)
        .bind(season.room)
        .bind(<&str>::from(season.language))
        .bind(season.name.raw())
        .bind(season.began)
        .bind(season.ends)
        .execute(db)
        .await?;
    Ok(())
}

pub async fn end(db: &mut Db, id: SeasonId, at: Timestamp) -> Result<()> {
    let end = query(
        "UPDATE seasons SET ended_at = $2, champion = (
             SELECT player FROM season_rows WHERE season = $1
             ORDER BY points DESC, losses, played_at, rowid LIMIT 1)
         WHERE id = $1 AND ended_at IS NULL",
    );
    changed_one(end.bind(id).bind(at).execute(db).await?)
}

pub async fn count(
    db: &mut Db,
    guild: GuildId,
    player: PlayerId,
    result: Tally,
    at: Timestamp,
) -> Result<()> {
    query(
        "INSERT INTO season_rows AS own SELECT id, $2, $3, $4, $5, $6, $7 FROM seasons
         WHERE guild = $1 AND ended_at IS NULL AND (ends_at IS NULL OR $7 < ends_at)
         ON CONFLICT (player, season) DO UPDATE
         SET points = own.points + $3, wins = own.wins + $4, losses = own.losses + $5,
             draws = own.draws + $6, played_at = $7",
    )
    .bind(guild)
    .bind(player)
    .bind(Season::points(result))
    .bind(result.wins)
    .bind(result.losses)
    .bind(result.draws)
    .bind(at)
    .execute(db)
    .await?;
    Ok(())
}
