//! Works out which game a command is for.

use std::sync::Arc;

use super::request::Request;
use crate::{
    chat::{GameRef, LookupProblem, Origin, Outcome, Problem},
    rules::{Ending, Illegal, Stage, Victory},
    service::{
        RoomKind, SeatRefusal,
        games::{GameView, MoveTarget, SeatView},
    },
};

/// Finds the game as its player sees it. A game can be played from its own room and from the
/// player's DMs, and a daily puzzle from anywhere.
pub async fn find(request: &Request<'_>, game: GameRef) -> Result<SeatView, Problem> {
    let (id, expected_progress) = match game {
        GameRef::Here => (game_here(request).await?.id, None),
        GameRef::Game(id) => (id, None),
        GameRef::Turn(id, progress) => (id, Some(progress)),
    };
    let view = request.app.seats.view(request.caller, MoveTarget::game(id)).await?;
    let game_view = &view.game_view;
    let in_dm = request.origin.room.kind == RoomKind::Direct;
    if !(request.is_in_room_of(game_view) || in_dm || game_view.is_private()) {
        return Err(Problem::refused(SeatRefusal::Stale));
    }
    let moved_on = expected_progress.is_some_and(|progress| progress != game_view.state.progress);
    if moved_on && game_view.state.ending().is_none() {
        return Err(LookupProblem::Outdated(id).into());
    }
    Ok(view)
}

/// Passes on a move's `outcome`. If the move failed because its game has only just ended by a
/// timeout or a resignation, the problem is replaced by one that says so.
pub async fn explain_if_just_ended(
    request: &Request<'_>,
    game: GameRef,
    outcome: Outcome,
) -> Outcome {
    let game_over = Problem::refused(Illegal::GameOver);
    let found_no_game = |problem: &Problem| {
        matches!(problem, Problem::Lookup(LookupProblem::NoGameHere | LookupProblem::Elsewhere(_)))
            || *problem == Problem::refused(SeatRefusal::NotSeated)
            || *problem == game_over
    };
    if !outcome.as_ref().is_err_and(found_no_game) {
        return outcome;
    }
    let ended = match game {
        GameRef::Here => request.app.seats.just_ended(request.caller).await?,
        _ => find(request, game).await.ok(),
    };
    let ended = ended.filter(|view| request.is_in_room_of(&view.game_view));
    match ended.and_then(|view| Some((view.seat, view.game_view.state.ending()?))) {
        Some((seat, Ending::Won(winner, Victory::Timeout))) if winner != seat => {
            Err(LookupProblem::TooLate.into())
        }
        Some((_, Ending::Won(_, Victory::Resignation | Victory::Timeout))) => Err(game_over),
        _ => outcome,
    }
}

/// The player's games that a command in this room can mean: the public ones, and then the private ones.
pub async fn games_here(request: &Request<'_>) -> Result<Vec<Arc<GameView>>, Problem> {
    let Origin { player, room, .. } = request.origin;
    let mut own = match room.kind {
        RoomKind::Direct => request.app.seats.games_of(player).await?,
        _ => request.app.seats.games_of_in(player, room).await?,
    };
    own.retain(|game_view| request.can_play_here(game_view) && game_view.binds(player));
    own.sort_by_key(|game_view| game_view.is_private());
    Ok(own)
}

/// As [`games_here`], for a move. A duel that is shown in another place is left out while it is not the
/// player's turn there, unless there is no other game.
pub async fn games_to_move_in(request: &Request<'_>) -> Result<Vec<Arc<GameView>>, Problem> {
    let is_to_move = |game_view: &GameView| {
        let actor = game_view.state.actor().and_then(|seat| game_view.players[seat].person());
        actor == Some(request.origin.player)
    };
    let (likely, others): (Vec<_>, Vec<_>) = games_here(request)
        .await?
        .into_iter()
        .partition(|game_view| request.is_in_room_of(game_view) || is_to_move(game_view));
    Ok(if likely.is_empty() { others } else { likely })
}

/// The room's running duel, or else one that is played apart, or else its newest game.
pub async fn game_to_watch(request: &Request<'_>) -> Result<Option<Arc<GameView>>, Problem> {
    let games = request.app.seats.games_in(request.origin.room.id).await?.into_iter();
    Ok(games.max_by_key(|game_view| (is_running_duel(game_view), !game_view.is_apart())))
}

/// The player's own game in this room, or else an invitation to them here. The error says where
/// else they are playing, if anywhere.
async fn game_here(request: &Request<'_>) -> Result<Arc<GameView>, Problem> {
    let own = games_to_move_in(request).await?;
    // A duel that is played apart may begin while its player has another game in the room.
    let public = own.iter().filter(|game| !game.is_private() && game.state.stage != Stage::Invited);
    let public = Vec::from_iter(public.cloned());
    if public.len() > 1 {
        return Err(LookupProblem::WhichBoard(public).into());
    }
    if let Some(own) = public.first().or(own.first()) {
        return Ok(Arc::clone(own));
    }
    let all = request.app.seats.games_of(request.origin.player).await?;
    let others_playing =
        game_to_watch(request).await?.is_some_and(|game_view| is_running_duel(&game_view));
    let invitation = all.iter().rfind(|game_view| request.is_in_room_of(game_view));
    let elsewhere = all.iter().filter(|game_view| game_view.binds(request.origin.player));
    match (invitation, elsewhere.max_by_key(|game_view| is_running_duel(game_view))) {
        (Some(invitation), _) if !others_playing => Ok(Arc::clone(invitation)),
        (_, Some(game_view)) => Err(LookupProblem::Elsewhere(Arc::clone(game_view)).into()),
        _ if others_playing => Err(Problem::refused(SeatRefusal::NotSeated)),
        _ => Err(LookupProblem::NoGameHere.into()),
    }
}

fn is_running_duel(game_view: &GameView) -> bool {
    game_view.state.format.is_duel() && game_view.state.stage != Stage::Invited
}
