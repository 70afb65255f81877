//! Which message holds each game's live controls, and taking them away when the game moves on.

use std::{sync::Arc, time::Duration};

use dashmap::{DashMap, Entry};
use jiff::Timestamp;
use secrecy::ExposeSecret;
use serenity::http::{LightMethod, Route};

use super::{
    Bot,
    message::Payload,
    rest::{Call, Urgency},
};
use crate::{
    chat::present::Screen,
    model::{GameId, MessageId, PlayerId, RoomId, Shown, Speech, Table, Token},
    store::Write,
};

const PATIENCE: Duration = Duration::from_secs(60);

/// Each game's newest.
#[derive(Default)]
pub struct Boards(DashMap<GameId, Board>);

/// A message with a game's controls.
pub struct Board {
    room: RoomId,
    revision: u32,
    /// Without an id, it is its token's own answer.
    message: Option<MessageId>,
    /// Edits by a token do not count against the bot's limits.
    token: Option<Arc<Token>>,
    /// Whether the bot can also edit it as its own message in a channel.
    posted: bool,
    ping: Option<PlayerId>,
}

impl Board {
    /// `None` if the screen has nothing to take away later. A result's buttons apply for good.
    pub fn of(
        table: &Table,
        screen: &Screen,
        message: Option<MessageId>,
        token: Option<Arc<Token>>,
    ) -> Option<Self> {
        let posted = table.room.speech() == Speech::Post && !table.is_private();
        let (room, revision, ping) = (table.room.id, table.revision, screen.ping);
        let live = !screen.rows.is_empty() && table.scene.ending().is_none();
        live.then_some(Self { room, revision, message, token, posted, ping })
    }
}

impl Bot {
    /// Picks up the boards of the last run. `owed` says whether a game has news still to come.
    pub(super) fn resume_boards(
        self: &Arc<Self>,
        shown: Vec<Shown>,
        tokens: &[Arc<Token>],
        owed: impl Fn(GameId) -> bool,
    ) {
        for Shown { message, room, game, revision, event } in shown {
            let token = tokens.binary_search_by_key(&event, |token| Some(token.event));
            let token = token.ok().map(|index| Arc::clone(&tokens[index]));
            let (message, posted) = (Some(message), event.is_none());
            self.place(game, Board { room, revision, message, token, posted, ping: None });
            if !owed(game) && !self.app.outbox.is_live(game) {
                self.retire_board(game);
            }
        }
    }

    /// The table has been shown, in a message that is now its board or that has no controls.
    pub(super) fn replace_board(self: &Arc<Self>, table: &Table, board: Option<Board>) {
        let Some(board) = board else {
            let old = self.boards.0.remove_if(&table.id, |_, old| old.revision <= table.revision);
            return old.into_iter().for_each(|(_, old)| self.retire(old));
        };
        if let Some(message) = board.message.filter(|_| !table.is_private()) {
            let event = board.token.as_ref().filter(|_| !board.posted).map(|token| token.event);
            let Board { room, revision, .. } = board;
            let shown = Shown { message, room, game: table.id, revision, event };
            self.store.commit_soon(vec![Write::Shown(shown)]);
        }
        self.place(table.id, board);
        // A slow answer may arrive after the result. Where that is held, the board must stay, as
        // its buttons are how the bot gets to speak again.
        if table.room.speech() == Speech::Post && !self.app.outbox.is_live(table.id) {
            self.retire_board(table.id);
        }
    }

    pub(super) fn retire_board(self: &Arc<Self>, game: GameId) {
        if let Some((_, board)) = self.boards.0.remove(&game) {
            self.retire(board);
        }
    }

    fn place(self: &Arc<Self>, game: GameId, board: Board) {
        let older = match self.boards.0.entry(game) {
            Entry::Vacant(slot) => return drop(slot.insert(board)),
            // A notice that is told again after a restart may turn out to be the same message.
            Entry::Occupied(old)
                if board.message.is_some() && old.get().message == board.message =>
            {
                return;
            }
            Entry::Occupied(old) if old.get().revision > board.revision => board,
            Entry::Occupied(mut old) => old.insert(board),
        };
        self.retire(older);
    }

    /// A control that stays by mishap is refused as stale, so a failure here is no loss.
    fn retire(self: &Arc<Self>, board: Board) {
        let bot = Arc::clone(self);
        self.tasks.spawn(async move {
            let (payload, application_id) =
                (Payload::without_controls(board.ping), bot.me.application);
            let token = board.token.as_ref().filter(|token| token.expires > Timestamp::now());
            let token = token.map(|token| token.secret.expose_secret());
            let route = match (token, board.message.map(|message| message.0.into())) {
                (Some(token), Some(message_id)) => {
                    Some(Route::WebhookFollowupMessage { application_id, token, message_id })
                }
                (Some(token), None) => {
                    Some(Route::WebhookOriginalInteractionResponse { application_id, token })
                }
                (None, Some(message_id)) if board.posted => {
                    Some(Route::ChannelMessage { channel_id: board.room.0.into(), message_id })
                }
                (None, _) => None,
            };
            if let Some(route) = route {
                let edit =
                    || Call::send(LightMethod::Patch, route, &payload).with_urgency(Urgency::Idle);
                if let Err(failure) = bot.rest.persist(PATIENCE, edit).await {
                    tracing::debug!(%failure, "an old board keeps its controls");
                }
            }
            bot.store.commit_soon(board.message.map(Write::Tidied).into_iter().collect());
        });
    }
}
