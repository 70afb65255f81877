//! One queue for each destination: messages keep their order within it, and one that fails holds
//! up no other.

use std::{collections::VecDeque, sync::Arc};

use dashmap::{DashMap, Entry};
use tokio::sync::oneshot;

use super::Bot;
use crate::{
    app::{Dispatch, Subject},
    id::{ChannelId, EventId, UserId},
    present::Screen,
    store::Topic,
};

/// Someone who sends DMs faster than Discord lets the bot reply gets no reply to those beyond.
const MAX_BACKLOG_FOR_REPLIES: usize = 50;

/// A lane exists for as long as a task works through it.
#[derive(Default)]
pub struct Lanes(DashMap<Destination, VecDeque<Job>>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Destination {
    Channel(ChannelId),
    User(UserId),
}

enum Job {
    Notice(Dispatch),
    /// The reply to a DM, once it is known. There is none if the sender is dropped.
    Reply(EventId, oneshot::Receiver<Screen>),
}

impl Bot {
    pub(super) fn enqueue(self: &Arc<Self>, dispatch: Dispatch) {
        let table = &dispatch.notice.table;
        let destination = match dispatch.notice.subject {
            Subject::Owed(_, Topic::Secret(seat)) => {
                table.players[seat].member().map(Destination::User)
            }
            _ => None,
        };
        let destination = destination.unwrap_or(Destination::Channel(table.venue.channel));
        self.push(destination, Job::Notice(dispatch));
    }

    pub(super) fn reserve_reply(
        self: &Arc<Self>,
        channel: ChannelId,
        event: EventId,
    ) -> oneshot::Sender<Screen> {
        let (destination, (reply, known)) = (Destination::Channel(channel), oneshot::channel());
        if self.lanes.0.get(&destination).is_none_or(|lane| lane.len() < MAX_BACKLOG_FOR_REPLIES) {
            self.push(destination, Job::Reply(event, known));
        }
        reply
    }

    fn push(self: &Arc<Self>, destination: Destination, job: Job) {
        self.metrics.queued(1);
        match self.lanes.0.entry(destination) {
            Entry::Occupied(mut lane) => lane.get_mut().push_back(job),
            Entry::Vacant(lane) => {
                lane.insert(VecDeque::new());
                self.tasks.spawn(Arc::clone(self).work(destination, job));
            }
        }
    }

    async fn work(self: Arc<Self>, destination: Destination, first: Job) {
        let mut next = Some(first);
        while let Some(job) = next.take() {
            // In a task of its own, a panic costs one message and not the lane.
            let _ = tokio::spawn(Arc::clone(&self).carry_out(destination, job)).await;
            self.metrics.queued(-1);
            self.lanes.0.remove_if_mut(&destination, |_, lane| {
                next = lane.pop_front();
                next.is_none()
            });
        }
    }

    async fn carry_out(self: Arc<Self>, destination: Destination, job: Job) {
        match (destination, job) {
            (Destination::User(user), Job::Notice(dispatch)) => {
                self.ask_for_secret(user, &dispatch.notice).await;
            }
            (Destination::Channel(_), Job::Notice(dispatch)) => self.tell(dispatch).await,
            (Destination::Channel(channel), Job::Reply(event, known)) => {
                if let Ok(screen) = known.await {
                    self.reply_to_dm(channel, event, &screen).await;
                }
            }
            (Destination::User(_), Job::Reply(..)) => {}
        }
    }
}
