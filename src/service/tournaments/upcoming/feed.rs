//! Puts a tournament's news for the feed into the outbox. Whether it is posted is decided when it is
//! sent, in `feed_limits.rs`, because that takes a request to the front end.

use crate::{
    db::{Database, Result},
    service::{
        IdGenerator,
        commit::{Announcement, AnnouncementKind, FeedNews},
        servers,
        tournaments::info::TournamentInfo,
    },
};

/// `None` if the server has no feed, or if that is the tournament's own channel.
pub async fn feed_announcement(
    db: &Database,
    ids: &IdGenerator,
    info: &TournamentInfo,
    news: FeedNews,
) -> Result<Option<Announcement>> {
    let settings = servers::sql::settings(db, info.guild).await?;
    let feed = servers::feed_of(db, info.guild, &settings).await?;
    let kind = AnnouncementKind::Upcoming(info.id, news);
    Ok(feed
        .filter(|&(room, _)| room != info.channel)
        .map(|feed| Announcement::new(ids, info.guild, feed, None, kind)))
}
