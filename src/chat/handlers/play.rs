//! Commands about a game in progress: secrets, moves, forms, the board and giving up.

use std::sync::Arc;

use super::{lookup, request::Request, solo};
use crate::{
    chat::{
        Form, GameRef, HelpPage, LookupProblem, Outcome, Problem, Reply, TypedMove, asks_for_help,
        asks_for_random,
    },
    rules::{
        Action, Code, Denied, Digit, Format, Hand, Illegal, Item, Move, Secret, Stop, typed_digits,
    },
    service::{
        GameId, InternalError,
        games::{GameUpdate, GameView, MoveTarget},
    },
};

pub async fn draft(request: &Request<'_>, game: GameRef, hand: Hand) -> Outcome {
    let game = lookup::find(request, game).await?.game_view.id;
    request.app.seats.draft(request.caller, MoveTarget::game(game), hand).await?;
    Ok(Reply::Drafted(hand))
}

/// Sets the player's secret to the `typed` number, or to a random one if that is `None`.
pub async fn hide(request: &Request<'_>, game: GameRef, typed: Option<&str>) -> Outcome {
    let game_view = lookup::find(request, game).await?.game_view;
    check_allowed(request, &game_view, Form::Secret).await?;
    let code = typed.map(|text| Code::parse(text, game_view.state.format.digits())).transpose()?;
    let target = MoveTarget::game(game_view.id);
    let hidden = request.app.seats.hide(request.caller, target, code.map(Secret::new)).await?;
    let secret = hidden.secret.ok_or(Problem::refused(InternalError::Fault))?;
    Ok(Reply::Hidden { secret, game_view: hidden.news.game_view })
}

pub async fn my_secret(request: &Request<'_>, game: GameRef) -> Outcome {
    let view = lookup::find(request, game).await?;
    let state = &view.game_view.state;
    match view.secret {
        _ if matches!(state.format, Format::Puzzle { .. }) => {
            Err(Problem::refused(Denied::NoItemsInPuzzle))
        }
        Some(secret) => Ok(Reply::MySecret(secret)),
        None if state.ending().is_some() => Err(Problem::refused(Illegal::GameOver)),
        None => Err(LookupProblem::NoSecretYet.into()),
    }
}

/// Takes bare text as a secret or a call, if exactly one game can be meant. Otherwise no game gets
/// the text.
pub async fn bare_text(request: &Request<'_>, text: String) -> Outcome {
    if asks_for_help(&text) {
        return Ok(Reply::Help(HelpPage::Start));
    }
    let all = request.app.seats.games_of(request.origin.player).await?;
    let awaits_secret =
        |game_view: &Arc<GameView>| game_view.awaits_secret_of(request.origin.player);
    if asks_for_random(&text) {
        let waiting = Vec::from_iter(all.into_iter().filter(awaits_secret));
        return match &waiting[..] {
            [] => Err(LookupProblem::NothingAwaited.into()),
            [game] => hide(request, GameRef::Game(game.id), None).await,
            _ => Err(LookupProblem::WhichGame(waiting).into()),
        };
    }
    let meant = all.iter().filter(|game| request.is_in_room_of(game) || awaits_secret(game));
    let games = narrow_by_length(meant.cloned().collect(), &text)?;
    match &games[..] {
        [] if !text.chars().any(|character| Digit::from_char(character).is_some()) => {
            Ok(Reply::Greeting)
        }
        [] => {
            let running = all.iter().rfind(|game_view| game_view.state.actor().is_some());
            let elsewhere = running.cloned().map(LookupProblem::Elsewhere);
            Err(elsewhere.unwrap_or(LookupProblem::NothingAwaited).into())
        }
        [game] if awaits_secret(game) => hide(request, GameRef::Game(game.id), Some(&text)).await,
        // The text may be a secret, so it must not go into a button as a call would.
        several if several.iter().any(awaits_secret) => Err(LookupProblem::WhichGame(games).into()),
        [game] if game.state.was_accepted() => {
            make_move(request, GameRef::Game(game.id), &TypedMove::Call(text)).await
        }
        _ => make_move(request, GameRef::Here, &TypedMove::Call(text)).await,
    }
}

pub async fn make_move(request: &Request<'_>, game: GameRef, typed: &TypedMove) -> Outcome {
    let game = match (game, typed) {
        (GameRef::Here, TypedMove::Call(text)) => game_for_call(request, text).await?,
        _ => game,
    };
    let before = lookup::find(request, game).await?;
    let game_view = &before.game_view;
    // If no move is possible yet, the player hears that rather than what is wrong with the text.
    if game_view.state.actor().is_none() {
        check_allowed(request, game_view, Form::Call).await?;
    }
    let mv = typed.parse(game_view.state.format.digits())?;
    let played = request.app.seats.play(request.caller, target(game, game_view), mv).await?;
    match (mv.item(), played.secret) {
        // Discord shows a command's options above a public reply, and these hold the secret.
        (Some(item @ (Item::Shuffle | Item::Change)), Some(secret)) => {
            let bluff = before.secret.is_some_and(|own| mv.is_bluff(own));
            Ok(Reply::Defended { item, secret, bluff, game_view: played.news.game_view })
        }
        _ => reply_to_update(request, played.news).await,
    }
}

/// Opens a form, unless what it submits would be refused.
pub async fn open_form(request: &Request<'_>, game: GameRef, form: Form) -> Outcome {
    let view = lookup::find(request, game).await?;
    check_allowed(request, &view.game_view, form).await?;
    Ok(Reply::Form { form, view })
}

pub async fn board(request: &Request<'_>, game: GameRef) -> Outcome {
    match lookup::find(request, game).await.map(|view| view.game_view) {
        Ok(game_view) if game_view.is_private() => {
            // The game moves to this room, so that a call which is typed under its board finds it.
            if game_view.state.ending().is_none() && !request.is_in_room_of(&game_view) {
                let Request { app, caller, origin } = *request;
                app.dailies.bring(caller, game_view.id, origin.room.into()).await?;
            }
            solo::attempt(request, &game_view).await
        }
        Ok(game_view) if request.can_play_here(&game_view) => Ok(Reply::Board(game_view)),
        Ok(game_view) => Ok(Reply::Watching(game_view)),
        Err(problem @ Problem::Lookup(LookupProblem::WhichBoard(_))) => Err(problem),
        Err(problem) => lookup::game_to_watch(request).await?.map(Reply::Watching).ok_or(problem),
    }
}

pub async fn offer_resign(request: &Request<'_>, game: GameId) -> Outcome {
    let game_view = lookup::find(request, GameRef::Game(game)).await?.game_view;
    let quit = |seat| Action::Stop(Stop::Quit(seat));
    request.app.seats.check(request.caller, MoveTarget::game(game), quit).await?;
    Ok(Reply::ConfirmResign(vec![game_view]))
}

/// Resigns at once. A typed command is confirmed first if it could mean several games, if its game
/// is shown elsewhere, or if it would concede a whole match.
pub async fn resign(request: &Request<'_>, game: GameRef) -> Outcome {
    let own = lookup::games_here(request).await?;
    let needs_confirming = |game_view: &Arc<GameView>| {
        let concedes_match = game_view.is_between_games() && game_view.state.format.is_duel();
        concedes_match || !request.is_in_room_of(game_view)
    };
    if game == GameRef::Here && (own.len() > 1 || own.iter().any(needs_confirming)) {
        return Ok(Reply::ConfirmResign(own));
    }
    let target = target(game, &lookup::find(request, game).await?.game_view);
    reply_to_update(request, request.app.seats.quit(request.caller, target).await?.news).await
}

/// Finds the game that a typed call is for. If the player has a daily puzzle open beside another
/// game and the call fits both, the error asks them to choose.
async fn game_for_call(request: &Request<'_>, text: &str) -> Result<GameRef, Problem> {
    let mut games = lookup::games_to_move_in(request).await?;
    games.retain(|game_view| game_view.state.was_accepted());
    let games = narrow_by_length(games, text)?;
    match &games[..] {
        [] => Ok(GameRef::Here),
        [game] => Ok(GameRef::Game(game.id)),
        [game, ..] => {
            let call = Code::parse(text, game.state.format.digits())?;
            Err(LookupProblem::WhichCall(call, games).into())
        }
    }
}

/// Checks whether the form's kind of move is allowed now, by trying a well-formed move of that kind
/// without making it.
async fn check_allowed(
    request: &Request<'_>,
    game_view: &GameView,
    form: Form,
) -> Result<(), Problem> {
    let Request { app, caller, .. } = *request;
    let view = app.seats.view(caller, MoveTarget::game(game_view.id)).await?;
    let digits = game_view.state.format.digits();
    let own = view.secret.map_or(Code::all(digits)[0], Secret::expose);
    let (place, digit) = digits.places().zip(own.iter()).next().expect("a code has places");
    let action = |seat| match form {
        Form::Secret => Action::Hide(seat, Secret::new(own)),
        Form::Call => Action::Move(seat, Move::Call(own)),
        Form::Target => Action::Move(seat, Move::Target(digit)),
        Form::Shuffle => Action::Move(seat, Move::Shuffle(Secret::new(own))),
        Form::Change => Action::Move(seat, Move::Change(place, digit)),
    };
    Ok(app.seats.check(caller, MoveTarget::game(game_view.id), action).await?)
}

/// Chooses the reply to a change that the player has just made to their game.
async fn reply_to_update(request: &Request<'_>, update: GameUpdate) -> Outcome {
    match &update.game_view {
        game_view if game_view.is_private() => solo::attempt(request, game_view).await,
        game_view if request.is_in_room_of(game_view) => Ok(Reply::News(update)),
        _ => Ok(Reply::Sent(update.game_view)),
    }
}

/// A command that names a turn must apply to that very turn, even if the game moves on meanwhile.
fn target(game: GameRef, game_view: &GameView) -> MoveTarget {
    match game {
        GameRef::Turn(..) => MoveTarget::turn(game_view),
        GameRef::Here | GameRef::Game(_) => MoveTarget::game(game_view.id),
    }
}

/// Keeps the games whose numbers have as many digits as the text. If none has, all are kept.
fn narrow_by_length(
    mut games: Vec<Arc<GameView>>,
    text: &str,
) -> Result<Vec<Arc<GameView>>, Problem> {
    if games.len() > 1 {
        let length = typed_digits(text)?.len();
        let fits = |game_view: &Arc<GameView>| game_view.state.format.digits().count() == length;
        if games.iter().any(fits) {
            games.retain(fits);
        }
    }
    Ok(games)
}
