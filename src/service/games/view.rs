//! What may be shown of a game: to anyone who may watch it, and to one of its players.

use std::{sync::Arc, time::Duration};

use super::{
    apart::Sides,
    decider,
    place::{ChatPlace, Places},
    record::{GameRecord, Prediction},
    series::{Score, Series},
};
use crate::{
    competition::RatingChange,
    rules::{BySeat, Ending, PublicState, Seat, Secret, Stage, Void},
    service::{
        GameId, Player, PlayerId, RoomId, Venue, achievements::Award, commit::Destination,
        ratings::RatingPool, tournaments::TournamentGame,
    },
};

/// A game at one revision, as a spectator may see it. No field can hold a secret before the game is
/// over. [`GameRecord`] explains the fields that they share.
#[derive(Clone, Debug, PartialEq)]
pub struct GameView {
    pub id: GameId,
    pub revision: u32,
    pub venue: Venue,
    pub places: Places,
    pub sides: Option<Arc<Sides>>,
    pub rating_pool: Option<RatingPool>,

    pub players: BySeat<Player>,
    pub state: PublicState,
    /// The time that is left for the present step. `None` once the game is over.
    pub time_left: Option<Duration>,
    pub series: Option<Series>,
    pub tournament_game: Option<TournamentGame>,
    pub ping_muted: bool,
    /// `None` unless the game has a rating pool, and has ended in a win or a draw.
    pub rated: Option<RatingOutcome>,
    pub predictions: Vec<Prediction>,
    pub awards: Vec<Award>,
}

/// What a duel did to its players' ratings.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum RatingOutcome {
    Moved(BySeat<RatingChange>),
    /// The duel was not rated, because its two players had had all the rated duels that a day allows.
    PastLimit,
    /// The duel was not rated, because the server rates only duels on its own default terms.
    OffTerms,
    /// The duel across the bot was not rated, because one of its players has no account.
    WithVisitor,
}

/// A game as one of its players sees it. No field can hold the other player's secret before the end.
#[derive(Clone, Debug, PartialEq)]
pub struct SeatView {
    pub game_view: Arc<GameView>,
    pub seat: Seat,
    pub secret: Option<Secret>,
}

impl GameView {
    pub fn of(record: &GameRecord, time_left: Option<Duration>) -> Self {
        let is_decided = record.game.ending().is_some_and(Ending::is_decision);
        let unrated = match record.rating_pool {
            _ if !record.off_terms => RatingOutcome::PastLimit,
            Some(RatingPool::AcrossBot) => RatingOutcome::WithVisitor,
            _ => RatingOutcome::OffTerms,
        };
        let outcome = record.rating_changes.map_or(unrated, RatingOutcome::Moved);
        Self {
            id: record.id,
            revision: record.game.revision(),
            venue: record.venue,
            places: record.places,
            sides: record.sides.clone(),
            rating_pool: record.rating_pool,

            players: record.players,
            state: record.game.public_state(),
            time_left,
            series: record.series,
            tournament_game: record.tournament_game,
            ping_muted: record.ping_muted,
            rated: (is_decided && record.rating_pool.is_some()).then_some(outcome),
            predictions: record.predictions.clone(),
            awards: record.awards.clone(),
        }
    }

    /// The score of the game's series or match, which includes this game once it is decided.
    pub fn score(&self) -> Option<Score> {
        let opening = self.state.format.match_length().map(|_| Score::default());
        Some(self.series.map(|series| series.score).or(opening)?.after(self.state.ending()))
    }

    /// Who has taken the match that this game belongs to.
    pub fn match_winner(&self) -> Option<Seat> {
        let by_score = || self.score()?.match_winner(self.state.format.match_length()?);
        self.conceded_by().map(Seat::other).or_else(by_score).or(self.winner_of_level_decider())
    }

    /// Whether this is the last game of a tournament's pairing, whatever its result.
    pub fn is_decider(&self) -> bool {
        self.tournament_game.is_some() && decider::is_decider(self.state.format, self.series)
    }

    /// Who wins the pairing, if this is a decider in which nobody has hit.
    pub fn winner_of_level_decider(&self) -> Option<Seat> {
        let is_level = self.is_decider() && self.state.ending() == Some(Ending::Drawn);
        self.state.format.first().filter(|_| is_level).map(Seat::other)
    }

    /// Whether this game follows an earlier game of its match, or of its pairing in a tournament, and has
    /// had no first turn. A player who leaves now concedes that match or pairing.
    pub fn is_between_games(&self) -> bool {
        let belongs_to_more =
            self.state.format.match_length().is_some() || self.tournament_game.is_some();
        belongs_to_more
            && self.series.is_some_and(|series| series.score.games() > 0)
            && self.state.moves().is_none()
    }

    /// Who has conceded the match, by backing out between its games or by being the only one who
    /// was not ready in time.
    pub fn conceded_by(&self) -> Option<Seat> {
        let Stage::Over(finish) = &self.state.stage else { return None };
        let only_one_late =
            |&seat: &Seat| !finish.were_ready[seat] && finish.were_ready[seat.other()];
        match finish.ending {
            _ if !self.is_between_games() => None,
            Ending::Void(Void::Left(seat)) => Some(seat),
            Ending::Void(Void::Lapsed) => Seat::BOTH.into_iter().find(only_one_late),
            _ => None,
        }
    }

    /// Whether this game has ended, and its match has another game.
    pub fn match_goes_on(&self) -> bool {
        self.state.format.match_length().is_some()
            && self.state.ending().is_some_and(Ending::is_decision)
            && self.match_winner().is_none()
    }

    /// Whether this is a single game that was drawn, in a pairing that must have a winner.
    pub fn is_replayed(&self) -> bool {
        self.tournament_game.is_some_and(|game| game.decisive)
            && self.state.ending() == Some(Ending::Drawn)
            && self.state.format.match_length().is_none()
            && !self.is_decider()
    }

    /// Spectators may predict until the game's third call.
    pub fn takes_predictions(&self) -> bool {
        let calls = self.state.calls(Seat::Host) + self.state.calls(Seat::Guest);
        self.state.ending().is_none() && calls <= 2
    }

    /// An id that this game shares with its rematches and with the other games of its match.
    pub fn series_id(&self) -> GameId {
        self.series.map_or(self.id, |series| series.first)
    }

    /// Whether each player sits in a place of their own, and knows the other only by name.
    pub fn is_apart(&self) -> bool {
        self.sides.is_some()
    }

    /// The place where this person plays the game. In a duel that is played apart, that is never
    /// the opponent's place, and someone who has no seat has none.
    pub fn place_of(&self, person: PlayerId) -> Option<ChatPlace> {
        match &self.sides {
            Some(sides) => sides[self.players.seat_of(person)?].place,
            None => self.places.first(),
        }
    }

    /// The place that a notice is sent for. A game may have moved to a thread since the notice was
    /// made. `None` if the game has no such place, as when that place's player has been forgotten.
    pub fn place_for(&self, to: Destination) -> Option<ChatPlace> {
        match to {
            Destination::Room(room) if self.is_apart() => self.places.in_room(room),
            Destination::Room(room) => self.places.in_room(room).or(self.places.first()),
            Destination::Person(person) => self.place_of(person),
        }
    }

    /// The seats from which the game is played in this room, given that the room shows it.
    pub fn seats_in(&self, room: RoomId) -> impl Iterator<Item = Seat> {
        let is_here =
            move |&seat: &Seat| self.sides.as_ref().is_none_or(|sides| sides.sits_in(seat, room));
        Seat::BOTH.into_iter().filter(is_here)
    }

    /// The only person who plays the game in this room, for whom a private message there will do.
    pub fn sole_player_in(&self, room: RoomId) -> Option<PlayerId> {
        match Vec::from_iter(self.seats_in(room))[..] {
            _ if !self.state.format.is_duel() => self.players.host.person(),
            [seat] => self.players[seat].person(),
            _ => None,
        }
    }

    pub fn is_private(&self) -> bool {
        self.state.format.is_private()
    }

    /// Whether the person has a seat in this game, and is not merely invited to one.
    pub fn binds(&self, person: PlayerId) -> bool {
        let seat = self.players.seat_of(person);
        seat.is_some_and(|seat| seat == Seat::Host || self.state.stage != Stage::Invited)
    }

    pub fn awaits_secret_of(&self, person: PlayerId) -> bool {
        let Stage::Hiding { hidden, .. } = self.state.stage else { return false };
        self.players.seat_of(person).is_some_and(|seat| !hidden[seat])
    }
}
