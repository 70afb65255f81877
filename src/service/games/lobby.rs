//! How people come to a game: invitations, rematches, practice games, puzzles and retries.

use std::sync::Arc;

use super::{
    admission::{Admission, ArrangedDuel},
    cache::GameRepository,
    edit::GameEdit,
    record::GameRecord,
    service::{GameService, GameUpdate},
    sql::{self, ResultScope},
    unplayed,
};
use crate::{
    db::Database,
    rules::{
        Action, BestOf, BySeat, Digits, Format, Level, Play, PuzzleKind, PuzzleNumber, Seat, Stop,
        Terms,
    },
    service::{
        Caller, GameId, LobbyRefusal, Player, PlayerId, Refusal, Room, SeatRefusal, Venue,
        players::{self, Requests},
        servers,
        solo::ReviewedGame,
    },
    solver::play::{OpponentModel, Retry, random_secret},
};

#[derive(Clone)]
pub struct Lobby {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) requests: Arc<Requests>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) admission: Arc<Admission>,
}

impl Lobby {
    /// Without an opponent, anyone who can see the invitation may accept it.
    pub async fn challenge(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        opponent: Option<PlayerId>,
        terms: Terms,
    ) -> Result<GameUpdate, Refusal> {
        let venue = venue.into();
        if venue.room().is_some_and(|room| !room.is_shared()) {
            return Err(LobbyRefusal::NobodyElseHere.into());
        }
        if opponent == Some(caller.player) {
            return Err(LobbyRefusal::SelfChallenge.into());
        }
        self.requests.count_invitation(caller)?;
        let format =
            terms.or(servers::sql::game_defaults(&self.db, venue.server()).await?.terms).duel();
        let guest = opponent.map_or(Player::Anyone, Player::Person);
        self.start(caller, venue, format, guest, Ok).await
    }

    /// Turns the fair start on in the caller's own invitation.
    pub async fn make_fair(&self, caller: &Caller, game: GameId) -> Result<GameUpdate, Refusal> {
        let changed = self.game_service.change(Some(caller), game, |edit| {
            let rules = edit.record.game.format().rules();
            let extra_item = rules.is_some_and(|rules| rules.made_fair().extra_item);
            match edit.record.players.seat_of(caller.player) {
                Some(Seat::Host) => Ok(edit.act(Action::AddFairStart { extra_item })?),
                _ => Err(LobbyRefusal::HostOnly.into()),
            }
        });
        Ok(changed.await?.update)
    }

    /// The duel is played where the invitation was made, unless `elsewhere` names another room.
    pub async fn accept(
        &self,
        caller: &Caller,
        game: GameId,
        elsewhere: Option<Room>,
    ) -> Result<GameUpdate, Refusal> {
        let venue = elsewhere.map_or(self.games.get(game).await?.venue, Venue::from);
        self.admission.admit(caller, venue, || self.accepting_edits(caller, venue, game)).await
    }

    pub async fn decline(&self, caller: &Caller, game: GameId) -> Result<GameUpdate, Refusal> {
        let declined = self.game_service.change(Some(caller), game, |edit| {
            check_may_answer(caller, &edit.record)?;
            edit.seat_of(caller).or(Err(LobbyRefusal::NotInvited))?;
            edit.quit(caller)
        });
        Ok(declined.await?.update)
    }

    /// Offers the next game of `game`'s series, or accepts the other player's offer. After a match, it
    /// offers a new match. Of two offers at once the database takes one, and the other then accepts it.
    pub async fn rematch(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        game: GameId,
    ) -> Result<GameUpdate, Refusal> {
        let venue = venue.into();
        let played = self.games.get(game).await?;
        let seat = played.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        if played.is_apart()
            || played.tournament_game.is_some()
            || played.game.format().ladder_stage().is_some()
        {
            return Err(SeatRefusal::Stale.into());
        }
        if played.game.format().is_duel() {
            self.requests.count_invitation(caller)?;
        }
        let series = played.series_after(Seat::Host).first;
        let is_others_offer = |offer: &GameRecord, reserved: Option<GameId>| {
            let same_series = offer.series.is_some_and(|offered| offered.first == series);
            let same_match = offer.game.format().match_length().is_some()
                && offer.game.format().terms() == played.game.format().terms()
                && offer.players
                    == BySeat { host: played.players[seat.other()], guest: played.players[seat] };
            (same_series || same_match || reserved == Some(offer.id))
                && !offer.reserves(caller.player)
        };
        let attempt = || async {
            let reserved = sql::rematch(&self.db, venue, series).await?;
            let games = self.games.in_venue(venue).await?;
            match games.iter().find(|offer| is_others_offer(offer, reserved)) {
                Some(offer) => self.accepting_edits(caller, venue, offer.id).await,
                None => Ok(vec![self.next_of_series(caller, venue, series).await?]),
            }
        };
        self.admission.admit(caller, venue, attempt).await
    }

    pub async fn practice(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        level: Level,
        terms: Terms,
    ) -> Result<GameUpdate, Refusal> {
        self.start(caller, venue.into(), terms.practice(level), Player::Bot, Ok).await
    }

    /// Starts a reviewed duel again from the caller's worst choice. If the opponent was a person, the
    /// master takes their place. A retry of a stage's game is plain practice, so it wins no stage.
    pub async fn retry(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        reviewed: &ReviewedGame,
    ) -> Result<GameUpdate, Refusal> {
        let venue = venue.into();
        let record = self.games.get(reviewed.game_view.id).await?;
        let seat = record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let (Some(Play::Duel(duel)), Some(count)) =
            (record.game.play(), reviewed.review.retry_point(seat))
        else {
            return Err(SeatRefusal::Stale.into());
        };
        let (level, opponent_model) = match record.game.format() {
            format @ Format::Practice { level, .. } => (level, OpponentModel::of(format)),
            _ => (Level::Master, OpponentModel::Casual),
        };
        let Retry { hands, secrets, first, moves } =
            Retry::of(duel, seat, count, opponent_model, &mut rand::rng());
        let format = Format::Practice {
            rules: duel.board().rules(),
            level,
            best_of: BestOf::One,
            first: Some(first),
            stage: None,
        };
        let repeat_moves = |edit: GameEdit| {
            let edit = edit.act(Action::Retry(hands, count))?;
            let edit = edit.act(Action::Hide(Seat::Guest, secrets.guest))?.seal()?;
            let set_up = [Action::Hide(Seat::Host, secrets.host), Action::Begin(first)];
            let moves = moves.iter().map(|&(seat, made)| Action::Move(seat, made));
            Ok(set_up.into_iter().chain(moves).try_fold(edit, GameEdit::act)?)
        };
        self.start(caller, venue, format, Player::Bot, repeat_moves).await
    }

    /// Without a number, the secret is drawn at random.
    pub async fn puzzle(
        &self,
        caller: &Caller,
        venue: impl Into<Venue>,
        number: Option<i64>,
        digits: Digits,
    ) -> Result<GameUpdate, Refusal> {
        let (kind, secret) = match number {
            None => (PuzzleKind::Drawn, random_secret(digits, &mut rand::rng())),
            Some(number) => {
                let number = PuzzleNumber::new(number).ok_or(LobbyRefusal::PuzzleNumber)?;
                (
                    PuzzleKind::Numbered(number),
                    number.secret(digits).ok_or(LobbyRefusal::PuzzleLength)?,
                )
            }
        };
        let hide = |edit: GameEdit| {
            let edit = edit.act(Action::Hide(Seat::Guest, secret))?;
            Ok(if kind == PuzzleKind::Drawn { edit.seal()? } else { edit })
        };
        self.start(caller, venue.into(), Format::Puzzle { digits, kind }, Player::Bot, hide).await
    }

    /// Starts a duel that nobody has to accept.
    pub async fn seat(&self, duel: ArrangedDuel) -> Result<GameUpdate, Refusal> {
        self.admission.arrange(duel).await
    }

    /// Starts a game, with whatever `set_up` does to it first. On the web, the caller's
    /// [unplayed] game of the same kind is returned instead if it has this format, and is ended if not.
    pub(in crate::service) async fn start(
        &self,
        caller: &Caller,
        venue: Venue,
        format: Format,
        guest: Player,
        set_up: impl Fn(GameEdit) -> Result<GameEdit, Refusal>,
    ) -> Result<GameUpdate, Refusal> {
        let earlier = || unplayed::like(&self.games, caller.player, venue, format);
        if let Some(same) = earlier().await?.iter().find(|record| record.game.format() == format) {
            return Ok(GameUpdate { game_view: self.games.view(same), notice: None });
        }
        let attempt = || async {
            let mut edits = Vec::new();
            for record in earlier().await? {
                edits.extend(unplayed::end(self.games.edit(record.id).await?)?);
            }
            edits.push(set_up(self.admission.new_game(caller, venue, format, guest, None).await?)?);
            Ok(edits)
        };
        self.admission.admit(caller, venue, attempt).await
    }

    /// The game after the series' latest result, with the caller as host and the other player first.
    async fn next_of_series(
        &self,
        caller: &Caller,
        venue: Venue,
        series: GameId,
    ) -> Result<GameEdit, Refusal> {
        let latest = sql::latest_result(&self.db, ResultScope::Series(series)).await?;
        let latest = self.games.get(latest.ok_or(SeatRefusal::Stale)?).await?;
        let seat = latest.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let Some(Play::Duel(duel)) = latest.game.play() else {
            return Err(SeatRefusal::Stale.into());
        };
        let first = if duel.board().first() == seat { Seat::Guest } else { Seat::Host };
        let guest = latest.players[seat.other()];
        if guest == Player::Forgotten {
            return Err(LobbyRefusal::OpponentGone.into());
        }
        let format = latest.game.format().for_a_new_game().with_first(first);
        let continued = format.match_length().is_none().then(|| latest.series_after(seat));
        let next = self.admission.new_game(caller, venue, format, guest, continued).await?;
        let reservation = sql::reserve_rematch(venue, series, next.record.id);
        Ok(next.with([reservation]))
    }

    /// The edits by which the caller accepts an invitation. If they have an open invitation of their
    /// own in the venue, that is withdrawn: two friends may well challenge each other at once.
    async fn accepting_edits(
        &self,
        caller: &Caller,
        venue: Venue,
        game: GameId,
    ) -> Result<Vec<GameEdit>, Refusal> {
        let own = self.admission.occupancy(venue).await?.invitation_of(caller.player);
        // The older game's lock must be taken first.
        let (own, mut invitation) = match own.filter(|&own| own != game) {
            Some(own) if own < game => {
                (Some(self.games.edit(own).await?), self.games.edit(game).await?)
            }
            Some(own) => {
                let invitation = self.games.edit(game).await?;
                (Some(self.games.edit(own).await?), invitation)
            }
            None => (None, self.games.edit(game).await?),
        };
        check_may_answer(caller, &invitation.record)?;
        // The venue is read again, since it may have changed while the locks were awaited.
        let occupancy = self.admission.occupancy(venue).await?;
        occupancy.check_no_duel()?;
        if let Some(host) = invitation.record.players.host.person()
            && invitation.record.venue.key() != venue.key()
        {
            occupancy.check_free(host)?;
            invitation = invitation.move_to(venue);
        }
        let mut edits = Vec::new();
        match own.filter(|own| own.record.is_invitation()) {
            Some(own) => edits.push(own.act(Action::Stop(Stop::Quit(Seat::Host)))?),
            None => {
                occupancy.check_free(caller.player)?;
                self.admission.check_game_limit(caller.player).await?;
            }
        }
        let accepted = invitation.seat_guest(caller).act(Action::Accept)?;
        edits.push(accepted.with([players::sql::set_language(caller.player, caller.language)]));
        Ok(edits)
    }
}

fn check_may_answer(caller: &Caller, invitation: &GameRecord) -> Result<(), Refusal> {
    match (invitation.players.seat_of(caller.player), invitation.players.guest) {
        _ if !invitation.is_invitation() => Err(SeatRefusal::Stale.into()),
        (Some(Seat::Host), _) => Err(LobbyRefusal::OwnInvitation.into()),
        (Some(Seat::Guest), _) | (None, Player::Anyone) => Ok(()),
        (None, _) => Err(LobbyRefusal::NotInvited.into()),
    }
}
