//! The one path by which a game changes, for players, the bot and the clock alike: on a copy,
//! then on the disk, then in memory, and only then in public.

use std::sync::Arc;

use jiff::Timestamp;
use rand::RngExt;

use super::{App, Notice, Origin, Outcome, Refusal, Reply, Subject, Table, live::ChannelLock};
use crate::{
    id::{GameId, NoticeId},
    language::Language,
    rules::{
        Action, BySeat, Denied, Ending, Format, Game, Move, Phase, Play, Salt, Seat, Uptime, Void,
    },
    solver::play::{choose_hand, choose_secret, first_seat_score},
    store::{Owed, Player, RatedDuel, Record, StoreError, Topic, Write},
};

#[must_use]
pub struct Change<'a> {
    app: &'a App,
    before: Option<Arc<Record>>,
    record: Record,
    now: Uptime,
    writes: Vec<Write>,
    warns: bool,
}

/// What a new game is made of. Whoever starts it is its host.
pub struct SetUp {
    pub format: Format,
    pub guest: Player,
    pub language: Language,
    pub series: Option<GameId>,
}

/// A change that is on the disk and in memory.
pub struct Saved {
    pub record: Arc<Record>,
    pub table: Arc<Table>,
    /// The channel's notice comes first.
    notices: Vec<Notice>,
}

impl<'a> Change<'a> {
    pub fn of(app: &'a App, _: &'a ChannelLock<'_>, record: Arc<Record>) -> Self {
        let (copy, now) = (Record::clone(&record), app.clock.now());
        Self { app, before: Some(record), record: copy, now, writes: Vec::new(), warns: false }
    }

    pub fn new_game(app: &'a App, _: &'a ChannelLock<'_>, origin: &Origin, set_up: SetUp) -> Self {
        let now = app.clock.now();
        let record = Record {
            id: GameId(app.fresh_id()),
            venue: origin.venue,
            language: set_up.language,
            players: BySeat { host: Player::Member(origin.user), guest: set_up.guest },
            series: set_up.series,
            game: Game::new(set_up.format, now),
        };
        let writes = vec![
            Write::Create(Arc::new(record.clone()), now),
            Write::Language(origin.user, origin.language),
        ];
        Self { app, before: None, record, now, writes, warns: false }
    }

    pub fn act(mut self, action: Action) -> Result<Self, Denied> {
        self.record.game.apply(action, self.now)?;
        self.warns |= action == Action::Warn;
        let (game, revision) = (self.record.id, self.record.game.revision());
        self.writes.push(Write::Act { game, revision, at: self.now, action });
        match action {
            Action::Move(Seat::Guest, Move::Shuffle(_) | Move::Change(..))
                if self.record.players.guest == Player::Bot =>
            {
                self.seal()
            }
            _ => Ok(self),
        }
    }

    /// Commits the bot to the secret that it holds now.
    pub fn seal(self) -> Result<Self, Denied> {
        let salt = Salt(rand::rng().random());
        self.act(Action::Seal(salt))
    }

    /// Gives the guest's seat to whoever accepts, since an open challenge names nobody.
    pub fn seat_guest(mut self, origin: &Origin) -> Self {
        self.record.players.guest = Player::Member(origin.user);
        let game = self.record.id;
        self.with(Write::Seat(game, origin.user))
            .with(Write::Language(origin.user, origin.language))
    }

    /// Adds a write that stands or falls with the change.
    pub fn with(mut self, write: Write) -> Self {
        self.writes.push(write);
        self
    }

    /// Commits, and answers the command with the news itself.
    pub async fn announce(self, origin: &Origin) -> Outcome {
        let app = self.app;
        let Saved { table, notices, .. } = self.save(Some(origin)).await?;
        let mut notices = notices.into_iter();
        let claim = notices.next().map(|news| app.dispatch_as_answer(news));
        notices.for_each(|notice| app.dispatch(notice));
        Ok(claim.map_or(Reply::Watching(table), Reply::News))
    }

    /// Commits, and sends any news by itself.
    pub async fn commit(self, origin: Option<&Origin>) -> Result<Saved, Refusal> {
        let app = self.app;
        let mut saved = self.save(origin).await?;
        saved.notices.drain(..).for_each(|notice| app.dispatch(notice));
        Ok(saved)
    }

    async fn save(self, origin: Option<&Origin>) -> Result<Saved, Refusal> {
        let change = self.follow_up()?;
        let subjects = change.subjects();
        let Self { app, before, record, mut writes, .. } = change;
        let record = Arc::new(record);
        for subject in &subjects {
            if let &Subject::Owed(id, topic) = subject {
                let revision = record.game.revision();
                writes.push(Write::Owe(Owed { id, game: record.id, revision, topic }));
            }
        }
        if record.game.ending().is_some() {
            let at = Timestamp::now();
            writes.extend(rated(&record, at).map(Write::Rate));
            writes.push(Write::Finish(Arc::clone(&record), at));
        }
        writes.extend(origin.and_then(|origin| origin.event).map(Write::Handled));
        let attempts_daily = writes.iter().any(|write| matches!(write, Write::AttemptDaily(..)));
        match app.store.commit(writes).await {
            Err(StoreError::Conflict) if attempts_daily => return Err(Refusal::DailyUsed),
            outcome => outcome?,
        }
        app.live.put(Arc::clone(&record));
        app.agenda.replace(before.as_deref(), &record);
        let table = app.table(&record).await;
        let notices = subjects.into_iter().map(|subject| Notice { subject, table: table.clone() });
        Ok(Saved { notices: notices.collect(), record, table })
    }

    /// Takes the steps of a game's set-up that wait for no person.
    fn follow_up(mut self) -> Result<Self, Denied> {
        let (format, rng) = (self.record.game.format(), &mut rand::rng());
        if let Format::Practice { rules, level, .. } = format {
            if matches!(self.record.game.phase(), Phase::Drafting(picks) if picks.guest.is_none()) {
                self = self.act(Action::Draft(Seat::Guest, choose_hand(level, rules, rng)))?;
            }
            if self.record.game.ready_for_secret(Seat::Guest).is_ok() {
                let secret = choose_secret(rules.digits, rng);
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

    fn subjects(&self) -> Vec<Subject> {
        let Record { game, players, venue, .. } = &self.record;
        let owed = |topic| Subject::Owed(NoticeId(self.app.fresh_id()), topic);
        let advanced =
            self.before.as_ref().is_none_or(|old| old.game.progress() != game.progress());
        let private = game.format().daily().is_some();
        match game.phase() {
            Phase::Over(ending, _) if private || *ending == Ending::Void(Void::Vanished) => {
                vec![Subject::Closed]
            }
            _ if private => Vec::new(),
            // A game in a DM asks for the secret right there.
            Phase::Hiding { .. } if advanced && venue.guild.is_some() => {
                let asked = Seat::BOTH.into_iter().filter(|&seat| players[seat] != Player::Bot);
                [Topic::Progress].into_iter().chain(asked.map(Topic::Secret)).map(owed).collect()
            }
            _ if advanced => vec![owed(Topic::Progress)],
            _ if self.warns => vec![owed(Topic::Warning)],
            _ => Vec::new(),
        }
    }
}

/// Every duel between two people that has a result is rated.
fn rated(record: &Record, at: Timestamp) -> Option<RatedDuel> {
    let winner = match record.game.ending()? {
        Ending::Won(seat, _) => Some(seat),
        Ending::Drawn => None,
        _ => return None,
    };
    let Play::Duel(duel) = record.game.play()? else { return None };
    Some(RatedDuel {
        game: record.id,
        guild: record.venue.guild?,
        players: record.players.map(Player::member).complete()?,
        first: duel.board().first(),
        first_score: first_seat_score(duel.board().rules()),
        winner,
        at,
    })
}
