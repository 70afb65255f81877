//! What a restart must pick up: untold news, handled events and the up-time.

use sqlx::{query_as, query_scalar};

use super::{Result, Store};
use crate::{
    id::{EventId, GameId, MessageId, NoticeId},
    rules::{Seat, Uptime},
};

/// News that is committed and not yet told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Owed {
    pub id: NoticeId,
    pub game: GameId,
    /// The news is about the game as it stood at this revision.
    pub revision: u32,
    pub topic: Topic,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    /// A new phase or a move, for the channel.
    Progress,
    /// The clock is running out, for the channel.
    Warning,
    /// The request for a secret, for that player's DMs.
    Secret(Seat),
}

impl Topic {
    const ALL: [Self; 4] =
        [Self::Progress, Self::Warning, Self::Secret(Seat::Host), Self::Secret(Seat::Guest)];

    pub(super) fn key(self) -> &'static str {
        match self {
            Self::Progress => "progress",
            Self::Warning => "warning",
            Self::Secret(Seat::Host) => "secret-host",
            Self::Secret(Seat::Guest) => "secret-guest",
        }
    }
}

impl Store {
    /// Oldest first.
    pub async fn outbox(&self) -> Result<Vec<Owed>> {
        let rows: Vec<(NoticeId, GameId, u32, String)> =
            query_as("SELECT id, game, revision, topic FROM outbox ORDER BY id")
                .fetch_all(&self.readers)
                .await?;
        let owed = rows.into_iter().filter_map(|(id, game, revision, key)| {
            let topic = Topic::ALL.into_iter().find(|topic| topic.key() == key)?;
            Some(Owed { id, game, revision, topic })
        });
        Ok(owed.collect())
    }

    /// The message with the live buttons, for each game that has more to tell.
    pub async fn board_messages(&self) -> Result<Vec<(GameId, MessageId)>> {
        let boards = query_as(
            "SELECT id, board_message FROM games
             WHERE ended_at IS NULL AND board_message IS NOT NULL
             UNION
             SELECT games.id, board_message FROM outbox CROSS JOIN games ON games.id = game
             WHERE board_message IS NOT NULL",
        );
        Ok(boards.fetch_all(&self.readers).await?)
    }

    /// The latest events, oldest first.
    pub async fn handled(&self) -> Result<Vec<EventId>> {
        Ok(query_scalar("SELECT event FROM handled ORDER BY seq").fetch_all(&self.readers).await?)
    }

    /// The latest moment that a heartbeat or a live game knows of.
    pub async fn uptime(&self) -> Result<Uptime> {
        let millis = query_scalar(
            "SELECT max(millis) FROM (
                 SELECT millis FROM uptime
                 UNION ALL
                 SELECT coalesce(
                     (SELECT at FROM actions WHERE game = id ORDER BY seq DESC LIMIT 1), created_at)
                 FROM games WHERE ended_at IS NULL)",
        );
        Ok(Uptime { millis: millis.fetch_one(&self.readers).await? })
    }

    /// The largest id of a game or a notice.
    pub async fn last_id(&self) -> Result<u64> {
        let last = query_scalar(
            "SELECT max(coalesce((SELECT max(id) FROM games), 0),
                        coalesce((SELECT max(id) FROM outbox), 0))",
        );
        Ok(last.fetch_one(&self.readers).await?)
    }
}
