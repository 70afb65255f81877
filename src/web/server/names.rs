//! The display names of the people on one browser's open page.
//!
//! 1. Each name is looked up once for a page, so that no move has to wait for a name.
//! 2. If a lookup is slow or fails, the page goes out with a placeholder. A background task keeps
//!    trying, and wakes the socket when it has the name.
//! 3. When one of these people deletes their data, the cache is emptied and the page is sent again.

use std::{collections::HashMap, sync::Arc, time::Duration};

use futures_util::future::join_all;
use tokio::time::{sleep, timeout};
use tokio_util::task::AbortOnDropHandle;

use super::{
    live::{Signals, Subscription, Topic},
    state::ServerState,
};
use crate::service::{GuildId, Name, PlayerId, games::GameView};

/// How long a page waits for a name before it is sent with a placeholder.
const LOOKUP_TIMEOUT: Duration = Duration::from_millis(1500);
const FIRST_RETRY: Duration = Duration::from_secs(1);
const SLOWEST_RETRY: Duration = Duration::from_secs(2 * 60);

/// The people on a page. A person's value is `None` while their name is not known.
pub type Names = HashMap<PlayerId, Option<String>>;

/// The lookup of a name failed, and another try may work.
struct Unavailable;

pub struct NameCache {
    server: Arc<ServerState>,
    signals: Arc<Signals>,
    names: Names,
    retries: Vec<AbortOnDropHandle<()>>,
    /// Wakes the socket when one of the people in `names` deletes their data.
    subscription: Option<Subscription>,
}

impl NameCache {
    pub fn new(server: Arc<ServerState>, signals: Arc<Signals>) -> Self {
        Self { server, signals, names: Names::new(), retries: Vec::new(), subscription: None }
    }

    pub fn known(&self) -> &Names {
        &self.names
    }

    pub fn replace(&mut self, names: Names) {
        self.names = names;
    }

    pub fn clear(&mut self) {
        self.names.clear();
        self.retries.clear();
        self.subscription = None;
    }

    /// Looks up those of `people` who are not cached yet. With a `guild`, their nicknames in that
    /// Discord server are used.
    pub async fn load(&mut self, mut people: Vec<PlayerId>, guild: Option<GuildId>) {
        people.retain(|person| !self.names.contains_key(person));
        people.sort();
        people.dedup();
        let lookup = |&person| timeout(LOOKUP_TIMEOUT, look_up(&self.server, person, guild));
        let results = join_all(people.iter().map(lookup)).await;
        for (person, result) in people.into_iter().zip(results) {
            let name = match result {
                Ok(Ok(name)) => name,
                Ok(Err(Unavailable)) | Err(_) => {
                    self.retries.push(self.spawn_retries(person, guild));
                    None
                }
            };
            self.names.insert(person, name.map(|name| name.raw().into()));
        }
    }

    /// Looks up the name that strangers may see, in place of a nickname that may be cached.
    pub async fn load_account_name(&mut self, person: PlayerId) {
        self.names.remove(&person);
        self.load(vec![person], None).await;
    }

    /// Looks up a game's players and `others`, as they are named in the game's Discord server.
    pub async fn load_for_game(&mut self, game_view: &GameView, others: Vec<PlayerId>) {
        // A duel that is played apart has its names with it. Its players are listed all the same, so
        // that the page is sent again when one of them is forgotten.
        if game_view.is_apart() {
            for person in game_view.players.people() {
                self.names.entry(person).or_default();
            }
            return;
        }
        let guild = game_view.places.first().and_then(|place| place.room.server());
        self.load(game_view.players.people().chain(others).collect(), guild).await;
    }

    /// Hands over the background lookup that was started last, so that it survives [`Self::clear`].
    pub fn take_latest_retry(&mut self) -> Option<AbortOnDropHandle<()>> {
        self.retries.pop()
    }

    /// Stores the names that background lookups have found, and empties the cache if someone has
    /// deleted their data. Returns the name of `viewer` if it is among those that were found.
    pub fn apply_updates(&mut self, viewer: Option<PlayerId>) -> Option<String> {
        let mut own_name = None;
        for (person, name) in self.signals.take_late_names() {
            if Some(person) == viewer {
                own_name = Some(name.raw().into());
            }
            self.names.insert(person, Some(name.raw().into()));
        }
        if self.signals.take_player_forgotten() {
            self.names.clear();
            self.retries.clear();
        }
        own_name
    }

    /// Has the page sent again when anyone whom it names deletes their data. `forgotten_before` is
    /// the count of deletions from before the page was built, which reveals one that came meanwhile.
    pub fn subscribe_to_deletions(&mut self, forgotten_before: u64) {
        let subscriptions = &self.server.subscriptions;
        let mut people = Vec::from_iter(self.names.keys().copied());
        people.sort();
        let topics = Vec::from_iter(people.into_iter().map(Topic::Name));
        if self.subscription.as_ref().is_none_or(|current| current.topics() != topics) {
            self.subscription = Some(subscriptions.subscribe(&self.signals, topics));
        }
        if subscriptions.forgotten_count() != forgotten_before {
            self.signals.signal_player_forgotten();
        }
    }

    /// Repeats a lookup, with growing pauses, until it has an answer or the handle is dropped.
    fn spawn_retries(&self, person: PlayerId, guild: Option<GuildId>) -> AbortOnDropHandle<()> {
        let server = Arc::clone(&self.server);
        let signals = Arc::clone(&self.signals);
        AbortOnDropHandle::new(tokio::spawn(async move {
            let mut pause = FIRST_RETRY;
            loop {
                sleep(pause).await;
                match look_up(&server, person, guild).await {
                    Ok(Some(name)) => return signals.deliver_name(person, name),
                    Ok(None) => return,
                    Err(Unavailable) => pause = SLOWEST_RETRY.min(pause * 2),
                }
            }
        }))
    }
}

/// Returns `None` for someone who has no name that could be shown.
async fn look_up(
    server: &ServerState,
    person: PlayerId,
    guild: Option<GuildId>,
) -> Result<Option<Name>, Unavailable> {
    match (person, &server.directory) {
        (PlayerId::Visitor(_), _) => {
            server.app.sessions.guest_name(person).await.or(Err(Unavailable))
        }
        (PlayerId::Discord(user), Some(directory)) => {
            Ok(Name::new(&directory.name(user, guild).await.ok_or(Unavailable)?))
        }
        (PlayerId::Discord(_), None) => Ok(None),
    }
}
