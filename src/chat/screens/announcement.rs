//! A server's announcements, which are news about no single game.

use super::{daily, seasons, tournament};
use crate::{
    chat::layout::Screen,
    service::{
        App, Refusal,
        commit::{Announcement, AnnouncementKind, CorrectionNews, TournamentNews},
    },
    view::Localiser,
};

/// Loads what the announcement is about, and lays it out as it stands now. `None` for an
/// announcement that is carried out without a message, such as giving a champion their role.
pub async fn announcement(
    app: &App,
    loc: Localiser,
    announcement: &Announcement,
) -> Result<Option<Screen>, Refusal> {
    let season = |id| app.seasons.standings(announcement.guild, Some(id), 0);
    Ok(Some(match announcement.kind {
        AnnouncementKind::Tournament(id, ref news) => {
            let tournament = app.tournaments.get(id).await?;
            if !tournament.knows(news) {
                return Err(Refusal::Unreadable);
            }
            let season = match news {
                TournamentNews::Ended | TournamentNews::Correction(CorrectionNews::Podium) => {
                    app.seasons.name_for(id).await?
                }
                _ => None,
            };
            let screen = tournament::news(loc, &tournament, news, announcement)
                .line(season.and_then(|name| seasons::points_earned(loc, &tournament, &name)));
            if *news == TournamentNews::Ended && announcement.room == tournament.info.channel {
                tournament::with_sequel(loc, screen, &tournament)
            } else {
                screen
            }
        }
        AnnouncementKind::Upcoming(id, news) => {
            tournament::feed_news(loc, &*app.tournaments.get(id).await?, news)
        }
        AnnouncementKind::SeasonBegan(id) => {
            seasons::began(loc, &season(id).await?.season, announcement.by)
        }
        AnnouncementKind::SeasonEnded(id) => seasons::ended(loc, &season(id).await?),
        AnnouncementKind::SeasonCorrected { season: id, former_top_row } => {
            if !app.seasons.has_new_champion(id, former_top_row).await? {
                return Ok(None);
            }
            seasons::corrected(loc, &season(id).await?)
        }
        AnnouncementKind::FeedOpened => feed_opened(loc),
        AnnouncementKind::DailyResults(day) => {
            daily::morning(loc, &app.seasons.daily_summary(announcement.guild, day).await?)
        }
        AnnouncementKind::ChampionRole(_) | AnnouncementKind::CorrectedRole(_) => return Ok(None),
    }))
}

/// The first message in a channel that has become the server's feed.
pub fn feed_opened(loc: Localiser) -> Screen {
    Screen::of(loc.rich("feed-opened"))
}
