//! Runs one player's commands in the order in which they arrived, DMs and interactions alike.
//!
//! A DM or a typed command names no game, and applies to whichever game its player has when it
//! runs. If a later command ran first and started a game, an old DM would become that game's secret.
//!
//! Only a challenge gives someone a game without a command of their own, and an old resignation
//! would decline it. So those two kinds of command also keep their order within a room.

use std::{collections::BTreeMap, sync::Arc, time::Duration};

use dashmap::{DashMap, Entry};
use tokio::sync::SetOnce;

use crate::service::{PlayerId, RoomId};

/// How long an interaction waits for the earlier commands. The wait must leave time to
/// answer the interaction, even if SQLite then times out.
const MAX_WAIT: Duration = Duration::from_millis(500);

/// Names the commands that keep their order among themselves.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum OrderKey {
    Player(PlayerId),
    Room(RoomId),
}

/// Holds a queue for each key that has a command under way in this process.
#[derive(Default)]
pub struct CommandOrder(DashMap<OrderKey, Queue>);

#[derive(Default)]
struct Queue {
    /// The tickets that have not been dropped, by their numbers. Each has a signal of its own, so a
    /// command that finishes wakes one other, however many wait.
    unfinished: BTreeMap<u64, Arc<SetOnce<()>>>,
    /// The number of the newest ticket.
    newest: u64,
    /// The highest number of a ticket that has stopped waiting for the earlier ones.
    overtaker: u64,
}

/// A command's position in one queue. Later commands wait until the ticket is dropped.
pub struct Ticket {
    order: Arc<CommandOrder>,
    key: OrderKey,
    number: u64,
    /// This is set once no earlier ticket is left.
    is_first: Arc<SetOnce<()>>,
}

/// A later command has run first, so this one may no longer mean what it did.
#[derive(Debug, PartialEq)]
pub struct Overtaken;

impl CommandOrder {
    /// Call this as the command arrives, before a task is spawned for it.
    pub fn join(self: &Arc<Self>, key: OrderKey) -> Ticket {
        let mut queue = self.0.entry(key).or_default();
        queue.newest += 1;
        let number = queue.newest;
        let is_first = Arc::new(SetOnce::new_with(queue.unfinished.is_empty().then_some(())));
        queue.unfinished.insert(number, is_first.clone());
        Ticket { order: self.clone(), key, number, is_first }
    }
}

impl Ticket {
    /// Waits until all the queue's earlier commands have finished.
    pub async fn wait(&self) -> Result<(), Overtaken> {
        self.is_first.wait().await;
        let is_overtaken =
            self.order.0.get(&self.key).is_some_and(|queue| queue.overtaker > self.number);
        if is_overtaken { Err(Overtaken) } else { Ok(()) }
    }

    /// Waits for a short time at most, and then overtakes the commands that are still waiting.
    pub async fn wait_briefly(&self) {
        if tokio::time::timeout(MAX_WAIT, self.wait()).await.is_err()
            && let Some(mut queue) = self.order.0.get_mut(&self.key)
        {
            queue.overtaker = queue.overtaker.max(self.number);
        }
    }
}

impl Drop for Ticket {
    fn drop(&mut self) {
        let Entry::Occupied(mut queue) = self.order.0.entry(self.key) else { return };
        queue.get_mut().unfinished.remove(&self.number);
        match queue.get().unfinished.first_key_value() {
            Some((_, is_first)) => _ = is_first.set(()),
            None => _ = queue.remove(),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{
        future::poll_fn,
        num::NonZeroU64,
        pin::pin,
        sync::atomic::{AtomicUsize, Ordering},
    };

    use futures_util::{FutureExt, future::try_join_all};
    use tokio::time::{Instant, sleep};

    use super::*;
    use crate::service::UserId;

    fn player(id: u64) -> OrderKey {
        OrderKey::Player(PlayerId::Discord(UserId(NonZeroU64::new(id).unwrap())))
    }

    #[tokio::test]
    async fn a_command_waits_for_every_earlier_one_of_its_player_and_for_no_other() {
        let order = Arc::new(CommandOrder::default());
        let [first, second, third, other] = [1, 1, 1, 2].map(|id| order.join(player(id)));
        assert_eq!(other.wait().now_or_never(), Some(Ok(())));
        drop(second);
        assert_eq!(third.wait().now_or_never(), None);
        drop(first);
        assert_eq!(third.wait().now_or_never(), Some(Ok(())));
        drop((third, other));
        assert!(order.0.is_empty());
    }

    #[tokio::test]
    async fn each_command_of_a_flood_is_woken_only_when_it_is_first() {
        const FLOOD: usize = 200;
        let (order, polls) = (Arc::new(CommandOrder::default()), Arc::new(AtomicUsize::new(0)));
        let commands = (0..FLOOD).map(|_| {
            let (ticket, polls) = (order.join(player(1)), polls.clone());
            tokio::spawn(async move {
                let mut wait = pin!(ticket.wait());
                let counted = poll_fn(|context| {
                    polls.fetch_add(1, Ordering::Relaxed);
                    wait.poll_unpin(context)
                });
                assert_eq!(counted.await, Ok(()));
                tokio::task::yield_now().await;
            })
        });
        try_join_all(commands).await.unwrap();
        let polls = polls.load(Ordering::Relaxed);
        assert!(polls <= 2 * FLOOD, "{polls}");
    }

    #[tokio::test(start_paused = true)]
    async fn a_brief_wait_ends_as_soon_as_the_earlier_command_has_finished() {
        let (order, start) = (Arc::new(CommandOrder::default()), Instant::now());
        let [first, second] = [1, 1].map(|id| order.join(player(id)));
        tokio::spawn(sleep(MAX_WAIT / 2).map(|()| drop(first)));
        second.wait_briefly().await;
        assert_eq!(start.elapsed(), MAX_WAIT / 2);
    }

    #[tokio::test(start_paused = true)]
    async fn a_brief_wait_that_runs_out_overtakes_only_the_earlier_commands() {
        let (order, start) = (Arc::new(CommandOrder::default()), Instant::now());
        let [stuck, earlier, hurried, later] = [1; 4].map(|id| order.join(player(id)));
        hurried.wait_briefly().await;
        assert_eq!(start.elapsed(), MAX_WAIT);
        drop((stuck, hurried));
        assert_eq!(earlier.wait().await, Err(Overtaken));
        drop(earlier);
        assert_eq!(later.wait().await, Ok(()));
    }
}
