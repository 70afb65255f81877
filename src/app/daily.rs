//! The daily puzzle. All of it is private, so it has no notices.

use std::sync::Arc;

use jiff::{Timestamp, civil::Date};
use rand::RngExt;

use super::{App, Origin, Outcome, Refusal, Reply, Table, thinking::Effort};
use crate::{
    rules::{Action, Day, Digits, Format, PuzzleKind, Salt, Seat},
    solver::{play::choose_secret, search::par},
    store::{Daily, DailyRow, Record, Write},
};

const EPOCH: Date = Date::constant(1970, 1, 1);

pub struct DailyReport {
    pub date: Date,
    pub table: Arc<Table>,
    pub result: Option<DailyResult>,
}

pub struct DailyResult {
    /// Days solved in a row, this one included.
    pub streak: u32,
    /// The calls that the solver needs.
    pub par: usize,
    /// The server's attempts, best first. Empty in a DM.
    pub rows: Vec<DailyRow>,
    /// When the next puzzle comes.
    pub next: Option<Timestamp>,
}

impl App {
    pub(super) async fn daily(&self, origin: &Origin) -> Outcome {
        let day =
            Day((Timestamp::now().to_zoned_datetime(self.zone.clone()).date() - EPOCH).get_days());
        let lock = self.live.lock(origin.venue.channel).await;
        // One begun on an earlier day is shown too, if it stands in the way here.
        let running = self.live.of_player(origin.user).find(|record| {
            record.game.format().daily().is_some_and(|of| of == day || record.venue == origin.venue)
        });
        match running {
            Some(record) if record.venue == origin.venue => {
                return self.daily_report(&record).await;
            }
            Some(record) => return Err(Refusal::DailyElsewhere(record.venue.channel)),
            None => {}
        }
        if let Some(game) = self.store.finished_daily(origin.user, day).await? {
            let record = self.store.game(game).await?.ok_or(Refusal::DailyUsed)?;
            return self.daily_report(&Record { venue: origin.venue, ..record }).await;
        }
        let daily = self.puzzle_of(day).await?;
        let format = Format::Puzzle { digits: Digits::Three, kind: PuzzleKind::Daily(day) };
        let change = self.start(&lock, origin, self.solo(origin, format).await?)?;
        let change = change.act(Action::Hide(Seat::Guest, daily.secret))?;
        let saved =
            change.with(Write::AttemptDaily(daily, origin.user)).commit(Some(origin)).await?;
        self.daily_report(&saved.record).await
    }

    /// The first player of a day draws its secret.
    async fn puzzle_of(&self, day: Day) -> Result<Daily, Refusal> {
        if let Some(daily) = self.store.daily(day).await? {
            return Ok(daily);
        }
        let secret = choose_secret(Digits::Three, &mut rand::rng());
        let proposal = Daily { day, secret, salt: Salt(rand::rng().random()) };
        self.store.commit(vec![Write::OpenDaily(proposal)]).await?;
        self.store.daily(day).await?.ok_or(Refusal::Storage)
    }

    pub(super) async fn daily_report(&self, record: &Record) -> Outcome {
        let day = record.game.format().daily().ok_or(Refusal::Fault)?;
        let date = EPOCH.saturating_add(jiff::Span::new().days(day.0));
        let mut report = DailyReport { date, table: self.table(record).await, result: None };
        let (player, secret) = (record.players.host.member(), record.game.secret(Seat::Guest));
        if let (Some(_), Some(player), Some(secret)) = (record.game.ending(), player, secret) {
            let rows = match record.venue.guild {
                Some(guild) => self.store.daily_table(guild, day).await?,
                None => Vec::new(),
            };
            let midnight =
                date.tomorrow().and_then(|next| next.to_zoned_datetime(self.zone.clone()));
            report.result = Some(DailyResult {
                streak: self.store.streak(player, day).await?,
                par: self.thinking.run(Effort::Quick, move || par(secret.expose())).await?,
                rows,
                next: midnight.ok().map(|midnight| midnight.timestamp()),
            });
        }
        Ok(Reply::Daily(Box::new(report)))
    }
}
