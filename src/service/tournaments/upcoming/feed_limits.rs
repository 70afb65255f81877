//! Which news of a tournament the feed posts. Any member may be a host, so there are limits.

use jiff::{SignedDuration, Timestamp};

use super::sql::{self, FeedPost, PostKind};
use crate::{
    db::DbError,
    service::{
        InternalError, Refusal,
        commit::{Announcement, AnnouncementKind, CorrectionNews, FeedNews, TournamentNews},
        tournaments::{
            service::Tournaments,
            tournament::{Tournament, TournamentPhase},
        },
    },
};

/// The limits on ordinary members' tournaments count the posts within this time. It is shorter than a
/// day, so that a daily tournament is announced every day.
const WINDOW: SignedDuration = SignedDuration::from_hours(12);
const SIGN_UPS: Quota = Quota { host: 1, server: 3 };
const PODIUMS: Quota = Quota { host: 3, server: 10 };
/// How often the feed tells of one tournament's new start.
const MAX_MOVES: usize = 3;

/// The most posts for one member's tournaments, and for those of all ordinary members together.
struct Quota {
    host: u32,
    server: u32,
}

impl Tournaments {
    /// Whether the announcement is to be posted, which only a tournament's news for the feed may not
    /// be. A yes is stored, so that it counts towards the limits and is given again after a crash.
    /// After an internal error, ask again later.
    pub async fn admit_announcement(&self, announcement: &Announcement) -> Result<bool, Refusal> {
        let (id, kind) = match announcement.kind {
            AnnouncementKind::Upcoming(id, FeedNews::SignUp) => (id, PostKind::SignUp),
            AnnouncementKind::Upcoming(id, FeedNews::Moved) => (id, PostKind::Moved),
            AnnouncementKind::Upcoming(id, FeedNews::Off) => (id, PostKind::Off),
            AnnouncementKind::Tournament(
                id,
                TournamentNews::Ended
                | TournamentNews::Correction(CorrectionNews::Podium | CorrectionNews::GoesOn),
            ) => (id, PostKind::Podium),
            _ => return Ok(true),
        };
        let tournament = self.get(id).await?;
        let info = &tournament.info;
        if announcement.room == info.channel {
            return Ok(true);
        }
        let earlier = sql::posts(&self.db, id, announcement.room).await?;
        if earlier.iter().any(|post| post.id == announcement.id) {
            return Ok(true);
        } else if !self.is_due_in_feed(&tournament, kind, &earlier).await? {
            return Ok(false);
        }
        // A cancellation only takes back what the feed has said, and its channel may be gone.
        if kind != PostKind::Off {
            let is_visible = self.visibility.is_visible_from(announcement.place(), info).await;
            if !is_visible.ok_or(InternalError::Fault)? {
                return Ok(false);
            }
        }
        let post = FeedPost { id: announcement.id, kind, starts: start_of(&tournament).flatten() };
        let is_limited = !info.plan.official;
        let add = sql::add_post(&post, id, announcement.room, is_limited, self.now());
        self.db.commit(vec![add]).await?;
        Ok(true)
    }

    /// `earlier` has the feed's posts about this tournament, oldest first.
    async fn is_due_in_feed(
        &self,
        tournament: &Tournament,
        kind: PostKind,
        earlier: &[FeedPost],
    ) -> Result<bool, DbError> {
        let count = |kind| earlier.iter().filter(|post| post.kind == kind).count();
        let (info, start) = (&tournament.info, start_of(tournament));
        let quota = match kind {
            PostKind::Off => return Ok(count(PostKind::SignUp) > 0),
            PostKind::Moved => {
                let is_news =
                    earlier.last().zip(start).is_some_and(|(told, now)| told.starts != now);
                return Ok(is_news && count(PostKind::Moved) < MAX_MOVES);
            }
            PostKind::SignUp if start.is_none() => return Ok(false),
            _ if info.plan.official => return Ok(true),
            PostKind::SignUp => SIGN_UPS,
            PostKind::Podium => PODIUMS,
        };
        let (of_host, of_server) =
            sql::limited_posts(&self.db, info, kind, self.now() - WINDOW).await?;
        Ok(of_host < quota.host && of_server < quota.server)
    }
}

/// The starting time, which may be none. `None` once the sign-up is over.
fn start_of(tournament: &Tournament) -> Option<Option<Timestamp>> {
    match tournament.progress {
        TournamentPhase::SignUp { starts, .. } => Some(starts),
        _ => None,
    }
}
