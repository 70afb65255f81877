//! One interaction, from its command to its answer.

use std::{sync::Arc, time::Duration};

use serenity::{
    builder::{CreateAttachment, CreateThread},
    http::{LightMethod, Route},
    model::{channel::ChannelType, id},
};

use super::{
    Bot,
    answer::{Answer, Answerer},
    boards::Shown,
    input::{Input, Wish},
    message::{Payload, modal},
    rest::Call,
};
use crate::{
    app::{Claim, Command, Origin, Outcome, Receipt, Refusal, Reply, Table, Typed},
    id::{ChannelId, MessageId, UserId},
    present::{Chart, Screen},
    rules::Terms,
    store::Venue,
};

const THREAD_TIMEOUT: Duration = Duration::from_secs(10);

impl Bot {
    pub(super) async fn handle(self: Arc<Self>, input: Input) {
        let Input { answerer, origin, wish, arrived } = input;
        match wish {
            Ok(Wish::Run(command)) => self.run(answerer, origin, command, false).await,
            Ok(Wish::RunInPlace(command)) => self.run(answerer, origin, command, true).await,
            Ok(Wish::Thread(opponent, terms)) => {
                self.move_to_thread(&answerer, origin, opponent, terms).await;
            }
            Err(refusal) => drop(self.reply(answerer, origin, Err(refusal), false).await),
        }
        self.metrics.answered(arrived.elapsed());
    }

    async fn run(self: &Arc<Self>, to: Answerer, origin: Origin, command: Command, in_place: bool) {
        let twin = match &command {
            Command::Hint | Command::Review { .. } | Command::Stats(_) => {
                return self.run_slowly(&to, origin, command, in_place).await;
            }
            Command::Play(_, Typed::Call(text)) => Some(self.repeats.enter(&origin, text).await),
            Command::Resign => Some(self.repeats.enter(&origin, "/resign").await),
            _ => None,
        };
        let outcome = match twin {
            Some(None) => Err(Refusal::Repeated),
            _ => self.app.run(origin, command).await,
        };
        let counted = twin.flatten().filter(|_| outcome.is_ok());
        let message = self.reply(to, origin, outcome, in_place).await;
        if let Some(turn) = counted {
            turn.answered_by(message);
        }
    }

    /// Gives the answer's message, if it is a board and Discord names it.
    async fn reply(
        self: &Arc<Self>,
        to: Answerer,
        origin: Origin,
        outcome: Outcome,
        in_place: bool,
    ) -> Option<MessageId> {
        self.metrics.count(&outcome);
        let voice = self.voice(origin.language);
        let payload = Payload::of(&voice.outcome(&outcome));
        let answer = match outcome {
            Ok(Reply::News(claim)) => return self.announce(to, claim, payload).await,
            Ok(Reply::Daily(report)) => return self.show_daily(to, &report.table, payload).await,
            Ok(Reply::Form { form, which, digits }) => {
                Answer::Form(modal(&voice.form(form, which, digits)))
            }
            Ok(_) if in_place => Answer::Update(payload),
            // The first page is for the channel to see. Whoever turns it reads on in private.
            Ok(Reply::Leaderboard(board)) if board.page == 0 => Answer::Message(payload),
            _ => Answer::Message(payload.private()),
        };
        self.answer(&to, answer).await;
        None
    }

    /// The daily puzzle has no notices, so its answers are its boards.
    async fn show_daily(
        self: &Arc<Self>,
        to: Answerer,
        table: &Table,
        payload: Payload,
    ) -> Option<MessageId> {
        let answered = self.answer(&to, Answer::Message(payload.private())).await?;
        let message = self.message_of(&to, answered).await;
        // A private message can be edited by its token alone.
        self.replace_board(
            table,
            Some(Shown::answer(Receipt { message: None, token: to.token }, None)),
        );
        message
    }

    /// If this fails, the claim is dropped and the notice goes to the channel instead.
    async fn announce(&self, to: Answerer, claim: Claim, payload: Payload) -> Option<MessageId> {
        let answered = self.answer(&to, Answer::Message(payload)).await?;
        self.boards.answered_at(&claim.notice.table);
        let message = self.message_of(&to, answered).await;
        claim.settle(Receipt { message, token: to.token });
        message
    }

    /// For the solver's work, which may take longer than an answer may.
    async fn run_slowly(&self, to: &Answerer, origin: Origin, command: Command, in_place: bool) {
        let wait = if in_place { Answer::Updating } else { Answer::Thinking };
        if self.answer(to, wait).await.is_none() {
            return;
        }
        let outcome = self.app.run(origin, command).await;
        self.metrics.count(&outcome);
        let mut screen = self.voice(origin.language).outcome(&outcome);
        let payload = Payload::of(&screen);
        // A turned page keeps the picture that its message has.
        if let Some(chart) = screen.chart.take().filter(|_| !in_place) {
            let illustrated = payload.clone().attaching(picture(chart).await);
            if self.edit_answer(&to.token, &illustrated).await.is_ok() {
                return;
            }
        }
        self.finish(to, &payload).await;
    }

    async fn move_to_thread(
        &self,
        to: &Answerer,
        origin: Origin,
        opponent: Option<UserId>,
        terms: Terms,
    ) {
        let turn = self.repeats.enter(&origin, "/thread").await;
        let (Some(_), Some(turn)) = (self.answer(to, Answer::Updating).await, turn) else { return };
        let voice = self.voice(origin.language);
        let screen: Screen = match self.create_thread(origin).await {
            Ok(channel) => {
                let origin = Origin { venue: Venue { channel, ..origin.venue }, ..origin };
                // The invitation's claim is dropped here, which posts it in the thread.
                match self.app.run(origin, Command::Challenge { opponent, terms }).await {
                    Ok(_) => voice.moved_to(channel),
                    refused => voice.outcome(&refused),
                }
            }
            Err(refusal) => voice.outcome(&Err(refusal)),
        };
        self.finish(to, &Payload::of(&screen)).await;
        turn.answered_by(None);
    }

    /// It is tried once, because a second try after a lost reply would make a second thread.
    async fn create_thread(&self, origin: Origin) -> Result<ChannelId, Refusal> {
        if !origin.threads {
            return Err(Refusal::NoThread);
        }
        let name = self.voice(origin.language).word("thread-name");
        let thread = CreateThread::new(name).kind(ChannelType::PublicThread);
        let route = Route::ChannelThreads { channel_id: origin.venue.channel.0.into() };
        let made =
            self.rest.once(Call::send(LightMethod::Post, route, &thread).within(THREAD_TIMEOUT));
        let made = made.await.inspect_err(|failure| tracing::warn!(%failure, "no thread was made"));
        let id = made.ok().and_then(|body| body.id::<id::ChannelId>());
        id.map(|id| ChannelId(id.into())).ok_or(Refusal::NoThread)
    }

    async fn finish(&self, to: &Answerer, payload: &Payload) {
        if let Err(failure) = self.edit_answer(&to.token, payload).await {
            tracing::warn!(%failure, "a private answer was not completed");
        }
    }
}

async fn picture(chart: Chart) -> Option<CreateAttachment> {
    let png = tokio::task::spawn_blocking(move || chart.png()).await.ok()??;
    Some(CreateAttachment::bytes(png, "review.png"))
}
