//! Which messages show each game as it stands, and folding them when the game moves on.

use std::sync::Arc;

use dashmap::{DashMap, Entry};

use super::{Bot, folding::Folding, message::Payload, posted::Posted, rest::Failure};
use crate::{
    chat::present::Screen,
    model::{GameId, Guise, MessageId, PlayerId, Shown, Speech, Table, Token},
    store::{Aside, Lent, Write},
};

#[derive(Default)]
pub struct Boards {
    /// Each game's newest message with a board.
    newest: DashMap<GameId, Board>,
    /// A warning stands beside that board, and goes with the next.
    warnings: DashMap<GameId, Board>,
    folding: Folding,
}

struct Board {
    posted: Posted,
    revision: u32,
    guise: Guise,
    /// `None` if its game had moved on before a restart. It is then worked out from the stored game.
    folded: Option<Box<str>>,
    pings: Box<[PlayerId]>,
}

impl Boards {
    pub fn message_of(&self, game: GameId) -> Option<MessageId> {
        self.newest.get(&game)?.posted.message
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
        for shown @ Shown { game, event, .. } in shown {
            let token = tokens.binary_search_by_key(&event, |token| Some(token.event));
            self.adopt(shown, token.ok().map(|index| Arc::clone(&tokens[index])));
            if !owed(game) && !self.app.outbox.is_live(game) {
                self.fold_up_to(game, u32::MAX);
            }
        }
    }

    /// Takes charge of a board that was not made at this desk, or not in this shift.
    pub(super) fn adopt(self: &Arc<Self>, shown: Shown, token: Option<Arc<Token>>) {
        let Shown { message, room, game, revision, guise, event } = shown;
        let posted = Posted { room, message: Some(message), token, in_channel: event.is_none() };
        let table = self.app.outbox.live_table(game).filter(|table| table.revision == revision);
        let folded = table.map(|it| self.voice(it.language).at(&it).folded(&it, guise).into());
        self.place(game, Board { posted, revision, guise, folded, pings: Box::default() });
    }

    /// The table has been shown by this message, so the game's earlier ones fold.
    pub(super) fn displayed(self: &Arc<Self>, table: &Table, screen: &Screen, posted: Posted) {
        self.illustrate(screen, &posted);
        let (game, revision) = (table.id, table.revision);
        let Some(fold) = &screen.fold else { return self.fold_up_to(game, revision) };
        if let Some(message) = posted.message.filter(|_| !table.is_private()) {
            let event =
                posted.token.as_ref().filter(|_| !posted.in_channel).map(|token| token.event);
            let shown =
                Shown { message, room: posted.room, game, revision, guise: fold.guise, event };
            self.store.commit_soon(vec![Write::Shown(shown)]);
            if !self.desk.covers(table.room) {
                let lent = posted.token.map(|token| Lent(Token::clone(&token)));
                return self.app.outbox.spread(Aside::Shown(shown, table.room, lent));
            }
        }
        let (folded, pings) = (Some(fold.text.as_str().into()), screen.pings.as_slice().into());
        self.place(game, Board { posted, revision, guise: fold.guise, folded, pings });
        // A slow answer may arrive after the result. Where that is held, the board must stay, as
        // its buttons are how the bot gets to speak again.
        if table.room.speech() == Speech::Post && !self.app.outbox.is_live(game) {
            self.fold_up_to(game, u32::MAX);
        }
    }

    pub(super) fn fold_up_to(self: &Arc<Self>, game: GameId, revision: u32) {
        for boards in [&self.boards.newest, &self.boards.warnings] {
            if let Some((_, old)) = boards.remove_if(&game, |_, old| old.revision <= revision) {
                self.fold(game, old);
            }
        }
    }

    fn place(self: &Arc<Self>, game: GameId, board: Board) {
        let Boards { newest, warnings, .. } = &self.boards;
        let boards = if board.guise == Guise::Warning { warnings } else { newest };
        let older = match boards.entry(game) {
            Entry::Vacant(slot) => {
                slot.insert(board);
                None
            }
            // A notice that is told again after a restart may turn out to be the same message.
            Entry::Occupied(old)
                if board.posted.message.is_some()
                    && old.get().posted.message == board.posted.message =>
            {
                None
            }
            Entry::Occupied(old) if old.get().revision > board.revision => Some(board),
            Entry::Occupied(mut old) => Some(old.insert(board)),
        };
        let latest = newest.get(&game).map_or(0, |board| board.revision);
        let warning = warnings.remove_if(&game, |_, warning| warning.revision < latest);
        older.into_iter().chain(warning.map(|it| it.1)).for_each(|old| self.fold(game, old));
    }

    /// A control that stays by mishap is refused as stale, so a board left open is no loss.
    fn fold(self: &Arc<Self>, game: GameId, board: Board) {
        let Some(place) = self.boards.folding.admit() else { return self.let_go(&board.posted) };
        let bot = Arc::clone(self);
        self.spawn(async move {
            bot.boards.folding.in_turn(place, || bot.fold_now(game, board)).await;
        });
    }

    async fn fold_now(&self, game: GameId, board: Board) {
        let Board { posted, revision, guise, folded, pings } = board;
        let text = match folded {
            Some(text) => Some(text.into()),
            None => Box::pin(self.folded(game, revision, guise)).await,
        };
        if let Some(text) = text {
            match self.amend(&posted, &Payload::of(&Screen::of(text).pinging(pings))).await {
                Ok(()) => {}
                Err(Failure::Revoked) => return,
                Err(failure) => tracing::debug!(%failure, "an old board stays as it is"),
            }
        }
        self.let_go(&posted);
    }

    fn let_go(&self, posted: &Posted) {
        self.store.commit_soon(posted.message.map(Write::Folded).into_iter().collect());
    }

    async fn folded(&self, game: GameId, revision: u32, guise: Guise) -> Option<String> {
        let table = self.app.outbox.table_at(game, revision).await;
        let table =
            table.inspect_err(|error| tracing::warn!(%error, "a board was not folded")).ok()??;
        Some(self.voice(table.language).at(&table).folded(&table, guise))
    }
}
