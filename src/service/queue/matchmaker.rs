//! Pairs the waiting searches once a second, and starts their games.

use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

use super::{search::Search, sql};
use crate::{
    competition::{Seeker, queue_pairs},
    db::Database,
    rules::{BySeat, Clock, Format},
    service::{
        Calendar, PlayerId, Refusal, SeatRefusal, blocks,
        commit::{Committer, Transaction},
        every_heartbeat,
        games::{
            Admission, ApartDuel, ApartPlayer, GameRecord, GameService, check_below_game_limit,
        },
    },
};

pub struct Matchmaker {
    pub(in crate::service) db: Arc<Database>,
    pub(in crate::service) calendar: Calendar,
    pub(in crate::service) committer: Arc<Committer>,
    pub(in crate::service) game_service: Arc<GameService>,
    pub(in crate::service) admission: Arc<Admission>,
}

impl Matchmaker {
    /// Never returns.
    pub async fn run(&self) {
        every_heartbeat(&self.db, || self.catch_up()).await;
    }

    /// Ends the searches whose time is up, and does one round of pairing.
    pub async fn catch_up(&self) -> Result<(), Refusal> {
        let now = self.calendar.now();
        if sql::any_overdue(&self.db, now).await? {
            self.committer.commit(Transaction::of(sql::end_overdue(now))).await?;
        }
        let mut searches = sql::ready(&self.db, now).await?;
        if searches.len() < 2 {
            return Ok(());
        }
        self.retain_those_who_can_play(&mut searches).await?;
        let players = Vec::from_iter(searches.iter().map(|search| search.player));
        let blocked = HashSet::<_>::from_iter(blocks::sql::pairs_among(&self.db, &players).await?);
        let seekers = Vec::from_iter(searches.iter().map(|search| Seeker {
            rating: search.rating,
            waited: now.duration_since(search.ready_at).unsigned_abs(),
            accepts: search.wish.accepted(),
        }));
        let pairs = queue_pairs(&seekers, |one, other| {
            let (one, other) = (players[one], players[other]);
            !blocked.contains(&(one, other)) && !blocked.contains(&(other, one))
        });
        for (host, guest) in pairs {
            let pair = BySeat { host: &searches[host], guest: &searches[guest] };
            // After any other refusal, whoever still waits is in the next round.
            if let Err(failure @ Refusal::Internal(_)) = self.start(pair).await {
                return Err(failure);
            }
        }
        Ok(())
    }

    async fn retain_those_who_can_play(&self, searches: &mut Vec<Search>) -> Result<(), Refusal> {
        let players = Vec::from_iter(searches.iter().map(|search| search.player));
        let mut games = HashMap::<PlayerId, Vec<_>>::new();
        for record in self.admission.games.of_players(&players).await? {
            for player in record.players.people() {
                games.entry(player).or_default().push(Arc::clone(&record));
            }
        }
        searches.retain(|search| {
            can_play(search, games.get(&search.player).map_or(&[], Vec::as_slice))
        });
        Ok(())
    }

    /// Commits the game together with the end of both searches.
    async fn start(&self, pair: BySeat<&Search>) -> Result<(), Refusal> {
        let attempt = || async {
            let now = self.calendar.now();
            let mut searches = [pair.host, pair.guest];
            // Two processes lock the rows in the same order, so that neither waits for the other.
            searches.sort_by_key(|search| search.player);
            for search in searches {
                let is_waiting =
                    sql::of_player(&self.db, search.player).await?.is_some_and(|own| {
                        own.id == search.id
                            && own.end.is_none()
                            && own.expires_at > now
                            && own.present_until.is_none_or(|until| until > now)
                    });
                if !is_waiting {
                    return Err(SeatRefusal::Stale.into());
                }
            }
            let seated = |search: &Search| ApartPlayer {
                id: search.player,
                place: search.place,
                name: search.name.clone(),
            };
            let players = BySeat { host: seated(pair.host), guest: seated(pair.guest) };
            let terms = pair.host.wish.terms_with(pair.guest.wish);
            let edit = self.admission.apart(ApartDuel { players, terms }).await?;
            let game = edit.record.id;
            Ok(vec![edit.with(searches.map(|search| sql::mark_matched(search, game, now)))])
        };
        self.game_service.change_all(None, None, attempt).await.map(drop)
    }
}

/// Someone whose live games, `own`, let them begin no other just now keeps their search, and is
/// passed over.
fn can_play(search: &Search, own: &[Arc<GameRecord>]) -> bool {
    let is_busy = search.wish.is_quick() && has_a_quick_duel(own);
    !is_busy && check_below_game_limit(search.player, own).is_ok()
}

/// Whether any of the games is a duel whose clock leaves no time for another.
pub fn has_a_quick_duel(games: &[Arc<GameRecord>]) -> bool {
    games.iter().any(|record| {
        !record.is_invitation()
            && matches!(record.game.format(), Format::Duel { clock, .. } if clock != Clock::Day)
    })
}
