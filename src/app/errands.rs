//! What happens at a date. Unlike a game's clock, an alarm reads the calendar.

use std::sync::Arc;

use jiff::SignedDuration;

use super::{Refusal, referee::Referee, time::HEARTBEAT};
use crate::{
    competition::PAIR_WINDOW,
    model::{Alarm, Errand},
    rules::Day,
    store::{StoreError, Write},
};

const TIDY_EVERY: SignedDuration = SignedDuration::from_hours(1);

pub struct Errands {
    referee: Arc<Referee>,
}

impl Errands {
    pub fn new(referee: Arc<Referee>) -> Self {
        Self { referee }
    }

    /// Runs each errand as its alarm rings, for as long as it is polled.
    pub async fn keep(&self) {
        loop {
            tokio::time::sleep(HEARTBEAT).await;
            // A failure is in the log, and its alarm is still set.
            if self.referee.store.is_writable() {
                let _ = self.catch_up().await;
            }
        }
    }

    /// An errand commits together with taking its alarm away, so it happens exactly once.
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        let store = &self.referee.store;
        for alarm in store.alarms_due(self.referee.calendar.time.wall()).await? {
            let writes = [vec![Write::Ring(alarm)], self.writes_of(alarm.errand)].concat();
            match store.commit(writes).await {
                Ok(()) | Err(StoreError::Conflict) => {}
                Err(error) => return Err(error.into()),
            }
        }
        Ok(())
    }

    fn writes_of(&self, errand: Errand) -> Vec<Write> {
        let calendar = &self.referee.calendar;
        let now = calendar.time.wall();
        match errand {
            Errand::Tidy => vec![
                // Yesterday's daily stays, in case the time zone is set back.
                Write::Tidy(now - PAIR_WINDOW, Day(calendar.today().0 - 1)),
                Write::SetAlarm(Alarm { errand, at: now + TIDY_EVERY }),
            ],
        }
    }
}
