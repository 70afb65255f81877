//! The games in play, and the lock that gives each channel one writer.

use std::{hash::Hash, sync::Arc};

use dashmap::DashMap;
use tokio::sync::{Mutex, OwnedMutexGuard};

use super::{Origin, Refusal, Which};
use crate::{
    id::{ChannelId, GameId, UserId},
    rules::{Phase, Seat},
    store::Record,
};

/// A copy of what the store holds for the games that are not over.
#[derive(Default)]
pub struct Live {
    games: DashMap<GameId, Arc<Record>>,
    by_channel: Index<ChannelId>,
    /// Invited guests included.
    by_player: Index<UserId>,
    locks: DashMap<ChannelId, Arc<Mutex<()>>>,
}

/// Proof that nobody else changes the channel's games.
pub struct ChannelLock<'a> {
    live: &'a Live,
    channel: ChannelId,
    guard: Option<OwnedMutexGuard<()>>,
}

impl Drop for ChannelLock<'_> {
    fn drop(&mut self) {
        self.guard = None;
        self.live.locks.remove_if(&self.channel, |_, lock| Arc::strong_count(lock) == 1);
    }
}

impl Live {
    pub async fn lock(&self, channel: ChannelId) -> ChannelLock<'_> {
        let lock = Arc::clone(&self.locks.entry(channel).or_default());
        ChannelLock { live: self, channel, guard: Some(lock.lock_owned().await) }
    }

    /// Locks the game's channel, and gives the game as it then stands.
    pub async fn lock_game(&self, id: GameId) -> Option<(ChannelLock<'_>, Arc<Record>)> {
        let lock = self.lock(self.get(id)?.venue.channel).await;
        Some((lock, self.get(id)?))
    }

    pub fn len(&self) -> usize {
        self.games.len()
    }

    pub fn get(&self, id: GameId) -> Option<Arc<Record>> {
        self.games.get(&id).map(|record| Arc::clone(&record))
    }

    /// Oldest first.
    pub fn in_channel(&self, channel: ChannelId) -> impl Iterator<Item = Arc<Record>> + use<'_> {
        self.by_channel.get(channel).into_iter().filter_map(|id| self.get(id))
    }

    pub fn of_player(&self, user: UserId) -> impl Iterator<Item = Arc<Record>> + use<'_> {
        self.by_player.get(user).into_iter().filter_map(|id| self.get(id))
    }

    pub fn ids_where(&self, wanted: impl Fn(&Record) -> bool) -> Vec<GameId> {
        self.games.iter().filter(|game| wanted(game)).map(|game| game.id).collect()
    }

    /// The channel's one accepted duel.
    pub fn duel_in(&self, channel: ChannelId) -> Option<Arc<Record>> {
        self.in_channel(channel).find(|record| record.is_running_duel())
    }

    /// The user's one game in the channel, which may be an invitation that they sent.
    pub fn game_of(&self, user: UserId, channel: ChannelId) -> Option<Arc<Record>> {
        self.of_player(user).find(|record| record.venue.channel == channel && record.holds(user))
    }

    /// The game that a command means, and the user's seat in it. Besides the game's own channel,
    /// only a DM can name it.
    pub fn find(&self, origin: &Origin, which: Which) -> Result<(Arc<Record>, Seat), Refusal> {
        let channel = origin.venue.channel;
        let record = match which {
            Which::Here => match self.game_of(origin.user, channel) {
                Some(record) => record,
                None if self.duel_in(channel).is_some() => return Err(Refusal::NotYourGame),
                None => self.invitation_to(origin.user, channel).ok_or(Refusal::NoGameHere)?,
            },
            Which::Game(id) | Which::Turn(id, _) => self.get(id).ok_or(Refusal::Stale)?,
        };
        let seat = record.seat_of(origin.user).ok_or(Refusal::NotYourGame)?;
        let elsewhere = record.venue.channel != channel;
        match which {
            Which::Turn(_, progress) if elsewhere || progress != record.game.progress() => {
                Err(Refusal::Stale)
            }
            _ if elsewhere && origin.venue.guild.is_some() => Err(Refusal::Stale),
            _ => Ok((record, seat)),
        }
    }

    /// The newest invitation that names the user as its guest.
    pub fn invitation_to(&self, user: UserId, channel: ChannelId) -> Option<Arc<Record>> {
        let here = self.of_player(user).filter(|record| record.venue.channel == channel);
        here.filter(|record| !record.holds(user)).last()
    }

    /// Takes in a game's new state, and lets go of it once it is over.
    pub fn put(&self, record: Arc<Record>) {
        let (id, channel) = (record.id, record.venue.channel);
        if record.game.ending().is_some() {
            self.by_channel.remove(channel, id);
            record.members().for_each(|user| self.by_player.remove(user, id));
            self.games.remove(&id);
        } else {
            self.by_channel.add(channel, id);
            record.members().for_each(|user| self.by_player.add(user, id));
            self.games.insert(id, record);
        }
    }
}

impl Record {
    pub(super) fn is_invitation(&self) -> bool {
        *self.game.phase() == Phase::Invited
    }

    pub(super) fn is_running_duel(&self) -> bool {
        self.game.format().is_duel() && !self.is_invitation()
    }

    /// An invitation holds its host, and not its guest.
    pub(super) fn holds(&self, user: UserId) -> bool {
        self.seat_of(user).is_some_and(|seat| seat == Seat::Host || !self.is_invitation())
    }
}

struct Index<K>(DashMap<K, Vec<GameId>>);

impl<K: Eq + Hash> Default for Index<K> {
    fn default() -> Self {
        Self(DashMap::new())
    }
}

impl<K: Copy + Eq + Hash> Index<K> {
    fn get(&self, key: K) -> Vec<GameId> {
        self.0.get(&key).map(|ids| ids.clone()).unwrap_or_default()
    }

    fn add(&self, key: K, id: GameId) {
        let mut ids = self.0.entry(key).or_default();
        if !ids.contains(&id) {
            ids.push(id);
        }
    }

    fn remove(&self, key: K, id: GameId) {
        self.0.remove_if_mut(&key, |_, ids| {
            ids.retain(|&other| other != id);
            ids.is_empty()
        });
    }
}
