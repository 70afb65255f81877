//! The checks that every request passes first, from any front end: it is no repeat, and its player is
//! within their rate limits.

use std::{
    num::NonZeroU32,
    sync::{Arc, Mutex, PoisonError},
    time::Duration,
};

use governor::{Quota, RateLimiter, middleware::NoOpMiddleware, state::keyed::DashMapStateStore};
use hashlink::LruCache;
use rustc_hash::FxBuildHasher;

use crate::{
    db::Database,
    service::{
        Caller, EventId, Language, Limit, PlayerId, Refusal, Time,
        commit::{Watcher, outbox_sql},
        games::GameOutline,
    },
};

/// How many requests' ids are remembered. The database keeps as many.
const KEPT_EVENTS: usize = 50_000;

pub struct Requests {
    db: Arc<Database>,
    /// The latest requests' ids. This catches most repeats without a query; the database catches the rest.
    seen: Mutex<LruCache<EventId, (), FxBuildHasher>>,
    commands: Limiter,
    invitations: Limiter,
}

type Limiter =
    RateLimiter<PlayerId, DashMapStateStore<PlayerId>, SteadyClock, NoOpMiddleware<Duration>>;

struct SteadyClock(Arc<dyn Time>);

impl governor::clock::Clock for SteadyClock {
    type Instant = Duration;

    fn now(&self) -> Duration {
        self.0.steady()
    }
}

/// After a takeover, a request that another process has carried out may be delivered again here.
impl Watcher for Requests {
    fn any_game_changed(self: Arc<Self>, _: &GameOutline, cause: Option<EventId>) {
        if let Some(event) = cause {
            self.first_sight(event);
        }
    }
}

impl Requests {
    pub fn new(db: Arc<Database>, time: Arc<dyn Time>, handled: Vec<EventId>) -> Self {
        let limiter = |limit: Limit| {
            let count = NonZeroU32::new(limit.count()).expect("no limit is 0");
            RateLimiter::dashmap_with_clock(Quota::per_minute(count), SteadyClock(time.clone()))
        };
        let mut seen = LruCache::with_hasher(KEPT_EVENTS, FxBuildHasher);
        seen.extend(handled.into_iter().map(|event| (event, ())));
        let (commands, invitations) = (limiter(Limit::Commands), limiter(Limit::Invitations));
        Self { db, seen: Mutex::new(seen), commands, invitations }
    }

    /// Whether this event is new. Call it once for each event, before [`Self::admit`].
    pub fn first_sight(&self, event: EventId) -> bool {
        self.seen.lock().unwrap_or_else(PoisonError::into_inner).insert(event, ()).is_none()
    }

    /// `language` is that of the player's app. `event` names a request that might be delivered twice.
    pub fn admit(
        &self,
        player: PlayerId,
        language: Language,
        event: Option<EventId>,
    ) -> Result<Caller, Refusal> {
        self.commands.check_key(&player).or(Err(Limit::Commands))?;
        Ok(Caller { player, language, app_language: language, event })
    }

    /// Makes sure that an event is not carried out if it comes again after a restart, even if it
    /// changed nothing or was never admitted. Its id is stored no later than the next commit.
    pub fn answered(&self, event: EventId) {
        self.db.commit_soon([outbox_sql::mark_refused(event)]);
    }

    pub fn count_invitation(&self, caller: &Caller) -> Result<(), Refusal> {
        Ok(self.invitations.check_key(&caller.player).or(Err(Limit::Invitations))?)
    }

    /// Frees the memory for players who are back at their full allowance.
    pub fn sweep(&self) {
        self.commands.retain_recent();
        self.invitations.retain_recent();
    }
}
