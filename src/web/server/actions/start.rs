//! Starts games and rematches. Each function returns the game that the browser should open.

use super::channel::{await_delivery, check_permissions};
use crate::{
    rules::{Day, Terms},
    service::{
        Caller, GameId, LobbyRefusal, PlayerId, Refusal, Venue,
        games::{GameUpdate, GameView},
    },
    web::server::{
        error::{RequestError, WebRefusal},
        viewer::Viewer,
        web_games,
        wire::NewGame,
    },
};

pub async fn start(viewer: &Viewer, nonce: &str, game: NewGame) -> Result<GameId, RequestError> {
    let app = &viewer.server.app;
    let caller = &viewer.caller()?;
    let player = viewer.player().ok_or(WebRefusal::SignIn)?;
    let venue = web_games::venue_for(player, nonce);
    let started = match game {
        NewGame::Practice { level, terms } => {
            app.lobby.practice(caller, venue, level.0, terms).await
        }
        NewGame::Ladder { stage } => app.ladder.play(caller, venue, stage.0).await,
        NewGame::Puzzle { number, digits } => app.lobby.puzzle(caller, venue, number, digits).await,
        NewGame::Invite { terms } => app.lobby.challenge(caller, venue, None, terms).await,
        NewGame::Retry { game } => {
            let reviewed = app.coach.review(caller, None, Some(game.0)).await?;
            app.lobby.retry(caller, venue, &reviewed).await
        }
        NewGame::Challenge { opponent, terms } => {
            let opponent = opponent.map(|user| PlayerId::Discord(user.0));
            return challenge(viewer, caller, opponent, terms).await;
        }
        NewGame::Dare { dare, key } => {
            let dare = app.dares.by_link(dare.0, &key).await?;
            return Ok(app.dare_attempts.take(caller, venue, &dare).await?);
        }
        NewGame::Archived { day } => {
            return Ok(app.archive.open(caller, venue, Day(day)).await?.game_view.id);
        }
        NewGame::Daily => {
            // A daily that is under way stays where it is, so that it counts in the same server.
            let games = app.seats.games_of(player).await?;
            let daily = games.iter().find(|game_view| game_view.state.format.daily().is_some());
            let venue = daily
                .map(|game_view| game_view.venue)
                .or(viewer.channel().map(Venue::Room))
                .unwrap_or(venue);
            return Ok(app.dailies.open(caller, venue).await?.game_view.id);
        }
    };
    started_or_existing(viewer, started, venue).await
}

async fn challenge(
    viewer: &Viewer,
    caller: &Caller,
    opponent: Option<PlayerId>,
    terms: Terms,
) -> Result<GameId, RequestError> {
    let server = &viewer.server;
    let channel = viewer.channel().ok_or(LobbyRefusal::NobodyElseHere)?;
    // Without this check, a browser could make the bot ping any Discord user.
    if opponent.is_some_and(|person| !server.presence.people_in(channel.id).contains(&person)) {
        return Err(LobbyRefusal::NobodyElseHere.into());
    }
    check_permissions(server, channel).await?;
    let started = server.app.lobby.challenge(caller, channel, opponent, terms).await;
    if let Ok(GameUpdate { game_view, .. }) = &started {
        await_delivery(&server.app, game_view, channel).await?;
    }
    started_or_existing(viewer, started, channel.into()).await
}

/// A game in a chat can be rematched from outside its channel only just after the player has
/// finished a game there, since later they may no longer be a member.
pub async fn rematch(
    viewer: &Viewer,
    caller: &Caller,
    game_view: &GameView,
) -> Result<GameId, RequestError> {
    let app = &viewer.server.app;
    let venue = game_view.venue;
    if !viewer.can_join(game_view) {
        let latest = app.seats.just_ended(caller).await?;
        if latest.is_none_or(|view| view.game_view.venue.key() != venue.key()) {
            return Err(WebRefusal::RematchInChat.into());
        }
    }
    if let Some(room) = venue.room() {
        check_permissions(&viewer.server, room).await?;
    }
    started_or_existing(viewer, app.lobby.rematch(caller, venue, game_view.id).await, venue).await
}

/// If the start was refused because the player already has a game in the venue, returns that game.
/// A double tap therefore opens the game that the first tap started.
async fn started_or_existing(
    viewer: &Viewer,
    started: Result<GameUpdate, Refusal>,
    venue: Venue,
) -> Result<GameId, RequestError> {
    use LobbyRefusal::{AlreadyInviting, AlreadyPlaying, RoomBusy};
    match (started, viewer.player()) {
        (Err(busy @ Refusal::Lobby(AlreadyInviting | AlreadyPlaying | RoomBusy)), Some(player)) => {
            let games = viewer.server.app.seats.games_at(venue).await?;
            Ok(games.iter().find(|game_view| game_view.binds(player)).ok_or(busy)?.id)
        }
        (started, _) => Ok(started?.game_view.id),
    }
}
