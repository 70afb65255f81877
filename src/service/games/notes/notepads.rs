//! Reads and changes a player's notepad.

use std::sync::Arc;

use super::{
    pad::{Pad, PadInput},
    sql,
};
use crate::{
    db::Database,
    rules::{Clue, Code, Digit, Place},
    service::{
        Caller, GameId, Refusal, SeatRefusal, SolverPool, SolverQueue,
        commit::{Committer, Notification, Transaction},
        games::{GameRepository, SeatView},
        solo::{Coach, Contests},
    },
    solver::knowledge::Knowledge,
};

pub struct Notepads {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) solver: Arc<SolverPool>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) coach: Arc<Coach>,
}

pub struct Notepad {
    pub view: SeatView,
    pub pad: Pad,
    /// `None` unless the assist is on, and the player may have the solver's help just now.
    pub assist: Option<Assist>,
}

/// What a player's clues still allow the other secret to be.
pub struct Assist {
    pub left: usize,
    /// For each place, the digits that it may hold, as one bit for each digit.
    places: Vec<u16>,
}

impl Assist {
    pub fn new(known: &Knowledge) -> Self {
        let digits_at = |place| {
            known.candidates().iter().fold(0, |set, code| set | 1 << code.at(place).value())
        };
        let places = known.digits().places().map(digits_at).collect();
        Self { left: known.candidates().len(), places }
    }

    /// Whether the digit may be at the place, or with `None` anywhere.
    pub fn allows(&self, digit: Digit, spot: Option<Place>) -> bool {
        let has = |set: &u16| set & 1 << digit.value() != 0;
        spot.map_or_else(|| self.places.iter().any(has), |place| has(&self.places[place.index()]))
    }
}

impl Notepad {
    pub fn call(&self) -> Option<Code> {
        self.pad.call(self.view.game_view.state.format.digits())
    }

    /// The earlier answer to the call that is spelt, unless the secret may have changed since.
    pub fn repeated(&self) -> Option<Clue> {
        let (call, clues) = (self.call()?, self.view.game_view.state.clues_for(self.view.seat));
        let mut standing = clues
            .into_iter()
            .rev()
            .take_while(|clue| !matches!(clue, Clue::Shuffle | Clue::Change(..)));
        standing.find(|clue| matches!(clue, Clue::Call(made, _) if *made == call))
    }
}

impl Notepads {
    /// The caller's pad, after the inputs, which are stored as one change. Turning the assist on
    /// marks the game as a hint does.
    pub async fn pad(
        &self,
        caller: &Caller,
        game: GameId,
        inputs: impl IntoIterator<Item = PadInput>,
    ) -> Result<Notepad, Refusal> {
        let inputs = Vec::from_iter(inputs);
        if inputs.contains(&PadInput::Assist(true)) {
            self.coach.mark_hinted(caller, game, |_| Ok(())).await?;
        }
        // The game's lock makes quick presses take effect one after another.
        let lock = self.games.live.lock(game).await;
        let record = self.games.get(game).await?;
        let seat = record.players.seat_of(caller.player).ok_or(SeatRefusal::NotSeated)?;
        let (game_view, digits) = (self.games.view(&record), record.game.format().digits());
        if record.game.play().is_none() {
            record.game.ready_for_moves()?;
        }
        let before = sql::pad(&self.db, game, seat).await?.after_calls(game_view.state.calls(seat));
        let mut pad = before.clone();
        for input in inputs {
            pad.apply(input, digits);
        }
        if pad != before {
            let transaction = Transaction::of([sql::save(game, seat, &pad)]);
            self.committer
                .commit_for(
                    caller,
                    transaction.notifying(Notification::Noted(game, Some(caller.player))),
                )
                .await?;
        }
        drop(lock);
        let mut assist = None;
        if pad.assist
            && Contests::of(&self.games, caller.player).await?.check_may_help(&record).is_ok()
        {
            let clues = game_view.state.clues_for(seat);
            let deduce = move || Assist::new(&Knowledge::after(digits, clues));
            assist = Some(self.solver.run(SolverQueue::Quick, deduce).await?);
        }
        let view = SeatView { game_view, seat, secret: record.game.secret(seat) };
        Ok(Notepad { view, pad, assist })
    }
}
