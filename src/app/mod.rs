//! Each channel's games: one command in, one outcome out. Nothing here knows about Discord, a
//! terminal or words.

mod change;
mod command;
mod daily;
mod duties;
mod handled;
mod invitation;
mod limits;
mod live;
mod moderation;
mod notice;
mod outcome;
mod profile;
mod secrets;
mod solo;
mod study;
mod thinking;
mod turns;
mod uptime;

use std::{
    num::NonZeroU64,
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
};

pub use command::{Command, Form, Origin, Typed, Which};
pub use daily::{DailyReport, DailyResult};
use jiff::{Timestamp, tz::TimeZone};
pub use limits::Limit;
pub use moderation::Gone;
pub use notice::{Claim, Dispatch, Notice, Receipt, Subject, Table};
pub use outcome::{Outcome, Refusal, Reply};
pub use profile::Profile;
pub use study::Study;
use tokio::sync::mpsc;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    id::EventId,
    store::{Store, StoreError, Write},
};

pub struct App {
    store: Store,
    live: live::Live,
    agenda: duties::Agenda,
    clock: uptime::Clock,
    handled: handled::Handled,
    limits: limits::Limits,
    thinking: thinking::Thinking,
    reviews: study::Reviews,
    dispatches: mpsc::UnboundedSender<Dispatch>,
    /// Where the daily puzzle's midnight is.
    zone: TimeZone,
    last_id: AtomicU64,
    tasks: TaskTracker,
    closing: CancellationToken,
}

impl App {
    /// Picks up where the store left off. The receiver gives every notice in order, starting with
    /// those that were never told. Clocks stand still until [`Self::set_hearing`].
    pub async fn open(
        store: Store,
        zone: TimeZone,
    ) -> Result<(Arc<Self>, mpsc::UnboundedReceiver<Dispatch>), StoreError> {
        let (dispatches, receiver) = mpsc::unbounded_channel();
        // Starting from the time keeps ids fresh after a restored backup too.
        let last_id = store.last_id().await?.max(Timestamp::now().as_microsecond().unsigned_abs());
        let app = Self {
            live: Default::default(),
            agenda: Default::default(),
            clock: uptime::Clock::new(store.uptime().await?),
            handled: store.handled().await?.into_iter().collect(),
            limits: Default::default(),
            thinking: thinking::Thinking::new(),
            reviews: Default::default(),
            dispatches,
            zone,
            last_id: AtomicU64::new(last_id),
            tasks: TaskTracker::new(),
            closing: CancellationToken::new(),
            store,
        };
        for record in app.store.live_games().await? {
            app.agenda.replace(None, &record);
            app.live.put(Arc::new(record));
        }
        app.retell().await?;
        Ok((Arc::new(app), receiver))
    }

    /// Whether this event is new. Call it once for each event, before [`Self::run`].
    pub fn first_sight(&self, event: EventId) -> bool {
        self.handled.insert(event)
    }

    /// The command runs in a task of its own, so that a caller who gives up cannot stop it between
    /// the disk and the memory, and a panic costs this command alone.
    pub async fn run(self: &Arc<Self>, origin: Origin, command: Command) -> Outcome {
        if origin.event.is_some() {
            self.limits.spend(origin.user, Limit::Commands)?;
        }
        let app = Arc::clone(self);
        let task = self.tasks.spawn(async move { app.perform(&origin, command).await });
        let outcome = task.await.unwrap_or(Err(Refusal::Fault));
        if let (Err(_), Some(event)) = (&outcome, origin.event) {
            self.store.commit_soon(Write::Handled(event));
        }
        outcome
    }

    async fn perform(&self, origin: &Origin, command: Command) -> Outcome {
        match command {
            Command::Challenge { opponent, terms } => self.challenge(origin, opponent, terms).await,
            Command::Accept(game) => self.accept(origin, game).await,
            Command::Decline(game) => self.decline(origin, game).await,
            Command::Rematch(game) => self.rematch(origin, game).await,
            Command::Practice { level, terms } => self.practice(origin, level, terms).await,
            Command::Puzzle { number, digits } => self.puzzle(origin, number, digits).await,
            Command::Daily => self.daily(origin).await,
            Command::Draft(which, hand) => self.draft(origin, which, hand).await,
            Command::Hide(which, typed) => self.hide(origin, which, typed.as_deref()).await,
            Command::MySecret(which) => self.my_secret(origin, which),
            Command::Say(text) => self.say(origin, text).await,
            Command::Ask(which, form) => self.ask(origin, which, form),
            Command::Play(which, typed) => self.play(origin, which, &typed).await,
            Command::Board => self.board(origin).await,
            Command::Resign => self.resign(origin).await,
            Command::Hint => self.hint(origin).await,
            Command::Review { game, page } => self.review(origin, game, page).await,
            Command::Stats(player) => self.stats(origin, player.unwrap_or(origin.user)).await,
            Command::Leaderboard { page } => self.leaderboard(origin, page).await,
            Command::Help => Ok(Reply::Help),
            Command::Forget { confirmed: false } => Ok(Reply::ConfirmForget(origin.user)),
            Command::Forget { confirmed: true } => self.forget(origin).await,
            Command::Abort => self.abort(origin).await,
            Command::Settings(change) => self.settings(origin, change).await,
            Command::Reset(player) => self.reset(origin, player).await,
        }
    }

    pub fn live_games(&self) -> usize {
        self.live.len()
    }

    pub fn is_writable(&self) -> bool {
        self.store.is_writable()
    }

    /// Stops the clocks and the bot's turns, and lets the running commands finish.
    pub async fn wind_down(&self) {
        self.set_hearing(false);
        self.closing.cancel();
        self.tasks.close();
        self.tasks.wait().await;
    }

    pub async fn close(&self) {
        self.store.commit_soon(Write::Heartbeat(self.clock.now()));
        self.store.close().await;
    }

    fn fresh_id(&self) -> NonZeroU64 {
        NonZeroU64::MIN.saturating_add(self.last_id.fetch_add(1, Ordering::Relaxed))
    }

    /// Commits a write that touches no live game.
    async fn commit(&self, origin: &Origin, write: Write) -> Result<(), StoreError> {
        self.store
            .commit([write].into_iter().chain(origin.event.map(Write::Handled)).collect())
            .await
    }
}
