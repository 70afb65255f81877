//! Starting a game against the bot.

use super::{App, Origin, Outcome, Refusal, change::SetUp};
use crate::{
    rules::{Action, Digits, Format, Level, PuzzleKind, PuzzleNumber, Seat, Terms},
    solver::play::choose_secret,
    store::Player,
};

impl App {
    pub(super) async fn practice(&self, origin: &Origin, level: Level, terms: Terms) -> Outcome {
        let format = Format::Practice { rules: terms.rules(), level, first: None };
        let set_up = self.solo(origin, format).await?;
        let lock = self.live.lock(origin.venue.channel).await;
        self.start(&lock, origin, set_up)?.announce(origin).await
    }

    pub(super) async fn puzzle(
        &self,
        origin: &Origin,
        number: Option<i64>,
        digits: Digits,
    ) -> Outcome {
        let (kind, secret) = match number {
            None => (PuzzleKind::Drawn, choose_secret(digits, &mut rand::rng())),
            Some(number) => {
                let number = PuzzleNumber::new(number).ok_or(Refusal::PuzzleNumber)?;
                (PuzzleKind::Numbered(number), number.secret(digits).ok_or(Refusal::PuzzleLength)?)
            }
        };
        let set_up = self.solo(origin, Format::Puzzle { digits, kind }).await?;
        let lock = self.live.lock(origin.venue.channel).await;
        let change = self.start(&lock, origin, set_up)?.act(Action::Hide(Seat::Guest, secret))?;
        let change = if kind == PuzzleKind::Drawn { change.seal()? } else { change };
        change.announce(origin).await
    }

    pub(super) async fn solo(&self, origin: &Origin, format: Format) -> Result<SetUp, Refusal> {
        let language = self.settings_at(origin).await?.language.unwrap_or(origin.language);
        Ok(SetUp { format, guest: Player::Bot, language, series: None })
    }
}
