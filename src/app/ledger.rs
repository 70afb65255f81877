//! Commits with more than games in them: a tournament's steps, and bulletins.

use std::sync::Arc;

use super::{
    Caller, Refusal, Trouble,
    programme::Amendment,
    referee::{MAX_TRIES, Referee},
};
use crate::{
    model::{
        Bulletin, Customs, GuildId, Honour, Language, NoticeId, Player, PlayerId, RoomId, Tidings,
        Tournament, TournamentId,
    },
    store::{Change, StoreError, Write},
};

impl Referee {
    /// Commits what `decide` makes of a tournament, and gives the tournament after it.
    pub async fn amend<F: Future<Output = Result<Amendment, Refusal>>>(
        self: &Arc<Self>,
        caller: Option<&Caller>,
        id: TournamentId,
        decide: impl Fn(Amendment) -> F,
    ) -> Result<Arc<Tournament>, Refusal> {
        let event = caller.and_then(|caller| caller.event);
        for _ in 0..MAX_TRIES {
            let amendment = decide(Amendment::open(self, id).await?).await?;
            let after = Arc::new(amendment.tournament.clone());
            if amendment.writes.is_empty() {
                return Ok(after);
            }
            match self
                .enter(Vec::from_iter(event.map(Write::Handled)), Some(amendment.into()))
                .await
            {
                Err(StoreError::Conflict) => {
                    self.unless_repeated(event).await?;
                    self.overtake_peers().await?;
                }
                outcome => return Ok(outcome.map(|()| after)?),
            }
        }
        Err(StoreError::Conflict.into())
    }

    /// Commits writes that touch no live game.
    pub async fn write(
        self: &Arc<Self>,
        caller: &Caller,
        writes: impl Into<Vec<Write>>,
    ) -> Result<(), Refusal> {
        let writes = writes.into().into_iter().chain(caller.event.map(Write::Handled)).collect();
        match self.enter(writes, None).await {
            Err(StoreError::Conflict) => Err(Trouble::Repeated.into()),
            outcome => Ok(outcome?),
        }
    }

    /// In a task of its own, a caller who gives up cannot stop it between disk and memory.
    pub async fn enter(
        self: &Arc<Self>,
        writes: Vec<Write>,
        amendment: Option<Box<Amendment>>,
    ) -> Result<(), StoreError> {
        let referee = Arc::clone(self);
        let commit =
            self.tasks.spawn(async move { referee.persist(writes, amendment, || ()).await });
        commit.await.unwrap_or(Err(StoreError::Closed))
    }

    /// Stores it all, runs `then`, and publishes the tournaments, the bulletins and the asides.
    pub async fn persist<T>(
        &self,
        mut writes: Vec<Write>,
        mut amendment: Option<Box<Amendment>>,
        then: impl FnOnce() -> T,
    ) -> Result<T, StoreError> {
        writes.extend(amendment.iter_mut().flat_map(|it| it.take_writes()));
        let is_news = |write: &&Write| match write {
            Write::Relay(change) => matches!(**change, Change::Aside(_)),
            write => matches!(write, Write::Post(_) | Write::Tournament(_)),
        };
        let news = Vec::from_iter(writes.iter().filter(is_news).cloned());
        writes.extend(news.iter().filter_map(|write| match write {
            Write::Post(bulletin) => Some(Change::Bulletin((**bulletin).clone()).into()),
            Write::Tournament(it) => {
                Some(Change::Tournament { id: it.id, revision: 0, steps: None }.into())
            }
            _ => None,
        }));
        let _publishing = self.publishing.read().await;
        if let Err(error) = self.store.commit(writes).await {
            if let (StoreError::Conflict, Some(amendment)) = (&error, amendment) {
                Box::pin(amendment.reload()).await?;
            }
            return Err(error);
        }
        let done = then();
        if let Some(amendment) = amendment {
            self.stage(amendment.tournament);
        }
        for write in news {
            match write {
                Write::Post(bulletin) => self.feed.each(|watcher| watcher.posted(&bulletin)),
                Write::Tournament(billing) => {
                    self.stage(Tournament::new((*billing).clone(), Vec::new()))
                }
                Write::Relay(change) => {
                    if let Change::Aside(aside) = *change {
                        self.feed.each(|watcher| watcher.heard(&aside));
                    }
                }
                _ => {}
            }
        }
        Ok(done)
    }

    /// A player who is forgotten leaves their tournaments' revisions as they were.
    pub async fn reload_tournaments_of(
        self: &Arc<Self>,
        player: PlayerId,
    ) -> Result<(), StoreError> {
        for id in self.programme.involving(player) {
            if let Ok(cached) = Amendment::open(self, id).await {
                cached.reload().await?;
            }
        }
        Ok(())
    }

    pub fn stage(&self, tournament: Tournament) {
        let tournament = Arc::new(tournament);
        self.programme.put(&tournament);
        self.feed.each(|watcher| watcher.staged(&tournament));
    }

    pub fn bulletin(
        &self,
        guild: GuildId,
        (room, language): (RoomId, Language),
        by: Option<Player>,
        tidings: Tidings,
    ) -> Write {
        let id = NoticeId(self.fresh_id());
        Write::Post(Box::new(Bulletin { id, guild, room, language, by, tidings }))
    }

    /// The server's feed, and the language that it speaks.
    pub async fn feed_of(
        &self,
        guild: GuildId,
        customs: &Customs,
    ) -> Result<Option<(RoomId, Language)>, StoreError> {
        let Some((room, language)) = customs.feed else { return Ok(None) };
        Ok(Some((room, self.store.settings(guild).await?.language.unwrap_or(language))))
    }

    /// What a result that is told in `room` brings as well: its copy in the feed, and the role.
    pub async fn honours(
        &self,
        guild: GuildId,
        room: RoomId,
        result: Tidings,
        honour: Honour,
    ) -> Result<Vec<Write>, StoreError> {
        let customs = self.store.customs(guild).await?;
        let feed = self.feed_of(guild, &customs).await?.filter(|&(feed, _)| feed != room);
        let crown =
            customs.champion_role.map(|_| ((room, Language::default()), Tidings::Crown(honour)));
        let bulletins = feed.map(|feed| (feed, result)).into_iter().chain(crown);
        Ok(bulletins.map(|(to, tidings)| self.bulletin(guild, to, None, tidings)).collect())
    }
}
