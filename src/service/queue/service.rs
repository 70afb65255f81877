//! Beginning, stopping and showing a player's search.

use std::sync::Arc;

use jiff::SignedDuration;
use secrecy::{ExposeSecret, SecretString};

use super::{
    matchmaker::has_a_quick_duel,
    no_shows,
    search::{Search, SearchEnd, SearchId, SearchStatus, SearchView},
    sql,
    wish::Wish,
};
use crate::{
    db::Database,
    service::{
        Calendar, Caller, IdGenerator, Name, PlayerId, PostingMode, QueueRefusal, Refusal, Room,
        RoomKind, Venue,
        commit::{Committer, Transaction},
        games::{Admission, ChatPlace, check_below_game_limit},
        players::{self, DirectChannels},
        ratings, servers,
    },
};

const QUICK_SEARCH_LIFE: SignedDuration = SignedDuration::from_mins(10);
const DAY_SEARCH_LIFE: SignedDuration = SignedDuration::from_hours(3 * 24);
/// How long a browser counts as there after it has said so. That is stored again when a third has passed.
const PRESENCE: SignedDuration = SignedDuration::from_secs(15);

pub struct Queue {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) ids: Arc<IdGenerator>,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) admission: Arc<Admission>,
}

pub struct NewSearch {
    /// Where the player asked. A request on the web that is sent twice begins one search.
    pub venue: Venue,
    /// The name that the opponent will see.
    pub name: Name,
    pub wish: Wish,
}

/// A search in a chat whose player has yet to be told how it ended.
pub struct EndedSearch {
    pub player: PlayerId,
    pub end: SearchEnd,
    pub wish: Wish,
    pub reply_token: SecretString,
}

/// A search with the day clock whose player has yet to be told by DM how it ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OwedDm {
    pub player: PlayerId,
    pub search: SearchId,
    pub end: SearchEnd,
    pub wish: Wish,
}

impl Queue {
    /// Begins a search, in place of any that the caller has.
    pub async fn find(&self, caller: &Caller, new: NewSearch) -> Result<SearchStatus, Refusal> {
        let (NewSearch { venue, name, wish }, player) = (new, caller.player);
        let id = SearchId(match venue {
            Venue::Web(_) => venue.key().cast_signed(),
            Venue::Room(_) => self.ids.next().get().cast_signed(),
        });
        if venue.room().is_none()
            && sql::of_player(&self.db, player).await?.is_some_and(|old| old.id == id)
        {
            return self.status(caller).await;
        }
        let own = self.admission.games.of_player(player).await?;
        check_below_game_limit(player, &own)?;
        if wish.is_quick() && has_a_quick_duel(&own) {
            return Err(QueueRefusal::InQuickDuel.into());
        }
        let place = match venue.room() {
            Some(room) => Some(self.place_for(caller, room, wish).await?),
            None => None,
        };
        let now = self.calendar.now();
        let search = Search {
            id,
            player,
            name,
            place,
            wish,
            rating: ratings::across_bot_points(&self.db, player).await?.round() as i32,
            ready_at: now + no_shows::delay(&self.db, player, wish, now).await?,
            expires_at: now + if wish.is_quick() { QUICK_SEARCH_LIFE } else { DAY_SEARCH_LIFE },
            present_until: (place.is_none() && wish.is_quick()).then(|| now + PRESENCE),
            end: None,
        };
        let writes = [players::sql::set_language(player, caller.language), sql::save(&search)];
        // The others are counted first, so that nothing can fail once the search is stored.
        let status = self.status_of(search).await?;
        self.committer.commit_for(caller, Transaction::of(writes)).await?;
        Ok(status)
    }

    /// Where the bot can only answer, it cannot speak days later, so a slow game goes to the DMs.
    async fn place_for(
        &self,
        caller: &Caller,
        room: Room,
        wish: Wish,
    ) -> Result<ChatPlace, Refusal> {
        if let Some(guild) = room.server()
            && servers::sql::settings(&self.db, guild).await?.queue_off
        {
            return Err(QueueRefusal::TurnedOff.into());
        }
        if room.posting_mode() == PostingMode::Answer && !wish.is_quick() {
            let dms = DirectChannels { db: self.db.clone() }.get(caller.player).await?;
            let room = Room::new(dms.ok_or(QueueRefusal::CannotSpeakLater)?, RoomKind::Direct);
            return Ok(ChatPlace { room, language: caller.language });
        }
        let defaults = servers::sql::game_defaults(&self.db, room.server()).await?;
        Ok(ChatPlace { room, language: defaults.language.unwrap_or(caller.language) })
    }

    /// Ends the caller's search. If it has been matched already, the result says so.
    pub async fn stop(&self, caller: &Caller) -> Result<SearchStatus, Refusal> {
        self.committer.commit_for(caller, Transaction::of([sql::stop(caller.player)])).await?;
        self.status(caller).await
    }

    /// The caller's search, if it is running.
    pub async fn search_of(&self, caller: &Caller) -> Result<Option<SearchView>, Refusal> {
        Ok(match self.status(caller).await? {
            SearchStatus::Waiting(view) => Some(*view),
            _ => None,
        })
    }

    pub async fn status(&self, caller: &Caller) -> Result<SearchStatus, Refusal> {
        match sql::of_player(&self.db, caller.player).await? {
            Some(search) => self.status_of(search).await,
            None => Ok(SearchStatus::Idle),
        }
    }

    /// As [`Self::status`], for a browser that is there. A quick search on the web is paired only while
    /// this is called every few seconds. It is also how a guest, who gets no DM, is told of the end.
    pub async fn stay(&self, caller: &Caller) -> Result<SearchStatus, Refusal> {
        let Some(search) = sql::of_player(&self.db, caller.player).await? else {
            return Ok(SearchStatus::Idle);
        };
        let until = self.calendar.now() + PRESENCE;
        if search.present_until.is_some_and(|stored| stored < until - PRESENCE / 3) {
            let renew = sql::set_presence(caller.player, until);
            self.committer.commit(Transaction::of([renew])).await?;
        }
        if search.end.is_some() && caller.player.on_discord().is_none() {
            self.mark_told(caller.player, search.id).await?;
        }
        self.status_of(search).await
    }

    /// Reports that the player's browser has gone. The search goes on if it comes back in time.
    pub fn browser_left(&self, player: PlayerId) {
        self.db.commit_soon([sql::set_presence(player, self.calendar.now())]);
    }

    /// Stores the token with which a chat can say how the search ended.
    pub fn keep_reply_token(&self, player: PlayerId, search: SearchId, token: &SecretString) {
        self.db.commit_soon([sql::set_reply_token(player, search, Some(token.expose_secret()))]);
    }

    /// Returns some ended searches that have a reply token. No search is returned twice.
    pub async fn take_ended(&self) -> Result<Vec<EndedSearch>, Refusal> {
        let (mut ended, mut writes) = (Vec::new(), Vec::new());
        for (player, id, token) in sql::untold(&self.db).await? {
            writes.push(sql::set_reply_token(player, SearchId(id), None));
            if let Ok(Some(Search { id: current, end: Some(end), wish, .. })) =
                sql::of_player(&self.db, player).await
                && current == SearchId(id)
            {
                ended.push(EndedSearch { player, end, wish, reply_token: token.into() });
            }
        }
        if !writes.is_empty() {
            self.committer.commit(Transaction::of(writes)).await?;
        }
        Ok(ended)
    }

    /// The DM that has been owed longest. It stays owed until [`Self::mark_told`], so a restart loses none.
    pub async fn next_owed_dm(&self) -> Result<Option<OwedDm>, Refusal> {
        while let Some(search) = sql::next_owed_dm(&self.db).await? {
            let (player, id) = (search.player, search.id);
            match self.status_of(search).await? {
                SearchStatus::Ended(end, wish) => {
                    return Ok(Some(OwedDm { player, search: id, end, wish }));
                }
                // The game that was found is over already.
                _ => self.mark_told(player, id).await?,
            }
        }
        Ok(None)
    }

    /// Has no effect on a newer search of the player.
    pub async fn mark_told(&self, player: PlayerId, search: SearchId) -> Result<(), Refusal> {
        Ok(self.committer.commit(Transaction::of([sql::mark_told(player, search)])).await?)
    }

    async fn status_of(&self, search: Search) -> Result<SearchStatus, Refusal> {
        let Search { id, player, name, place, wish, ready_at, expires_at, end, .. } = search;
        let now = self.calendar.now();
        match end.or((expires_at <= now).then_some(SearchEnd::Expired)) {
            Some(SearchEnd::Matched(game))
                if self.admission.games.get_live(game).await?.is_none() =>
            {
                return Ok(SearchStatus::Idle);
            }
            Some(end) => return Ok(SearchStatus::Ended(end, wish)),
            None => {}
        }
        let waiting = sql::others(&self.db, player, now).await?;
        let fitting = waiting.iter().filter(|(other, _)| wish.fits(*other));
        Ok(SearchStatus::Waiting(Box::new(SearchView {
            id,
            wish,
            name,
            place,
            expires_at,
            held_until: (ready_at > now).then_some(ready_at),
            others: waiting.iter().map(|(_, count)| count).sum(),
            fitting: fitting.map(|(_, count)| count).sum(),
        })))
    }
}
