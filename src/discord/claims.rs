//! A command's news goes out as its answer if it can. Meanwhile the notice keeps its place in its
//! lane, and is told from there if the answer fails.

use dashmap::DashMap;
use tokio::sync::watch;

use crate::model::{EventId, NoticeId};

/// For each interaction under way, the notice that its answer has told.
#[derive(Default)]
pub struct Claims(DashMap<EventId, Pending>);

/// The right to tell an interaction's news. Dropping it hands the news to its lane.
pub struct Claim<'a> {
    claims: &'a Claims,
    event: EventId,
    told: watch::Sender<Option<NoticeId>>,
}

#[derive(Clone)]
pub struct Pending(watch::Receiver<Option<NoticeId>>);

impl Claims {
    pub fn open(&self, event: EventId) -> Claim<'_> {
        let (told, pending) = watch::channel(None);
        self.0.insert(event, Pending(pending));
        Claim { claims: self, event, told }
    }

    pub fn pending(&self, event: EventId) -> Option<Pending> {
        self.0.get(&event).map(|pending| pending.clone())
    }
}

impl Claim<'_> {
    pub fn settle(self, notice: NoticeId) {
        self.told.send_replace(Some(notice));
    }
}

impl Drop for Claim<'_> {
    fn drop(&mut self) {
        self.claims.0.remove(&self.event);
    }
}

impl Pending {
    /// Waits for the claim's end.
    pub async fn has_told(mut self, notice: NoticeId) -> bool {
        self.0.wait_for(Option::is_some).await.is_ok_and(|told| *told == Some(notice))
    }
}
