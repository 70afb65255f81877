//! What each guided step asks for, and how it is answered and judged.

use rand::seq::SliceRandom;
use tokio_util::sync::CancellationToken;

use super::inbox::{Inbox, Unfinished};
use crate::{
    chat::{
        Command, Form, LadderCommand, TypedMove,
        layout::{Button, Choice, LadderPress, Menu, Panel, Press, Row, Screen, Tone},
        samples::{self, Content, Group},
    },
    discord::{
        doctor::{
            failure::{Failure, REPORT_IT},
            gateway::GatewayAccess,
            requests::{Checked, attempt, unexpected},
            thread::TestThread,
        },
        inbound::{InteractionAction, ParsedInteraction},
        outbound::{InteractionResponse, Responder, SentAnswer},
        render::{Payload, Pictures, modal_body},
        rest::Priority,
        setup::Identity,
    },
    service::{Language, MessageId, PlayerId, RoomKind, UserId},
    view::picture::Picture,
};

/// What the operator is asked to type into the form.
const FORM_NUMBER: &str = "123";

#[derive(Clone, Copy, PartialEq, strum::Display, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Step {
    Command,
    Button,
    Menu,
    Form,
    FormMenus,
    PrivateAnswer,
    DeferredAnswer,
    FollowUp,
    DmFromBot,
    DmToBot,
    UserInstall,
}

impl Step {
    /// The words that the terminal and the thread both show.
    pub fn prompt(self) -> String {
        match self {
            Self::Command => "In the doctor's thread, run /call with the number that the terminal shows.".into(),
            Self::Button => "Press the button in the thread.".into(),
            Self::Menu => "Pick anything from the menu in the thread.".into(),
            Self::Form => format!("Press the new button, type {FORM_NUMBER} into the form, and submit it."),
            Self::FormMenus => "Press the new button, pick anything in both menus of the form, and submit it.".into(),
            Self::PrivateAnswer => "Press the new button for an answer that only you see.".into(),
            Self::DeferredAnswer => "Press the new button. The bot thinks, and then shows a chart.".into(),
            Self::FollowUp => "Press the new button for an answer and a second message.".into(),
            Self::DmFromBot => "The bot now sends you a DM. You need not do anything.".into(),
            Self::DmToBot => "Send the bot a DM with any text.".into(),
            Self::UserInstall => "Add the app to your account, by the link that the terminal shows. Then run /numeron help in a DM with a person, or in a server without the bot.".into(),
        }
    }

    /// The controls under the prompt. They would do no harm if a bot found them later.
    pub fn controls(self) -> Vec<Row> {
        match self {
            Self::Command | Self::DmFromBot | Self::DmToBot | Self::UserInstall => Vec::new(),
            Self::Menu => vec![Row::Menu(Menu {
                prompt: "Pick one".into(),
                press: Press::Ladder(LadderPress::Pick),
                choices: vec![Choice::new(1, "One".into()), Choice::new(2, "Two".into())],
                picks: 1,
            })],
            _ => {
                let button =
                    Button { label: "Press here".into(), press: Press::Help, tone: Tone::Main };
                vec![Row::Buttons(vec![button])]
            }
        }
    }
}

/// What the earlier checks have set up.
#[derive(Clone, Copy)]
pub struct Prerequisites<'a> {
    pub thread: &'a TestThread,
    pub gateway: &'a GatewayAccess,
    pub pictures: &'a Pictures,
    pub identity: Identity,
    pub stop: &'a CancellationToken,
}

pub struct Guide<'a> {
    pub ready: Prerequisites<'a>,
    pub inbox: Inbox,
    pub responder: Responder,
    /// Only the terminal shows this number, so whoever calls it is the operator.
    pub number: String,
    pub operator: Option<UserId>,
}

type StepResult = Result<&'static str, Unfinished>;

/// Four different digits.
pub fn random_number() -> String {
    let mut digits = Vec::from_iter('0'..='9');
    digits.shuffle(&mut rand::rng());
    digits[..4].iter().collect()
}

impl Guide<'_> {
    /// `prompt` is the step's message in the thread.
    pub async fn take(&mut self, step: Step, prompt: MessageId) -> StepResult {
        let Some(operator) = self.operator else { return self.command().await };
        match step {
            Step::Command => self.command().await,
            Step::Button => self.button(prompt).await,
            Step::Menu => self.menu(prompt).await,
            Step::Form => self.form(prompt, Form::Call).await,
            Step::FormMenus => self.form(prompt, Form::Change).await,
            Step::PrivateAnswer => self.private_answer(prompt).await,
            Step::DeferredAnswer => self.deferred_answer(prompt).await,
            Step::FollowUp => self.follow_up(prompt).await,
            Step::DmFromBot => self.dm_from_bot(operator).await,
            Step::DmToBot => self.dm_to_bot(operator).await,
            Step::UserInstall => self.user_install(operator).await,
        }
    }

    async fn command(&mut self) -> StepResult {
        let (thread, number) = (self.ready.thread, &self.number);
        let is_wanted = |used: &ParsedInteraction| {
            used.is_slash_command
                && used.origin.room.id == thread.id
                && matches!(typed_move(used), Some(TypedMove::Call(called)) if called.trim() == number)
        };
        let used = self.inbox.interaction(is_wanted).await?;
        self.operator = used.origin.player.on_discord();
        let answer = text("The command has arrived. Only you can take the next steps.");
        let sent = self.respond(&used, InteractionResponse::Message(answer)).await?;
        let id = sent
            .message
            .ok_or_else(|| self.unexpected("Discord does not name the answer's message"))?;
        thread.delete_later(thread.id, id);
        Ok("it arrives with its option, and is answered in public")
    }

    async fn button(&mut self, prompt: MessageId) -> StepResult {
        let used = self.press(prompt).await?;
        self.respond(&used, InteractionResponse::Update(text("The press has arrived."))).await?;
        if !matches!(command_of(&used), Some(Command::Help(_))) {
            return Err(Failure::new("The bot misread the button's id", REPORT_IT).into());
        }
        Ok("the press arrives, and its message is updated")
    }

    async fn menu(&mut self, prompt: MessageId) -> StepResult {
        let used = self.press(prompt).await?;
        self.respond(&used, InteractionResponse::DeferredUpdate).await?;
        self.edit_answer(&used, &text("Your choice has arrived.")).await?;
        if !matches!(command_of(&used), Some(Command::Ladder(LadderCommand::Show(Some(_))))) {
            return Err(Failure::new("The bot did not read the menu's choice", REPORT_IT).into());
        }
        Ok("the choice arrives, and its message is updated a moment later")
    }

    /// Opens the longest sample of a game's form, as often as the operator presses the button.
    async fn form(&mut self, prompt: MessageId, form: Form) -> StepResult {
        let mut samples = samples::of_group(Language::English, Group::Longest).into_iter();
        let body = samples.find_map(|sample| match sample.content {
            Content::Form(screen) if matches!(screen.submit, Press::Submit(kind, _) if kind == form) => Some(modal_body(&screen)),
            _ => None,
        });
        let body = body.ok_or_else(|| Failure::new("The form has no sample", REPORT_IT))?;
        let (operator, thread) = (self.operator.map(PlayerId::Discord), self.ready.thread.id);
        let is_press =
            |used: &ParsedInteraction| matches!(command_of(used), Some(Command::Help(_)));
        // A submission names the message whose button opened the form, or no message.
        let is_wanted = |used: &ParsedInteraction| {
            Some(used.origin.player) == operator
                && used.origin.room.id == thread
                && !used.is_slash_command
                && used.source.is_none_or(|source| source == prompt)
        };
        let mut used = self.press(prompt).await?;
        while is_press(&used) {
            self.respond(&used, InteractionResponse::Modal(body.clone())).await?;
            used = self.inbox.interaction(is_wanted).await?;
        }
        self.answer_privately(&used, "The form has arrived.").await?;
        match (form, typed_move(&used)) {
            (Form::Call, Some(TypedMove::Call(typed))) if typed.trim() == FORM_NUMBER => {
                Ok("it opens, and the bot reads what was typed")
            }
            (Form::Change, Some(TypedMove::Change { place, digit }))
                if !place.is_empty() && !digit.is_empty() =>
            {
                Ok("it opens, and the bot reads both choices")
            }
            _ => Err(Failure::new(
                "The bot did not read the expected values from the form",
                "If you filled it in as asked, please report this, with the output of --json.",
            )
            .into()),
        }
    }

    async fn private_answer(&mut self, prompt: MessageId) -> StepResult {
        let used = self.press(prompt).await?;
        let sent = self.answer_privately(&used, "Only you can see this.").await?;
        if !sent.private {
            return Err(self.unexpected("Discord does not mark the answer as private").into());
        }
        Ok("Discord marks it as private")
    }

    async fn deferred_answer(&mut self, prompt: MessageId) -> StepResult {
        let used = self.press(prompt).await?;
        self.respond(&used, InteractionResponse::DeferredMessage).await?;
        let chart =
            Picture::of_trend(samples::data::context(Language::English).loc, &[40, 55, 50, 70, 85]);
        let file = self.ready.pictures.draw(&chart, "chart.png", Priority::Ordinary).await;
        let file = file.ok_or_else(|| Failure::new("A picture was not drawn", REPORT_IT))?;
        let panel = Panel { title: None, body: "This is a sample chart.".into(), seat: None };
        let answer = Payload::of(&Screen { panels: vec![panel], ..Screen::default() });
        self.edit_answer(&used, &answer.with_picture_in_first_panel(Some(file))).await?;
        Ok("the placeholder is filled in, with a picture")
    }

    async fn follow_up(&mut self, prompt: MessageId) -> StepResult {
        let (used, thread) = (self.press(prompt).await?, self.ready.thread);
        self.respond(&used, InteractionResponse::Update(text("This is the answer."))).await?;
        let screen = Screen::of("This is the second message.");
        let sent = self.responder.follow_up(&used.token, &screen);
        let id = attempt(&thread.rest, "The follow-up was not sent", sent).await?;
        thread
            .delete_later(thread.id, id.ok_or_else(|| self.unexpected("The follow-up has no id"))?);
        Ok("a second message follows the answer")
    }

    async fn dm_from_bot(&self, operator: UserId) -> StepResult {
        let thread = self.ready.thread;
        let open = thread.rest.open_dm(operator, Priority::Ordinary, || true);
        let room = attempt(&thread.rest, "The DM channel was not opened", open).await?;
        let room = room.ok_or_else(|| self.unexpected("The DM channel was not opened"))?;
        thread.post_in(room, &Screen::of("This is `numeron doctor`. Reply with any text.")).await?;
        Ok("Discord accepts it")
    }

    async fn dm_to_bot(&mut self, operator: UserId) -> StepResult {
        if self.inbox.dm_from(operator).await?.content.0.is_empty() {
            let advice = "If the DM had text, please report this, with the output of --json.";
            return Err(Failure::new("The DM arrived without text", advice).into());
        }
        Ok("it arrives with its text")
    }

    async fn user_install(&mut self, operator: UserId) -> StepResult {
        let is_wanted = |used: &ParsedInteraction| {
            used.origin.player == PlayerId::Discord(operator)
                && used.origin.room.kind == RoomKind::Foreign
                && used.is_slash_command
        };
        let used = self.inbox.interaction(is_wanted).await?;
        self.answer_privately(&used, "The command has arrived. That was the last step.").await?;
        Ok("a command arrives from a chat without the bot, and is answered")
    }

    /// Waits until the operator uses a control of this message.
    async fn press(&mut self, prompt: MessageId) -> Result<ParsedInteraction, Unfinished> {
        let operator = self.operator.map(PlayerId::Discord);
        self.inbox
            .interaction(|used| Some(used.origin.player) == operator && used.source == Some(prompt))
            .await
    }

    async fn respond(
        &self,
        used: &ParsedInteraction,
        response: InteractionResponse,
    ) -> Checked<SentAnswer> {
        let respond = async {
            self.responder
                .respond(&used.token, response)
                .await
                .ok_or("Discord did not take the response")
        };
        attempt(&self.responder.rest, "The interaction was not answered", respond).await
    }

    async fn answer_privately(&self, used: &ParsedInteraction, words: &str) -> Checked<SentAnswer> {
        self.respond(used, InteractionResponse::Message(text(words).private_if(true))).await
    }

    async fn edit_answer(&self, used: &ParsedInteraction, payload: &Payload) -> Checked<()> {
        let edit = self.responder.edit_answer(&used.token, payload);
        attempt(&self.responder.rest, "The answer was not edited", edit).await
    }

    fn unexpected(&self, problem: &str) -> Box<Failure> {
        unexpected(&self.responder.rest, problem)
    }
}

fn text(words: &str) -> Payload {
    Payload::of(&Screen::of(words))
}

fn command_of(used: &ParsedInteraction) -> Option<&Command> {
    match &used.action {
        Ok(InteractionAction::Run(command) | InteractionAction::RunInPlace(command)) => {
            Some(command)
        }
        _ => None,
    }
}

fn typed_move(used: &ParsedInteraction) -> Option<&TypedMove> {
    match command_of(used)? {
        Command::Play(_, typed) => Some(typed),
        _ => None,
    }
}
