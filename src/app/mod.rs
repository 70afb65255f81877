//! The game as a service: checked moves for a named game go in, and views and commits come out.
//! Nothing here knows about Discord, a terminal, typed text or words.

mod clocks;
mod coach;
mod daily;
mod director;
mod duties;
mod edit;
mod entries;
mod errands;
mod feed;
mod fixtures;
mod gallery;
mod gate;
mod hosting;
mod keys;
mod ledger;
mod live;
mod lobby;
mod notes;
mod outbox;
mod passes;
mod programme;
mod rating;
mod records;
mod referee;
mod refusal;
mod seasons;
mod seats;
mod servers;
#[cfg(test)]
pub mod tests;
mod thinking;
mod time;
mod tournaments;

use std::sync::{Arc, Weak};

pub use clocks::Reach;
pub use coach::Study;
pub use daily::DailyReport;
#[cfg(test)]
pub use daily::DailyResult;
pub use entries::Choices;
pub use feed::{Commit, Watcher};
pub use gallery::{Race, Vantage};
pub use gate::{Caller, Limit};
pub use hosting::Order;
pub use keys::Sharing;
pub use lobby::Pairing;
pub use notes::{Assist, Notepad};
pub use outbox::{Backlog, Untold};
pub use passes::LINK_LIFE;
pub use records::Profile;
pub use referee::News;
pub use refusal::{
    CoachRefusal, LobbyRefusal, Refusal, SeatRefusal, ServerRefusal, TournamentRefusal, Trouble,
};
pub use seasons::{Morning, SeasonTable};
pub use seats::{Aim, Played};
pub use servers::Gone;
pub use time::{Calendar, SystemTime, Time};
pub use tournaments::{MAX_TOURNAMENTS, Rank};

use crate::{
    model::{Room, Tournament},
    store::{Store, StoreError},
};
use jiff::ZonedDateTime;

/// Its parts share one referee, through which every change of a game goes.
pub struct App {
    pub gate: Arc<gate::Gate>,
    pub lobby: Arc<lobby::Lobby>,
    pub seats: seats::Seats,
    pub notes: notes::Notes,
    pub gallery: gallery::Gallery,
    pub dailies: daily::Dailies,
    pub coach: Arc<coach::Coach>,
    pub records: records::Records,
    pub servers: servers::Servers,
    pub outbox: outbox::Outbox,
    pub tournaments: tournaments::Tournaments,
    pub seasons: seasons::Seasons,
    pub passes: passes::Passes,
    pub keys: keys::Keys,
    duties: Arc<duties::Duties>,
    errands: errands::Errands,
    referee: Arc<referee::Referee>,
}

impl App {
    /// Picks up where the store left off. Clocks stand still until an adapter can
    /// [reach](Self::add_reach) their rooms.
    pub async fn open(store: Arc<dyn Store>, calendar: Calendar) -> Result<Arc<Self>, StoreError> {
        let mut resumption = store.resume().await?;
        let handled = std::mem::take(&mut resumption.handled);
        let gate = Arc::new(gate::Gate::new(store.clone(), calendar.time.clone(), handled));
        let referee = Arc::new(referee::Referee::new(store, calendar, resumption));
        let thinking = Arc::new(thinking::Thinking::new());
        let lobby = Arc::new(lobby::Lobby::new(referee.clone(), gate.clone()));
        let coach = Arc::new(coach::Coach::new(referee.clone(), thinking.clone()));
        let director =
            Arc::new(director::Director::new(referee.clone(), lobby.clone(), thinking.clone()));
        Ok(Arc::new(Self {
            seats: seats::Seats::new(referee.clone()),
            notes: notes::Notes::new(referee.clone(), coach.clone(), thinking.clone()),
            gallery: gallery::Gallery::new(referee.clone(), thinking.clone()),
            dailies: daily::Dailies::new(referee.clone(), lobby.clone(), thinking.clone()),
            records: records::Records::new(referee.clone(), coach.clone()),
            servers: servers::Servers::open(referee.clone()).await?,
            tournaments: tournaments::Tournaments { referee: referee.clone(), director },
            seasons: seasons::Seasons::new(referee.clone()),
            outbox: outbox::Outbox::new(referee.clone()),
            passes: passes::Passes { referee: referee.clone() },
            keys: keys::Keys::open(referee.clone()).await?,
            duties: Arc::new(duties::Duties::new(referee.clone(), thinking)),
            errands: errands::Errands::new(referee.clone()),
            gate,
            lobby,
            coach,
            referee,
        }))
    }

    /// Tells the watcher of every commit from now on, for as long as it lives.
    pub fn watch(&self, watcher: Weak<dyn Watcher>) {
        self.referee.feed.add(watcher);
    }

    /// A game's clock can run while any adapter reaches its room.
    pub fn add_reach(&self, reach: Weak<dyn Reach>) {
        self.referee.clocks.add_reach(reach);
    }

    /// To be called whenever a [`Reach`] would give another answer than before.
    pub fn reach_changed(&self) {
        self.referee.clocks.reach_changed();
    }

    /// Keeps time, and does what falls due, until the app winds down.
    pub async fn run(&self) {
        let housekeeping = async {
            loop {
                tokio::time::sleep(time::HEARTBEAT).await;
                self.gate.sweep();
                self.referee.clocks.beat().await;
            }
        };
        let work = async {
            tokio::join!(
                housekeeping,
                self.duties.keep(),
                self.errands.keep(),
                self.tournaments.director.keep()
            )
        };
        self.referee.closing.run_until_cancelled(work).await;
    }

    /// Does all that is due now, one thing after another, in place of [`Self::run`].
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        self.referee.clocks.beat().await;
        self.duties.catch_up().await?;
        self.tournaments.director.catch_up().await?;
        self.errands.catch_up().await
    }

    /// Leaves every tournament and game, and deletes the caller from all that is stored.
    pub async fn forget(&self, caller: &Caller) -> Result<(), Refusal> {
        let involved = |it: &Arc<Tournament>| {
            it.entrant(caller.player).is_some() || it.billing.host.person() == Some(caller.player)
        };
        let ids = Vec::from_iter(
            self.tournaments.live().into_iter().filter(involved).map(|it| it.billing.id),
        );
        for &id in &ids {
            if let Err(trouble @ Refusal::Trouble(_)) = self.tournaments.leave(caller, id).await {
                return Err(trouble);
            }
        }
        self.records.forget(caller).await?;
        self.referee.feed.each(|watcher| watcher.signed_out(caller.player));
        for id in ids {
            if let Ok(cached) = programme::Amendment::open(&self.referee, id).await {
                cached.reload().await?;
            }
        }
        Ok(())
    }

    /// The date and time where the room is.
    pub async fn local_time(&self, room: Room) -> Result<ZonedDateTime, Refusal> {
        let calendar = self.referee.calendar_in(room).await?;
        Ok(calendar.time.wall().to_zoned_datetime(calendar.zone))
    }

    pub fn live_games(&self) -> usize {
        self.referee.live.len()
    }

    pub fn is_writable(&self) -> bool {
        self.referee.store.is_writable()
    }

    /// Stops the clocks and the bot's turns, and lets the commits under way finish.
    pub async fn wind_down(&self) {
        self.referee.clocks.halt();
        self.referee.closing.cancel();
        self.referee.tasks.close();
        self.referee.tasks.wait().await;
    }

    pub async fn close(&self) {
        self.referee.clocks.halt();
        self.referee.store.close().await;
    }
}
