//! What a changed result does to the titles that have been given: the tournament's, and those of seasons.

use crate::{
    competition,
    service::{
        Player, Refusal,
        commit::{AnnouncementKind, CorrectionNews, TitleSource},
        seasons, servers,
        tournaments::{
            change::TournamentChange, service::Tournaments, sql, tournament::Tournament,
        },
    },
};

impl Tournaments {
    /// Call this if the tournament had finished before the change. Nothing is announced if its podium
    /// is the same.
    pub(super) async fn follow_with_title(
        &self,
        change: &mut TournamentChange,
        by: Player,
        before: &Tournament,
    ) -> Result<(), Refusal> {
        let (after, info) = (&change.tournament, &before.info);
        let medals = |tournament: &Tournament| {
            let podium = competition::podium(&tournament.contest);
            let mut medals = Vec::from_iter(podium.iter().map(|row| (row.place, row.side)));
            medals.sort_unstable();
            medals
        };
        let champions = after.champions();
        let has_new_champions = champions != before.champions();
        let news = match after.is_finished() {
            true if !has_new_champions && medals(after) == medals(before) => return Ok(()),
            true => CorrectionNews::Podium,
            false => CorrectionNews::GoesOn,
        };
        change.announce(Some(by), news.into());
        let writes = &mut change.transaction.writes;
        writes.push(sql::take_titles(info.id));
        writes.extend(champions.into_iter().map(|entrant| sql::give_title(info.id, entrant)));
        let more = servers::announce_corrected_title(
            &self.db,
            &self.ids,
            info.guild,
            info.channel,
            AnnouncementKind::Tournament(info.id, news.into()),
            has_new_champions.then_some(TitleSource::Tournament(info.id)),
        );
        change.transaction.announcements.extend(more.await?);
        Ok(())
    }

    /// Call this after every write that changes a season's table.
    pub(super) async fn follow_with_season_titles(
        &self,
        change: &mut TournamentChange,
        before: &Tournament,
    ) -> Result<(), Refusal> {
        let played = before.info.created..=before.ended.map_or(self.now(), |(at, _)| at);
        let review = seasons::review_champions(&self.db, &self.ids, before.info.guild, played);
        change.transaction.append(review.await?);
        Ok(())
    }
}
