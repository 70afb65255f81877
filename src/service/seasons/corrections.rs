//! The champion of an ended season whose table a tournament's host has corrected.

use std::ops::RangeInclusive;

use jiff::Timestamp;

use super::{season::Season, service::Seasons, sql};
use crate::{
    db::{Database, Result, query, query_as},
    service::{
        GuildId, IdGenerator, SeasonId,
        commit::{Announcement, AnnouncementKind, TitleSource, Transaction},
        servers,
    },
};

/// Makes the top of the table the champion again, in each of the server's ended seasons that ran at
/// some time of `period`. Append this after the writes that change the tables. Their outcome is known
/// only once they have committed, so the announcements are dropped later if nothing has changed.
pub async fn review_champions(
    db: &Database,
    ids: &IdGenerator,
    guild: GuildId,
    period: RangeInclusive<Timestamp>,
) -> Result<Transaction> {
    // The statement picks the seasons itself, since one may end before this commits.
    let crown = query(
        "UPDATE seasons SET champion = (
             SELECT player FROM season_rows WHERE season = seasons.id
             ORDER BY points DESC, losses, played_at, rowid LIMIT 1)
         WHERE guild = $1 AND ended_at >= $2 AND began_at <= $3",
    );
    let crown = crown.bind(guild).bind(*period.start()).bind(*period.end());
    let mut transaction = Transaction::of([crown.into()]);
    for Season { id, room, language, began, ended, .. } in sql::all(db, guild).await? {
        if ended.is_none_or(|ended| ended < *period.start() || began > *period.end()) {
            continue;
        }
        let Some(former_top_row) = top_row(db, id).await? else { continue };
        let news = AnnouncementKind::SeasonCorrected { season: id, former_top_row };
        let in_own_room = Announcement::new(ids, guild, (room, language), None, news.clone());
        let title = Some(TitleSource::Season(id));
        let more = servers::announce_corrected_title(db, ids, guild, room, news, title).await?;
        transaction.announcements.extend([in_own_room].into_iter().chain(more));
    }
    Ok(transaction)
}

impl Seasons {
    /// Whether another row than `former_top_row` is now on top of the season's table.
    pub async fn has_new_champion(&self, season: SeasonId, former_top_row: i64) -> Result<bool> {
        Ok(top_row(&self.db, season).await? != Some(former_top_row))
    }
}

/// A row's number tells the champion apart without naming them.
async fn top_row(db: &Database, season: SeasonId) -> Result<Option<i64>> {
    let top = query_as(
        "SELECT rowid FROM season_rows WHERE season = $1
         ORDER BY points DESC, losses, played_at, rowid LIMIT 1",
    );
    top.bind(season).fetch_optional(&mut db.quick().await?).await
}
