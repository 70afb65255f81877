//! Runs the command of an interaction. Discord wants an answer within three seconds.
//!
//! 1. A command that may take longer is deferred: it gets a placeholder at once, and its reply by
//!    an edit.
//! 2. Any other command first waits briefly for its player's earlier commands. It then passes the
//!    duplicate filter, if repeating it would cost the player something.
//! 3. The interaction claims the notice that its command may cause, so that the answer itself can
//!    announce the move.
//! 4. The command runs, and [`ReplySender`] sends its outcome.

use std::sync::Arc;

use futures_util::future::join_all;

use super::{context::InteractionContext, duel_thread::start_duel_in_thread, reply::ReplySender};
use crate::{
    chat::{
        self, Command, GameRef, PlaceProblem, Problem, ThreadStart, TournamentAction, TypedMove,
    },
    discord::{
        inbound::{
            command_metrics::count_outcome,
            duplicates::DuplicateFilter,
            order::{CommandOrder, OrderKey, Ticket},
            parse::{InteractionAction, ParsedInteraction},
            redelivery::remember_event,
        },
        outbound::{Claims, InteractionResponse, Responder, RoleProposal},
        render::{Payload, Renderer},
        rest::RestClient,
        wire::InteractionHeader,
    },
    metrics::{CommandResult, Metrics},
    service::{App, EventId, InternalError, Language, UserId},
};

pub struct InteractionHandler {
    pub app: Arc<App>,
    pub rest: Arc<RestClient>,
    pub bot_user: UserId,
    pub responder: Responder,
    pub renderer: Arc<Renderer>,
    pub metrics: Arc<Metrics>,
    pub duplicates: Arc<DuplicateFilter>,
    pub order: Arc<CommandOrder>,
    pub claims: Arc<Claims>,
    pub replies: ReplySender,
}

impl InteractionHandler {
    /// Takes the interaction's position in each queue whose order it keeps. A slow command takes
    /// none, so that it holds up no move.
    pub fn tickets_for(&self, parsed: &ParsedInteraction) -> Vec<Ticket> {
        use InteractionAction::*;
        let player = OrderKey::Player(parsed.origin.player);
        let keys: &[_] = match &parsed.action {
            Ok(Run(command) | RunInPlace(command)) => match command {
                Command::Challenge { .. }
                | Command::Rematch(_)
                | Command::Resign(GameRef::Here) => {
                    &[player, OrderKey::Room(parsed.origin.room.id)]
                }
                _ if is_slow(command) => &[],
                _ => &[player],
            },
            Ok(StartInThread(_)) => &[player],
            Ok(LaunchActivity | RunIfRoleAllowed(..)) | Err(_) => &[],
        };
        keys.iter().map(|&key| self.order.join(key)).collect()
    }

    pub async fn handle(self: Arc<Self>, parsed: ParsedInteraction, tickets: Vec<Ticket>) {
        join_all(tickets.iter().map(Ticket::wait_briefly)).await;
        let context = &mut InteractionContext::new(&parsed);
        let has_board = self.renderer.board_url.is_some();
        match parsed.action {
            Ok(InteractionAction::LaunchActivity) if has_board && self.renderer.has_activity => {
                self.responder.respond(&context.token, InteractionResponse::LaunchActivity).await;
            }
            Ok(InteractionAction::LaunchActivity) => {
                self.refuse(context, PlaceProblem::NoWeb.into()).await
            }
            Ok(InteractionAction::Run(Command::Link(_))) if !has_board => {
                self.refuse(context, PlaceProblem::NoWeb.into()).await
            }
            Ok(InteractionAction::Run(command) | InteractionAction::RunInPlace(command))
                if is_slow(&command) =>
            {
                Box::pin(self.run_deferred(context, command, None)).await;
            }
            Ok(InteractionAction::Run(command) | InteractionAction::RunInPlace(command)) => {
                self.run(context, command, tickets).await
            }
            Ok(InteractionAction::RunIfRoleAllowed(command, role)) => {
                Box::pin(self.run_deferred(context, command, Some(role))).await
            }
            Ok(InteractionAction::StartInThread(start)) => {
                self.start_in_thread(context, start).await
            }
            Err(problem) => self.refuse(context, problem).await,
        }
        self.metrics.observe_answer_time(parsed.arrived.elapsed());
    }

    /// Tells the user that something went wrong, for an interaction that could not be parsed.
    pub async fn answer_unreadable(self: Arc<Self>, header: InteractionHeader) {
        self.metrics.count_command(CommandResult::Failed);
        let language = Language::of_locale(&header.locale.unwrap_or_default().0);
        let screen = self.renderer.problem(language, Problem::refused(InternalError::Fault));
        let response = InteractionResponse::Message(Payload::of(&screen).private_if(true));
        self.responder.respond_to(EventId(header.id.0), &header.token.into(), response).await;
    }

    async fn refuse(&self, context: &mut InteractionContext, problem: Problem) {
        let outcome = Err(problem);
        count_outcome(&self.metrics, &outcome);
        self.replies.send(context, outcome, None).await;
    }

    async fn run(&self, context: &mut InteractionContext, command: Command, tickets: Vec<Ticket>) {
        let duplicate_key = match &command {
            Command::Play(_, TypedMove::Call(text)) => Some(text.as_str()),
            Command::Resign(_) => Some("/resign"),
            _ => None,
        };
        let permit = match duplicate_key {
            Some(key) => match self.duplicates.admit(&context.origin, key).await {
                None => {
                    let problem = Problem::refused(InternalError::Repeated);
                    remember_event(&self.app, context.origin, &Err(problem.clone()));
                    drop(tickets);
                    return self.refuse(context, problem).await;
                }
                permit => permit,
            },
            None => None,
        };
        let claim = (!context.in_place).then(|| self.claims.claim(&context.token));
        let outcome = chat::run(&self.app, context.origin, command).await;
        remember_event(&self.app, context.origin, &outcome);
        drop(tickets);
        count_outcome(&self.metrics, &outcome);
        let permit = permit.filter(|_| outcome.is_ok());
        let answer = self.replies.send(context, outcome, claim).await;
        if let Some(permit) = permit {
            permit.complete(answer);
        }
    }

    /// Answers with a placeholder, and fills it in once the command has run. With `role`, the
    /// command runs only if that role may become the champion's role.
    async fn run_deferred(
        &self,
        context: &InteractionContext,
        command: Command,
        role: Option<RoleProposal>,
    ) {
        let placeholder = match context.in_place {
            true => InteractionResponse::DeferredUpdate,
            false => InteractionResponse::DeferredMessage,
        };
        if self.responder.respond(&context.token, placeholder).await.is_none() {
            return;
        }
        let checked = match role {
            Some(role) => role.check(&self.rest, self.bot_user).await,
            None => Ok(()),
        };
        let outcome = match checked {
            Ok(()) => chat::run(&self.app, context.origin, command).await,
            Err(problem) => Err(PlaceProblem::Role(problem).into()),
        };
        count_outcome(&self.metrics, &outcome);
        self.replies.send_deferred(context, outcome).await;
    }

    async fn start_in_thread(&self, context: &InteractionContext, start: ThreadStart) {
        let (origin, token) = (context.origin.in_chosen_language(&self.app), &context.token);
        let permit = self.duplicates.admit(&origin, "/thread").await;
        let answered = self.responder.respond(token, InteractionResponse::DeferredUpdate).await;
        let (Some(_), Some(permit)) = (answered, permit) else { return };
        let screen = match start_duel_in_thread(&self.app, &self.rest, origin, start).await {
            Ok(thread) => self.renderer.moved_to_thread(origin, thread),
            Err(problem) => self.renderer.outcome(origin, &Err(problem)),
        };
        self.responder.complete_answer(token, &Payload::of(&screen)).await;
        permit.complete(None);
    }
}

/// Whether the command may take longer than Discord waits for an answer.
fn is_slow(command: &Command) -> bool {
    matches!(
        command,
        Command::Hint(_)
            | Command::Nudge(_)
            | Command::Review { .. }
            | Command::Stats(_)
            | Command::Tournament(
                _,
                TournamentAction::Export
                    | TournamentAction::Host(_)
                    | TournamentAction::HostOfNamed(..)
            )
    )
}
