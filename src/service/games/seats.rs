//! What a player does in a game, and what each person may see of it.

use std::{sync::Arc, time::Duration};

use super::{
    cache::GameRepository,
    record::GameRecord,
    service::{GameService, GameUpdate, SavedGame},
    sql::{self, ResultScope},
    view::{GameView, SeatView},
};
use crate::{
    db::Database,
    rules::{Action, Ending, Hand, Move, Seat, Secret, Stop, Void},
    service::{Caller, GameId, PlayerId, Refusal, Room, RoomId, SeatRefusal, Venue},
    solver::play::random_secret,
};

/// For this long after a game, a move that comes too late is told why the game is over.
const JUST_NOW: Duration = Duration::from_secs(10 * 60);

/// What players do from their seats in a game that exists: setting up, moving, resigning and looking.
pub struct Seats {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
}

/// The game that a move is meant for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MoveTarget {
    pub game: GameId,
    /// If this is set, the move counts only while the game's progress is still this. That is how a
    /// button of an earlier turn is refused.
    pub progress: Option<u32>,
}

impl MoveTarget {
    pub fn game(game: GameId) -> Self {
        Self { game, progress: None }
    }

    /// The very turn that this view shows.
    pub fn turn(game_view: &GameView) -> Self {
        Self { game: game_view.id, progress: Some(game_view.state.progress) }
    }
}

/// A game just after one of its players acted, as that player sees it.
#[derive(Clone, Debug)]
pub struct Played {
    pub news: GameUpdate,
    pub secret: Option<Secret>,
}

impl Seats {
    /// The person's live games, oldest first, with the invitations that name them.
    pub async fn games_of(&self, person: PlayerId) -> Result<Vec<Arc<GameView>>, Refusal> {
        Ok(self.views(self.games.of_player(person).await?))
    }

    /// As [`Self::games_of`], for the games that are shown in the room.
    pub async fn games_of_in(
        &self,
        person: PlayerId,
        room: Room,
    ) -> Result<Vec<Arc<GameView>>, Refusal> {
        Ok(self.views(self.games.of_player_in(person, room).await?))
    }

    /// Those of [`Self::games_of`] that can be listed while the database is down. In a cluster, some
    /// may be missing.
    pub fn cached_games_of(&self, person: PlayerId) -> Vec<Arc<GameView>> {
        self.views(self.games.live.of_player(person))
    }

    /// The live games that can be watched in the room, oldest first.
    pub async fn games_in(&self, room: RoomId) -> Result<Vec<Arc<GameView>>, Refusal> {
        let games = self.games.in_room(room).await?;
        Ok(self.views(games.into_iter().filter(|record| !record.is_private())))
    }

    /// As [`Self::games_in`], for the games that were started in the venue.
    pub async fn games_at(&self, venue: Venue) -> Result<Vec<Arc<GameView>>, Refusal> {
        let games = self.games.in_venue(venue).await?;
        Ok(self.views(games.into_iter().filter(|record| !record.is_private())))
    }

    fn views(&self, records: impl IntoIterator<Item = Arc<GameRecord>>) -> Vec<Arc<GameView>> {
        records.into_iter().map(|record| self.games.view(&record)).collect()
    }

    /// A game, live or not, for someone who is in `room`.
    pub async fn spectate(&self, game: GameId, room: RoomId) -> Result<Arc<GameView>, Refusal> {
        let record = self.games.get(game).await?;
        let visible = record.is_seen_in(room);
        Ok(visible.then(|| self.games.view(&record)).ok_or(SeatRefusal::Stale)?)
    }

    /// A game, live or not, for one of its players.
    pub async fn view(&self, caller: &Caller, target: MoveTarget) -> Result<SeatView, Refusal> {
        let record = self.games.get(target.game).await?;
        let seat = authorised_seat(caller, target, &record)?;
        Ok(SeatView { game_view: self.games.view(&record), seat, secret: record.game.secret(seat) })
    }

    /// The caller's latest game with a result, if that came only minutes ago.
    pub async fn just_ended(&self, caller: &Caller) -> Result<Option<SeatView>, Refusal> {
        let latest = sql::latest_result(&self.db, ResultScope::Player(caller.player)).await?;
        let Some(game) = latest else { return Ok(None) };
        let ago = self.games.get(game).await?.latest.until(self.games.timers.now());
        if ago < JUST_NOW {
            self.view(caller, MoveTarget::game(game)).await.map(Some)
        } else {
            Ok(None)
        }
    }

    /// The latest game of the match that this game belongs to. Whoever may see one game of a match
    /// may see them all.
    pub async fn latest_of_match(&self, game_view: &GameView) -> Result<Arc<GameView>, Refusal> {
        let (latest, _) = sql::last_game(&self.db, game_view.id, true).await?;
        Ok(self.games.view(&*self.games.get(latest).await?))
    }

    /// The live game that continues a finished one in its venue: the next game of its match, or its
    /// rematch, which may still be an offer. Whoever may see the one may see the other.
    pub async fn sequel_of(&self, finished: &GameView) -> Result<Option<Arc<GameView>>, Refusal> {
        let mut later = self.games_at(finished.venue).await?;
        later.retain(|live| live.id > finished.id);
        if later.is_empty() {
            return Ok(None);
        }
        let series = finished.series_id();
        // The rematch of a match begins a new series, so only its reservation tells it from a challenge.
        let rematch = match finished.match_winner() {
            Some(_) => sql::rematch(&self.db, finished.venue, series).await?,
            None => None,
        };
        Ok(later.into_iter().find(|live| live.series_id() == series || Some(live.id) == rematch))
    }

    /// Whether the caller's latest game was an offer to play this one's opponent again, who declined.
    pub async fn was_rematch_declined(
        &self,
        caller: &Caller,
        finished: &GameView,
    ) -> Result<bool, Refusal> {
        let last = sql::last_hosted(&self.db, caller.player).await?;
        let Some(last) = last.filter(|&last| last > finished.id) else { return Ok(false) };
        Ok(self.games.get_unless_damaged(last).await?.is_some_and(|offer| {
            offer.game.ending() == Some(Ending::Void(Void::Declined))
                && offer.venue.key() == finished.venue.key()
                && offer.players.people().all(|person| finished.players.seat_of(person).is_some())
        }))
    }

    /// Whether the player has finished any game with a result.
    pub async fn has_played(&self, player: PlayerId) -> Result<bool, Refusal> {
        Ok(sql::latest_result(&self.db, ResultScope::Player(player)).await?.is_some())
    }

    /// Fails with the reason why the caller could not take this action now. It changes nothing.
    pub async fn check(
        &self,
        caller: &Caller,
        target: MoveTarget,
        action: impl FnOnce(Seat) -> Action,
    ) -> Result<(), Refusal> {
        let record = self.games.get(target.game).await?;
        Ok(record.game.clone().apply(action(authorised_seat(caller, target, &record)?))?)
    }

    pub async fn draft(
        &self,
        caller: &Caller,
        target: MoveTarget,
        hand: Hand,
    ) -> Result<Played, Refusal> {
        self.act(caller, target, |_, seat| Action::Draft(seat, hand)).await
    }

    /// Sets the caller's secret. With `None`, one is drawn at random.
    pub async fn hide(
        &self,
        caller: &Caller,
        target: MoveTarget,
        secret: Option<Secret>,
    ) -> Result<Played, Refusal> {
        self.act(caller, target, |record, seat| {
            let draw = || random_secret(record.game.format().digits(), &mut rand::rng());
            Action::Hide(seat, secret.unwrap_or_else(draw))
        })
        .await
    }

    pub async fn play(
        &self,
        caller: &Caller,
        target: MoveTarget,
        chosen: Move,
    ) -> Result<Played, Refusal> {
        self.act(caller, target, |_, seat| Action::Move(seat, chosen)).await
    }

    /// Resigns, withdraws, declines or backs out, whichever the game's phase calls for.
    pub async fn quit(&self, caller: &Caller, target: MoveTarget) -> Result<Played, Refusal> {
        self.act(caller, target, |_, seat| Action::Stop(Stop::Quit(seat))).await
    }

    async fn act(
        &self,
        caller: &Caller,
        target: MoveTarget,
        action: impl Fn(&GameRecord, Seat) -> Action + Sync,
    ) -> Result<Played, Refusal> {
        let saved = self.game_service.change(Some(caller), target.game, |edit| {
            let action = action(&edit.record, authorised_seat(caller, target, &edit.record)?);
            Ok(edit.act(action)?)
        });
        let SavedGame { record, update: news } = saved.await?;
        let secret =
            record.players.seat_of(caller.player).and_then(|seat| record.game.secret(seat));
        Ok(Played { news, secret })
    }
}

/// The caller's seat in the game. Having a seat is what allows a move, wherever the caller is.
fn authorised_seat(
    caller: &Caller,
    target: MoveTarget,
    record: &GameRecord,
) -> Result<Seat, SeatRefusal> {
    let seat = record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
    let current = target.progress.is_none_or(|progress| progress == record.game.progress());
    current.then_some(seat).ok_or(SeatRefusal::Stale)
}
