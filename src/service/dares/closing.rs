//! Reveals a dare that has closed, once nobody is still attempting it.

use std::sync::Arc;

use super::{
    dare::{EntryResult, TIME_TO_FINISH},
    sql,
};
use crate::{
    db::{Database, DbError},
    rules::{Action, Seat, Stop},
    service::{
        Calendar, DareId, Refusal, SolverPool, SolverQueue,
        commit::{Notification, Transaction},
        games::GameService,
        jobs::{self, Job},
    },
    solver::search::par,
};

pub struct DareCloser {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) game_service: Arc<GameService>,
}

impl DareCloser {
    /// The work of [`Job::CloseDare`], or `None` if the job must run again. Attempts that are under way
    /// put it off by up to [`TIME_TO_FINISH`], and the end of each makes it due again.
    pub async fn next_step(&self, id: DareId) -> Result<Option<Transaction>, DbError> {
        let Some(dare) = sql::dare(&self.db, id).await?.filter(|dare| dare.par.is_none()) else {
            return Ok(Some(Transaction::default()));
        };
        let mut under_way = sql::entries(&self.db, &dare).await?;
        under_way.retain(|entry| entry.result == EntryResult::UnderWay);
        let deadline = dare.closes_at + TIME_TO_FINISH;
        let changed =
            |writes: Vec<_>| Some(Transaction::of(writes).notifying(Notification::Dare(id)));
        if !under_way.is_empty() && self.calendar.now() < deadline {
            let put_off = jobs::sql::schedule(Job::CloseDare(id), deadline);
            return Ok(changed(vec![put_off, sql::revise(id)]));
        }
        let mut has_waited_for_all = true;
        for entry in under_way {
            let stop = Action::Stop(Stop::Quit(Seat::Host));
            let stopped = self.game_service.change(None, entry.game, |edit| Ok(edit.act(stop)?));
            // A damaged game can neither end nor be played, so the dare does not wait for it.
            has_waited_for_all &= matches!(stopped.await, Err(Refusal::Unreadable));
        }
        if !has_waited_for_all {
            return Ok(None);
        }
        let secret = dare.secret;
        let calls = self.solver.run(SolverQueue::Dare, move || par(secret.expose())).await;
        Ok(calls.ok().and_then(|calls| changed(vec![sql::reveal(&dare, calls as u32)])))
    }
}
