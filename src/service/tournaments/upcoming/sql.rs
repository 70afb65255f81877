//! The record of what a feed has posted about tournaments.

use jiff::Timestamp;
use strum::{EnumString, IntoStaticStr};

use crate::{
    db::{Database, Result, Write, query, query_as},
    service::{NoticeId, RoomId, TournamentId, tournaments::info::TournamentInfo},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr)]
#[strum(serialize_all = "snake_case")]
pub enum PostKind {
    SignUp,
    Moved,
    Off,
    Podium,
}

pub struct FeedPost {
    /// The id of the post's announcement.
    pub id: NoticeId,
    pub kind: PostKind,
    /// The starting time that the post gave.
    pub starts: Option<Timestamp>,
}

/// What has been posted about the tournament in this room, oldest first.
pub async fn posts(db: &Database, id: TournamentId, room: RoomId) -> Result<Vec<FeedPost>> {
    let rows = query_as(
        "SELECT id, kind, starts FROM feed_posts WHERE tournament = $1 AND room = $2 ORDER BY id",
    );
    let rows: Vec<(NoticeId, String, Option<Timestamp>)> =
        rows.bind(id).bind(room).fetch_all(&mut db.quick().await?).await?;
    let post = |(id, kind, starts): (_, String, _)| {
        Some(FeedPost { id, kind: kind.parse().ok()?, starts })
    };
    Ok(rows.into_iter().filter_map(post).collect())
}

/// How many posts of this kind count towards the limits of the tournament's host, and of its server.
pub async fn limited_posts(
    db: &Database,
    info: &TournamentInfo,
    kind: PostKind,
    since: Timestamp,
) -> Result<(u32, u32)> {
    let counts = query_as(
        "SELECT count(CASE WHEN host = $1 THEN 1 END), count(*)
         FROM feed_posts JOIN tournaments ON tournaments.id = feed_posts.tournament
         WHERE guild = $2 AND kind = $3 AND posted_at > $4 AND limited",
    );
    let counts = counts.bind(info.host.person()).bind(info.guild).bind(<&str>::from(kind));
    counts.bind(since).fetch_one(&mut db.quick().await?).await
}

pub fn add_post(
    post: &FeedPost,
    tournament: TournamentId,
    room: RoomId,
    is_limited: bool,
    now: Timestamp,
) -> Write {
    query("INSERT INTO feed_posts VALUES ($1, $2, $3, $4, $5, $6, $7)")
        .bind(post.id)
        .bind(tournament)
        .bind(room)
        .bind(<&str>::from(post.kind))
        .bind(post.starts)
        .bind(is_limited)
        .bind(now)
        .into()
}
