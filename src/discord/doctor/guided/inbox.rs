//! Waits for what the operator does in a guided step, and turns away all else in the doctor's thread.

use std::time::Duration;

use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep_until},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    chat::layout::Screen,
    discord::{
        doctor::{failure::Failure, report::Outcome},
        gateway::GatewayEvent,
        inbound::{ParsedInteraction, parse_interaction},
        outbound::{InteractionResponse, Responder},
        render::Payload,
        wire::{Message, UnreadableEvent},
    },
    service::{RoomId, UserId},
};

const TURNED_AWAY: &str = "This bot is being checked, and that is not the step it is waiting for. \
                           Please try again in a few minutes.";

/// The terminal's side of the guided steps.
pub struct Guidance {
    /// How long each step waits for the operator.
    pub time_limit: Duration,
    /// Gets a message each time that the operator asks to skip a step.
    pub skips: UnboundedReceiver<()>,
}

/// Why a step ended without passing.
pub struct Unfinished(pub Outcome);

impl From<Box<Failure>> for Unfinished {
    fn from(failure: Box<Failure>) -> Self {
        Self(Outcome::Failed(vec![*failure]))
    }
}

enum Arrival {
    Interaction(Box<ParsedInteraction>),
    Dm(Message),
    Unreadable(UnreadableEvent),
}

pub struct Inbox {
    guidance: Guidance,
    events: UnboundedReceiver<GatewayEvent>,
    responder: Responder,
    bot: UserId,
    thread: RoomId,
    stop: CancellationToken,
    deadline: Instant,
    refusals: TaskTracker,
}

impl Inbox {
    pub fn new(
        guidance: Guidance,
        events: UnboundedReceiver<GatewayEvent>,
        responder: Responder,
        bot: UserId,
        thread: RoomId,
        stop: CancellationToken,
    ) -> Self {
        let (deadline, refusals) = (Instant::now(), TaskTracker::new());
        Self { guidance, events, responder, bot, thread, stop, deadline, refusals }
    }

    /// Starts a step's time. A request to skip that was made before now does not count.
    pub fn begin_step(&mut self) {
        while self.guidance.skips.try_recv().is_ok() {}
        self.deadline = Instant::now() + self.guidance.time_limit;
    }

    pub async fn interaction(
        &mut self,
        is_wanted: impl Fn(&ParsedInteraction) -> bool,
    ) -> Result<ParsedInteraction, Unfinished> {
        loop {
            match self.next().await? {
                Arrival::Interaction(wanted) if is_wanted(&wanted) => return Ok(*wanted),
                other => self.pass_over(other)?,
            }
        }
    }

    pub async fn dm_from(&mut self, author: UserId) -> Result<Message, Unfinished> {
        loop {
            match self.next().await? {
                Arrival::Dm(message) if message.author.id.0 == author.0 => return Ok(message),
                other => self.pass_over(other)?,
            }
        }
    }

    /// Turns away what has arrived since the last step, and waits until all answers are sent.
    pub async fn close(mut self) {
        while let Ok(event) = self.events.try_recv() {
            if let Some(Arrival::Interaction(other)) = self.read(event) {
                self.turn_away(&other);
            }
        }
        self.refusals.close();
        self.refusals.wait().await;
    }

    async fn next(&mut self) -> Result<Arrival, Unfinished> {
        loop {
            let event = tokio::select! {
                Some(event) = self.events.recv() => event,
                Some(()) = self.guidance.skips.recv() => {
                    return Err(Unfinished(Outcome::Skipped("you skipped it")));
                }
                () = self.stop.cancelled() => return Err(Unfinished(Outcome::INTERRUPTED)),
                () = sleep_until(self.deadline) => return Err(self.timed_out().into()),
            };
            if let Some(arrival) = self.read(event) {
                return Ok(arrival);
            }
        }
    }

    fn read(&self, event: GatewayEvent) -> Option<Arrival> {
        match event {
            GatewayEvent::Interaction(interaction) => {
                Some(Arrival::Interaction(Box::new(parse_interaction(*interaction, self.bot)?)))
            }
            GatewayEvent::Unreadable(event)
                if matches!(event.name.as_str(), "INTERACTION_CREATE" | "MESSAGE_CREATE") =>
            {
                Some(Arrival::Unreadable(event))
            }
            GatewayEvent::Message(message) if message.is_dm_from_a_person() => {
                Some(Arrival::Dm(message))
            }
            _ => None,
        }
    }

    fn timed_out(&self) -> Box<Failure> {
        Failure::new(
            format!("What the step asks for did not arrive within {:?}", self.guidance.time_limit),
            "If you need more time, raise --step-seconds. If you did the step, please report this, \
             with the output of --json.",
        )
    }

    /// Handles what the step is not waiting for. Something unreadable fails the step, because it is
    /// probably what the operator did.
    fn pass_over(&self, arrival: Arrival) -> Result<(), Box<Failure>> {
        match arrival {
            Arrival::Interaction(other) => self.turn_away(&other),
            Arrival::Dm(_) => {}
            Arrival::Unreadable(event) => return Err(Failure::of_unreadable(&event)),
        }
        Ok(())
    }

    /// Nothing outside the thread is answered, because a bot on another database may be serving it.
    fn turn_away(&self, other: &ParsedInteraction) {
        if other.origin.room.id != self.thread {
            return;
        }
        let (event, token) = (other.token.event, other.token.secret.clone());
        let responder = self.responder.clone();
        let answer = Payload::of(&Screen::of(TURNED_AWAY)).private_if(true);
        self.refusals.spawn(async move {
            responder.respond_to(event, &token, InteractionResponse::Message(answer)).await;
        });
    }
}
