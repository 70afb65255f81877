//! Making a dare, looking at it, and closing it early.

use std::sync::Arc;

use rand::RngExt;

use super::{
    dare::{Dare, DareRecord, DareStage, DareSummary, MAX_OPEN_DARES, OPEN_FOR},
    sql,
};
use crate::{
    db::Database,
    rules::{Salt, Secret},
    service::{
        Calendar, Caller, DareId, DareRefusal, IdGenerator, MessageId, Player, PlayerId, Refusal,
        Room, SeatRefusal, Venue,
        commit::{Committer, Notification, Transaction},
        jobs::{self, Job},
        players, servers,
    },
};

pub struct Dares {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
}

impl Dares {
    /// The open dares that the caller has made, the first to close first.
    pub async fn of_player(&self, caller: &Caller) -> Result<Vec<DareSummary>, Refusal> {
        Ok(sql::open_of(&self.db, caller.player, self.calendar.now()).await?)
    }

    /// The latest dares that the caller has made and that have closed.
    pub async fn closed_of_player(&self, caller: &Caller) -> Result<Vec<DareSummary>, Refusal> {
        Ok(sql::closed_of(&self.db, caller.player, self.calendar.now()).await?)
    }

    /// The open dares that dare the player back, and that they have yet to take.
    pub async fn waiting_for(&self, player: PlayerId) -> Result<Vec<DareSummary>, Refusal> {
        Ok(sql::aimed_at(&self.db, player, self.calendar.now()).await?)
    }

    /// Refuses what [`Self::make`] would refuse, so that nobody types a secret in vain.
    pub async fn check_may_make(&self, caller: &Caller, venue: Venue) -> Result<(), Refusal> {
        if venue.room().is_some_and(|room| !room.is_shared()) {
            Err(DareRefusal::NobodyElseHere.into())
        } else if self.of_player(caller).await?.len() >= MAX_OPEN_DARES as usize {
            Err(DareRefusal::TooMany.into())
        } else {
            Ok(())
        }
    }

    /// `answering` is a dare that the caller has attempted, and whose maker they now dare back.
    pub async fn make(
        &self,
        caller: &Caller,
        venue: Venue,
        secret: Secret,
        answering: Option<DareId>,
    ) -> Result<Dare, Refusal> {
        if let Venue::Web(_) = venue
            && let Some(made) = sql::made_by_request(&self.db, venue).await?
        {
            return self.view(&made).await;
        }
        self.check_may_make(caller, venue).await?;
        let (now, maker) = (self.calendar.now(), caller.player);
        let defaults = servers::sql::game_defaults(&self.db, venue.server()).await?;
        let aimed_at = match answering {
            Some(earlier) => self.maker_to_dare_back(maker, venue.room(), earlier).await?,
            None => None,
        };
        let dare = DareRecord {
            id: DareId(self.ids.next()),
            venue,
            maker: Player::Person(maker),
            aimed_at,
            language: defaults.language.unwrap_or(caller.language),
            secret,
            salt: Salt(rand::rng().random()),
            closes_at: now + OPEN_FOR,
            par: None,
            message: None,
            revision: 1,
        };
        let writes = [
            // This locks the maker's row, so two processes count their open dares one after the other.
            players::sql::set_language(maker, caller.language),
            sql::create(&dare, now),
            // The maker's attempt is used up, so they have none even after deleting their data.
            sql::add_attempt(&dare, maker, None),
            jobs::sql::schedule(Job::CloseDare(dare.id), dare.closes_at),
        ];
        let mut transaction = Transaction::of(writes);
        if let Some(earlier) = answering.filter(|_| aimed_at.is_some()) {
            transaction = transaction.notifying(Notification::Dare(earlier));
        }
        if let Err(refusal) = self.committer.commit_for(caller, transaction).await {
            self.check_may_make(caller, venue).await?;
            return Err(refusal);
        }
        self.view(&dare).await
    }

    /// Whom a dare that answers `earlier` would name. That is its maker, if the player has attempted
    /// it. A chat mentions people by their id, so there it must be the earlier dare's own room. The
    /// web shows only names.
    pub async fn maker_to_dare_back(
        &self,
        player: PlayerId,
        room: Option<Room>,
        earlier: DareId,
    ) -> Result<Option<PlayerId>, Refusal> {
        let Some(earlier) = sql::dare(&self.db, earlier).await? else { return Ok(None) };
        let has_attempted = sql::attempt_of(&self.db, &earlier, player).await?.flatten().is_some();
        let may_name = room.is_none_or(|room| earlier.venue.key() == room.id.0.get());
        Ok(earlier.maker.person().filter(|_| has_attempted && may_name))
    }

    /// Stops new attempts now. A scheduled job then reveals the secret, as it does after a day.
    pub async fn close(&self, caller: &Caller, id: DareId) -> Result<Dare, Refusal> {
        let (dare, now) = (self.record(id).await?, self.calendar.now());
        if dare.maker != Player::Person(caller.player) {
            return Err(DareRefusal::MakerOnly.into());
        }
        if dare.stage(now) == DareStage::Open {
            let writes = [jobs::sql::schedule(Job::CloseDare(id), now), sql::close(id, now)];
            let transaction = Transaction::of(writes).notifying(Notification::Dare(id));
            self.committer.commit_for(caller, transaction).await?;
        }
        self.get(id).await
    }

    /// The dare, for showing in its own room.
    pub async fn get(&self, id: DareId) -> Result<Dare, Refusal> {
        self.view(&self.record(id).await?).await
    }

    /// The dare, if it was made in this room.
    pub async fn in_room(&self, id: DareId, room: Room) -> Result<Dare, Refusal> {
        let dare = Some(self.get(id).await?).filter(|dare| dare.venue.key() == room.id.0.get());
        Ok(dare.ok_or(SeatRefusal::Stale)?)
    }

    /// The dare, if the caller made it or is dared back by it.
    pub async fn listed_for(&self, caller: &Caller, id: DareId) -> Result<Dare, Refusal> {
        let dare = self.get(id).await?;
        let is_listed = [dare.maker.person(), dare.aimed_at].contains(&Some(caller.player));
        Ok(is_listed.then_some(dare).ok_or(SeatRefusal::Stale)?)
    }

    /// The dare, if this is its link's key. A wrong key is answered like a wrong id.
    pub async fn by_link(&self, id: DareId, key: &str) -> Result<Dare, Refusal> {
        let dare = sql::dare(&self.db, id).await?.filter(|dare| dare.key() == key);
        self.view(&dare.ok_or(SeatRefusal::Stale)?).await
    }

    /// The dares in servers whose message is out of date, or is not posted yet.
    pub async fn with_stale_message(&self) -> Result<Vec<(DareId, Room)>, Refusal> {
        Ok(sql::with_stale_message(&self.db).await?)
    }

    /// Records that the dare's message needs no edit until a later revision. The first `message` that
    /// is given stays the dare's for good.
    pub async fn set_shown(&self, dare: &Dare, message: Option<MessageId>) -> Result<(), Refusal> {
        Ok(self.db.commit(vec![sql::set_shown(dare.id, dare.revision, message)]).await?)
    }

    pub(super) async fn record(&self, id: DareId) -> Result<DareRecord, Refusal> {
        Ok(sql::dare(&self.db, id).await?.ok_or(DareRefusal::Closed)?)
    }

    /// The table is read after the record, so it is at least as new as the revision says.
    pub(super) async fn view(&self, dare: &DareRecord) -> Result<Dare, Refusal> {
        Ok(Dare {
            id: dare.id,
            venue: dare.venue,
            maker: dare.maker,
            aimed_at: dare.aimed_at,
            language: dare.language,
            digits: dare.digits(),
            closes_at: dare.closes_at,
            stage: dare.stage(self.calendar.now()),
            entries: sql::entries(&self.db, dare).await?,
            message: dare.message,
            revision: dare.revision,
            key: dare.key(),
        })
    }
}
