//! The one path by which a tournament changes.

use std::sync::Arc;

use super::{
    cache::TournamentCache, change::TournamentChange, info::TournamentInfo, sql,
    tournament::Tournament,
};
use crate::{
    db::{Database, DbError},
    service::{
        Caller, Refusal, TournamentId,
        cluster::CacheSync,
        commit::{ChangeEvent, Committer, MAX_TRIES, Transaction, outbox_sql},
    },
};

pub struct TournamentUpdater {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) cache_sync: Arc<CacheSync>,
    pub(in crate::service) cache: Arc<TournamentCache>,
}

impl TournamentUpdater {
    /// Conflicts if the channel has a tournament that is not over, or if the request is a repeat.
    /// `more` is committed together with the new tournament.
    pub async fn create(
        self: &Arc<Self>,
        caller: &Caller,
        info: TournamentInfo,
        more: Transaction,
    ) -> Result<(), DbError> {
        let mut transaction = Transaction::of(sql::create(&info));
        transaction.append(more);
        transaction.writes.extend(caller.event.map(outbox_sql::mark_handled));
        transaction.writes.extend(
            ChangeEvent::Tournament { id: info.id, revision: 0, steps: None }.relayed(&self.db),
        );
        let updater = Arc::clone(self);
        let commit = async move {
            let publish = || updater.cache.publish(Tournament::new(info, Vec::new()));
            updater.committer.commit_then(transaction, publish).await
        };
        self.committer.run_to_end(commit).await
    }

    /// Commits what `decide` makes of a tournament, and returns the tournament after that. `decide` is
    /// called again after a conflict.
    pub async fn update<F: Future<Output = Result<TournamentChange, Refusal>>>(
        self: &Arc<Self>,
        caller: Option<&Caller>,
        id: TournamentId,
        decide: impl Fn(TournamentChange) -> F,
    ) -> Result<Arc<Tournament>, Refusal> {
        self.commit_attempts(caller, || async { decide(self.cache.open(id).await?).await }).await
    }

    /// As [`Self::update`], even if the tournament is closed.
    pub async fn correct<F: Future<Output = Result<TournamentChange, Refusal>>>(
        self: &Arc<Self>,
        caller: &Caller,
        id: TournamentId,
        decide: impl Fn(TournamentChange) -> F,
    ) -> Result<Arc<Tournament>, Refusal> {
        let attempt = || async { decide(self.cache.reopen(id).await?).await };
        self.commit_attempts(Some(caller), attempt).await
    }

    async fn commit_attempts<F: Future<Output = Result<TournamentChange, Refusal>>>(
        self: &Arc<Self>,
        caller: Option<&Caller>,
        attempt: impl Fn() -> F,
    ) -> Result<Arc<Tournament>, Refusal> {
        let event = caller.and_then(|caller| caller.event);
        for _ in 0..MAX_TRIES {
            let change = Box::new(attempt().await?);
            let after = Arc::new(change.tournament.clone());
            if change.transaction.is_empty() {
                return Ok(after);
            }
            let (updater, handled) =
                (Arc::clone(self), Transaction::of(event.map(outbox_sql::mark_handled)));
            match self
                .committer
                .run_to_end(async move { updater.commit_with(handled, Some(change), || ()).await })
                .await
            {
                Err(DbError::Conflict) => {}
                outcome => return Ok(outcome.map(|()| after)?),
            }
            self.committer.refuse_if_handled(event).await?;
            self.cache_sync.wait().await?;
        }
        Err(DbError::Conflict.into())
    }

    /// As [`Committer::commit_then`], with a tournament's change in the same transaction. After a
    /// conflict, the tournament is read again, so that the next try starts from its stored state.
    pub async fn commit_with<T>(
        &self,
        mut transaction: Transaction,
        change: Option<Box<TournamentChange>>,
        update_caches: impl FnOnce() -> T,
    ) -> Result<T, DbError> {
        let Some(mut change) = change else {
            return self.committer.commit_then(transaction, update_caches).await;
        };
        transaction.append(change.take_transaction(&self.db));
        let publish = || {
            let updated = update_caches();
            // The next one comes first, so that the server's limit never seems to have room.
            if let Some(next) = change.next.take() {
                self.cache.publish(*next);
            }
            self.cache.publish(change.tournament.clone());
            updated
        };
        match self.committer.commit_then(transaction, publish).await {
            Err(DbError::Conflict) => Box::pin(self.cache.reload(change.tournament.info.id))
                .await
                .and(Err(DbError::Conflict)),
            outcome => outcome,
        }
    }
}
