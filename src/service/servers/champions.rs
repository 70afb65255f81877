//! Who should hold a server's champion's role, and who has been given it.

use std::sync::Arc;

use super::sql;
use crate::{
    db::{Database, Write, query, query_as},
    service::{
        GuildId, PlayerId, Refusal, RoleId, SeasonId, TournamentId, commit::TitleSource, seasons,
        tournaments,
    },
};

pub struct Champions {
    pub(in crate::service) db: Arc<Database>,
}

/// What the correction of a title does to the champion's role.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RoleMove {
    /// The server has a later title.
    Stays,
    /// This is the corrected title, or the one before it if that has no winner any more.
    To(TitleSource),
    /// The server has no title left.
    ToNobody,
}

impl Champions {
    /// The role that the server gives its champions, if it has chosen one.
    pub async fn role(&self, guild: GuildId) -> Result<Option<RoleId>, Refusal> {
        Ok(sql::settings(&self.db, guild).await?.champion_role)
    }

    /// The winners of a title who have not been forgotten, as the database has them now.
    pub async fn winners(&self, title: TitleSource) -> Result<Vec<PlayerId>, Refusal> {
        Ok(match title {
            TitleSource::Season(id) => Vec::from_iter(
                seasons::sql::season(&self.db, id)
                    .await?
                    .and_then(|season| season.champion?.person()),
            ),
            TitleSource::Tournament(id) => {
                let Some(tournament) = tournaments::sql::tournament(&self.db, id).await? else {
                    return Ok(Vec::new());
                };
                tournament
                    .champions()
                    .into_iter()
                    .filter_map(|entrant| tournament.player(entrant).person())
                    .collect()
            }
        })
    }

    pub async fn role_move(
        &self,
        guild: GuildId,
        corrected: TitleSource,
    ) -> Result<RoleMove, Refusal> {
        let (tournament, season) = match corrected {
            TitleSource::Tournament(id) => (Some(id), None),
            TitleSource::Season(id) => (None, Some(id)),
        };
        // The corrected title is listed even if it has no winner, to show which titles are later.
        let latest_two = query_as::<(Option<TournamentId>, Option<SeasonId>, bool)>(
            "SELECT tournament, season, is_won FROM (
                 SELECT id AS tournament, NULL AS season, ended_at,
                        EXISTS (SELECT 1 FROM entrants WHERE tournament = id AND champion) AS is_won
                 FROM tournaments WHERE guild = $1
                 UNION ALL
                 SELECT NULL, id, ended_at, EXISTS (SELECT 1 FROM season_rows WHERE season = id)
                 FROM seasons WHERE guild = $1 AND ended_at IS NOT NULL
             ) AS titles
             WHERE is_won OR tournament = $2 OR season = $3
             ORDER BY ended_at DESC NULLS FIRST, season DESC NULLS LAST, tournament DESC LIMIT 2",
        );
        let latest_two = latest_two.bind(guild).bind(tournament).bind(season);
        let rows = latest_two.fetch_all(&mut self.db.slow().await?).await?;
        let titles = Vec::from_iter(rows.into_iter().filter_map(|(tournament, season, is_won)| {
            Some((
                tournament.map(TitleSource::Tournament).or(season.map(TitleSource::Season))?,
                is_won,
            ))
        }));
        if titles.first().is_none_or(|&(latest, _)| latest != corrected) {
            return Ok(RoleMove::Stays);
        }
        let won = titles.into_iter().find(|&(_, is_won)| is_won);
        Ok(won.map_or(RoleMove::ToNobody, |(title, _)| RoleMove::To(title)))
    }

    /// Everyone whom the bot has given a champion's role in the server, with that role.
    pub async fn role_holders(&self, guild: GuildId) -> Result<Vec<(RoleId, PlayerId)>, Refusal> {
        let holders = query_as("SELECT role, player FROM crowned WHERE guild = $1").bind(guild);
        Ok(holders.fetch_all(&mut self.db.quick().await?).await?)
    }

    pub async fn set_role_holder(
        &self,
        guild: GuildId,
        role: RoleId,
        player: PlayerId,
        holds: bool,
    ) -> Result<(), Refusal> {
        let set = query(if holds {
            "INSERT INTO crowned VALUES ($1, $2, $3) ON CONFLICT DO NOTHING"
        } else {
            "DELETE FROM crowned WHERE guild = $1 AND role = $2 AND player = $3"
        });
        Ok(self.db.commit(vec![set.bind(guild).bind(role).bind(player).into()]).await?)
    }

    /// The champion's roles that are still held by players who have deleted their data, in all servers.
    pub async fn roles_to_revoke(&self) -> Result<Vec<(GuildId, RoleId, PlayerId)>, Refusal> {
        Ok(query_as("SELECT guild, role, player FROM roles_to_revoke")
            .fetch_all(&mut self.db.quick().await?)
            .await?)
    }

    /// Deletes the last trace of a forgotten champion, once the role has been taken from them or
    /// never can be.
    pub async fn role_revoked(
        &self,
        guild: GuildId,
        role: RoleId,
        player: PlayerId,
    ) -> Result<(), Refusal> {
        let delete =
            query("DELETE FROM roles_to_revoke WHERE guild = $1 AND role = $2 AND player = $3");
        Ok(self
            .db
            .commit(vec![Write::from(delete.bind(guild).bind(role).bind(player)).erasing()])
            .await?)
    }

    /// The player's id stays in `roles_to_revoke` until the front end has taken their roles back.
    pub(in crate::service) fn forget(player: PlayerId) -> Write {
        let forget = query(
            "INSERT INTO roles_to_revoke SELECT guild, role, player FROM crowned WHERE player = $1
             ON CONFLICT DO NOTHING;
             DELETE FROM crowned WHERE player = $1",
        );
        forget.bind(player).into()
    }
}
