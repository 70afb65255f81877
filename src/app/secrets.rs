//! What players choose unseen before the first turn: their items and their secret.

use super::{App, Origin, Outcome, Refusal, Reply, Typed, Which, change::Change};
use crate::{
    rules::{Action, Code, Denied, Digit, Format, Hand, Secret, typed_digits},
    solver::play::choose_secret,
    store::Record,
};

impl App {
    pub(super) async fn draft(&self, origin: &Origin, which: Which, hand: Hand) -> Outcome {
        let (record, seat) = self.live.find(origin, which)?;
        let (lock, record) = self.live.lock_game(record.id).await.ok_or(Refusal::Stale)?;
        Change::of(self, &lock, record)
            .act(Action::Draft(seat, hand))?
            .commit(Some(origin))
            .await?;
        Ok(Reply::Drafted(hand))
    }

    pub(super) async fn hide(&self, origin: &Origin, which: Which, typed: Option<&str>) -> Outcome {
        let (record, seat) = self.live.find(origin, which)?;
        let (lock, record) = self.live.lock_game(record.id).await.ok_or(Refusal::Stale)?;
        record.game.ready_for_secret(seat)?;
        let digits = record.game.format().digits();
        let secret = match typed {
            Some(text) => Secret::new(Code::parse(text, digits)?),
            None => choose_secret(digits, &mut rand::rng()),
        };
        let change = Change::of(self, &lock, record).act(Action::Hide(seat, secret))?;
        Ok(Reply::Hidden { secret, table: change.commit(Some(origin)).await?.table })
    }

    pub(super) fn my_secret(&self, origin: &Origin, which: Which) -> Outcome {
        let (record, seat) = self.live.find(origin, which)?;
        if matches!(record.game.format(), Format::Puzzle { .. }) {
            return Err(Denied::NoItemsInPuzzle.into());
        }
        record.game.secret(seat).map(Reply::MySecret).ok_or(Refusal::NoSecretYet)
    }

    /// Gives bare text to the one game that can be meant, and otherwise to none.
    pub(super) async fn say(&self, origin: &Origin, text: String) -> Outcome {
        let wants_secret = |record: &Record| {
            record
                .seat_of(origin.user)
                .is_some_and(|seat| record.game.ready_for_secret(seat).is_ok())
        };
        let games = self.live.of_player(origin.user);
        let mut games: Vec<_> =
            games.filter(|game| game.venue == origin.venue || wants_secret(game)).collect();
        if games.len() > 1 {
            let length = typed_digits(&text)?.len();
            let fits = |record: &Record| record.game.format().digits().count() == length;
            if games.iter().any(|game| fits(game)) {
                games.retain(|game| fits(game));
            }
        }
        match &games[..] {
            [] if !text.chars().any(|c| Digit::from_char(c).is_some()) => Ok(Reply::Help),
            [] => {
                let running =
                    self.live.of_player(origin.user).filter(|it| it.game.actor().is_some());
                Err(running
                    .last()
                    .map_or(Refusal::NothingAwaited, |it| Refusal::CallThere(it.venue.channel)))
            }
            [game] if wants_secret(game) => {
                self.hide(origin, Which::Game(game.id), Some(&text)).await
            }
            [_] => self.play(origin, Which::Here, &Typed::Call(text)).await,
            several => {
                let mut tables = Vec::new();
                for record in several {
                    tables.push(self.table(record).await);
                }
                Err(Refusal::WhichGame(tables))
            }
        }
    }
}
