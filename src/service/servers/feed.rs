//! A server's feed: the channel that gets the daily puzzle's results and the news of each title.

use super::{settings::ServerSettings, sql};
use crate::{
    db::{Database, Result},
    service::{
        GuildId, IdGenerator, Language, RoomId,
        commit::{Announcement, AnnouncementKind, TitleSource},
    },
};

/// The server's feed, if it has one, and the language of its messages.
pub async fn feed_of(
    db: &Database,
    guild: GuildId,
    settings: &ServerSettings,
) -> Result<Option<(RoomId, Language)>> {
    let Some((room, language)) = settings.feed else { return Ok(None) };
    Ok(Some((room, sql::game_defaults(db, Some(guild)).await?.language.unwrap_or(language))))
}

/// What follows the announcement of a title in `room`: its copy in the feed, and the champion's role.
pub async fn announce_title(
    db: &Database,
    ids: &IdGenerator,
    guild: GuildId,
    room: RoomId,
    result: AnnouncementKind,
    title: TitleSource,
) -> Result<Vec<Announcement>> {
    let role = Some(AnnouncementKind::ChampionRole(title));
    copy_and_role(db, ids, guild, room, result, role).await
}

/// As [`announce_title`], after a correction. `moved` is the title, if it may have other winners now.
pub async fn announce_corrected_title(
    db: &Database,
    ids: &IdGenerator,
    guild: GuildId,
    room: RoomId,
    result: AnnouncementKind,
    moved: Option<TitleSource>,
) -> Result<Vec<Announcement>> {
    copy_and_role(db, ids, guild, room, result, moved.map(AnnouncementKind::CorrectedRole)).await
}

async fn copy_and_role(
    db: &Database,
    ids: &IdGenerator,
    guild: GuildId,
    room: RoomId,
    result: AnnouncementKind,
    role: Option<AnnouncementKind>,
) -> Result<Vec<Announcement>> {
    let settings = sql::settings(db, guild).await?;
    let feed = feed_of(db, guild, &settings).await?.filter(|&(feed, _)| feed != room);
    let role = settings.champion_role.and(role).map(|kind| ((room, Language::default()), kind));
    let both = feed.map(|feed| (feed, result)).into_iter().chain(role);
    Ok(both.map(|(to, kind)| Announcement::new(ids, guild, to, None, kind)).collect())
}
