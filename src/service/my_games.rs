//! All that one player has running, wherever it is.

use std::sync::Arc;

use super::{
    app::App,
    common::{Caller, PlayerId, Refusal, Room},
    dares::DareSummary,
    games::GameView,
    queue::SearchView,
};
use crate::rules::{Seat, Stage};

pub struct MyGames {
    /// In the order of [`OwnGame::list`].
    pub games: Vec<OwnGame>,
    /// The open dares that the player has made. An attempt at a dare is one of the games.
    pub dares: Vec<DareSummary>,
    /// The open dares that dare the player back, and that they have yet to take.
    pub dared_back: Vec<DareSummary>,
    pub search: Option<SearchView>,
}

pub struct OwnGame {
    pub game_view: Arc<GameView>,
    /// Whether the game waits for the player to act.
    pub is_due: bool,
    /// Where the player plays it, which is never an opponent's room. `None` on the web.
    pub room: Option<Room>,
}

impl MyGames {
    pub async fn read(app: &App, caller: &Caller) -> Result<Self, Refusal> {
        // The search is read first, so that one that is matched meanwhile shows as its game.
        let search = app.queue.search_of(caller).await?;
        let dares = app.dares.of_player(caller).await?;
        let dared_back = app.dares.waiting_for(caller.player).await?;
        let games = OwnGame::list(app.seats.games_of(caller.player).await?, caller.player);
        Ok(Self { games, dares, dared_back, search })
    }
}

impl OwnGame {
    /// Those that wait for the player come first, and among those the one with the least time left.
    pub fn list(games: Vec<Arc<GameView>>, player: PlayerId) -> Vec<Self> {
        let mut games = Vec::from_iter(games.into_iter().map(|game| Self::of(game, player)));
        games.sort_by_key(|game| (!game.is_due, game.game_view.time_left, game.game_view.id));
        games
    }

    fn of(game_view: Arc<GameView>, player: PlayerId) -> Self {
        let seat = game_view.players.seat_of(player).unwrap_or(Seat::Host);
        let is_due = match game_view.state.stage {
            Stage::Invited => seat == Seat::Guest,
            Stage::Drafting { picked: done } | Stage::Hiding { hidden: done, .. } => !done[seat],
            _ => game_view.state.actor() == Some(seat),
        };
        let room = match &game_view.sides {
            Some(sides) => sides[seat].place.map(|place| place.room),
            None => game_view.venue.room(),
        };
        Self { game_view, is_due, room }
    }
}
