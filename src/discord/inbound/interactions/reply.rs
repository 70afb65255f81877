//! Sends a command's outcome as the answer to its interaction.
//!
//! 1. If the answer announces a move, wait briefly for the game's earlier notices to go out.
//! 2. Choose the kind of response: a form, an edit of the message that was used, or a new public or
//!    private message.
//! 3. Record what the answer has shown, so that its notice is not sent again and older boards are
//!    folded.
//! 4. Keep the interaction's token, with which later notices can be sent as follow-ups.

use std::sync::Arc;

use super::context::{Exposure, InteractionContext};
use crate::{
    chat::{
        DareAction, DareReply, Outcome, PlaceProblem, Reply, TournamentReply, TrainingReply,
        layout::Screen,
    },
    discord::{
        outbound::{
            BoardTracker, DareMessages, InteractionResponse, NoticeClaim, Responder, SendQueues,
            SentAnswer, TokenPool, TournamentUpdaters,
        },
        place::place_for_answer,
        render::{Payload, Pictures, Renderer, modal_body},
        rest::Priority,
        storage::{RelayedEvent, ReplyToken},
    },
    rules::Stage,
    service::{
        App, MessageId, PostingMode,
        cluster::Partition,
        games::{GameUpdate, GameView},
        queue::SearchStatus,
        servers::RemovedPlace,
    },
};

pub struct ReplySender {
    pub app: Arc<App>,
    pub partition: Partition,
    pub responder: Responder,
    pub renderer: Arc<Renderer>,
    pub pictures: Arc<Pictures>,
    pub queues: Arc<SendQueues>,
    pub boards: Arc<BoardTracker>,
    pub tokens: Arc<TokenPool>,
    pub tournaments: Arc<TournamentUpdaters>,
    pub dares: Arc<DareMessages>,
}

impl ReplySender {
    /// Answers the interaction. Returns the message that the answer created, if Discord names one.
    pub async fn send(
        &self,
        context: &mut InteractionContext,
        outcome: Outcome,
        claim: Option<NoticeClaim<'_>>,
    ) -> Option<MessageId> {
        // The command may have just changed the choice of language, so that is looked up only now.
        context.origin = context.origin.in_chosen_language(&self.app);
        let origin = context.origin;
        let claim = claim.filter(|_| matches!(outcome, Ok(Reply::News(_))));
        // Where the bot cannot post, the answer must not wait: earlier notices may need this very
        // interaction's token.
        if let (Ok(Reply::News(GameUpdate { game_view, notice: Some(_) })), Some(claim)) =
            (&outcome, &claim)
            && place_for_answer(game_view, origin).room.posting_mode() == PostingMode::Post
        {
            claim.wait_for_earlier_notices().await;
        }
        let screen = match &outcome {
            Ok(Reply::News(update)) if context.in_place => {
                self.renderer.move_sent(origin, &update.game_view)
            }
            _ => self.renderer.outcome_with_footer(origin, &outcome),
        };
        if self.answer_through_dare_message(context, &screen).await {
            return None;
        }
        let payload = Payload::of(&screen);
        let response = match &outcome {
            Ok(Reply::Form { form, view }) => {
                let modal = modal_body(&self.renderer.form(origin, *form, view));
                self.responder.respond(&context.token, InteractionResponse::Modal(modal)).await?;
                self.app.outbox.seen_by(origin.player, &view.game_view);
                // Discord allows no follow-up to a form, so the token is not kept.
                return None;
            }
            Ok(Reply::Training(TrainingReply::Form(task))) => {
                let modal = modal_body(&self.renderer.training_form(origin, task));
                self.responder.respond(&context.token, InteractionResponse::Modal(modal)).await;
                return None;
            }
            Ok(Reply::Dare(DareReply::Form(form))) => {
                let modal = modal_body(&self.renderer.dare_form(origin, *form));
                self.responder.respond(&context.token, InteractionResponse::Modal(modal)).await;
                return None;
            }
            Ok(_) if context.in_place => InteractionResponse::Update(payload),
            // A public message is replaced only if the bot's own records say that it shows this
            // invitation.
            Ok(Reply::Amended(game_view))
                if context.source.is_some()
                    && context.source == self.boards.newest_message(game_view.id) =>
            {
                self.responder
                    .respond(&context.token, InteractionResponse::Update(payload))
                    .await?;
                self.keep_token(context);
                return None;
            }
            Ok(Reply::News(_) | Reply::Amended(_) | Reply::Board(_) | Reply::Shared(_)) => {
                InteractionResponse::Message(payload.private_if(origin.replies_hidden))
            }
            Ok(Reply::Training(TrainingReply::Shared(..))) => {
                InteractionResponse::Message(payload.private_if(origin.replies_hidden))
            }
            // Discord shows nobody what was typed into a form, so its answer may be public.
            Ok(Reply::Dare(DareReply::Message(_) | DareReply::Shared(_))) => {
                InteractionResponse::Message(payload.private_if(origin.replies_hidden))
            }
            // The leaderboard's first page is public. Whoever turns the page reads on in private.
            Ok(Reply::Leaderboard(board)) if board.page == 0 => {
                InteractionResponse::Message(payload)
            }
            _ => InteractionResponse::Message(payload.private_if(true)),
        };
        let answer = self.responder.respond(&context.token, response).await?;
        if let Ok(reply) = &outcome {
            self.record_reply(context, reply, &screen, answer, claim).await;
        }
        // Even a call that was refused may be a dare's secret.
        if context.exposure == Exposure::Call
            && !matches!(outcome, Ok(Reply::News(_)))
            && self.app.dare_attempts.may_know_a_secret(origin.player).await
        {
            context.exposure = Exposure::Secret;
        }
        self.keep_token(context);
        answer.message.filter(|_| !context.in_place)
    }

    /// Where the bot can only answer, a press on a dare's message is the chance to edit that message,
    /// so the press's own `screen` goes out as a private follow-up. Returns whether it was such a press.
    async fn answer_through_dare_message(
        &self,
        context: &InteractionContext,
        screen: &Screen,
    ) -> bool {
        let InteractionContext { origin, token, .. } = context;
        let only_answers = origin.room.posting_mode() == PostingMode::Answer;
        let Some((dare, action)) = context.dare_press.filter(|_| only_answers) else {
            return false;
        };
        if !self.dares.update_by_press(dare, origin.room, token).await {
            return false;
        }
        if action != DareAction::Refresh {
            let private = ReplyToken { only_for: Some(origin.player), ..ReplyToken::clone(token) };
            if let Err(error) = self.responder.follow_up(&private, screen).await {
                tracing::warn!(%error, "a press on a dare was not answered");
            }
        }
        true
    }

    /// Fills in the placeholder of a deferred interaction. If Discord refuses the reply with its
    /// picture, it is sent without.
    pub async fn send_deferred(&self, context: &InteractionContext, outcome: Outcome) {
        let screen = self.renderer.outcome(context.origin.in_chosen_language(&self.app), &outcome);
        let payload = Payload::of(&screen);
        let sent_with_picture = match screen.picture {
            Some(picture) => {
                let file = self.pictures.draw(&picture, "chart.png", Priority::Ordinary).await;
                let payload = payload.clone().with_picture_in_first_panel(file);
                self.responder.edit_answer(&context.token, &payload).await.is_ok()
            }
            None => false,
        };
        // The token is kept only once the placeholder is filled in. Before that, a follow-up would
        // replace the private placeholder.
        if sent_with_picture || self.responder.complete_answer(&context.token, &payload).await {
            self.keep_token(context);
        }
    }

    /// Reports to the outbox and the board tracker what the answer has shown, and to whom.
    async fn record_reply(
        &self,
        context: &mut InteractionContext,
        reply: &Reply,
        screen: &Screen,
        answer: SentAnswer,
        claim: Option<NoticeClaim<'_>>,
    ) {
        let outbox = &self.app.outbox;
        let player = context.origin.player;
        match reply {
            Reply::News(update) if !context.in_place => {
                self.record_notice(context, update, screen, answer, claim).await
            }
            Reply::Board(game_view) | Reply::Amended(game_view) => {
                let seen_by_all = self.record_board(context, game_view, screen, answer);
                if seen_by_all {
                    outbox.mark_sent_in(context.origin.room.id, game_view, None);
                }
            }
            Reply::Watching(game_view) | Reply::Defended { game_view, .. } => {
                outbox.seen_by(player, game_view)
            }
            // The token expires long before a search with the day clock does.
            Reply::Queue(SearchStatus::Waiting(search)) if search.wish.is_quick() => {
                self.app.queue.keep_reply_token(player, search.id, &context.token.secret);
            }
            Reply::Notes { notepad, .. } => outbox.seen_by(player, &notepad.view.game_view),
            Reply::Tournament(TournamentReply::Standings(tournament, _))
                if context.source.is_none() =>
            {
                self.tournaments.check_standings_message(tournament.info.id);
            }
            Reply::Dare(DareReply::Message(dare)) => self.dares.remember(dare, &context.token),
            Reply::Dare(DareReply::Attempt(report)) => {
                self.track_board(context, &report.game_view, screen, None)
            }
            // The daily puzzle has no notices, so its boards are the answers to its commands.
            Reply::Daily(report) => {
                self.track_board(context, &report.game_view, screen, None);
                if context.exposure == Exposure::Call {
                    context.exposure = Exposure::Secret;
                }
            }
            _ => {}
        }
    }

    /// Settles the claim if the answer has served as the room's notice. If the claim is dropped
    /// unsettled, the send queue posts the notice.
    async fn record_notice(
        &self,
        context: &mut InteractionContext,
        GameUpdate { game_view, notice }: &GameUpdate,
        screen: &Screen,
        answer: SentAnswer,
        claim: Option<NoticeClaim<'_>>,
    ) {
        let seen_by_all = self.record_board(context, game_view, screen, answer);
        let Some((notice, claim)) = notice.zip(claim) else { return };
        if seen_by_all {
            self.queues.record_answer(place_for_answer(game_view, context.origin).room, game_view);
            self.app.outbox.mark_sent_in(context.origin.room.id, game_view, Some(notice.id));
            claim.settle(notice.id);
        } else if game_view.state.stage == Stage::Invited {
            // Discord has made the answer private, so nobody can see the invitation and it is
            // withdrawn.
            self.app.removals.place_removed(RemovedPlace::Game(game_view.id));
            self.app.outbox.give_up(notice.id);
            claim.settle(notice.id);
            let screen =
                self.renderer.outcome(context.origin, &Err(PlaceProblem::RepliesHidden.into()));
            self.responder.complete_answer(&context.token, &Payload::of(&screen)).await;
        }
    }

    /// Records an answer that shows the game's board. Returns whether all the game's players in this
    /// room can see the answer.
    fn record_board(
        &self,
        context: &mut InteractionContext,
        game_view: &GameView,
        screen: &Screen,
        answer: SentAnswer,
    ) -> bool {
        if answer.private {
            Arc::make_mut(&mut context.token).only_for = Some(context.origin.player);
        }
        let seen_by_all = context.token.only_for.is_none()
            || game_view.sole_player_in(context.origin.room.id) == Some(context.origin.player);
        if seen_by_all {
            self.track_board(context, game_view, screen, answer.message);
        }
        seen_by_all
    }

    fn track_board(
        &self,
        context: &InteractionContext,
        game_view: &GameView,
        screen: &Screen,
        message: Option<MessageId>,
    ) {
        let room = place_for_answer(game_view, context.origin).room;
        self.boards.record(game_view, room, screen, message, Some(context.token.clone()));
    }

    /// Gives the answered interaction's token to the process that sends the room's notices.
    fn keep_token(&self, context: &InteractionContext) {
        let room = context.origin.room;
        match context.exposure {
            Exposure::Secret => {}
            _ if self.partition.covers(room) => self.tokens.add(room, &context.token),
            _ => {
                let event = RelayedEvent::Token(ReplyToken::clone(&context.token));
                self.app.outbox.notify_all(event.into_notification());
            }
        }
    }
}
