//! One sitting at the terminal.
//!
//! 1. An app is opened on a database in memory, and the first command starts a game.
//! 2. Each typed line is run as a command. Then the bot moves, and every new state is printed.
//! 3. At the end the review is printed, and a rematch or a retry is offered.

use std::{
    io::{self, IsTerminal, Write},
    num::{NonZeroU32, NonZeroU64},
    sync::{Arc, mpsc},
    time::Duration,
};

use anyhow::{Result, bail};
use jiff::{Timestamp, tz::TimeZone};
use tokio::runtime::Runtime;

use super::{
    input::Input,
    line::{self, Line},
    render, training,
};
use crate::{
    chat::{
        self, Command, Origin, Outcome, Problem, Reply, ReviewPart, TrainingCommand, TypingProblem,
        layout::{Screen, ScreenContext, WebOffer},
        screens,
    },
    db::sqlite::in_memory,
    rules::{Ending, Format, PublicMoves, Seat, Stage, Turn},
    service::{
        App, Calendar, CoachRefusal, Language, PlayerId, Refusal, Room, RoomId, RoomKind,
        SystemTime,
        commit::{GameCommit, MessageKind, Watcher},
        games::GameView,
    },
    view::{Localiser, Medium},
};

struct Terminal {
    runtime: Runtime,
    app: Arc<App>,
    /// The app holds its watchers weakly, so this reference keeps the watcher alive.
    _watcher: Arc<UpdateSender>,
    updates: mpsc::Receiver<Arc<GameView>>,
    origin: Origin,
    ctx: ScreenContext,
    /// The game as it was last shown.
    game_view: Option<Arc<GameView>>,
}

/// Sends each new state of the game to the terminal, which gets no notices from the outbox.
struct UpdateSender(mpsc::Sender<Arc<GameView>>);

impl Watcher for UpdateSender {
    fn game_changed(self: Arc<Self>, commit: &GameCommit) {
        if commit.advanced {
            let _ = self.0.send(Arc::clone(&commit.game_view));
        }
    }
}

/// Plays the game that `start` begins, and its rematches, or trains, until the player or the input stops.
pub fn play(start: Command, language: Language) -> Result<()> {
    let terminal = Terminal::open(language)?;
    let played = match start {
        Command::Training(TrainingCommand::Next(mode)) => {
            training::train(mode, terminal.ctx.loc, |command| terminal.run(command), print)
        }
        start => terminal.play(start),
    };
    // A closed pipe is no error: a reader such as `head` may stop whenever it likes.
    let cause = played.as_ref().err().and_then(|error| error.downcast_ref::<io::Error>());
    if cause.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe) {
        Ok(())
    } else {
        played
    }
}

impl Terminal {
    fn open(language: Language) -> Result<Self> {
        let runtime =
            tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build()?;
        let store = runtime.block_on(in_memory())?;
        let calendar = Calendar {
            time: Arc::new(SystemTime::default()),
            zone: TimeZone::UTC,
            retention: None,
        };
        let app = runtime.block_on(App::open(store, calendar))?;
        let (sender, updates) = mpsc::channel();
        let watcher = Arc::new(UpdateSender(sender));
        app.watch(Arc::downgrade(&watcher) as _);
        let origin = Origin {
            event: None,
            player: PlayerId::Visitor(NonZeroU32::MIN),
            room: Room::new(RoomId(NonZeroU64::MIN), RoomKind::Terminal),
            language,
            moderator: false,
            threads: false,
            replies_hidden: false,
            slowmode: Duration::ZERO,
        };
        let loc = Localiser::new(language, Medium::Terminal);
        let ctx = ScreenContext { loc, web: WebOffer::Nothing, now: Timestamp::now() };
        Ok(Self { runtime, app, _watcher: watcher, updates, origin, ctx, game_view: None })
    }

    fn play(mut self, start: Command) -> Result<()> {
        let mut input = Input::open()?;
        let mut next = Some(start);
        while let Some(start) = next {
            match self.run(start) {
                refused @ Err(_) => bail!(self.screen(&refused).text.to_plain()),
                started => self.show(started)?,
            }
            if !self.play_out(&mut input)? {
                return print(&Screen::of(self.ctx.loc.rich("unfinished")));
            }
            let review = self.run(Command::Review { game: None, part: ReviewPart::Summary });
            let can_retry = match &review {
                Ok(Reply::Review { reviewed, .. }) => {
                    reviewed.review.retry_point(Seat::Host).is_some()
                }
                _ => false,
            };
            match review {
                Err(Problem::Refused(Refusal::Coach(CoachRefusal::NothingToReview))) => {}
                review => self.show(review)?,
            }
            next = self.offer_more(&mut input, can_retry)?;
        }
        Ok(())
    }

    /// Reads and runs commands until the game, or its match, ends. Returns `false` if the player
    /// left before that.
    fn play_out(&mut self, input: &mut Input) -> Result<bool> {
        while !matches!(self.stage(), Some(Stage::Over(_))) {
            let picking = self.turn().is_some_and(|turn| turn.seat != turn.actor());
            let outcome = match input.line()?.map(|text| line::read(&text, picking)) {
                None | Some(Line::Quit) => return Ok(false),
                Some(Line::Blank) => continue,
                Some(Line::Unknown | Line::Rematch | Line::Retry) => {
                    Err(TypingProblem::UnknownCommand.into())
                }
                Some(Line::Command(command)) => self.run(command),
            };
            self.show(outcome)?;
        }
        Ok(true)
    }

    /// Offers a rematch or a retry, and returns the command that starts the one that was chosen.
    fn offer_more(&self, input: &mut Input, can_retry: bool) -> Result<Option<Command>> {
        let Some(game_view) = &self.game_view else { return Ok(None) };
        let rematch = match game_view.state.format {
            Format::Puzzle { digits, .. } => Command::Puzzle { number: None, digits },
            _ if game_view.state.ending().is_some_and(Ending::is_decision) => {
                Command::Rematch(game_view.id)
            }
            _ => return Ok(None),
        };
        loop {
            if input.is_keyboard() {
                let key = if can_retry { "retry-offer" } else { "rematch-offer" };
                print(&Screen::of(self.ctx.loc.rich(key)))?;
            }
            return Ok(match input.optional_line()?.map(|text| line::read(&text, false)) {
                Some(Line::Rematch) => Some(rematch),
                Some(Line::Retry) if can_retry => Some(Command::Retry(game_view.id)),
                None | Some(Line::Blank | Line::Quit) => None,
                // A person may have mistyped, while a script has only sent more moves than were needed.
                _ if input.is_keyboard() => continue,
                _ => None,
            });
        }
    }

    fn run(&self, command: Command) -> Outcome {
        self.runtime.block_on(chat::run(&self.app, self.origin, command))
    }

    fn screen(&self, outcome: &Outcome) -> Screen {
        screens::outcome(self.ctx, self.origin.room, outcome)
    }

    /// Shows the outcome, lets the bot take its turn, and shows all that has happened.
    fn show(&mut self, outcome: Outcome) -> Result<()> {
        if !matches!(outcome, Ok(Reply::News(_))) {
            print(&self.screen(&outcome))?;
        }
        self.show_news()?;
        if let Err(fault) = self.runtime.block_on(self.app.catch_up()) {
            bail!(self.screen(&Err(fault.into())).text.to_plain());
        }
        self.show_news()
    }

    fn show_news(&mut self) -> Result<()> {
        while let Ok(game_view) = self.updates.try_recv() {
            let place = game_view.places.first();
            let mut screen = screens::game::state(self.ctx, place, &game_view, MessageKind::News);
            self.game_view = Some(game_view);
            // The bot is about to move, and the board is printed again after its move.
            if self.turn().is_some_and(|turn| turn.actor() == Seat::Guest) {
                screen.panels.clear();
            }
            print(&screen)?;
        }
        Ok(())
    }

    fn stage(&self) -> Option<&Stage> {
        self.game_view.as_ref().map(|game_view| &game_view.state.stage)
    }

    fn turn(&self) -> Option<Turn> {
        match self.stage()? {
            Stage::Playing(PublicMoves::Duel(board)) => board.turn(),
            _ => None,
        }
    }
}

fn print(screen: &Screen) -> Result<()> {
    let width = if io::stdout().is_terminal() { textwrap::termwidth() } else { usize::MAX };
    Ok(writeln!(anstream::stdout(), "{}\n", render::screen(screen, width))?)
}
