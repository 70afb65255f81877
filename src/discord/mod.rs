//! The Discord adapter: interactions and DMs to commands, and screens to messages.

mod answer;
mod boards;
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
mod repeats;
mod rest;
mod setup;

use std::{sync::Arc, time::Duration};

pub use rest::Rest;
use serenity::model::application::Interaction;
pub use setup::{Fatal, Identity};
use tokio::sync::mpsc;
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    app::{App, Dispatch},
    id::EventId,
    language::Language,
    monitor::Metrics,
    present::{Medium, Voice},
};

/// How long a shutdown waits for answers and announcements under way. What is still untold then
/// stays in the outbox.
const GRACE: Duration = Duration::from_secs(3);

struct Bot {
    app: Arc<App>,
    rest: Rest,
    me: Identity,
    lanes: lanes::Lanes,
    boards: boards::Boards,
    repeats: repeats::Repeats,
    metrics: Arc<Metrics>,
    tasks: TaskTracker,
}

/// Plays on Discord until `stop`, or until Discord will have no more of this bot.
pub async fn serve(
    app: Arc<App>,
    mut dispatches: mpsc::UnboundedReceiver<Dispatch>,
    (rest, me): (Rest, Identity),
    metrics: Arc<Metrics>,
    stop: &CancellationToken,
) -> Result<(), Fatal> {
    let prepare = async {
        rest.register_commands(me).await?;
        rest.gateway().await
    };
    let Some(plan) = stop.run_until_cancelled(prepare).await.transpose()? else { return Ok(()) };
    let boards = app.board_messages().await.unwrap_or_default().into_iter().collect();
    let (lanes, repeats, tasks) = Default::default();
    let bot = Arc::new(Bot { app, rest, me, lanes, boards, repeats, metrics, tasks });
    let courier = Arc::clone(&bot);
    let courier = tokio::spawn(async move {
        while let Some(dispatch) = dispatches.recv().await {
            courier.enqueue(dispatch);
        }
    });
    let listener = Arc::clone(&bot);
    let shards = gateway::run(plan, bot.rest.token(), move |event| listener.on(event), stop);
    let outcome = tokio::select! {
        outcome = shards => outcome,
        never = bot.repeats.sweep() => never,
        () = bot.rest.revoked() => Err(Fatal::Token),
    };
    bot.tasks.close();
    let finish = async {
        bot.app.wind_down().await;
        bot.tasks.wait().await;
    };
    let _ = tokio::time::timeout(GRACE, finish).await;
    courier.abort();
    outcome
}

impl Bot {
    /// Runs on a shard's own task, so it only sorts the event and never waits.
    fn on(self: &Arc<Self>, event: gateway::Event) {
        match event {
            gateway::Event::Hearing(hearing) => self.app.set_hearing(hearing),
            gateway::Event::Gone(gone) => self.app.vanish(gone),
            gateway::Event::Interaction(interaction) => self.on_interaction(*interaction),
            gateway::Event::Message(message) => {
                let is_dm = message.guild_id.is_none() && !message.author.bot;
                if is_dm && self.app.first_sight(EventId(message.id.into())) {
                    self.on_dm(*message);
                }
            }
        }
    }

    fn on_interaction(self: &Arc<Self>, interaction: Interaction) {
        if self.app.first_sight(EventId(interaction.id().into()))
            && let Some(input) = input::read(interaction, self.me.user)
        {
            self.tasks.spawn(Arc::clone(self).handle(input));
        }
    }

    fn voice(&self, language: Language) -> Voice {
        Voice { language, medium: Medium::Discord(self.me.user) }
    }
}
