//! A game with its players, and where it is played.

use std::sync::Arc;

use super::{
    apart::Sides,
    place::{ChatPlace, Places},
    series::{Score, Series},
};
use crate::{
    competition::RatingChange,
    rules::{Action, BySeat, Denied, Format, Game, Phase, Seat, Uptime},
    service::{
        GameId, Player, PlayerId, PostingMode, RoomId, Venue,
        achievements::Award,
        ratings::{RatingPool, rating_pool_of},
        tournaments::TournamentGame,
    },
};

/// Everything about one game, its secrets included. So a record never leaves `service`: front ends
/// get a [`GameView`](super::GameView).
#[derive(Clone, Debug, PartialEq)]
pub struct GameRecord {
    pub id: GameId,
    /// Where the game was started. This decides which games exclude it, and which process runs it.
    pub venue: Venue,
    /// Where the game is shown.
    pub places: Places,
    /// Each player's own place and name, if this is a duel that is played apart.
    pub sides: Option<Arc<Sides>>,
    /// The ratings that its result counts in. `None` for a game that is never rated.
    pub rating_pool: Option<RatingPool>,
    pub players: BySeat<Player>,
    /// The games before this one, if it is a rematch or a later game of a match.
    pub series: Option<Series>,
    pub tournament_game: Option<TournamentGame>,
    /// Whether this is an invitation that must not ping its guest, who has lately declined one.
    pub ping_muted: bool,
    pub game: Game,
    /// The up-time at which everyone had agreed to play. Until then, that of the invitation.
    pub began: Uptime,
    /// The up-time of the game's latest action.
    pub latest: Uptime,
    /// What the result did to the players' ratings, if anything.
    pub rating_changes: Option<BySeat<RatingChange>>,
    /// Whether the duel went unrated because it does not meet its pool's terms: a server may rate only
    /// its own default terms, and a duel across the bot needs two Discord accounts.
    pub off_terms: bool,
    /// The spectators' predictions, oldest first. This stays empty until the game is over.
    pub predictions: Vec<Prediction>,
    /// The achievements that the game earned its players. This stays empty until the game is over.
    pub awards: Vec<Award>,
}

/// What a new game is made of.
pub struct NewGame {
    pub venue: Venue,
    pub places: Places,
    pub format: Format,
    pub players: BySeat<Player>,
    pub series: Option<Series>,
    pub tournament_game: Option<TournamentGame>,
    pub ping_muted: bool,
}

/// A spectator's pick of a duel's winner.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Prediction {
    pub by: PlayerId,
    pub winner: Seat,
}

/// Something that only one live game of a venue can have. A unique key in the database enforces that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reservation {
    /// A venue has one accepted duel at a time.
    Duel,
    /// A person has one duel or invitation of their own in a venue.
    Person(PlayerId),
    /// A person has one solo game in a venue. It may begin while their invitation there is open, and
    /// goes on if that is accepted.
    Solo(PlayerId),
}

impl GameRecord {
    /// The game before its first action.
    pub fn new(id: GameId, new: NewGame, now: Uptime) -> Self {
        let NewGame { venue, places, format, players, series, tournament_game, ping_muted } = new;
        Self {
            id,
            venue,
            places,
            sides: None,
            rating_pool: rating_pool_of(format, venue, tournament_game),
            players,
            series,
            tournament_game,
            ping_muted,
            game: Game::new(format),
            began: now,
            latest: now,
            rating_changes: None,
            off_terms: false,
            predictions: Vec::new(),
            awards: Vec::new(),
        }
    }

    pub fn apply(&mut self, action: Action, now: Uptime) -> Result<(), Denied> {
        self.game.apply(action)?;
        self.latest = now;
        if action.seats_the_guest() {
            self.began = now;
        }
        Ok(())
    }

    /// Makes this a duel that is played apart, which is shown in its players' own places.
    pub fn set_apart(&mut self, sides: Arc<Sides>) {
        self.places = sides.places();
        self.rating_pool = Some(RatingPool::AcrossBot);
        self.sides = Some(sides);
    }

    /// Whether each player sits in a place of their own, and knows the other only by name.
    pub fn is_apart(&self) -> bool {
        self.sides.is_some()
    }

    /// The place where the game is played from this seat.
    pub fn place_of(&self, seat: Seat) -> Option<ChatPlace> {
        self.sides.as_ref().map_or(self.places.first(), |sides| sides[seat].place)
    }

    /// Whether either player has made a call.
    pub fn has_a_call(&self) -> bool {
        self.game.play().is_some_and(|play| Seat::BOTH.into_iter().any(|seat| play.calls(seat) > 0))
    }

    /// As [`Self::has_a_call`], or an earlier game of its series has been played.
    pub fn is_under_way(&self) -> bool {
        self.has_a_call() || self.series.is_some_and(|series| series.score.games() > 0)
    }

    pub fn is_invitation(&self) -> bool {
        *self.game.phase() == Phase::Invited
    }

    /// Whether nobody but its player may see the game, wherever it is played, as with the daily.
    pub fn is_private(&self) -> bool {
        self.game.format().is_private()
    }

    pub fn is_seen_in(&self, room: RoomId) -> bool {
        self.places.in_room(room).is_some() && !self.is_private()
    }

    /// The rooms that are owed a notice of each of the game's steps.
    pub fn announced_in(&self) -> impl Iterator<Item = RoomId> + use<> {
        let is_public = !self.is_private();
        let rooms = self.places.iter().map(|place| place.room);
        rooms
            .filter(move |room| is_public && room.posting_mode() != PostingMode::Silent)
            .map(|room| room.id)
    }

    /// An invitation reserves only its host. A private game, or one that is over, reserves nothing.
    pub fn reservations(&self) -> impl Iterator<Item = Reservation> + use<> {
        let reserves = self.game.ending().is_none() && !self.is_private();
        let accepted = !self.is_invitation();
        let kind =
            if self.game.format().is_duel() { Reservation::Person } else { Reservation::Solo };
        let person = |seat| self.players[seat].person().map(kind);
        let all = [
            person(Seat::Host),
            person(Seat::Guest).filter(|_| accepted),
            (accepted && self.game.format().is_duel()).then_some(Reservation::Duel),
        ];
        all.into_iter().flatten().filter(move |_| reserves)
    }

    pub fn has(&self, wanted: Reservation) -> bool {
        self.reservations().any(|reservation| reservation == wanted)
    }

    /// Whether this is a live public game that the player plays, or an invitation that they have made.
    pub fn reserves(&self, player: PlayerId) -> bool {
        self.has(Reservation::Person(player)) || self.has(Reservation::Solo(player))
    }

    /// The series as it stands for the next game, whose host is whoever sits in the seat `host` here.
    pub fn series_after(&self, host: Seat) -> Series {
        let before = self.series.unwrap_or(Series { first: self.id, score: Score::default() });
        let Score { wins, draws } = before.score.after(self.game.ending());
        let wins = BySeat { host: wins[host], guest: wins[host.other()] };
        Series { score: Score { wins, draws }, ..before }
    }
}
