//! The Discord adapter: interactions and DMs to commands, and screens to messages.

mod activity;
mod answer;
mod boards;
mod bulletins;
mod claims;
mod commands;
mod custom_id;
mod delivery;
mod direct;
mod fallback;
mod folding;
mod gateway;
mod herald;
mod hosts;
mod input;
mod interaction;
mod lanes;
mod message;
mod people;
mod permissions;
mod pictures;
mod posted;
mod reach;
mod repeats;
mod rest;
mod roles;
mod setup;
mod tables;
mod threads;
mod tokens;
mod wire;
mod wish;

use std::{collections::HashSet, sync::Arc, time::Duration};

use jiff::Timestamp;
pub use people::People;
use reach::Obstacle;
use reqwest::Url;
pub use rest::Rest;
pub use setup::{Fatal, Identity};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    app::{App, Backlog, Gone, Refusal, Trouble, Watcher},
    chat::{
        Directory, Origin, Outcome, Problem, Reply,
        present::{Medium, Offer, Screen, Voice},
    },
    metrics::{Metrics, Verdict},
    model::{EventId, Language},
    store::{Store, StoreError},
};

/// How long its end waits for answers and announcements under way. What is still untold then
/// stays in the outbox.
const GRACE: Duration = Duration::from_secs(3);
const SWEEP_EVERY: Duration = Duration::from_secs(5);

/// What the adapter is given to work with.
pub struct Wiring {
    pub app: Arc<App>,
    /// For what the adapter itself must remember across a restart.
    pub store: Arc<dyn Store>,
    pub rest: Arc<Rest>,
    pub people: Arc<People>,
    pub me: Identity,
    pub metrics: Arc<Metrics>,
    pub privacy_url: Option<Url>,
    /// Where the board is on the web, if it is.
    pub board_url: Option<Url>,
}

struct Bot {
    app: Arc<App>,
    store: Arc<dyn Store>,
    rest: Arc<Rest>,
    me: Identity,
    metrics: Arc<Metrics>,
    privacy_url: Option<Url>,
    inboxes: direct::Inboxes,
    pictures: pictures::Pictures,
    people: Arc<People>,
    board_url: Option<Url>,
    coverage: Arc<reach::Coverage>,
    claims: claims::Claims,
    lanes: lanes::Lanes,
    boards: boards::Boards,
    heralds: herald::Heralds,
    tokens: tokens::Tokens,
    repeats: repeats::Repeats,
    tasks: TaskTracker,
    /// Ends the wait of what is held.
    closing: CancellationToken,
}

/// Plays on Discord until `stop`, or until Discord will have no more of this bot.
pub async fn serve(wiring: Wiring, stop: &CancellationToken) -> Result<(), Fatal> {
    let Wiring { app, store, rest, people, me, metrics, privacy_url, board_url } = wiring;
    let _ = people.me.set(me);
    let prepare = async {
        rest.register_commands(me).await?;
        rest.gateway(Duration::MAX).await
    };
    let Some(plan) = stop.run_until_cancelled(prepare).await.transpose()? else { return Ok(()) };
    let tokens = tokens::Tokens::new(Arc::clone(&store));
    let (inboxes, pictures, heralds) = Default::default();
    let (coverage, claims, lanes, boards, repeats, tasks, closing) = Default::default();
    let bot = Arc::new(Bot {
        app,
        store,
        rest,
        me,
        metrics,
        privacy_url,
        inboxes,
        pictures,
        people,
        board_url,
        coverage,
        claims,
        lanes,
        boards,
        heralds,
        tokens,
        repeats,
        tasks,
        closing,
    });
    bot.resume().await?;
    let listener = Arc::clone(&bot);
    let shards = gateway::run(plan, bot.rest.token(), move |event| listener.on(event), stop);
    let outcome = tokio::select! {
        outcome = shards => outcome,
        never = bot.sweep() => never,
        never = bot.watch_the_api() => never,
        () = bot.rest.revoked() => Err(Fatal::Token),
    };
    bot.on(gateway::Event::Hearing(Vec::new()));
    bot.closing.cancel();
    bot.tasks.close();
    let _ = tokio::time::timeout(GRACE, bot.tasks.wait()).await;
    outcome
}

impl Bot {
    /// Picks up what the last run left, and watches the app from there on.
    async fn resume(self: &Arc<Self>) -> Result<(), StoreError> {
        let (tokens, shown) = self.store.speech().await?;
        let tokens: Vec<_> = tokens.into_iter().map(Arc::new).collect();
        self.tokens.resume(&tokens);
        self.app.add_reach(Arc::downgrade(&self.coverage) as _);
        let resumed = self.app.outbox.resume(|Backlog { untold, bulletins, tournaments }| {
            let owed: HashSet<_> = untold.iter().map(|untold| untold.notice.game).collect();
            self.resume_boards(shown, &tokens, |game| owed.contains(&game));
            untold.into_iter().for_each(|untold| self.enqueue(untold, None));
            tournaments.iter().for_each(|tournament| self.follow(tournament, true));
            bulletins.iter().for_each(|bulletin| Arc::clone(self).posted(bulletin));
            self.app.watch(Arc::downgrade(self) as _);
        });
        resumed.await
    }

    /// Forgets what has expired, for as long as it is polled.
    async fn sweep(&self) -> ! {
        loop {
            self.repeats.sweep();
            self.tokens.sweep();
            self.inboxes.sweep();
            self.rest.weather.sweep();
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    async fn watch_the_api(&self) -> ! {
        let mut weather = self.rest.weather.watch();
        loop {
            let outage = weather.borrow_and_update().is_outage();
            self.metrics.set_api_up(!outage);
            self.obstruct(Obstacle::Api, outage);
            let _ = weather.changed().await;
        }
    }

    fn obstruct(&self, obstacle: Obstacle, present: bool) {
        if self.coverage.set(obstacle, present) {
            tracing::debug!(?obstacle, present, "clocks follow what stands in players' way");
            self.app.reach_changed();
        }
    }

    /// Runs on a shard's own task, so it only sorts the event and never waits.
    fn on(self: &Arc<Self>, event: gateway::Event) {
        let is_new = |id: wire::Id| self.app.gate.first_sight(EventId(id.0));
        match event {
            gateway::Event::Hearing(shards) => {
                self.metrics.set_gateway_up(!shards.is_empty() && shards.iter().all(|&it| it));
                self.coverage.set_hearing(shards);
                self.app.reach_changed();
            }
            gateway::Event::RoomDeleted(room) => {
                self.app.servers.vanish(Gone::Room(room));
                self.obstruct(Obstacle::LockedThread(room), false);
            }
            gateway::Event::Thread { id, locked } => {
                self.obstruct(Obstacle::LockedThread(id), locked)
            }
            gateway::Event::Server { id, available } => {
                self.app.servers.member_of(id);
                self.obstruct(Obstacle::Outage(id), !available);
            }
            gateway::Event::Removed(server) => {
                self.app.servers.removed_from(server);
                self.obstruct(Obstacle::Outage(server), false);
            }
            gateway::Event::Interaction(interaction) => {
                if is_new(interaction.id)
                    && let Some(input) = input::read(*interaction, self.me.user)
                {
                    // A moderator can act in a locked thread. Anyone else shows that it is open.
                    if !input.origin.moderator {
                        self.obstruct(Obstacle::LockedThread(input.origin.room.id), false);
                    }
                    self.tasks.spawn(Arc::clone(self).handle(input));
                }
            }
            gateway::Event::Unreadable(envelope) => {
                if is_new(envelope.id) {
                    self.tasks.spawn(Arc::clone(self).apologise(envelope));
                }
            }
            gateway::Event::Message(message) => {
                if message.is_written_dm() && is_new(message.id) {
                    self.on_dm(message);
                }
            }
        }
    }

    fn voice(&self, language: Language) -> Voice {
        let offer = match (&self.board_url, self.people.activity()) {
            (None, _) => Offer::ChatOnly,
            (Some(_), None) => Offer::Board,
            (Some(_), Some(_)) => Offer::Activity,
        };
        Voice::new(language, Medium::Discord(self.me.user), Timestamp::now()).offering(offer)
    }

    /// The outcome's screen, with what only this adapter knows.
    fn screen(&self, origin: Origin, outcome: &Outcome) -> Screen {
        let voice = self.voice(origin.language).in_room(origin.room);
        voice.outcome(outcome).line(match outcome {
            Ok(Reply::Help(_)) => {
                self.privacy_url.as_ref().map(|url| voice.privacy_link(url.as_str()))
            }
            // The brackets spare it a preview.
            Ok(Reply::Link(link)) => {
                self.board_url.as_ref().map(|url| format!("<{url}{}>", link.fragment()))
            }
            Ok(Reply::News(news)) => voice.at(&news.table).slowmode(&news.table, origin.slowmode),
            _ => None,
        })
    }

    fn count(&self, outcome: &Outcome) {
        self.metrics.count(match outcome {
            Ok(_) => Verdict::Done,
            Err(Problem::Refused(Refusal::Trouble(Trouble::Storage | Trouble::Fault))) => {
                Verdict::Failed
            }
            Err(_) => Verdict::Refused,
        });
    }
}
