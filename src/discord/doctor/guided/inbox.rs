//! Waits for what the operator does in a guided step, and turns everything else away.

use std::time::Duration;

use secrecy::SecretString;
use tokio::{
    sync::mpsc::UnboundedReceiver,
    time::{Instant, sleep_until},
};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

use crate::{
    chat::layout::Screen,
    discord::{
        doctor::{
            failure::{Failure, REPORT_IT},
            report::Outcome,
        },
        gateway::GatewayEvent,
        inbound::{ParsedInteraction, parse_interaction},
        outbound::{InteractionResponse, Responder},
        render::Payload,
        wire::Message,
    },
    service::{EventId, UserId},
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
}

pub struct Inbox {
    guidance: Guidance,
    events: UnboundedReceiver<GatewayEvent>,
    responder: Responder,
    bot: UserId,
    stop: CancellationToken,
    deadline: Instant,
    /// Whether an interaction that the bot cannot read has come during this step.
    saw_unreadable: bool,
    refusals: TaskTracker,
}

impl Inbox {
    pub fn new(
        guidance: Guidance,
        events: UnboundedReceiver<GatewayEvent>,
        responder: Responder,
        bot: UserId,
        stop: CancellationToken,
    ) -> Self {
        let (deadline, refusals) = (Instant::now(), TaskTracker::new());
        Self { guidance, events, responder, bot, stop, deadline, saw_unreadable: false, refusals }
    }

    /// Starts a step's time. A request to skip that was made before now does not count.
    pub fn begin_step(&mut self) {
        while self.guidance.skips.try_recv().is_ok() {}
        self.deadline = Instant::now() + self.guidance.time_limit;
        self.saw_unreadable = false;
    }

    pub async fn interaction(
        &mut self,
        is_wanted: impl Fn(&ParsedInteraction) -> bool,
    ) -> Result<ParsedInteraction, Unfinished> {
        loop {
            match self.next().await? {
                Arrival::Interaction(wanted) if is_wanted(&wanted) => return Ok(*wanted),
                Arrival::Interaction(other) => {
                    self.turn_away(other.token.event, other.token.secret.clone())
                }
                Arrival::Dm(_) => {}
            }
        }
    }

    pub async fn dm_from(&mut self, author: UserId) -> Result<Message, Unfinished> {
        loop {
            match self.next().await? {
                Arrival::Dm(message) if message.author.id.0 == author.0 => return Ok(message),
                Arrival::Interaction(other) => {
                    self.turn_away(other.token.event, other.token.secret.clone())
                }
                Arrival::Dm(_) => {}
            }
        }
    }

    /// Turns away what has arrived since the last step, and waits until all answers are sent.
    pub async fn close(mut self) {
        while let Ok(event) = self.events.try_recv() {
            if let Some(Arrival::Interaction(other)) = self.read(event) {
                self.turn_away(other.token.event, other.token.secret.clone());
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

    fn read(&mut self, event: GatewayEvent) -> Option<Arrival> {
        match event {
            GatewayEvent::Interaction(interaction) => {
                Some(Arrival::Interaction(Box::new(parse_interaction(*interaction, self.bot)?)))
            }
            GatewayEvent::UnreadableInteraction(header) => {
                self.saw_unreadable = true;
                self.turn_away(EventId(header.id.0), header.token.into());
                None
            }
            GatewayEvent::Message(message) if message.is_dm_from_a_person() => {
                Some(Arrival::Dm(message))
            }
            _ => None,
        }
    }

    fn timed_out(&self) -> Box<Failure> {
        if self.saw_unreadable {
            return Failure::new("An interaction arrived that the bot cannot read", REPORT_IT);
        }
        Failure::new(
            format!("What the step asks for did not arrive within {:?}", self.guidance.time_limit),
            "If you need more time, raise --step-seconds. If you did the step, please report this, \
             with the output of --json.",
        )
    }

    fn turn_away(&self, event: EventId, token: SecretString) {
        let responder = self.responder.clone();
        let answer = Payload::of(&Screen::of(TURNED_AWAY)).private_if(true);
        self.refusals.spawn(async move {
            responder.respond_to(event, &token, InteractionResponse::Message(answer)).await;
        });
    }
}
