//! Parses the use of a button or a menu, and the submission of a form.

use super::action::{InteractionAction, Invoker, language_choice};
use super::daily::parse_daily_press;
use super::setup;
use super::training;
use crate::{
    chat::{
        AcrossBotCommand, Command, DareCommand, Form, GameRef, HelpPage, LadderCommand, Problem,
        QueueCommand, ReviewPart, SeasonCommand, TournamentAction, TrainingCommand, TypedMove,
        layout::{AcrossBotPress, DarePress, LadderPress, Press, QueuePress, TrainingPress},
    },
    competition::Side,
    discord::{
        render::custom_id,
        wire::{Bits, InteractionData, ModalComponent, SourceMessage},
    },
    rules::{Hand, Item, Level, Move, Terms},
    service::{
        SeatRefusal, from_stored_name,
        games::notes::{PadInput, PadMode},
        players::PreferencesChange,
        ratings::Naming,
        tournaments::EntryChoices,
    },
};

/// `source` is the message that holds the component. An id that the bot would not have written is
/// refused as stale.
pub fn parse_component(
    data: &InteractionData,
    source: Option<&SourceMessage>,
    invoker: &Invoker,
) -> Result<InteractionAction, Problem> {
    let stale = || Problem::refused(SeatRefusal::Stale);
    let items = || data.values.iter().flatten().map(|key| key.parsed::<Item>());
    // Only a private message is ever replaced, so a forged id cannot overwrite a public one.
    let private = is_private(source);
    let in_place = if private { InteractionAction::RunInPlace } else { InteractionAction::Run };
    let for_tournament = |id, action| Command::Tournament(Some(id), action);
    let join = |id, team, hand| {
        for_tournament(
            id,
            TournamentAction::Join(invoker.name.clone(), EntryChoices { team, hand }),
        )
    };
    Ok(InteractionAction::Run(match custom_id::read(&data.custom_id.0).ok_or_else(stale)? {
        Press::Fair(game) => Command::MakeFair(game),
        Press::Accept(game) => Command::Accept(game),
        Press::Decline(game) => Command::Decline(game),
        Press::Draft(game) => Command::Draft(
            GameRef::Game(game),
            items().collect::<Option<Hand>>().ok_or_else(stale)?,
        ),
        Press::Random(game) => Command::Hide(GameRef::Game(game), None),
        Press::MySecret(game) => Command::MySecret(GameRef::Game(game)),
        Press::Open(form, game_ref) => Command::Ask(game_ref, form),
        Press::Item(game, progress) => {
            let item = items().next().flatten().ok_or_else(stale)?;
            let game_ref = GameRef::Turn(game, progress);
            match item.key().parse() {
                Ok(form) => Command::Ask(game_ref, form),
                Err(_) => Command::Play(game_ref, TypedMove::item(item, |_| String::new())),
            }
        }
        Press::Pick(game, progress, place) => {
            Command::Play(GameRef::Turn(game, progress), TypedMove::Plain(Move::Pick(place)))
        }
        Press::Call(game, progress, call) => {
            let call =
                Command::Play(GameRef::Turn(game, progress), TypedMove::Call(call.to_string()));
            return Ok(in_place(call));
        }
        Press::Board(game) => Command::Board(GameRef::Game(game)),
        Press::ConfirmResign(game) => Command::ConfirmResign(game),
        Press::Resign(game_ref) => return Ok(in_place(Command::Resign(game_ref))),
        Press::Review(game) => Command::Review { game: Some(game), part: ReviewPart::Summary },
        Press::ReviewMoves(game) => {
            Command::Review { game: Some(game), part: ReviewPart::Moves(0) }
        }
        Press::Rematch(game) => Command::Rematch(game),
        Press::Achievements => Command::Achievements,
        Press::Ladder(LadderPress::Play(stage)) => Command::Ladder(LadderCommand::Play(stage)),
        Press::Ladder(LadderPress::Open | LadderPress::Pick) => {
            let picked = data.values.iter().flatten().find_map(|number| number.parsed());
            return Ok(in_place(Command::Ladder(LadderCommand::Show(picked))));
        }
        Press::Queue(QueuePress::Find(wish)) => {
            Command::Queue(QueueCommand::Find(invoker.account_name.clone(), wish))
        }
        Press::Queue(QueuePress::Stop) => return Ok(in_place(Command::Queue(QueueCommand::Stop))),
        Press::HeadToHead(game) => Command::HeadToHead(game),
        Press::ReviewPage(game, page) => {
            return Ok(in_place(Command::Review {
                game: Some(game),
                part: ReviewPart::Moves(page),
            }));
        }
        Press::LeaderboardPage(page) => return Ok(in_place(Command::Leaderboard { page })),
        Press::AcrossBot(press) => {
            let command = Command::AcrossBot(across_bot_command(press, invoker));
            if matches!(press, AcrossBotPress::Leaderboard | AcrossBotPress::Block(_)) {
                command
            } else {
                return Ok(in_place(command));
            }
        }
        Press::MyGames(None) => Command::MyGames { page: 0 },
        Press::MyGames(Some(page)) => return Ok(in_place(Command::MyGames { page })),
        Press::Forget(user) if private && user == invoker.user => {
            return Ok(InteractionAction::RunInPlace(Command::Forget { confirmed: true }));
        }
        Press::Thread(start) if private => return Ok(InteractionAction::StartInThread(start)),
        Press::Notes(game, PadInput::Open) => Command::Notes(game, PadInput::Open),
        Press::Notes(game, input) => return Ok(in_place(Command::Notes(game, input))),
        Press::Pen(game) => {
            let pen = data.values.iter().flatten().find_map(|key| PadMode::from_key(&key.0));
            return Ok(in_place(Command::Notes(game, PadInput::Pen(pen.ok_or_else(stale)?))));
        }
        Press::NotesCall(game, again) => {
            return Ok(in_place(Command::CallFromNotes { game, again }));
        }
        Press::Watch(game, pick) => return Ok(in_place(Command::Watch(game, pick))),
        Press::Hint(game) => Command::Nudge(game),
        Press::Reveal(game, progress) => {
            return Ok(in_place(Command::Hint(GameRef::Turn(game, progress))));
        }
        Press::Retry(game) => Command::Retry(game),
        Press::Seal(game) => Command::Seal(game),
        Press::Share(game) => Command::Share(game),
        Press::Web(target) => Command::Link(target),
        Press::Launch => return Ok(InteractionAction::LaunchActivity),
        Press::Help => Command::Help(HelpPage::Start),
        Press::HelpPage(page) => return Ok(in_place(Command::Help(page))),
        Press::Tutorial(lesson) => return Ok(in_place(Command::Tutorial(lesson))),
        Press::Training(press) => {
            return training::parse_press(press, data, private).ok_or_else(stale);
        }
        Press::Practice => Command::Practice {
            level: Level::Easy,
            terms: Terms { fair: Some(true), ..Terms::default() },
        },
        Press::Daily => Command::Daily,
        Press::Dailies(press) => return parse_daily_press(press, data, in_place).ok_or_else(stale),
        Press::Dare(press) => Command::Dare(match press {
            DarePress::Ask(form) => DareCommand::Ask(form),
            DarePress::Act(dare, action) => DareCommand::Act(dare, action),
            DarePress::TakeListed(dare) => DareCommand::TakeListed(dare),
            DarePress::LinkListed(dare) => DareCommand::LinkListed(dare),
            DarePress::Resume(game) => DareCommand::Resume(game),
            DarePress::Share(game) => DareCommand::Share(game),
            DarePress::Submit(_) => return Err(stale()),
        }),
        Press::Home => Command::Home,
        Press::Puzzle => Command::Puzzle { number: None, digits: Default::default() },
        Press::OpenChallenge => Command::Challenge { opponent: None, terms: Terms::default() },
        Press::OwnStats => Command::Stats(None),
        Press::Preference(preference, on) => {
            let change = PreferencesChange { switches: vec![(preference, on)], language: None };
            return Ok(in_place(Command::Preferences(change)));
        }
        Press::OwnLanguage => {
            let picked = data.values.iter().flatten().find_map(|value| language_choice(&value.0));
            let language = Some(picked.ok_or_else(stale)?);
            let change = PreferencesChange { switches: Vec::new(), language };
            return Ok(in_place(Command::Preferences(change)));
        }
        Press::Join(id) | Press::CheckIn(id) => join(id, None, None),
        Press::Team(id) => {
            let team = data.values.iter().flatten().find_map(|number| number.parsed().map(Side));
            join(id, Some(team.ok_or_else(stale)?), None)
        }
        Press::Hand(id) => {
            join(id, None, Some(items().collect::<Option<Hand>>().ok_or_else(stale)?))
        }
        Press::StartZone(id, name) => for_tournament(
            id,
            TournamentAction::ChooseZone(from_stored_name(name).ok_or_else(stale)?),
        ),
        Press::StartZoneMenu(id, _) => {
            let zone = data.values.iter().flatten().find_map(|name| from_stored_name(&name.0));
            for_tournament(id, TournamentAction::ChooseZone(zone.ok_or_else(stale)?))
        }
        Press::RunAgain(id) => {
            for_tournament(id, TournamentAction::RunAgain(invoker.roles.clone()))
        }
        Press::Leave(id) => for_tournament(id, TournamentAction::Leave),
        Press::Standings(id, page) => {
            return Ok(in_place(for_tournament(id, TournamentAction::Standings(page))));
        }
        Press::Result(id, press) => {
            return Ok(in_place(for_tournament(id, TournamentAction::Host(press.command()))));
        }
        Press::SeasonTable(id, page) => {
            return Ok(in_place(Command::Season(SeasonCommand::Standings(Some(id), page))));
        }
        Press::Seasons(page) => return Ok(in_place(Command::Season(SeasonCommand::History(page)))),
        Press::Setup(press) => {
            return Ok(in_place(Command::Setup(setup::parse_press(press, data, invoker)?)));
        }
        Press::Forget(_) | Press::Thread(..) | Press::Submit(..) => return Err(stale()),
    }))
}

fn across_bot_command(press: AcrossBotPress, invoker: &Invoker) -> AcrossBotCommand {
    match press {
        AcrossBotPress::Leaderboard => AcrossBotCommand::Leaderboard(None),
        AcrossBotPress::ShowName(true) => {
            // A nickname belongs to one server, and the whole bot sees this leaderboard.
            let name = invoker.account_name.clone();
            AcrossBotCommand::Leaderboard(Some(Naming::Named(name)))
        }
        AcrossBotPress::ShowName(false) => AcrossBotCommand::Leaderboard(Some(Naming::Anonymous)),
        AcrossBotPress::Block(game) => AcrossBotCommand::Block(game),
        AcrossBotPress::Unblock(game) => AcrossBotCommand::Unblock(game),
        AcrossBotPress::Blocks(page) => AcrossBotCommand::Blocks(page),
    }
}

/// `source` is the message whose button opened the form.
pub fn parse_modal(
    data: &InteractionData,
    source: Option<&SourceMessage>,
) -> Result<InteractionAction, Problem> {
    let field = |name: &str| {
        data.components
            .iter()
            .flatten()
            .find_map(|part| input_value(part, name))
            .unwrap_or_default()
    };
    let (form, game_ref) = match custom_id::read(&data.custom_id.0) {
        Some(Press::Submit(form, game_ref)) => (form, game_ref),
        Some(Press::Dare(DarePress::Submit(form))) => {
            let command = DareCommand::Make(form, field("number"));
            return Ok(InteractionAction::Run(Command::Dare(command)));
        }
        Some(Press::Training(TrainingPress::Submit(task))) => {
            let command = TrainingCommand::Type(task, field("answer"));
            return Ok(training::action(command, is_private(source)));
        }
        _ => return Err(Problem::refused(SeatRefusal::Stale)),
    };
    let typed = match form {
        Form::Secret => {
            return Ok(InteractionAction::Run(Command::Hide(game_ref, Some(field("number")))));
        }
        Form::Call => TypedMove::Call(field("number")),
        Form::Target => TypedMove::item(Item::Target, field),
        Form::Shuffle => TypedMove::item(Item::Shuffle, field),
        Form::Change => TypedMove::item(Item::Change, field),
    };
    Ok(InteractionAction::Run(Command::Play(game_ref, typed)))
}

fn is_private(source: Option<&SourceMessage>) -> bool {
    source.and_then(|source| source.flags).is_some_and(Bits::is_ephemeral)
}

/// Returns what was typed or picked in the input with this name, searching `part` and everything
/// nested in it.
fn input_value(part: &ModalComponent, name: &str) -> Option<String> {
    if part.custom_id.as_ref().is_some_and(|id| id.0 == name) {
        return Some(part.value.iter().chain(part.values.iter().flatten()).next()?.0.clone());
    }
    let mut inner = part.component.as_deref().into_iter().chain(part.components.iter().flatten());
    inner.find_map(|part| input_value(part, name))
}
