//! Remembers which messages show each game's board, and folds a message (edits it down to a short
//! text) when a newer one replaces it.
//!
//! Unfolded messages are also stored, so that the partition's next holder can fold them.

use std::{collections::HashSet, sync::Arc};

use dashmap::{DashMap, Entry};

use super::{
    fold_queue::FoldQueue,
    key::BoardKey,
    sent_message::{MessageEditor, SentMessage},
};
use crate::{
    chat::layout::Screen,
    discord::{
        render::{FoldedText, Renderer},
        rest::RequestError,
        storage::{DiscordStorage, RelayedEvent, ReplyToken, ShownMessage},
        tasks::Tasks,
    },
    service::{
        App, GameId, MessageId, PlayerId, PostingMode, Room, cluster::Partition,
        commit::MessageKind, games::GameView,
    },
};

pub struct BoardTracker {
    app: Arc<App>,
    storage: DiscordStorage,
    partition: Partition,
    renderer: Arc<Renderer>,
    editor: MessageEditor,
    /// Each game's newest message with a board.
    newest: DashMap<BoardKey, Board>,
    /// Each game's warning that time is short. A warning stands beside the newest board, and is
    /// folded when the next board appears.
    warnings: DashMap<BoardKey, Board>,
    folds: Arc<FoldQueue<(GameId, Board)>>,
}

struct Board {
    message: SentMessage,
    revision: u32,
    kind: MessageKind,
    /// The text to fold the message to. This is `None` if the game had moved on before the message
    /// was adopted, and the text is then rendered from the stored game.
    folded: Option<FoldedText>,
    pings: Box<[PlayerId]>,
}

impl BoardTracker {
    pub fn new(
        app: Arc<App>,
        storage: DiscordStorage,
        partition: Partition,
        renderer: Arc<Renderer>,
        editor: MessageEditor,
        tasks: Tasks,
    ) -> Self {
        let (newest, warnings) = Default::default();
        let folds = Arc::new(FoldQueue::new(tasks));
        Self { app, storage, partition, renderer, editor, newest, warnings, folds }
    }

    pub fn newest_message(&self, game: GameId) -> Option<MessageId> {
        self.newest.get(&BoardKey::of_game(game))?.message.id
    }

    /// Adopts the boards that the partition's previous holder left. A finished game's boards are
    /// folded at once, unless its last notices are still to be sent. `tokens` must be sorted by
    /// interaction.
    pub fn resume(
        self: &Arc<Self>,
        shown: Vec<ShownMessage>,
        tokens: &[Arc<ReplyToken>],
        with_unsent_notices: &HashSet<BoardKey>,
    ) {
        for shown @ ShownMessage { game, event, .. } in shown {
            let token = tokens.binary_search_by_key(&event, |token| Some(token.event));
            self.adopt(shown, token.ok().map(|index| tokens[index].clone()));
            let key = BoardKey::of_shown(shown);
            if !with_unsent_notices.contains(&key) && !self.app.outbox.is_live(game) {
                self.fold_all(key);
            }
        }
    }

    /// Starts to track a board that another partition or an earlier run has sent.
    pub fn adopt(self: &Arc<Self>, shown: ShownMessage, token: Option<Arc<ReplyToken>>) {
        let ShownMessage { message, room, game, revision, kind, event, .. } = shown;
        let message =
            SentMessage { room, id: Some(message), token, editable_in_channel: event.is_none() };
        let game_view = self.app.outbox.live_view(game).filter(|live| live.revision == revision);
        let folded = game_view.and_then(|game_view| self.renderer.folded(room, &game_view, kind));
        self.insert(
            BoardKey::of_shown(shown),
            Board { message, revision, kind, folded, pings: Box::default() },
        );
    }

    /// Records that a message in `room` has shown the game with this screen, and folds the game's
    /// earlier messages. `token` belongs to the interaction that the message answered or followed
    /// up, if any.
    pub fn record(
        self: &Arc<Self>,
        game_view: &GameView,
        room: Room,
        screen: &Screen,
        id: Option<MessageId>,
        token: Option<Arc<ReplyToken>>,
    ) {
        let GameView { id: game, revision, .. } = *game_view;
        let key = BoardKey::of(game_view, room.id);
        let editable_in_channel =
            room.posting_mode() == PostingMode::Post && !game_view.is_private();
        let message = SentMessage { room: room.id, id, token, editable_in_channel };
        self.editor.attach_picture_later(screen, &message);
        let Some((kind, folded)) = FoldedText::of(screen) else {
            return self.fold_up_to(key, revision);
        };
        if let Some(id) = id.filter(|_| !game_view.is_private()) {
            let event =
                message.token.as_ref().filter(|_| !editable_in_channel).map(|token| token.event);
            let apart = game_view.is_apart();
            let shown =
                ShownMessage { message: id, room: room.id, game, revision, kind, event, apart };
            self.storage.add_shown(shown);
            if !self.partition.covers(room) {
                let relayed = RelayedEvent::Shown(shown, room, message.token.as_deref().cloned());
                return self.app.outbox.notify_all(relayed.into_notification());
            }
        }
        let pings = screen.pings.as_slice().into();
        self.insert(key, Board { message, revision, kind, folded: Some(folded), pings });
        self.fold_all_if_over(key, room);
    }

    /// Folds a board that was recorded after its game's end, which no later message would fold.
    /// Where the bot cannot post, the board stays: the result may be waiting for a press of its
    /// buttons.
    pub fn fold_all_if_over(self: &Arc<Self>, key: BoardKey, room: Room) {
        if room.posting_mode() == PostingMode::Post && !self.app.outbox.is_live(key.game) {
            self.fold_all(key);
        }
    }

    pub fn fold_all(self: &Arc<Self>, key: BoardKey) {
        self.fold_up_to(key, u32::MAX);
    }

    fn fold_up_to(self: &Arc<Self>, key: BoardKey, revision: u32) {
        for boards in [&self.newest, &self.warnings] {
            if let Some((_, old)) = boards.remove_if(&key, |_, old| old.revision <= revision) {
                self.fold_later(key.game, old);
            }
        }
    }

    /// Keeps the newer of this board and the tracked one, and folds the other.
    fn insert(self: &Arc<Self>, key: BoardKey, board: Board) {
        let boards = if board.kind == MessageKind::Warning { &self.warnings } else { &self.newest };
        let older = match boards.entry(key) {
            Entry::Vacant(slot) => {
                slot.insert(board);
                None
            }
            // A notice that is sent again after a restart may turn out to be the same message.
            Entry::Occupied(old)
                if board.message.id.is_some() && old.get().message.id == board.message.id =>
            {
                None
            }
            Entry::Occupied(old) if old.get().revision > board.revision => Some(board),
            Entry::Occupied(mut old) => Some(old.insert(board)),
        };
        let latest = self.newest.get(&key).map_or(0, |board| board.revision);
        let warning = self.warnings.remove_if(&key, |_, warning| warning.revision < latest);
        for old in older.into_iter().chain(warning.map(|(_, warning)| warning)) {
            self.fold_later(key.game, old);
        }
    }

    /// If too many folds are waiting, the board stays as it is. That is harmless, because a press
    /// of its buttons is refused as stale.
    fn fold_later(self: &Arc<Self>, game: GameId, board: Board) {
        let tracker = self.clone();
        let fold = move |(game, board)| tracker.clone().fold(game, board);
        if let Err((_, board)) = self.folds.push((game, board), fold) {
            self.forget(&board.message);
        }
    }

    async fn fold(self: Arc<Self>, game: GameId, mut board: Board) {
        if board.folded.is_none() {
            board.folded = Box::pin(self.render_from_storage(game, &board)).await;
        }
        if let Some(text) = board.folded {
            match self.editor.edit(&board.message, &text.into_payload(board.pings)).await {
                Ok(()) => {}
                Err(RequestError::TokenRevoked) => return,
                Err(error) => tracing::debug!(%error, "an old board could not be edited"),
            }
        }
        self.forget(&board.message);
    }

    async fn render_from_storage(&self, game: GameId, board: &Board) -> Option<FoldedText> {
        let stored = self.app.outbox.view_at(game, board.revision).await;
        let game_view =
            stored.inspect_err(|error| tracing::warn!(%error, "a board was not folded")).ok()??;
        self.renderer.folded(board.message.room, &game_view, board.kind)
    }

    fn forget(&self, message: &SentMessage) {
        if let Some(id) = message.id {
            self.storage.remove_shown(id);
        }
    }
}
