//! How two people come to a duel.

use std::sync::Arc;

use super::{
    App, Limit, Origin, Outcome, Refusal,
    change::{Change, SetUp},
    live::ChannelLock,
};
use crate::{
    id::{GameId, UserId},
    rules::{Action, Format, Play, Seat, Stop, Terms},
    store::{Player, Record, Settings},
};

impl App {
    pub(super) async fn challenge(
        &self,
        origin: &Origin,
        opponent: Option<UserId>,
        terms: Terms,
    ) -> Outcome {
        origin.guild()?;
        if opponent == Some(origin.user) {
            return Err(Refusal::SelfChallenge);
        }
        self.limits.spend(origin.user, Limit::Invitations)?;
        let settings = self.settings_at(origin).await?;
        let lock = self.live.lock(origin.venue.channel).await;
        if self.live.duel_in(origin.venue.channel).is_some() {
            self.room_for_a_game(origin.user)?;
            return Err(Refusal::ChannelBusy(origin.threads.then_some((opponent, terms))));
        }
        let terms = terms.or(settings.terms);
        let clock = terms.clock.unwrap_or_default();
        let set_up = SetUp {
            format: Format::Duel { rules: terms.rules(), clock, first: None },
            guest: opponent.map_or(Player::Anyone, Player::Member),
            language: settings.language.unwrap_or(origin.language),
            series: None,
        };
        self.start(&lock, origin, set_up)?.announce(origin).await
    }

    pub(super) async fn accept(&self, origin: &Origin, game: GameId) -> Outcome {
        let lock = self.live.lock(origin.venue.channel).await;
        self.take_up(&lock, origin, self.invitation(origin, game)?).await
    }

    pub(super) async fn decline(&self, origin: &Origin, game: GameId) -> Outcome {
        let lock = self.live.lock(origin.venue.channel).await;
        let record = self.invitation(origin, game)?;
        let seat = record.seat_of(origin.user).ok_or(Refusal::NotInvited)?;
        Change::of(self, &lock, record).act(Action::Stop(Stop::Quit(seat)))?.announce(origin).await
    }

    /// Goes on from the series' latest result, whichever of its buttons was pressed.
    pub(super) async fn rematch(&self, origin: &Origin, game: GameId) -> Outcome {
        let pressed = self.store.game(game).await?;
        let pressed = pressed.filter(|old| old.venue == origin.venue).ok_or(Refusal::Stale)?;
        pressed.seat_of(origin.user).ok_or(Refusal::NotYourGame)?;
        let series = pressed.series_id();
        let language = self.settings_at(origin).await?.language.unwrap_or(origin.language);
        let lock = self.live.lock(origin.venue.channel).await;
        let latest = self.store.latest_result_in(series).await?.ok_or(Refusal::Stale)?;
        let latest = self.store.game(latest).await?.ok_or(Refusal::Stale)?;
        let seat = latest.seat_of(origin.user).ok_or(Refusal::NotYourGame)?;
        let Some(Play::Duel(duel)) = latest.game.play() else { return Err(Refusal::Stale) };
        let first = Some(if duel.board().first() == seat { Seat::Guest } else { Seat::Host });
        let guest = latest.players[seat.other()];
        let format = match latest.game.format() {
            _ if guest == Player::Forgotten => return Err(Refusal::OpponentGone),
            Format::Duel { rules, clock, .. } => {
                // When both players press the button, the second press is the answer.
                let offered = self
                    .live
                    .in_channel(origin.venue.channel)
                    .find(|other| other.series == Some(series) && !other.holds(origin.user));
                if let Some(invitation) = offered {
                    return self.take_up(&lock, origin, invitation).await;
                }
                self.limits.spend(origin.user, Limit::Invitations)?;
                if self.live.duel_in(origin.venue.channel).is_some() {
                    return Err(Refusal::ChannelBusy(None));
                }
                Format::Duel { rules, clock, first }
            }
            Format::Practice { rules, level, .. } => Format::Practice { rules, level, first },
            Format::Puzzle { .. } => return Err(Refusal::Stale),
        };
        let set_up = SetUp { format, guest, language, series: Some(series) };
        self.start(&lock, origin, set_up)?.announce(origin).await
    }

    /// Begins any kind of game, if its host is free to.
    pub(super) fn start<'a>(
        &'a self,
        lock: &'a ChannelLock<'_>,
        origin: &Origin,
        set_up: SetUp,
    ) -> Result<Change<'a>, Refusal> {
        match self.live.game_of(origin.user, origin.venue.channel) {
            Some(own) if own.is_invitation() => return Err(Refusal::AlreadyInviting),
            Some(own) => return Err(occupied(&own)),
            None => self.room_for_a_game(origin.user)?,
        }
        Ok(Change::new_game(self, lock, origin, set_up))
    }

    pub(super) async fn settings_at(&self, origin: &Origin) -> Result<Settings, Refusal> {
        match origin.venue.guild {
            Some(guild) => Ok(self.store.settings(guild).await?),
            None => Ok(Settings::default()),
        }
    }

    /// An invitation in this channel that the user may answer.
    fn invitation(&self, origin: &Origin, game: GameId) -> Result<Arc<Record>, Refusal> {
        let record =
            self.live.get(game).filter(|it| it.venue == origin.venue && it.is_invitation());
        let record = record.ok_or(Refusal::Stale)?;
        match (record.seat_of(origin.user), record.players.guest) {
            (Some(Seat::Host), _) => Err(Refusal::OwnInvitation),
            (Some(Seat::Guest), _) | (None, Player::Anyone) => Ok(record),
            (None, _) => Err(Refusal::NotInvited),
        }
    }

    async fn take_up(
        &self,
        lock: &ChannelLock<'_>,
        origin: &Origin,
        invitation: Arc<Record>,
    ) -> Outcome {
        if self.live.duel_in(origin.venue.channel).is_some() {
            return Err(Refusal::ChannelBusy(None));
        }
        match self.live.game_of(origin.user, origin.venue.channel) {
            // Two friends who challenge each other should not have to resign first.
            Some(own) if own.is_invitation() => {
                let withdraw = Action::Stop(Stop::Quit(Seat::Host));
                Change::of(self, lock, own).act(withdraw)?.commit(None).await?;
            }
            Some(own) => return Err(occupied(&own)),
            None => self.room_for_a_game(origin.user)?,
        }
        let change = Change::of(self, lock, invitation).seat_guest(origin);
        change.act(Action::Accept)?.announce(origin).await
    }

    fn room_for_a_game(&self, user: UserId) -> Result<(), Refusal> {
        let games = self.live.of_player(user).filter(|record| record.holds(user)).count();
        if games < Limit::Games.count() { Ok(()) } else { Err(Refusal::Limit(Limit::Games)) }
    }
}

fn occupied(own: &Record) -> Refusal {
    if own.game.format().daily().is_some() {
        Refusal::DailyInTheWay
    } else {
        Refusal::AlreadyPlaying
    }
}
