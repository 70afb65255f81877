//! Which message holds each game's live controls, and taking them away when the game moves on.

use std::{
    sync::Arc,
    time::{Duration, Instant},
};

use dashmap::DashMap;
use secrecy::SecretString;
use serenity::http::{LightMethod, Route};

use super::{Bot, message::Payload, rest::Call};
use crate::{
    app::{Receipt, Table},
    id::{ChannelId, GameId, MessageId, UserId},
    rules::Stage,
};

/// An interaction's token lives 15 minutes. Edits by it do not count against the bot's limits.
const TOKEN_LIFE: Duration = Duration::from_secs(14 * 60);
const PATIENCE: Duration = Duration::from_secs(60);

#[derive(Default)]
pub struct Boards {
    shown: DashMap<GameId, Shown>,
    /// Each game's progress at its latest notice that went out as an answer. Answers do not
    /// queue, so they overtake any earlier notice that is still waiting.
    answered: DashMap<GameId, u32>,
}

pub struct Shown {
    message: Option<MessageId>,
    token: Option<(SecretString, Instant)>,
    ping: Option<UserId>,
}

impl Shown {
    pub fn message(message: MessageId, ping: Option<UserId>) -> Self {
        Self { message: Some(message), token: None, ping }
    }

    pub fn answer(Receipt { message, token }: Receipt, ping: Option<UserId>) -> Self {
        Self { message, token: Some((token, Instant::now())), ping }
    }
}

impl FromIterator<(GameId, MessageId)> for Boards {
    fn from_iter<I: IntoIterator<Item = (GameId, MessageId)>>(stored: I) -> Self {
        let shown = stored.into_iter().map(|(game, message)| (game, Shown::message(message, None)));
        Self { shown: shown.collect(), ..Self::default() }
    }
}

impl Boards {
    pub fn answered_at(&self, table: &Table) {
        self.answered.insert(table.id, table.scene.progress);
    }

    pub fn is_overtaken(&self, table: &Table) -> bool {
        self.answered.get(&table.id).is_some_and(|latest| *latest > table.scene.progress)
    }

    pub fn forget(&self, game: GameId) {
        self.shown.remove(&game);
        self.answered.remove(&game);
    }
}

impl Bot {
    /// `newest` is the message that now has the game's controls, if one has.
    pub(super) fn replace_board(self: &Arc<Self>, table: &Table, newest: Option<Shown>) {
        let game = table.id;
        let message = newest.as_ref().and_then(|shown| shown.message);
        // A notice that is told again after a restart may turn out to be the same message.
        let old = self.boards.shown.remove(&game).map(|(_, old)| old);
        if let Some(old) = old.filter(|old| message.is_none() || old.message != message) {
            self.tasks.spawn(Arc::clone(self).strip(table.venue.channel, old));
        }
        match newest {
            // A result's buttons apply for good.
            _ if matches!(table.scene.stage, Stage::Over(_)) => self.boards.forget(game),
            Some(newest) => {
                self.boards.shown.insert(game, newest);
                message.inspect(|&message| self.app.shown_in(game, message));
            }
            None => {}
        }
    }

    /// A control that stays by mishap is refused as stale, so a failure here is no loss.
    async fn strip(self: Arc<Self>, channel: ChannelId, shown: Shown) {
        let payload = Payload::without_controls(shown.ping);
        let edited = match (shown.token, shown.message) {
            (Some((token, since)), _) if since.elapsed() < TOKEN_LIFE => {
                self.edit_answer(&token, &payload).await
            }
            (_, Some(message)) => {
                let (channel_id, message_id) = (channel.0.into(), message.0.into());
                let route = Route::ChannelMessage { channel_id, message_id };
                self.rest
                    .persist(PATIENCE, || Call::send(LightMethod::Patch, route, &payload))
                    .await
            }
            (_, None) => return,
        };
        if let Err(failure) = edited {
            tracing::debug!(%failure, "an old board keeps its controls");
        }
    }
}
