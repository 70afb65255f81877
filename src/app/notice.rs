//! News for a channel or a player, on its way from the outbox to an adapter.

use std::sync::Arc;

use jiff::Timestamp;
use secrecy::SecretString;
use tokio::sync::oneshot;

use super::App;
use crate::{
    id::{GameId, MessageId, NoticeId},
    language::Language,
    rules::{BySeat, Ending, Scene},
    store::{Player, Rated, Record, Score, StoreError, Topic, Venue, Write},
};

/// A game at one moment, as anyone may see it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub id: GameId,
    pub venue: Venue,
    pub language: Language,
    pub players: BySeat<Player>,
    pub scene: Scene,
    /// When the game expires if the bot stays up.
    pub deadline: Option<Timestamp>,
    /// At the start and the end of a rematch.
    pub score: Option<Score>,
    /// At the end of a duel with a result.
    pub rated: Option<Rated>,
}

#[derive(Clone, Debug)]
pub struct Notice {
    pub subject: Subject,
    pub table: Arc<Table>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    /// Stays in the outbox until [`App::told`].
    Owed(NoticeId, Topic),
    /// A player asked to see the board again.
    Board,
    /// The game ended with nobody to tell, because it is private or its channel is gone.
    Closed,
}

/// A notice in the order of telling.
pub struct Dispatch {
    pub notice: Notice,
    /// If the notice answers a command: how that answer went. An error means that it is untold.
    pub claimed: Option<oneshot::Receiver<Receipt>>,
    /// The notice is from before a restart, and later news of its game may be out already.
    pub superseded: bool,
}

/// The right to tell a notice as the answer to its command. Dropping it hands the notice back.
pub struct Claim {
    pub notice: Notice,
    receipt: oneshot::Sender<Receipt>,
}

/// What an adapter needs to edit its answer later.
pub struct Receipt {
    pub message: Option<MessageId>,
    pub token: SecretString,
}

impl Claim {
    pub fn settle(self, receipt: Receipt) {
        let _ = self.receipt.send(receipt);
    }
}

impl App {
    /// Clears a notice from the outbox, because it was delivered or never can be.
    pub fn told(&self, notice: NoticeId) {
        self.store.commit_soon(Write::Told(notice));
    }

    /// Remembers across restarts which message holds the game's live buttons.
    pub fn shown_in(&self, game: GameId, message: MessageId) {
        self.store.commit_soon(Write::BoardMessage(game, message));
    }

    pub async fn board_messages(&self) -> Result<Vec<(GameId, MessageId)>, StoreError> {
        self.store.board_messages().await
    }

    /// The caller holds the channel's lock, which is what puts its notices in order.
    pub(super) fn dispatch(&self, notice: Notice) {
        let _ = self.dispatches.send(Dispatch { notice, claimed: None, superseded: false });
    }

    pub(super) fn dispatch_as_answer(&self, notice: Notice) -> Claim {
        let (receipt, claimed) = oneshot::channel();
        let claimed = Some(claimed);
        let _ =
            self.dispatches.send(Dispatch { notice: notice.clone(), claimed, superseded: false });
        Claim { notice, receipt }
    }

    /// A failed read costs the score or the ratings, never the news.
    pub(super) async fn table(&self, record: &Record) -> Arc<Table> {
        let game = &record.game;
        let decided = matches!(game.ending(), Some(Ending::Won(..) | Ending::Drawn));
        let (mut score, mut rated) = (None, None);
        if record.series.is_some() && (decided || game.progress() == 0) {
            score = self.store.score(record).await.ok();
        }
        if decided && game.format().is_duel() {
            rated = self.store.rated(record.id).await.ok();
        }
        Arc::new(Table {
            id: record.id,
            venue: record.venue,
            language: record.language,
            players: record.players,
            scene: game.scene(),
            deadline: game.deadline().map(|at| Timestamp::now() + self.clock.now().until(at)),
            score,
            rated,
        })
    }

    /// Dispatches what the last run left untold, but no warning or request that is outdated.
    pub(super) async fn retell(&self) -> Result<(), StoreError> {
        for owed in self.store.outbox().await? {
            let record = match self.store.game_at(owed.game, owed.revision).await {
                Ok(Some(record)) => record,
                Ok(None) | Err(StoreError::Unreadable(_)) => continue,
                Err(error) => return Err(error),
            };
            let now = self.live.get(owed.game);
            let now = now.as_ref().map(|now| &now.game);
            let superseded = record.game.ending().is_none()
                && now.is_none_or(|now| now.progress() != record.game.progress());
            let wanted = match owed.topic {
                Topic::Progress => true,
                Topic::Warning => !superseded,
                Topic::Secret(seat) => now.is_some_and(|now| now.ready_for_secret(seat).is_ok()),
            };
            if wanted {
                let subject = Subject::Owed(owed.id, owed.topic);
                let notice = Notice { subject, table: self.table(&record).await };
                let _ = self.dispatches.send(Dispatch { notice, claimed: None, superseded });
            } else {
                self.told(owed.id);
            }
        }
        Ok(())
    }
}
