//! The Discord adapter: interactions and DMs to commands, and screens to messages.

mod answer;
mod boards;
mod claims;
mod commands;
mod custom_id;
mod delivery;
mod direct;
mod gateway;
mod input;
mod interaction;
mod lanes;
mod message;
mod pacing;
mod permissions;
mod reach;
mod repeats;
mod rest;
mod setup;
mod threads;
mod tokens;
mod wire;
mod wish;

use std::{collections::HashSet, sync::Arc, time::Duration};

use jiff::Timestamp;
pub use rest::Rest;
pub use setup::{Fatal, Identity};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    app::{App, Refusal, Trouble},
    chat::{
        Outcome, Problem,
        present::{Medium, Voice},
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
    pub rest: Rest,
    pub me: Identity,
    pub metrics: Arc<Metrics>,
}

struct Bot {
    app: Arc<App>,
    store: Arc<dyn Store>,
    rest: Rest,
    me: Identity,
    metrics: Arc<Metrics>,
    coverage: Arc<reach::Coverage>,
    claims: claims::Claims,
    lanes: lanes::Lanes,
    boards: boards::Boards,
    tokens: tokens::Tokens,
    repeats: repeats::Repeats,
    tasks: TaskTracker,
    /// Ends the wait of what is held.
    closing: CancellationToken,
}

/// Plays on Discord until `stop`, or until Discord will have no more of this bot.
pub async fn serve(wiring: Wiring, stop: &CancellationToken) -> Result<(), Fatal> {
    let Wiring { app, store, rest, me, metrics } = wiring;
    let prepare = async {
        rest.register_commands(me).await?;
        rest.gateway().await
    };
    let Some(plan) = stop.run_until_cancelled(prepare).await.transpose()? else { return Ok(()) };
    let tokens = tokens::Tokens::new(Arc::clone(&store));
    let (coverage, claims, lanes, boards, repeats, tasks, closing) = Default::default();
    let bot = Arc::new(Bot {
        app,
        store,
        rest,
        me,
        metrics,
        coverage,
        claims,
        lanes,
        boards,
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
        let resumed = self.app.outbox.resume(|untold| {
            let owed: HashSet<_> = untold.iter().map(|untold| untold.notice.game).collect();
            self.resume_boards(shown, &tokens, |game| owed.contains(&game));
            untold.into_iter().for_each(|untold| self.enqueue(untold, None));
            self.app.watch(Arc::downgrade(self) as _);
        });
        resumed.await
    }

    /// Forgets what has expired, for as long as it is polled.
    async fn sweep(&self) -> ! {
        loop {
            self.repeats.sweep();
            self.tokens.sweep();
            tokio::time::sleep(SWEEP_EVERY).await;
        }
    }

    /// Runs on a shard's own task, so it only sorts the event and never waits.
    fn on(self: &Arc<Self>, event: gateway::Event) {
        let is_new = |id: wire::Id| self.app.gate.first_sight(EventId(id.0));
        match event {
            gateway::Event::Hearing(shards) => {
                self.metrics.set_gateway_up(!shards.is_empty() && shards.iter().all(|&it| it));
                self.coverage.set_hearing(&shards);
                self.app.reach_changed();
            }
            gateway::Event::Gone(gone) => self.app.servers.vanish(gone),
            gateway::Event::Interaction(interaction) => {
                if is_new(interaction.id)
                    && let Some(input) = input::read(*interaction, self.me.user)
                {
                    self.tasks.spawn(Arc::clone(self).handle(input));
                }
            }
            gateway::Event::Unreadable(envelope) => {
                if is_new(envelope.id) {
                    self.tasks.spawn(Arc::clone(self).apologise(envelope));
                }
            }
            gateway::Event::Message(message) => {
                let is_dm = message.guild_id.is_none() && message.author.bot != Some(true);
                if is_dm && is_new(message.id) {
                    self.on_dm(message);
                }
            }
        }
    }

    fn voice(&self, language: Language) -> Voice {
        Voice::new(language, Medium::Discord(self.me.user), Timestamp::now())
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
