//! The one path by which a game changes, for players, the bot and the clock alike.
//!
//! 1. The caller works out its edits on copies of the cached games, which are locked meanwhile.
//! 2. What follows from them is added: a match's next game, new ratings, a tournament's result.
//! 3. One transaction stores all that, with the notices that it owes and the request's id.
//! 4. Only then are the caches updated and the watchers told, so a failed write leaves nothing to undo.
//! 5. If the database reports a conflict, the caches are refreshed, and all begins again from step 1.

use std::sync::Arc;

use super::{
    cache::{GameOutline, GameRepository},
    declines,
    edit::GameEdit,
    record::GameRecord,
    sql::{self, Scope},
    view::GameView,
};
use crate::{
    db::{Database, DbError},
    rules::Ending,
    service::{
        Calendar, Caller, EventId, GameId, IdGenerator, NoticeId, Refusal, achievements,
        cluster::CacheSync,
        commit::{
            ChangeEvent, Committer, GameChange, GameCommit, MAX_TRIES, Notice, Outbox, Transaction,
            Watchers, outbox_sql,
        },
        dares, ladder,
        queue::no_shows,
        ratings::rate_duel,
        tournaments::{TournamentCache, TournamentChange, TournamentUpdater, follow_game},
    },
};

pub struct GameService {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) watchers: Arc<Watchers>,
    pub(in crate::service) cache_sync: Arc<CacheSync>,
    pub(in crate::service) outbox: Arc<Outbox>,
    pub(in crate::service) games: Arc<GameRepository>,
    pub(in crate::service) tournament_cache: Arc<TournamentCache>,
    pub(in crate::service) tournament_updater: Arc<TournamentUpdater>,
}

/// A game just after a change.
#[derive(Clone, Debug)]
pub struct GameUpdate {
    pub game_view: Arc<GameView>,
    /// The notice that the game's room is owed for the change, if any. Of two rooms, it is the one
    /// where the request was made.
    pub notice: Option<Notice>,
}

/// The game that a committed request was about.
pub struct SavedGame {
    pub record: Arc<GameRecord>,
    pub update: GameUpdate,
}

/// A request's edits with all that follows from them.
struct CompleteChange {
    /// The edits, in the order in which they are announced.
    edits: Vec<GameEdit>,
    /// The index of the edit of the game that the request was about.
    requested: usize,
    tournament: Option<Box<TournamentChange>>,
}

impl GameService {
    /// Commits what `decide` makes of one game. `decide` is called again after a conflict.
    pub async fn change(
        self: &Arc<Self>,
        caller: Option<&Caller>,
        game: GameId,
        decide: impl Fn(GameEdit) -> Result<GameEdit, Refusal> + Sync,
    ) -> Result<SavedGame, Refusal> {
        let attempt = || async { Ok(vec![decide(self.games.edit(game).await?)?]) };
        self.change_all(caller, Some(Scope::Game(game)), attempt).await
    }

    /// Commits the edits that `attempt` returns, of which the last is the game that the request is
    /// about. `attempt` decides from the cache, which may be out of date. So after a conflict, and
    /// before a refusal is passed on, the games in `scope` are read again.
    pub async fn change_all<F: Future<Output = Result<Vec<GameEdit>, Refusal>>>(
        self: &Arc<Self>,
        caller: Option<&Caller>,
        scope: Option<Scope>,
        attempt: impl Fn() -> F,
    ) -> Result<SavedGame, Refusal> {
        let event = caller.and_then(|caller| caller.event);
        for tries in 0..MAX_TRIES {
            // In a cluster the change feed keeps the cache current, and keeps the announcements in
            // order. Reading a game past the feed would not, so there it is the last resort.
            let stale_scope =
                scope.filter(|_| self.db.cluster().is_none() || tries >= MAX_TRIES / 2);
            let change = match (attempt().await, stale_scope) {
                (Ok(edits), _) => self.add_consequences(caller, edits).await?,
                (Err(failure @ Refusal::Internal(_)), _) => return Err(failure),
                (Err(_), Some(scope)) if self.games.refresh(scope).await? => continue,
                (Err(refusal), _) => return Err(refusal),
            };
            match self.committer.run_to_end(Arc::clone(self).commit(change, event)).await {
                Err(DbError::Conflict) => {}
                outcome => return Ok(outcome?),
            }
            self.committer.refuse_if_handled(event).await?;
            self.cache_sync.wait().await?;
            if let Some(scope) = stale_scope {
                self.games.refresh(scope).await?;
            }
        }
        Err(DbError::Conflict.into())
    }

    async fn add_consequences(
        &self,
        caller: Option<&Caller>,
        requested: Vec<GameEdit>,
    ) -> Result<CompleteChange, Refusal> {
        let mut change =
            CompleteChange { edits: Vec::new(), requested: requested.len() - 1, tournament: None };
        let mut next_games = Vec::new();
        for edit in requested {
            let mut edit = edit.asked_by(caller).take_automatic_steps()?;
            let ending = edit.record.game.ending();
            if edit.record.game.format().is_duel() && ending.is_some_and(Ending::is_decision) {
                edit.record.predictions =
                    sql::predictions(&mut self.db.quick().await?, edit.record.id).await?;
            }
            let mut next_game = None;
            if let Some((new, hands)) = edit.next_game() {
                let mut next = self.games.edit_new(new).await;
                if next.record.is_invitation() {
                    next = next.deal(hands)?;
                }
                next_game = Some(next.asked_by(caller).take_automatic_steps()?);
            }
            if edit.record.tournament_game.is_some() && (edit.is_new() || ending.is_some()) {
                change.tournament =
                    Box::pin(follow_game(&self.tournament_cache, &edit, &mut next_game)).await?;
            }
            next_games.extend(next_game);
            let now = self.calendar.now();
            let absences = no_shows::remember(&edit.record, now);
            edit = edit.with(absences);
            let decline = declines::remember(&edit.record, now);
            let dare_result = dares::sql::record_result(&edit.record, now);
            let stage_win = ladder::record_win(&edit.record);
            let ratings =
                rate_duel(&self.db, &self.tournament_cache, &mut edit.record, now).await?;
            let awards = achievements::award(&self.db, &mut edit.record, now).await?;
            change.edits.push(
                edit.with(dare_result).with(decline).with(stage_win).with(ratings).with(awards),
            );
        }
        change.edits.extend(next_games);
        Ok(change)
    }

    async fn commit(
        self: Arc<Self>,
        change: CompleteChange,
        cause: Option<EventId>,
    ) -> Result<SavedGame, DbError> {
        let CompleteChange { edits, requested, tournament } = change;
        let now = self.calendar.now();
        let mut delivery =
            cause.and_then(|event| self.outbox.deliveries.get(&event).map(|record| record.clone()));
        let claimed = delivery.is_some();
        let mut writes = Vec::from_iter(cause.map(outbox_sql::mark_handled));
        let mut games = Vec::new();
        for (index, edit) in edits.into_iter().enumerate() {
            let (game, revision, advanced) =
                (edit.record.id, edit.record.game.revision(), edit.advances());
            let notice = |(to, topic)| Notice {
                id: NoticeId(self.ids.next()),
                to,
                topic,
                game,
                revision,
                since: now,
            };
            let notices = Vec::from_iter(edit.notices_owed().into_iter().map(notice));
            if self.db.cluster().is_some() {
                let (actions, notices) = (edit.replayable_actions(), notices.clone());
                let game = GameOutline::of(&edit.record);
                let change =
                    GameChange { game, revision, actions, advanced, notices, cause, claimed };
                writes.extend(ChangeEvent::Game(change).relayed(&self.db));
            }
            let (lock, record) = edit.finish(now, &mut writes);
            // The request's answer may deliver the first notice of the game that it was about.
            for &notice in &notices {
                writes.push(outbox_sql::add_notice(
                    notice,
                    delivery.take_if(|_| index == requested).as_ref(),
                ));
            }
            games.push((lock, record, advanced, notices));
        }
        let publish = || {
            for (_, record, ..) in &games {
                self.games.cache(record);
            }
            let saved = games.into_iter().map(|(_lock, record, advanced, notices)| {
                let game_view = self.games.view(&record);
                let update = GameUpdate {
                    game_view: Arc::clone(&game_view),
                    notice: notices.first().copied(),
                };
                let commit = GameCommit { game_view, advanced, notices, cause, claimed };
                self.watchers.each(|watcher| watcher.game_changed(&commit));
                let outline = GameOutline::of(&record);
                self.watchers.each(|watcher| watcher.any_game_changed(&outline, cause));
                SavedGame { record, update }
            });
            Vec::from_iter(saved).swap_remove(requested)
        };
        self.tournament_updater.commit_with(Transaction::of(writes), tournament, publish).await
    }
}
