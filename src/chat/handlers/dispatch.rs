//! Admits a command, and passes it to its handler.

use std::panic::AssertUnwindSafe;

use futures_util::FutureExt;

use super::across_bot;
use super::{
    dares, ladder, lobby, lookup, notes, play, queue, request::Request, seasons, setup, sharing,
    solo, tournament_plans, tournaments, training,
};
use crate::{
    chat::{Command, GameRef, Origin, Outcome, Problem, Reply},
    service::{
        App, GameId, InternalError, LobbyRefusal, SeatRefusal, games::MoveTarget, home::Progress,
        my_games::MyGames,
    },
};

/// Carries out a command. If its handler panics, only this command fails.
pub async fn run(app: &App, origin: Origin, command: Command) -> Outcome {
    let caller = app.requests.admit(origin.player, origin.language, origin.event)?;
    // The help and the tutorial read nothing stored, so they work while the database is away.
    if !matches!(command, Command::Help(_) | Command::Tutorial(_)) {
        app.sync_with_cluster().await?;
    }
    // The choice is looked up after the sync, since it may have been made through another process.
    let (origin, caller) = (origin.in_chosen_language(app), &app.languages.apply_to(caller));
    let request = Request { app, origin, caller };
    let outcome = AssertUnwindSafe(dispatch(&request, command)).catch_unwind().await;
    outcome.unwrap_or(Err(Problem::refused(InternalError::Fault)))
}

async fn dispatch(request: &Request<'_>, command: Command) -> Outcome {
    let Request { app, caller, origin: Origin { room, player, moderator, .. } } = *request;
    let moderating = || caller.moderating(room, moderator);
    Ok(match command {
        Command::Challenge { opponent, terms } => {
            lobby::challenge(request, opponent, terms).await?
        }
        Command::MakeFair(game) => lobby::make_fair(request, game).await?,
        Command::Accept(game) => lobby::accept(request, game).await?,
        Command::AcceptHere(game) => lobby::accept_in_thread(request, game).await?,
        Command::Decline(game) => lobby::decline(request, game).await?,
        Command::Rematch(game) => lobby::rematch(request, game).await?,

        Command::Practice { level, terms } => {
            Reply::News(app.lobby.practice(caller, room, level, terms).await?)
        }
        Command::Ladder(command) => ladder::run(request, command).await?,
        Command::Queue(command) => queue::run(request, command).boxed().await?,
        Command::Puzzle { number, digits } => {
            Reply::News(app.lobby.puzzle(caller, room, number, digits).await?)
        }
        Command::Daily => Reply::Daily(Box::new(app.dailies.open(caller, room).await?)),
        Command::Dailies(command) => solo::dailies(request, command).await?,
        Command::Dare(command) => Reply::Dare(dares::run(request, command).boxed().await?),
        Command::Home => {
            let progress = Box::new(Progress::read(app, caller, room.server()).await?);
            Reply::Home(progress, app.tournaments.next_event(caller, room).boxed().await)
        }
        Command::Share(game) => solo::share_daily(request, game).await?,
        Command::Nudge(game) => solo::nudge(request, game).await?,
        Command::Hint(game) => solo::hint(request, game).await?,
        Command::Retry(game) => solo::retry(request, game).await?,
        Command::Review { game, part } => {
            let reviewed = app.coach.review(caller, room, game).await?;
            app.training.game_mistakes.keep_from_review(caller, &reviewed).await;
            Reply::Review { reviewed, part }
        }

        Command::Draft(game, hand) => play::draft(request, game, hand).await?,
        Command::Hide(game, typed) => play::hide(request, game, typed.as_deref()).await?,
        Command::MySecret(game) => play::my_secret(request, game).await?,
        Command::Say(text) => play::bare_text(request, text).await?,
        Command::Ask(game, form) => {
            let outcome = play::open_form(request, game, form).await;
            lookup::explain_if_just_ended(request, game, outcome).await?
        }
        Command::Play(game, typed) => {
            let outcome = play::make_move(request, game, &typed).await;
            lookup::explain_if_just_ended(request, game, outcome).await?
        }
        Command::Board(game) => play::board(request, game).await?,
        Command::ConfirmResign(game) => play::offer_resign(request, game).await?,
        Command::Resign(game) => play::resign(request, game).await?,
        Command::Notes(game, input) => notes::edit(request, game, input).await?,
        Command::CallFromNotes { game, again } => {
            let outcome = notes::call(request, game, again).await;
            lookup::explain_if_just_ended(request, GameRef::Game(game), outcome).await?
        }

        Command::Watch(game, prediction) => sharing::watch(request, game, prediction).await?,
        Command::Seal(game) => sharing::seal(request, game).await?,
        Command::Link(target) => Reply::Link(sharing::link(request, target).await?),

        Command::Stats(of) => {
            let of = of.unwrap_or(player);
            Reply::Stats(of, Box::new(app.profiles.profile(caller, room, of).await?))
        }
        Command::Achievements => Reply::Achievements(app.achievements.earned(caller).await?),
        Command::HeadToHead(game) => head_to_head(request, game).await?,
        Command::Leaderboard { page } => {
            Reply::Leaderboard(app.profiles.leaderboard(caller, room, page).await?)
        }
        Command::AcrossBot(command) => across_bot::run(request, command).await?,
        Command::MyGames { page } => {
            Reply::MyGames(Box::new(MyGames::read(app, caller).await?), page)
        }
        Command::Preferences(change) => {
            Reply::Preferences(app.preferences.change(caller, change).boxed().await?)
        }
        Command::Forget { confirmed: false } => Reply::ConfirmForget(player),
        Command::Forget { confirmed: true } => {
            app.forget(caller).await?;
            Reply::Forgotten
        }

        Command::Help(page) => Reply::Help(page),
        Command::Tutorial(lesson) => Reply::Tutorial(lesson),

        Command::Abort => Reply::News(app.servers.abort(moderating()?).await?),
        Command::Settings(defaults, settings) => {
            let (defaults, settings) =
                app.servers.settings(moderating()?, defaults, settings).await?;
            Reply::Settings(defaults, settings)
        }
        Command::Reset(of) => {
            app.servers.reset(moderating()?, of).await?;
            Reply::RatingReset(of)
        }

        // These futures are large, so boxing them keeps every other command's future small.
        Command::CreateTournament(options) => {
            Reply::Tournament(tournament_plans::create(request, &options).boxed().await?)
        }
        Command::Tournament(id, action) => {
            Reply::Tournament(tournaments::act(request, id, action).boxed().await?)
        }
        Command::Training(command) => {
            Reply::Training(training::run(request, command).boxed().await?)
        }
        Command::Setup(command) => {
            Reply::Setup(Box::new(setup::run(request, command).boxed().await?))
        }
        Command::Season(command) => Reply::Season(seasons::run(request, command).boxed().await?),
    })
}

async fn head_to_head(&Request { app, caller, .. }: &Request<'_>, game: GameId) -> Outcome {
    let view = app.seats.view(caller, MoveTarget::game(game)).await?;
    match view.game_view.players[view.seat.other()].person() {
        _ if view.game_view.is_apart() => Err(Problem::refused(SeatRefusal::Stale)),
        Some(rival) => Ok(Reply::HeadToHead(rival, app.profiles.friendlies(caller, rival).await?)),
        None if view.game_view.state.format.is_duel() => {
            Err(Problem::refused(LobbyRefusal::OpponentGone))
        }
        None => Err(Problem::refused(SeatRefusal::Stale)),
    }
}
