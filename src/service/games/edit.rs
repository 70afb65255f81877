//! One game's next state, worked out on a copy while the game is locked.

use std::sync::Arc;

use jiff::Timestamp;
use rand::RngExt;

use super::{
    apart::{self, Sides},
    cache::GameLock,
    decider,
    place::Places,
    record::{GameRecord, NewGame},
    sql,
};
use crate::{
    db::Write,
    rules::{
        Action, BestOf, BySeat, Denied, Ending, Format, Hand, Move, Phase, Play, Salt, Seat, Stop,
        Uptime, Void,
    },
    service::{
        Caller, Player, Refusal, RoomId, SeatRefusal, Venue,
        commit::{Destination, TimedAction, Topic},
        ratings::rating_pool_of,
    },
    solver::play::{Character, GameRng, Hands, choose_hand, choose_secret},
};

/// A change of one game that is not yet committed. Dropping it changes nothing.
#[must_use]
pub struct GameEdit {
    lock: GameLock,
    /// The game as it is stored. `None` for a new game.
    before: Option<Arc<GameRecord>>,
    pub record: GameRecord,
    now: Uptime,
    actions: Vec<TimedAction>,
    /// The writes beside the actions.
    writes: Vec<Write>,
    /// The room whose notice comes first, since the answer to the request may deliver that one.
    asked_in: Option<RoomId>,
}

impl GameEdit {
    pub fn of(lock: GameLock, record: Arc<GameRecord>, now: Uptime) -> Self {
        let copy = GameRecord::clone(&record);
        Self {
            lock,
            before: Some(record),
            record: copy,
            now,
            actions: Vec::new(),
            writes: Vec::new(),
            asked_in: None,
        }
    }

    pub fn new_game(lock: GameLock, new: NewGame, now: Uptime) -> Self {
        let record = GameRecord::new(lock.key, new, now);
        let writes = vec![sql::create(&record)];
        Self { lock, before: None, record, now, actions: Vec::new(), writes, asked_in: None }
    }

    pub fn seat_of(&self, caller: &Caller) -> Result<Seat, Refusal> {
        Ok(self.record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?)
    }

    /// Applies an action. After the bot's SHUFFLE or CHANGE, it also seals the bot's new secret.
    pub fn act(mut self, action: Action) -> Result<Self, Denied> {
        self.record.apply(action, self.now)?;
        self.actions.push(TimedAction(self.now, action));
        let is_defence =
            matches!(action, Action::Move(Seat::Guest, Move::Shuffle(_) | Move::Change(..)));
        if is_defence && self.record.players.guest == Player::Bot { self.seal() } else { Ok(self) }
    }

    /// Makes the caller resign, withdraw, decline or back out, whichever the game's phase calls for.
    pub fn quit(self, caller: &Caller) -> Result<Self, Refusal> {
        let seat = self.seat_of(caller)?;
        Ok(self.act(Action::Stop(Stop::Quit(seat)))?)
    }

    /// Binds the bot to its present secret, by a salted hash that the player is shown.
    pub fn seal(self) -> Result<Self, Denied> {
        let salt = Salt(rand::rng().random());
        self.act(Action::Seal(salt))
    }

    /// Gives the guest's seat to the caller. An open challenge names nobody until it is accepted.
    pub fn seat_guest(mut self, caller: &Caller) -> Self {
        self.record.players.guest = Player::Person(caller.player);
        let seat = sql::seat_guest(self.record.id, caller.player);
        self.with([seat])
    }

    /// Moves the game to another venue. Its public messages keep their language.
    pub fn move_to(mut self, venue: Venue) -> Self {
        let language = self.record.places.first().map(|place| place.language).unwrap_or_default();
        (self.record.venue, self.record.places) = (venue, Places::of(venue, language));
        self.record.rating_pool =
            rating_pool_of(self.record.game.format(), venue, self.record.tournament_game);
        let relocate = sql::relocate(self.record.id, venue);
        self.with([relocate])
    }

    /// Makes a new duel one that is played apart.
    pub fn set_apart(mut self, sides: Arc<Sides>) -> Self {
        let GameRecord { id, players, .. } = self.record;
        let add = |seat| apart::sql::add_side(id, seat, players[seat].person(), &sides[seat]);
        let writes = Seat::BOTH.map(add);
        self.record.set_apart(sides);
        self.with(writes)
    }

    /// Notes that the request came from the room where the caller plays this game.
    pub fn asked_by(self, caller: Option<&Caller>) -> Self {
        let seat = caller.and_then(|caller| self.record.players.seat_of(caller.player));
        let place = seat.and_then(|seat| self.record.place_of(seat));
        Self { asked_in: place.map(|place| place.room.id), ..self }
    }

    /// Adds writes that commit together with the edit.
    pub fn with(mut self, writes: impl IntoIterator<Item = Write>) -> Self {
        self.writes.extend(writes);
        self
    }

    /// Begins a new duel that needs no acceptance. A tournament's game gets the shortened set-up.
    pub fn deal(mut self, hands: Option<BySeat<Hand>>) -> Result<Self, Denied> {
        if self.record.tournament_game.is_some() {
            self = self.act(Action::ShortenSetUp)?;
        }
        self.act(Action::Deal(hands))
    }

    /// Takes the steps of a game's set-up that wait for no person: the bot's draft and secret, and
    /// the coin toss once both secrets are set.
    pub fn take_automatic_steps(mut self) -> Result<Self, Denied> {
        let (format, rng) = (self.record.game.format(), &mut rand::rng());
        if let Format::Practice { rules, level, stage, .. } = format {
            let game_rng = GameRng::from_key(rng.random());
            if matches!(self.record.game.phase(), Phase::Drafting(picks) if picks.guest.is_none()) {
                self = self.act(Action::Draft(Seat::Guest, choose_hand(level, rules, game_rng)))?;
            }
            if let &Phase::Hiding { hands, secrets } = self.record.game.phase()
                && secrets.guest.is_none()
            {
                let secret = match stage {
                    Some(stage) => Character::of(stage).choose_secret(rules.digits, game_rng),
                    None => choose_secret(level, rules, Hands::of(Seat::Guest, hands), game_rng),
                };
                self = self.act(Action::Hide(Seat::Guest, secret))?.seal()?;
            }
        }
        match self.record.game.phase() {
            Phase::Hiding { secrets, .. } if secrets.complete().is_some() => {
                let drawn = if rng.random() { Seat::Host } else { Seat::Guest };
                self.act(Action::Begin(format.first().unwrap_or(drawn)))
            }
            _ => Ok(self),
        }
    }

    /// The next game, if this edit ends a game of a match that goes on, or draws a game that must have
    /// a winner. With it come the players' remaining items, if those carry over.
    pub fn next_game(&self) -> Option<(NewGame, Option<BySeat<Hand>>)> {
        let GameRecord { venue, places, players, tournament_game, ref game, .. } = self.record;
        let Some(Play::Duel(duel)) = game.play() else { return None };
        let needs_a_winner = tournament_game.is_some_and(|game| game.decisive);
        let best_of = game.format().match_length().or(needs_a_winner.then_some(BestOf::One))?;
        let series = self.record.series_after(Seat::Host);
        let goes_on = game.ending()?.is_decision() && series.score.match_winner(best_of).is_none();
        let mut format = game.format().with_first(duel.board().first().other());
        if tournament_game.is_some() {
            if decider::is_decider(game.format(), self.record.series) {
                return None;
            }
            format = decider::format_after(format, Some(series));
        }
        let hands_carry_over = tournament_game.is_some_and(|game| game.items_carry_over);
        let hands = hands_carry_over.then(|| BySeat::from_fn(|seat| duel.board().hand(seat)));
        let next = NewGame {
            venue,
            places,
            format,
            players,
            series: Some(series),
            tournament_game,
            ping_muted: false,
        };
        goes_on.then_some((next, hands))
    }

    pub fn is_new(&self) -> bool {
        self.before.is_none()
    }

    /// Whether the edit brings a new game, a new phase or a move.
    pub fn advances(&self) -> bool {
        self.before.as_ref().is_none_or(|old| old.game.progress() != self.record.game.progress())
    }

    /// Who is owed a notice of this edit, and about what. The rooms come first.
    pub fn notices_owed(&self) -> Vec<(Destination, Topic)> {
        let GameRecord { game, players, tournament_game, .. } = &self.record;
        let mut rooms = Vec::from_iter(self.record.announced_in());
        rooms.sort_by_key(|&room| Some(room) != self.asked_in);
        let to_rooms = |topic| rooms.iter().map(move |&room| (Destination::Room(room), topic));
        // Only a server's members can be sent a DM, and a game in a DM asks right there. A
        // tournament's round would DM a crowd, whom its threads ping anyway.
        let is_asked_by_dm = |&seat: &Seat| {
            self.record.place_of(seat).is_some_and(|place| place.room.server().is_some())
                && tournament_game.is_none()
                && !self.record.is_private()
        };
        let is_newly_warned =
            game.is_warned() && self.before.iter().all(|old| !old.game.is_warned());
        match game.phase() {
            Phase::Over(Ending::Void(Void::Vanished), _) => Vec::new(),
            Phase::Hiding { .. } if self.advances() => {
                let asked = Seat::BOTH.into_iter().filter(is_asked_by_dm);
                let to_players = asked
                    .filter_map(|seat| players[seat].person())
                    .map(|player| (Destination::Person(player), Topic::Secret));
                to_rooms(Topic::Progress).chain(to_players).collect()
            }
            _ if self.advances() => to_rooms(Topic::Progress).collect(),
            // A warning speaks to the player to move, so their opponent's own place does not get it.
            _ if is_newly_warned && self.record.is_apart() => {
                let place = game.actor().and_then(|seat| self.record.place_of(seat));
                let warned = place.map(|place| Destination::Room(place.room.id));
                to_rooms(Topic::Warning).filter(|&(to, _)| Some(to) == warned).collect()
            }
            _ if is_newly_warned => to_rooms(Topic::Warning).collect(),
            _ => Vec::new(),
        }
    }

    /// The edit's actions, if another process can apply them to its cached game and get the same
    /// result. Otherwise that process must read the game from the database.
    pub fn replayable_actions(&self) -> Option<Vec<TimedAction>> {
        (self.writes.is_empty() && self.record.game.ending().is_none())
            .then(|| self.actions.clone())
    }

    /// Adds all that the edit stores to `writes`. Returns the game's lock, which must be held until
    /// the commit is published, and the game after the edit.
    pub fn finish(self, at: Timestamp, writes: &mut Vec<Write>) -> (GameLock, Arc<GameRecord>) {
        let Self { lock, before, record, actions, writes: other_writes, .. } = self;
        writes.extend(other_writes);
        let first_revision = before.as_ref().map_or(0, |old| old.game.revision()) + 1;
        for (revision, TimedAction(at, action)) in (first_revision..).zip(actions) {
            writes.push(sql::add_action(record.id, revision, at, action));
        }
        let in_same_venue = before.filter(|old| old.venue.key() == record.venue.key());
        for reservation in record.reservations() {
            if !in_same_venue.as_ref().is_some_and(|old| old.has(reservation)) {
                writes.push(sql::reserve(record.venue, reservation, record.id));
            }
        }
        writes.extend(sql::finish(&record, at));
        (lock, Arc::new(record))
    }
}
