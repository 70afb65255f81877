//! Runs the messages that players send to the bot in private as commands, and replies to them.

use std::{sync::Arc, time::Duration};

use tokio::sync::oneshot;

use super::{
    command_metrics::count_outcome,
    duplicates::DuplicateFilter,
    order::{CommandOrder, OrderKey, Overtaken, Ticket},
    redelivery::remember_event,
};
use crate::{
    chat::{self, Command, Origin, Outcome, Problem, Reply, layout::Screen},
    discord::{
        outbound::{DM_RETRY_FOR, DropReporter, QueueKey, SendQueues},
        render::{Payload, Renderer},
        rest::{ApiRequest, RestClient},
        tasks::Tasks,
        wire::Message,
    },
    metrics::Metrics,
    service::{
        App, EventId, InternalError, PlayerId, Room, RoomId, RoomKind, UserId, commit::Destination,
    },
};

/// A DM gets no reply while this many messages wait to be sent to its channel. That bounds the
/// queue of someone who writes faster than Discord lets the bot reply.
const MAX_QUEUED_REPLIES: usize = 50;

pub struct DmHandler {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub renderer: Arc<Renderer>,
    pub metrics: Arc<Metrics>,
    pub duplicates: Arc<DuplicateFilter>,
    pub queues: Arc<SendQueues>,
    pub drops: DropReporter,
    pub tasks: Tasks,
    pub order: Arc<CommandOrder>,
}

impl DmHandler {
    /// Spawns a task for the message, which runs it after its sender's earlier commands.
    pub fn handle(self: &Arc<Self>, message: Message) {
        let event = EventId(message.id.0);
        let text = message.content.0;
        let origin = Origin {
            event: Some(event),
            player: PlayerId::Discord(UserId(message.author.id.0)),
            room: Room::new(RoomId(message.channel_id.0), RoomKind::Direct),
            language: chat::guess_language(&text),
            moderator: false,
            threads: false,
            replies_hidden: false,
            slowmode: Duration::ZERO,
        };
        let ticket = self.order.join(OrderKey::Player(origin.player));
        let handler = self.clone();
        self.tasks.spawn(async move {
            handler.run(origin, event, text, ticket).await;
            handler.remember_channel(origin.player, origin.room.id).await;
        });
    }

    async fn run(self: &Arc<Self>, origin: Origin, event: EventId, text: String, ticket: Ticket) {
        let in_order = ticket.wait().await;
        // The reply is queued first, so that it goes out ahead of any notice that the command
        // causes.
        let reply = self.reserve_reply(origin.room.id, event);
        let outcome = match in_order {
            Ok(()) => self.run_unless_duplicate(origin, text).await,
            // Commands pile up only while the database is slow.
            Err(Overtaken) => Err(Problem::refused(InternalError::Storage)),
        };
        remember_event(&self.app, origin, &outcome);
        count_outcome(&self.metrics, &outcome);
        // A move needs no reply, because the game's notice is posted to this channel anyway.
        if !matches!(outcome, Ok(Reply::News(_))) {
            let language = self.app.profiles.language_of(origin.player).await;
            let origin = Origin { language: language.unwrap_or(origin.language), ..origin };
            let _ = reply.send(self.renderer.outcome_with_footer(origin, &outcome));
        }
    }

    async fn run_unless_duplicate(&self, origin: Origin, text: String) -> Outcome {
        let permit = self.duplicates.admit(&origin, &text).await;
        let permit = permit.ok_or(Problem::refused(InternalError::Repeated))?;
        let outcome = chat::run(&self.app, origin, Command::Say(text)).await;
        outcome.inspect(|_| permit.complete(None))
    }

    /// Takes a position in the channel's send queue for a reply that is not known yet. Dropping the
    /// returned sender gives the position up.
    fn reserve_reply(self: &Arc<Self>, room: RoomId, event: EventId) -> oneshot::Sender<Screen> {
        let (sender, reply) = oneshot::channel();
        let key = QueueKey::of(Destination::Room(room));
        if self.queues.waiting(key) < MAX_QUEUED_REPLIES {
            let handler = self.clone();
            self.queues.push(key, async move {
                if let Ok(screen) = reply.await {
                    Box::pin(handler.send_reply(room, event, &screen)).await;
                }
            });
        }
        sender
    }

    async fn send_reply(&self, room: RoomId, event: EventId, screen: &Screen) {
        let payload = Payload::of(screen).with_nonce(format!("r{event}"));
        let request = || ApiRequest::create_message(room, &payload);
        if let Err(error) = self.rest.send_with_retries(DM_RETRY_FOR, request).await {
            self.drops.report(&error, "a reply to a DM");
        }
    }

    /// Stores the player's DM channel, so that the bot need not open it later. The app stores it
    /// only for someone who has played, and has not been forgotten since.
    async fn remember_channel(&self, player: PlayerId, channel: RoomId) {
        let channels = &self.app.direct_channels;
        if channels.get(player).await.is_ok_and(|stored| stored != Some(channel)) {
            channels.remember(player, channel);
        }
    }
}
