//! Each person's one attempt at a dare.

use std::sync::Arc;

use super::{
    dare::{Dare, DareRecord, DareStage, EntryResult},
    service::Dares,
    sql,
};
use crate::{
    rules::{Action, Format, PuzzleKind, Seat},
    service::{
        Caller, DareId, DareRefusal, GameId, Player, PlayerId, Refusal, SeatRefusal, Venue,
        games::{Admission, GameRepository, GameService, GameView},
    },
};

pub struct DareAttempts {
    pub(in crate::service) dares: Arc<Dares>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) admission: Arc<Admission>,
}

/// An attempt, for its player alone.
pub struct AttemptReport {
    pub game_view: Arc<GameView>,
    /// `None` once the dare has been deleted.
    pub dare: Option<Dare>,
}

impl AttemptReport {
    /// Whether the dare's closing ended the attempt.
    pub fn ran_out_of_time(&self) -> bool {
        let mut entries = self.dare.iter().flat_map(|dare| &dare.entries);
        entries
            .any(|entry| entry.game == self.game_view.id && entry.result == EntryResult::OutOfTime)
    }
}

impl DareAttempts {
    /// Begins the caller's attempt in this venue, or returns the one that they have. To have a
    /// [`Dare`] is to have come by its room, its link or the caller's own list.
    pub async fn take(
        &self,
        caller: &Caller,
        venue: Venue,
        dare: &Dare,
    ) -> Result<GameId, Refusal> {
        let (db, player) = (&self.dares.db, caller.player);
        let start = || async {
            let (dare, now) = (self.dares.record(dare.id).await?, self.dares.calendar.now());
            self.check_may_begin(player, &dare).await?;
            let format =
                Format::Puzzle { digits: dare.digits(), kind: PuzzleKind::Dare(dare.id.0) };
            let edit = self.admission.new_game(caller, venue, format, Player::Bot, None).await?;
            let attempt = sql::add_attempt(&dare, player, Some(edit.record.id));
            let edit = edit.act(Action::Hide(Seat::Guest, dare.secret))?;
            Ok(vec![edit.with([sql::revise_while_open(dare.id, now), attempt])])
        };
        match self.admission.admit(caller, venue, start).await {
            Err(used @ Refusal::Dare(DareRefusal::AttemptUsed)) => {
                let dare = self.dares.record(dare.id).await?;
                sql::attempt_of(db, &dare, player).await?.flatten().ok_or(used)
            }
            started => Ok(started?.game_view.id),
        }
    }

    /// Why the player cannot begin an attempt, if they cannot.
    pub async fn obstacle(
        &self,
        player: PlayerId,
        dare: &Dare,
    ) -> Result<Option<DareRefusal>, Refusal> {
        match self.check_may_begin(player, &self.dares.record(dare.id).await?).await {
            Err(Refusal::Dare(obstacle)) => Ok(Some(obstacle)),
            checked => checked.map(|()| None),
        }
    }

    async fn check_may_begin(&self, player: PlayerId, dare: &DareRecord) -> Result<(), Refusal> {
        let is_open = dare.stage(self.dares.calendar.now()) == DareStage::Open;
        let obstacle = if dare.maker == Player::Person(player) {
            if is_open { DareRefusal::OwnDare } else { DareRefusal::Closed }
        } else if sql::attempt_of(&self.dares.db, dare, player).await?.is_some() {
            DareRefusal::AttemptUsed
        } else if !is_open {
            DareRefusal::Closed
        } else if dare.venue.room().is_some() && player.on_discord().is_none() {
            // Anyone can become a guest, learn the secret, and then crack it under their own name.
            DareRefusal::NoGuests
        } else {
            return Ok(());
        };
        Err(obstacle.into())
    }

    /// Moves the caller's attempt to this venue, if it is under way, so that `/call` finds it there.
    pub async fn bring(
        &self,
        caller: &Caller,
        game: GameId,
        venue: Venue,
    ) -> Result<AttemptReport, Refusal> {
        let report = self.report(caller, game).await?;
        if report.game_view.state.ending().is_some() || report.game_view.venue.key() == venue.key()
        {
            return Ok(report);
        }
        let moved = self.game_service.change(Some(caller), game, |edit| {
            edit.record.game.ready_for_moves()?;
            Ok(edit.move_to(venue))
        });
        Ok(AttemptReport { game_view: moved.await?.update.game_view, ..report })
    }

    pub async fn report(&self, caller: &Caller, game: GameId) -> Result<AttemptReport, Refusal> {
        let record = self.games.get(game).await?;
        record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let id = DareId(record.game.format().dare().ok_or(SeatRefusal::Stale)?);
        let dare = match sql::dare(&self.dares.db, id).await? {
            Some(dare) => Some(self.dares.view(&dare).await?),
            None => None,
        };
        Ok(AttemptReport { game_view: self.games.view(&record), dare })
    }

    /// Whether a number that the player types could be a dare's secret that is still hidden. It says
    /// yes if that cannot be read.
    pub async fn may_know_a_secret(&self, player: PlayerId) -> bool {
        let Ok(own) = self.games.of_player(player).await else { return true };
        let is_attempting = own.iter().any(|record| record.game.format().dare().is_some());
        is_attempting || sql::has_finished_unrevealed(&self.dares.db, player).await.unwrap_or(true)
    }
}
